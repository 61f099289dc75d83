#pragma once

#include "smoother/fit/cleaning/receiver.hpp"

#include <vector>

// The robust mean of all the times that a car passed one station of a lap.
namespace camber {

/// One pass by one station.
struct StationPass {
    glm::dvec3 offset = {0.0, 0.0, 0.0}; ///< m from the station.
    double scale = 1.0;                  ///< See errorScales().
    double seconds = 0.0;                ///< Between the fixes on either side.
    double step = 0.0;                   ///< m between them.
    double fromFix = 0.0;                ///< m to the nearer of them.
    double weight = 0.0;
    double measured = 0.0; ///< m; the part of the offset that is being judged: ahead, sideways or up.
};

struct StationMean {
    glm::dvec3 offset = {0.0, 0.0, 0.0}; ///< m
    double weight = 0.0;                 ///< In passes of the usual accuracy.
    double precision = 0.0;              ///< 1/m² for each metre of road.
};

/// m; from the differences between one pass and the next, so that it needs no mean, and holds for two laps.
[[nodiscard]] double scatterOf(const std::vector<std::vector<StationPass>>& stations);

/// A pass that lost its signal counts half at one usual step from its nearest fix, and soon hardly at all.
void discountLostAndSlowPasses(std::vector<StationPass>& passes);

/// Weighs each pass by how near it is to their weighted median, given their standard deviation in metres.
void discountWildPasses(std::vector<StationPass>& passes, double deviation);

/// Discounts those that are wild in what is being measured, and averages the rest.
[[nodiscard]] StationMean robustMeanOf(std::vector<StationPass>& passes, const ReceiverError& error);

} // namespace camber
