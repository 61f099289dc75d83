#pragma once

#include "game/physics/chassis.hpp"
#include "game/physics/collision.hpp"
#include "game/physics/contact.hpp"

namespace camber {

inline constexpr std::size_t kMaxWorldContacts = 64; ///< For each car.

/// Gathers one car's contacts with the collision world, by trying the hull at its next pose.
class HullProbe {
public:
    /// Contacts are made this far ahead, in metres, so that a resting hull keeps them.
    static constexpr double kMargin = 0.02;
    /// m; the hull rides over an edge that comes no deeper into it.
    static constexpr double kGraze = 0.15;

    HullProbe(Chassis& chassis, bool onLand, std::vector<Contact>& contacts, TouchedParts& parts);

    [[nodiscard]] const Chassis& chassis() const { return chassis_; }
    [[nodiscard]] const Hull& hull() const { return chassis_.hull; }
    [[nodiscard]] const RigidBody& body() const { return chassis_.body; }
    [[nodiscard]] const Pose& nextPose() const { return next_; }
    /// Holds the hull all through the time step.
    [[nodiscard]] Box bounds() const;
    /// From the centre of mass, which is surely on the right side of everything, to where a point of the hull is going.
    [[nodiscard]] Ray rayToPoint(std::size_t point) const;
    [[nodiscard]] double scrapeFriction() const;

    [[nodiscard]] bool isOnLand() const { return onLand_; }

    /// Returns whether the car feels it.
    bool add(const Vec3& arm, const Vec3& normal, double gap, double friction);
    void markPoint(std::size_t point);
    void markFace(std::size_t face) { parts_.faces.set(face); }

    /// The hull's points against the road, from either side.
    void collideRoadSurface(const RoadCollider& road);
    /// A sharp edge of the road against the hull's faces.
    void collideEdge(const Vec3& from, const Vec3& to);

private:
    Chassis& chassis_;
    bool onLand_;
    Pose next_;
    std::vector<Contact>& contacts_;
    std::size_t room_ = kMaxWorldContacts;
    TouchedParts& parts_;
};

} // namespace camber
