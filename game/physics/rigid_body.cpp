#include "game/physics/rigid_body.hpp"

#include "game/physics/constants.hpp"

namespace camber {

RigidBody::RigidBody(double mass, const Vec3& inverseInertia)
    : mass_(mass), inverseMass_(1.0 / mass), ownInverseInertia_(inverseInertia) {
    setPose({});
}

double RigidBody::kineticEnergy() const {
    double twice = mass_ * glm::dot(velocity, velocity);
    for (int axis = 0; axis < 3; ++axis) {
        if (ownInverseInertia_[axis] > 0.0) {
            twice += squared(glm::dot(angularVelocity, axes_[axis])) / ownInverseInertia_[axis];
        }
    }
    return 0.5 * twice;
}

Pose RigidBody::nextPose() const {
    return nudged(pose_, velocity * kTimeStep, angularVelocity * kTimeStep);
}

void RigidBody::setPose(const Pose& pose) {
    pose_ = pose;
    axes_ = glm::mat3_cast(pose.orientation);
    const glm::dmat3 scaled(axes_[0] * ownInverseInertia_.x, axes_[1] * ownInverseInertia_.y,
                            axes_[2] * ownInverseInertia_.z);
    inverseInertia_ = scaled * glm::transpose(axes_);
}

Pose nudged(const Pose& pose, const Vec3& shift, const Vec3& turn) {
    return {pose.position + shift, glm::normalize(Quat(1.0, 0.5 * turn) * pose.orientation)};
}

} // namespace camber
