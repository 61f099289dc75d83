#pragma once

#include "smoother/mesher/road_curve.hpp"
#include "trackformat/from_above.hpp"

#include <glm/vec2.hpp>

#include <cmath>
#include <vector>

namespace camber::drape {

/// Stretches that overlap within this many widths of each other, along the road, are one hairpin and not a crossing.
inline constexpr double kHairpinWidths = 4.0;

/// A point of the road as it was before draping.
struct Station {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m
    double width = 0.0;                    ///< m
    double bank = 0.0;                     ///< Degrees.
    std::size_t span = 0;
    bool isRigid = false;     ///< In a jump or a loop, or just beside one.
    bool takesCorner = false; ///< A corner here would not change a stunt's shape.
};

/// Points evenly spaced in plan; in a stunt, which may have no length in plan, along the road itself.
struct Stations {
    std::vector<Station> points = {}; ///< A lap does not repeat its first.
    double spacing = 0.0;             ///< m
    bool closed = false;
    std::vector<double> ofCorner = {}; ///< Each corner's place, counted in stations; then a lap's end.

    /// Wraps round a lap, and stops at an open road's ends.
    [[nodiscard]] std::size_t index(std::ptrdiff_t station) const;
    [[nodiscard]] const Station& nearest(double station) const;

    /// A smooth value between stations, from valueAt(index).
    template <typename ValueAt>
    [[nodiscard]] double between(double station, const ValueAt& valueAt) const {
        const std::ptrdiff_t first = static_cast<std::ptrdiff_t>(std::floor(station));
        const double start = valueAt(index(first));
        const double change = valueAt(index(first + 1)) - start;
        const double before = index(first - 1) == index(first) ? change : start - valueAt(index(first - 1));
        const double after = index(first + 2) == index(first + 1) ? change : valueAt(index(first + 2)) - start - change;
        return mesher::Cubic{start, change, 0.5 * (before + change), 0.5 * (change + after)}.at(station - first);
    }

    [[nodiscard]] glm::dvec3 positionAt(double station) const;
    /// 1/m, in plan; positive turns right.
    [[nodiscard]] double curvatureAt(std::ptrdiff_t station) const;
};

[[nodiscard]] Stations stationsAlong(const mesher::RoadCurve& curve);

/// A point of a span, on the way from its start to its end.
struct CurveSample {
    const mesher::CurvePiece* piece = nullptr;
    double u = 0.0;
    double share = 0.0; ///< Of the span, as SpanShape counts it.
    glm::dvec3 position = {0.0, 0.0, 0.0};
};

/// Both ends of every piece, and points between that are at most about `metres` apart.
[[nodiscard]] std::vector<CurveSample> samplesOf(const mesher::SpanShape& shape, double metres);

} // namespace camber::drape
