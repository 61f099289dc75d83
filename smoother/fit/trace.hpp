#pragma once

#include "trackformat/imports/source_path.hpp"

#include <glm/geometric.hpp>

#include <span>

namespace camber {

/// With fewer points than this, a line is someone's drawing, and every point is meant.
inline constexpr std::size_t kMinRecordedPoints = 50;

inline constexpr double kSamePointMetres = 0.001;

/// A length, angle or divisor below this is rounding error.
inline constexpr double kNegligible = 1e-6;
/// Added to a divisor, or its floor, so that it is never zero.
inline constexpr double kTiny = 1e-9;

/// A source's points while they are being cleaned.
struct Trace {
    std::vector<SourcePoint> points;
    /// Rough heights say nothing of the line's shape, so at() leaves them out. Sound ones tell a loop from a hook.
    bool roughHeights = false;

    [[nodiscard]] std::size_t size() const { return points.size(); }
    [[nodiscard]] glm::dvec3 at(std::size_t index) const {
        const glm::dvec3& position = points[index].position;
        return {position.x, roughHeights ? 0.0 : position.y, position.z};
    }
    /// From a point to the next; the last point's leads to the first.
    [[nodiscard]] glm::dvec3 step(std::size_t index) const {
        return at(index + 1 < size() ? index + 1 : 0) - at(index);
    }

    /// m from the first point to each one, and then on to the first again.
    [[nodiscard]] std::vector<double> distances() const;

    /// Whether most steps are about as long as the one before, as in a recording or a survey, but not in a drawing.
    [[nodiscard]] bool isSteady() const;

    /// Drops each point that is nearer than `spacing` to the one kept before it. Both ends stay, if they differ.
    void thin(double spacing);

    /// Drops the points that are not marked.
    void keep(const std::vector<bool>& isKept);
};

/// Radians, from 0 to pi.
[[nodiscard]] double angleBetween(const glm::dvec3& a, const glm::dvec3& b);

/// m from a point to the nearest on the straight way between two others.
[[nodiscard]] double distanceFromStep(const glm::dvec3& point, const glm::dvec3& from, const glm::dvec3& to);

/// m along the points.
[[nodiscard]] double lengthOf(std::span<const SourcePoint> points);

[[nodiscard]] double planDistance(const SourcePoint& a, const SourcePoint& b);

/// The point that lies `share` of the way from one to the other.
[[nodiscard]] SourcePoint pointBetween(const SourcePoint& from, const SourcePoint& to, double share);

/// There must be some.
[[nodiscard]] SourcePoint meanOf(std::span<const SourcePoint> points);

/// The points that cut a trace of two or more into equal steps.
[[nodiscard]] std::vector<SourcePoint> evenlyAlong(const Trace& trace, bool closed, std::size_t steps);

inline constexpr double kTenths = 10.0;
inline constexpr double kHundredths = 100.0;
/// To a number that reads well in a `.data` file or a note.
[[nodiscard]] double rounded(double value, double perUnit);
[[nodiscard]] glm::dvec3 rounded(const glm::dvec3& position, double perUnit);

/// The value that `share` of the values lie below. There must be some.
[[nodiscard]] double quantileOf(std::vector<double> values, double share);

} // namespace camber
