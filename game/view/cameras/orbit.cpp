#include "game/view/cameras/orbit.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace camber {
namespace {

constexpr float kRadiansPerPixel = 0.006F;
constexpr float kSteepestPitch = 1.55F;
constexpr float kNearestOrbit = 4.0F;        ///< m
constexpr float kFarthestOrbit = 500'000.0F; ///< m; shows the largest layout whole.

} // namespace

Viewpoint Orbit::viewpoint() const {
    const glm::vec3 outward(std::sin(bearing) * std::cos(pitch), std::sin(pitch), std::cos(bearing) * std::cos(pitch));
    return {.eye = target + outward * range, .target = target, .fieldOfView = 0.8F};
}

void Orbit::turn(glm::vec2 drag) {
    bearing -= kRadiansPerPixel * drag.x;
    pitch = std::clamp(pitch + kRadiansPerPixel * drag.y, -kSteepestPitch, kSteepestPitch);
}

void Orbit::zoom(float drag) {
    range = std::clamp(range * std::exp(0.006F * drag), kNearestOrbit, kFarthestOrbit);
}

void Orbit::zoomToward(const glm::vec3& point, float drag) {
    const float before = range;
    zoom(drag);
    target = point + (target - point) * (range / before);
}

void Orbit::pan(glm::vec2 drag, float windowSide) {
    const Viewpoint view = viewpoint();
    const float metresPerPixel = 2.0F * range * std::tan(view.fieldOfView / 2.0F) / windowSide;
    target += (view.screenUp() * drag.y - view.screenRight() * drag.x) * metresPerPixel;
}

void Orbit::showWhole(const Track& track, float aspect) {
    if (track.rowCount() > 0) {
        range += pullBackToShow(viewpoint(), track.road.positions, aspect, 0.9F, kNearestOrbit);
        zoom(0.0F);
    }
}

float pullBackToShow(const Viewpoint& viewpoint, std::span<const glm::vec3> points, float aspect, float fill,
                     float clearance) {
    const float slope = fill * std::tan(viewpoint.fieldOfView / 2.0F);
    const glm::vec3 ahead = glm::normalize(viewpoint.target - viewpoint.eye);
    const glm::vec3 right = viewpoint.screenRight() / (slope * std::max(aspect, 1.0F));
    const glm::vec3 up = viewpoint.screenUp() / (slope / std::min(aspect, 1.0F));
    float pullBack = std::numeric_limits<float>::lowest();
    for (const glm::vec3& point : points) {
        const glm::vec3 offset = point - viewpoint.eye;
        const float needed = std::max({std::abs(glm::dot(offset, right)), std::abs(glm::dot(offset, up)), clearance});
        pullBack = std::max(pullBack, needed - glm::dot(offset, ahead));
    }
    return pullBack;
}

Sphere boundsOf(const Track& track) {
    Box box;
    for (const glm::vec3& position : track.road.positions) {
        box.add(position);
    }
    return sphereAround(box);
}

} // namespace camber
