#include "course/centre_line.hpp"

#include <algorithm>

namespace camber {

double wrapDistance(const Track& track, double distance) {
    const double length = track.length();
    return std::clamp(track.closed ? distance - length * std::floor(distance / length) : distance, 0.0, length);
}

double distanceBetween(const Track& track, double from, double to) {
    return track.closed ? std::remainder(to - from, track.length()) : to - from;
}

std::size_t stepAt(const Track& track, double distance) {
    const auto first = track.distances.begin() + 1;
    return std::upper_bound(first, track.distances.end() - 1, wrapDistance(track, distance)) - first;
}

RoadFrame frameInStep(const Track& track, std::size_t step, double share) {
    const auto blend = [&](const glm::vec3& here, const glm::vec3& next) {
        return glm::mix(Vec3(here), Vec3(next), share);
    };
    RoadFrame frame;
    frame.centre = blend(track.centre(step), track.centre(step + 1));
    frame.up = unitOr(blend(track.up(step), track.up(step + 1)), frame.up);
    const Vec3 chord = Vec3(track.centre(step + 1)) - Vec3(track.centre(step));
    frame.forward = unitOr(flattened(chord, frame.up), perpendicularTo(frame.up));
    frame.right = glm::cross(frame.forward, frame.up);
    frame.leftEdge = blend(track.left(step), track.left(step + 1));
    frame.rightEdge = blend(track.right(step), track.right(step + 1));
    constexpr double kNarrowest = 0.01; // m
    frame.leftWidth = std::max(glm::dot(frame.centre - frame.leftEdge, frame.right), kNarrowest);
    frame.rightWidth = std::max(glm::dot(frame.rightEdge - frame.centre, frame.right), kNarrowest);
    frame.span = track.spanOfStep(step);
    return frame;
}

RoadFrame frameAt(const Track& track, double distance) {
    const std::size_t step = stepAt(track, distance);
    const double length = track.distances[step + 1] - track.distances[step];
    const double along = wrapDistance(track, distance) - track.distances[step];
    return frameInStep(track, step, length > 0.0 ? along / length : 0.0);
}

} // namespace camber
