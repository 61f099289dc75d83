#pragma once

#include "game/physics/rigid_body.hpp"

#include <span>

namespace camber {

/// A point where a body may come no nearer to another, or to the road. It is made before they touch, and lets them
/// close just the gap in one time step, so that speed carries nothing through.
struct Contact {
    RigidBody* body = nullptr;
    RigidBody* other = nullptr; ///< Null for the road.
    Vec3 arm = {0.0, 0.0, 0.0};
    Vec3 otherArm = {0.0, 0.0, 0.0};
    Vec3 normal = {0.0, 1.0, 0.0}; ///< The way that it pushes `body`.
    double gap = 0.0;              ///< m; negative where they overlap.
    double friction = 0.0;

    double impulse = 0.0; ///< N·s along the normal, once solved.
    Vec3 frictionImpulse = {0.0, 0.0, 0.0};
};

/// Inelastic sequential impulses: momentum is kept, and energy only lost.
void solveContacts(std::span<Contact> contacts);

/// Eases overlapping bodies apart by moving them. Doing it with velocity would make them bounce.
void easeApart(std::span<const Contact> contacts);

} // namespace camber
