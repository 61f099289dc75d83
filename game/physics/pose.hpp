#pragma once

#include "course/vectors.hpp"

#include <glm/gtc/quaternion.hpp>

namespace camber {

using Quat = glm::dquat;

/// Where a body is. In its own frame x is right, y is up and -z is forward.
struct Pose {
    Vec3 position = {0.0, 0.0, 0.0}; ///< m, from Track::origin.
    Quat orientation = {1.0, 0.0, 0.0, 0.0};

    [[nodiscard]] Vec3 right() const { return orientation * Vec3(1.0, 0.0, 0.0); }
    [[nodiscard]] Vec3 up() const { return orientation * Vec3(0.0, 1.0, 0.0); }
    [[nodiscard]] Vec3 forward() const { return orientation * Vec3(0.0, 0.0, -1.0); }
    [[nodiscard]] Vec3 toWorld(const Vec3& point) const { return position + orientation * point; }
    [[nodiscard]] Vec3 toLocal(const Vec3& point) const { return glm::conjugate(orientation) * (point - position); }

    /// Compass bearing in degrees, from 0 up to 360: 0 faces -z and 90 faces +x.
    [[nodiscard]] double heading() const;
};

/// The pose `share` of the way from one to the other.
[[nodiscard]] Pose between(const Pose& from, const Pose& to, double share);

/// Keeps `up` exactly, and `forward` as nearly as that allows.
[[nodiscard]] Quat facing(const Vec3& forward, const Vec3& up);

/// The level direction of a compass bearing in degrees.
[[nodiscard]] Vec3 directionOf(double heading);

} // namespace camber
