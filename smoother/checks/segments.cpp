#include "smoother/checks/segments.hpp"

#include "trackformat/row_geometry.hpp"

#include <algorithm>

namespace camber {
namespace {

/// A car's wheels bridge whatever is shorter.
constexpr double kShortestSegmentMetres = 2.0;

Segment segmentBetween(const Track& track, std::size_t from, std::size_t to) {
    Segment segment = {};
    segment.start = track.centre(from);
    segment.row = static_cast<std::uint32_t>(from);
    segment.gap = track.spanOfStep(from).gap;
    segment.halfWidth = widthAt(track, from) / 2.0F;
    const glm::vec3 chord = track.centre(to) - segment.start;
    segment.length = std::max(glm::length(chord), 1e-3F);
    segment.forward = chord / segment.length;
    const glm::vec3 upSum = track.up(from) + track.up(to);
    segment.up = upSum / std::max(glm::length(upSum), 1e-3F);
    const glm::vec3 tilting = (track.up(to) - track.up(from)) / segment.length;
    segment.sag = -glm::dot(tilting, segment.forward);
    segment.twist = std::abs(glm::dot(tilting, segment.left()));
    return segment;
}

void measureTurn(const Segment& before, Segment& segment) {
    const glm::vec3 turn = segment.forward - before.forward;
    segment.turned = before.turned + glm::length(turn);
    if (!before.gap && !segment.gap) {
        segment.bend = glm::dot(turn, before.left() + segment.left()) / (before.length + segment.length);
    }
}

} // namespace

SegmentedRoad segmentsOf(const Track& track) {
    SegmentedRoad road = {.segments = {}, .closed = track.closed};
    const std::size_t stride = std::size_t{1} << static_cast<unsigned>(std::max(0, track.level - kCheckLevel));
    const std::size_t last = track.stepCount();
    road.segments.resize(last / stride);
    std::size_t count = 0;
    for (std::size_t from = 0, to = stride; to <= last; to += stride) {
        if (to == last || track.distances[to] - track.distances[from] >= kShortestSegmentMetres ||
            track.spanOfStep(to).gap != track.spanOfStep(from).gap) {
            road.segments[count] = segmentBetween(track, from, to);
            if (count > 0) {
                measureTurn(road.segments[count - 1], road.segments[count]);
            }
            ++count;
            from = to;
        }
    }
    road.segments.resize(count);
    if (track.closed) {
        measureTurn(road.segments.back(), road.segments.front());
        road.segments.front().turned = 0.0F;
    }
    return road;
}

} // namespace camber
