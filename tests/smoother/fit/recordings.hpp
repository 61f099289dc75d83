#pragma once

#include "smoother/fit/fit.hpp"
#include "smoother/fit/import_layout.hpp"
#include "trackformat/track.hpp"

// A circuit of known shape, and what a surveyor and a receiver would make of it.
namespace camber::test {

/// About 1.6 km, with a long straight, a hairpin, esses and a 12 m hill.
[[nodiscard]] const Track& testCircuit();

/// The centre line, which goes on round a closed track.
[[nodiscard]] glm::dvec3 centreAlong(const Track& track, double distance);

struct Recording {
    double laps = 1.0;
    double step = 5.0;   ///< m
    double jitter = 0.0; ///< m; with any, heights are in whole metres.
    unsigned seed = 1;
};

[[nodiscard]] std::vector<SourcePoint> record(const Recording& recording);
[[nodiscard]] std::string asCsv(std::span<const SourcePoint> points);

/// One of the files in `cases/`.
[[nodiscard]] ImportedLayout importCase(std::string_view name, const ImportOptions& options = {});
[[nodiscard]] Track bareRoadOf(const Layout& layout);

/// m, seen from above, from the centre line to the furthest of the points.
[[nodiscard]] double furthestFrom(const Track& track, std::span<const SourcePoint> points);

} // namespace camber::test
