#pragma once

#include "game/view/scene/viewpoint.hpp"
#include "trackformat/track.hpp"

#include <span>

namespace camber {

/// An upright camera on a sphere round a point. Drags are in device-independent pixels.
struct Orbit {
    glm::vec3 target = {0.0F, 0.0F, 0.0F};
    float bearing = 0.5F; ///< Radians from +z towards +x, of the eye.
    float pitch = 0.6F;   ///< Radians above the target.
    float range = 300.0F; ///< m

    [[nodiscard]] Viewpoint viewpoint() const;
    void turn(glm::vec2 drag);
    /// Dragging down backs away.
    void zoom(float drag);
    /// Likewise, about a point that keeps its place in the window.
    void zoomToward(const glm::vec3& point, float drag);
    /// Moves the target so that it follows the pointer, in a window whose shorter side is `windowSide`.
    void pan(glm::vec2 drag, float windowSide);
    /// Keeps the target and the direction, and comes as near as shows the whole road.
    void showWhole(const Track& track, float aspect);
};

/// How far the eye must back away for the points to lie within `fill` of the window's half-width and half-height,
/// and `clearance` metres in front of it. Negative if it could come nearer.
[[nodiscard]] float pullBackToShow(const Viewpoint& viewpoint, std::span<const glm::vec3> points, float aspect,
                                   float fill, float clearance);

[[nodiscard]] Sphere boundsOf(const Track& track);

} // namespace camber
