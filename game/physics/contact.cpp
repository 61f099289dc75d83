#include "game/physics/contact.hpp"

#include "game/physics/constants.hpp"

#include <algorithm>

namespace camber {
namespace {

Vec3 partingVelocity(const Contact& contact) {
    const Vec3 velocity = contact.body->velocityAt(contact.arm);
    return contact.other != nullptr ? velocity - contact.other->velocityAt(contact.otherArm) : velocity;
}

double responseAlong(const Contact& contact, const Vec3& direction) {
    const double response = contact.body->response(contact.arm, direction);
    return contact.other != nullptr ? response + contact.other->response(contact.otherArm, direction) : response;
}

void pushApart(const Contact& contact, const Vec3& impulse) {
    contact.body->push(impulse, contact.arm);
    if (contact.other != nullptr) {
        contact.other->push(-impulse, contact.otherArm);
    }
}

/// m/s by which it could close faster than it does; negative if it closes too fast.
double speedInHand(const Contact& contact) {
    return glm::dot(partingVelocity(contact), contact.normal) + std::max(contact.gap, 0.0) / kTimeStep;
}

/// Each of these returns the size of its correction, in m/s.
double solveNormal(Contact& contact) {
    const double excess = speedInHand(contact);
    const double response = responseAlong(contact, contact.normal);
    const double change = std::max(-excess / response, -contact.impulse);
    contact.impulse += change;
    pushApart(contact, contact.normal * change);
    return std::abs(change) * response;
}

double solveFriction(Contact& contact) {
    const Vec3 slide = flattened(partingVelocity(contact), contact.normal);
    const double response = responseAlong(contact, unitOr(slide, contact.normal));
    Vec3 total = contact.frictionImpulse - slide / response;
    const double limit = contact.friction * contact.impulse;
    if (const double size = glm::length(total); size > limit) {
        total *= limit / size;
    }
    const Vec3 change = total - contact.frictionImpulse;
    contact.frictionImpulse = total;
    pushApart(contact, change);
    return glm::length(change) * response;
}

/// Contacts that are close together, as on a post, share a hit out so slowly that the body is left spinning. This moves
/// impulse straight from its contact with the world that has most in hand to the one that has least.
void rebalance(std::span<Contact> contacts, const RigidBody& body) {
    Contact* from = nullptr;
    Contact* to = nullptr;
    for (Contact& contact : contacts) {
        if (contact.body == &body && contact.other == nullptr) {
            const double inHand = speedInHand(contact);
            from = contact.impulse > 0.0 && (from == nullptr || inHand > speedInHand(*from)) ? &contact : from;
            to = to == nullptr || inHand < speedInHand(*to) ? &contact : to;
        }
    }
    if (from == nullptr) {
        return;
    }
    const Vec3 push = to->normal - from->normal;
    const Vec3 twist = glm::cross(to->arm, to->normal) - glm::cross(from->arm, from->normal);
    const double response = body.inverseMass() * glm::dot(push, push) + glm::dot(twist, body.spinFrom(twist));
    if (response > 0.0) {
        const double moved = std::clamp((speedInHand(*from) - speedInHand(*to)) / response, 0.0, from->impulse);
        from->impulse -= moved;
        to->impulse += moved;
        pushApart(*from, from->normal * -moved);
        pushApart(*to, to->normal * moved);
    }
}

void shiftBody(RigidBody& body, const Vec3& arm, const Vec3& shove) {
    // The spin turns with the body, or its energy would change.
    const Vec3 ownSpin = body.angularVelocity * body.axes();
    body.setPose(nudged(body.pose(), shove * body.inverseMass(), body.spinFrom(glm::cross(arm, shove))));
    body.angularVelocity = body.axes() * ownSpin;
}

} // namespace

void solveContacts(std::span<Contact> contacts) {
    constexpr int kMaxRounds = 40;
    constexpr double kSettled = 1e-5; // m/s
    constexpr double kHardHit = 5.0;  // m/s
    const auto hardest = std::ranges::min_element(contacts, {}, speedInHand);
    const bool isHard = hardest != contacts.end() && speedInHand(*hardest) < -kHardHit;
    double largest = kSettled;
    for (int round = 0; round < kMaxRounds && largest >= kSettled; ++round) {
        largest = 0.0;
        for (Contact& contact : contacts) {
            largest = std::max(largest, solveNormal(contact));
        }
        if (isHard) {
            rebalance(contacts, *hardest->body);
        }
        for (Contact& contact : contacts) {
            largest = contact.friction > 0.0 ? std::max(largest, solveFriction(contact)) : largest;
        }
    }
}

void easeApart(std::span<const Contact> contacts) {
    constexpr double kAllowedOverlap = 0.002; // m
    constexpr double kLongestMove = 0.1;      // m
    // Each contact's gap is stale once another has moved the body, so they share the work.
    const double count = static_cast<double>(
        std::count_if(contacts.begin(), contacts.end(), [](const Contact& c) { return c.gap < -kAllowedOverlap; }));
    for (const Contact& contact : contacts) {
        if (contact.gap < -kAllowedOverlap) {
            const double move = std::min(-contact.gap - kAllowedOverlap, kLongestMove) * std::min(0.5, 2.0 / count);
            const Vec3 shove = contact.normal * (move / responseAlong(contact, contact.normal));
            shiftBody(*contact.body, contact.arm, shove);
            if (contact.other != nullptr) {
                shiftBody(*contact.other, contact.otherArm, -shove);
            }
        }
    }
}

} // namespace camber
