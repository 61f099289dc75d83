#include "smoother/checks/segments.hpp"

#include "course/constants.hpp"
#include "trackformat/row_geometry.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kLongStepMetres = 2.0 * kShortestSegmentMetres;

Segment segmentBetween(const Track& track, std::size_t from, std::size_t to) {
    Segment segment = {};
    segment.start = track.centre(from);
    segment.row = static_cast<std::uint32_t>(from);
    const Span& span = track.spanOfStep(from);
    segment.surface = span.surface;
    segment.leftWall = span.hasLeftWall();
    segment.rightWall = span.hasRightWall();
    segment.gap = span.gap;
    segment.halfWidth = widthAt(track, from) / 2.0F;
    const glm::vec3 chord = track.centre(to) - segment.start;
    segment.length = std::max(glm::length(chord), 1e-3F);
    segment.forward = chord / segment.length;
    const glm::vec3 upSum = track.up(from) + track.up(to);
    segment.up = upSum / std::max(glm::length(upSum), 1e-3F);
    const glm::vec3 tilting =
        (track.up(to) - track.up(from)) / std::max(segment.length, static_cast<float>(kShortestSegmentMetres));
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

float unheldAcceleration(const Segment& segment, float maxSpeed, float grip) {
    const float sideways = static_cast<float>(kGravity) * segment.left().y;
    const auto shortfall = [&](float squared) {
        const float load = squared * segment.sag + static_cast<float>(kGravity) * segment.up.y;
        const float side = std::abs(squared * segment.bend + sideways);
        return load < 0.0F ? std::hypot(load, side) : side - grip * load;
    };
    const float fastest = maxSpeed * maxSpeed;
    const float balanced = segment.bend == 0.0F ? 0.0F : std::clamp(-sideways / segment.bend, 0.0F, fastest);
    return std::min({shortfall(fastest), shortfall(balanced), shortfall(0.0F)});
}

SegmentedRoad segmentsOf(const Track& track) {
    SegmentedRoad road = {.segments = {}, .closed = track.closed};
    const std::size_t stride = checkStride(track);
    const std::size_t last = track.stepCount();
    road.segments.resize(last / stride);
    std::size_t count = 0;
    for (std::size_t from = 0, to = stride; to <= last; to += stride) {
        // Joined to a long step, the end of a sharp curve would pass for a gentle one.
        if (to == last || track.distances[to] - track.distances[from] >= kShortestSegmentMetres ||
            track.distances[to + stride] - track.distances[to] >= kLongStepMetres ||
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
