#include "trackformat/row_geometry.hpp"

#include <algorithm>
#include <optional>

namespace camber {
namespace {

/// Of a row's length. Halves that differ by less were not moved, but rounded to floats.
constexpr float kSymmetryTolerance = 0.001F;
/// A hairpin cuts an inner half-row short at about 0.9 of the bend's radius, so one near that tells nothing.
constexpr double kMaxUnmovedShareOfRadius = 0.5;
/// How far to look for a row with an unmoved half. Further off, the width may well be another.
constexpr std::size_t kWidthSearchSpans = 2;
constexpr float kMaxMitreStretch = 2.0F;

/// The row `by` rows on, round a lap; none past an open end.
std::optional<std::size_t> rowFrom(const Track& track, std::size_t row, std::ptrdiff_t by) {
    const std::ptrdiff_t steps = static_cast<std::ptrdiff_t>(track.stepCount());
    const std::ptrdiff_t other = static_cast<std::ptrdiff_t>(row) + by;
    if (track.closed) {
        return (other % steps + steps) % steps;
    }
    return other >= 0 && other <= steps ? std::optional<std::size_t>(other) : std::nullopt;
}

/// Whether the edge stands still beside the row, as it does where rows fan out from one point.
bool isFanned(const Track& track, std::size_t row, int column) {
    const auto sharesPointWith = [&](std::optional<std::size_t> other) {
        const Buffer<glm::vec3>& points = track.road.positions;
        return other && points[track.vertexAt(*other, column)] == points[track.vertexAt(row, column)];
    };
    return sharesPointWith(rowFrom(track, row, -1)) || sharesPointWith(rowFrom(track, row, 1));
}

float mitreStretchAt(const Track& track, std::size_t row) {
    const std::optional<std::size_t> before = rowFrom(track, row, -1);
    const std::optional<std::size_t> after = rowFrom(track, row, 1);
    if (track.level > 0 || !before || !after) {
        return 1.0F;
    }
    const std::size_t step = row % track.stepCount();
    if (track.spanOfStep(*before).gap || track.spanOfStep(step).gap) {
        return 1.0F;
    }
    return 1.0F / mitreNarrowing(forwardAt(track, *before), forwardAt(track, step));
}

/// m, from whichever half of the row a hairpin has not moved; none if it may have moved both.
std::optional<float> unmovedHalfWidth(const Track& track, std::size_t row) {
    const glm::vec3 left = track.left(row) - track.centre(row);
    const glm::vec3 right = track.right(row) - track.centre(row);
    const float length = glm::length(left - right);
    if (glm::length(left + right) < kSymmetryTolerance * length) {
        return length / 2.0F / mitreStretchAt(track, row);
    }
    const double curvature = track.level > 0 ? curvatureAt(track, row) : 0.0;
    const auto reachOf = [&](int column, float reach, double inwardCurvature) {
        return isFanned(track, row, column) || reach * inwardCurvature > kMaxUnmovedShareOfRadius ? 0.0F : reach;
    };
    const float half =
        std::max(reachOf(0, glm::length(left), curvature), reachOf(track.across - 1, glm::length(right), -curvature));
    return half > 0.0F ? std::optional(half / mitreStretchAt(track, row)) : std::nullopt;
}

} // namespace

float mitreNarrowing(const glm::vec3& in, const glm::vec3& out) {
    // Only the sideways part of the turn calls for a wider joint.
    const glm::vec3 side = glm::cross(glm::normalize(in + out), glm::vec3(0.0F, 1.0F, 0.0F));
    const float sine = glm::dot(out, side) / std::max(glm::length(side), 0.5F);
    return std::sqrt(std::max(1.0F - sine * sine, 1.0F / (kMaxMitreStretch * kMaxMitreStretch)));
}

float widthAt(const Track& track, std::size_t row) {
    for (std::ptrdiff_t rows = 0; rows <= static_cast<std::ptrdiff_t>(kWidthSearchSpans * track.stepsPerSpan());
         ++rows) {
        for (const std::optional<std::size_t> other : {rowFrom(track, row, -rows), rowFrom(track, row, rows)}) {
            if (const std::optional<float> half = other ? unmovedHalfWidth(track, *other) : std::nullopt) {
                return 2.0F * *half;
            }
        }
    }
    return glm::distance(track.left(row), track.right(row));
}

} // namespace camber
