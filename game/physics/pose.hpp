#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace camber {

/// Doubles, since a float is coarser than a suspension needs 100 km from the origin.
using Vec3 = glm::dvec3;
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

/// Some unit vector at right angles to this one.
[[nodiscard]] Vec3 perpendicularTo(const Vec3& unit);

/// The unit vector along `vector`, or `fallback` if it has no length.
[[nodiscard]] inline Vec3 unitOr(const Vec3& vector, const Vec3& fallback) {
    const double square = glm::dot(vector, vector);
    return square > 1e-24 ? vector * (1.0 / std::sqrt(square)) : fallback;
}

/// What is left of `vector` in the plane with this unit normal.
[[nodiscard]] inline Vec3 flattened(const Vec3& vector, const Vec3& normal) {
    return vector - normal * glm::dot(vector, normal);
}

[[nodiscard]] constexpr double squared(double value) {
    return value * value;
}

} // namespace camber
