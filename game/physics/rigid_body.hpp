#pragma once

#include "game/physics/pose.hpp"

namespace camber {

/// Arms are in the world's axes, from the centre of mass.
class RigidBody {
public:
    /// `inverseInertia` is about the body's own axes, in 1/(kg·m²); 0 locks an axis.
    RigidBody(double mass, const Vec3& inverseInertia);

    Vec3 velocity = {0.0, 0.0, 0.0};        ///< m/s
    Vec3 angularVelocity = {0.0, 0.0, 0.0}; ///< Radians a second.

    [[nodiscard]] double mass() const { return mass_; }
    [[nodiscard]] double inverseMass() const { return inverseMass_; }
    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] const Vec3& position() const { return pose_.position; }
    [[nodiscard]] const glm::dmat3& axes() const { return axes_; }
    [[nodiscard]] const Vec3& right() const { return axes_[0]; }
    [[nodiscard]] const Vec3& up() const { return axes_[1]; }
    [[nodiscard]] Vec3 forward() const { return -axes_[2]; }
    [[nodiscard]] Vec3 velocityAt(const Vec3& arm) const { return velocity + glm::cross(angularVelocity, arm); }

    /// The change in angular velocity that an angular impulse makes.
    [[nodiscard]] Vec3 spinFrom(const Vec3& angularImpulse) const { return inverseInertia_ * angularImpulse; }

    /// m/s that a point gains along a unit direction, for each N·s given to it that way.
    [[nodiscard]] double response(const Vec3& arm, const Vec3& direction) const {
        const Vec3 lever = glm::cross(arm, direction);
        return inverseMass_ + glm::dot(lever, spinFrom(lever));
    }

    /// J
    [[nodiscard]] double kineticEnergy() const;

    /// Where it will be after a time step at its present velocities.
    [[nodiscard]] Pose nextPose() const;

    void push(const Vec3& impulse) { velocity += impulse * inverseMass_; }
    void push(const Vec3& impulse, const Vec3& arm) {
        push(impulse);
        angularVelocity += spinFrom(glm::cross(arm, impulse));
    }

    void setPose(const Pose& pose);

private:
    double mass_;
    double inverseMass_;
    Vec3 ownInverseInertia_;
    Pose pose_;
    glm::dmat3 axes_;
    glm::dmat3 inverseInertia_;
};

/// Moved by a distance, and turned by a small angle about the world's axes.
[[nodiscard]] Pose nudged(const Pose& pose, const Vec3& shift, const Vec3& turn);

} // namespace camber
