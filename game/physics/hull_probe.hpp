#pragma once

#include "game/physics/chassis.hpp"
#include "game/physics/collision.hpp"
#include "game/physics/contact.hpp"

namespace camber {

inline constexpr std::size_t kMaxRoadContacts = 64; ///< For each car.

/// Gathers one car's contacts with the road and its walls, by trying the hull where the step would take it.
class HullProbe {
public:
    /// Contacts are made this far ahead, in metres, so that a resting hull keeps them.
    static constexpr double kMargin = 0.02;

    HullProbe(Chassis& chassis, std::vector<Contact>& contacts, TouchedParts& parts);

    [[nodiscard]] const Hull& hull() const { return chassis_.hull; }
    [[nodiscard]] const RigidBody& body() const { return chassis_.body; }
    [[nodiscard]] const Pose& nextPose() const { return next_; }
    /// Holds the hull all through the step, with `margin` metres to spare.
    [[nodiscard]] Box bounds(double margin) const;

    void add(const Vec3& arm, const Vec3& normal, double gap, double friction);
    void markPoint(std::size_t point);
    void markFace(std::size_t face) { parts_.faces.set(face); }

    /// The hull's points against the road, from either side.
    void meetSurface(const Road& road);
    /// A sharp edge of the road or of a wall against the hull's faces.
    void meetEdge(const Vec3& from, const Vec3& to);

private:
    Chassis& chassis_;
    Pose next_;
    std::vector<Contact>& contacts_;
    std::size_t room_ = kMaxRoadContacts;
    TouchedParts& parts_;
};

} // namespace camber
