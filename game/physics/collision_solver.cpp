#include "game/physics/collision_solver.hpp"

#include "game/physics/hull_pair.hpp"
#include "game/physics/hull_probe.hpp"
#include "game/physics/mesh_contacts.hpp"

namespace camber {
namespace {

/// m; more than the ray to a point of the hull runs on past it.
constexpr float kRayOvershoot = 2.0F * static_cast<float>(HullProbe::kMargin);

/// The usual case: on four wheels, with the floor well clear of the road under each, and no other road near.
bool ridesClear(const Chassis& chassis, const RoadCollider& road) {
    constexpr double kClear = 0.04; // m
    const RigidBody& body = chassis.body;
    for (const WheelState& wheel : chassis.state.wheels) {
        if (!wheel.road || wheel.road->road != 0 || road.isNearOtherRoad(wheel.road->step)) {
            return false;
        }
        const Vec3 normal = wheel.normal * body.axes();
        const Vec3 lowest = glm::min(normal * chassis.hull.low, normal * chassis.hull.high);
        const Vec3 centre = body.position() + body.velocity * kTimeStep - wheel.rayEnd;
        if (glm::dot(centre, wheel.normal) + lowest.x + lowest.y + lowest.z < kClear) {
            return false;
        }
    }
    return true;
}

/// Both sides of a step, and its ends where the road stops.
void collideRoadEdges(HullProbe& probe, const Track& track, std::size_t step) {
    const std::size_t count = track.stepCount();
    probe.collideEdge(track.left(step), track.left(step + 1));
    probe.collideEdge(track.right(step), track.right(step + 1));
    if ((!track.closed && step == 0) || track.spanOfStep((step + count - 1) % count).gap) {
        probe.collideEdge(track.left(step), track.right(step));
    }
    if ((!track.closed && step + 1 == count) || track.spanOfStep((step + 1) % count).gap) {
        probe.collideEdge(track.left(step + 1), track.right(step + 1));
    }
}

} // namespace

CollisionSolver::CollisionSolver(std::size_t carCount) {
    const std::size_t pairs = carCount * carCount / 2;
    contacts_.reserve(carCount * kMaxWorldContacts + pairs * HullContact().points.size());
    collisions_.reserve(carCount + pairs);
    contactEnds_.reserve(carCount + pairs);
}

void CollisionSolver::collide(std::span<Car> cars, const CollisionWorld& world) {
    contacts_.clear();
    collisions_.clear();
    contactEnds_.clear();
    for (std::size_t car = 0; car < cars.size(); ++car) {
        for (std::size_t other = car + 1; other < cars.size(); ++other) {
            if (!cars[car].chassis().parkingRate && !cars[other].chassis().parkingRate) {
                collideCars(cars, car, other);
            }
        }
        collideWorld(cars[car].chassis(), car, world);
    }
    if (!contacts_.empty()) {
        solveContacts(contacts_);
        easeApart(contacts_);
        report(cars);
    }
}

void CollisionSolver::collideWorld(Chassis& chassis, std::size_t car, const CollisionWorld& world) {
    // In the sky, a drifter is carried by its rays alone, and once it tips off nothing holds it.
    const bool onLand = world.hasGround();
    const bool tryRoad = (onLand || chassis.setup.handling != Handling::Drifter) && !ridesClear(chassis, world.road());
    const bool tryMeshes = !world.meshes().tree().empty() && (onLand || !chassis.state.tippedOff);
    const bool tryScenery = !world.scenery().empty() && (onLand || !chassis.state.tippedOff);
    if (!tryRoad && !tryMeshes && !tryScenery) {
        return;
    }
    const std::size_t before = contacts_.size();
    Collision collision = {.car = car};
    HullProbe probe(chassis, onLand, contacts_, collision.parts);
    if (const Box bounds = probe.bounds(); tryRoad && world.road().mayEnter(bounds.grown(kRayOvershoot))) {
        probe.collideRoadSurface(world.road());
        world.road().tree().search([&](const Box& box) { return box.overlaps(bounds); },
                                   [&](std::size_t step) { collideRoadEdges(probe, world.road().track(), step); });
    }
    if (tryMeshes) {
        collideMeshes(probe, world.meshes());
    }
    if (tryScenery && world.scenery().mayEnter(probe.bounds().grown(kRayOvershoot), chassis.sceneryCache)) {
        collideScenery(probe, world.scenery());
    }
    if (contacts_.size() > before) {
        collisions_.push_back(collision);
        contactEnds_.push_back(contacts_.size());
    }
}

void CollisionSolver::collideCars(std::span<Car> cars, std::size_t first, std::size_t second) {
    constexpr double kPaintFriction = 0.25;
    Chassis& a = cars[first].chassis();
    Chassis& b = cars[second].chassis();
    const Vec3 travel = (b.body.velocity - a.body.velocity) * kTimeStep;
    const std::optional<HullContact> meeting = collideHulls(a.hull, a.body.pose(), b.hull, b.body.pose(), travel);
    if (!meeting) {
        return;
    }
    for (const Vec3& point : meeting->points) {
        contacts_.push_back({.body = &a.body,
                             .other = &b.body,
                             .arm = point - a.body.position(),
                             .otherArm = point - b.body.position() - travel * meeting->share,
                             .normal = meeting->normal,
                             .gap = meeting->gap,
                             .friction = kPaintFriction});
    }
    collisions_.push_back(
        {.car = first, .otherCar = second, .parts = meeting->firstParts, .otherParts = meeting->secondParts});
    contactEnds_.push_back(contacts_.size());
}

void CollisionSolver::report(std::span<Car> cars) {
    std::size_t next = 0;
    for (std::size_t i = 0; i < collisions_.size(); ++i) {
        Collision& collision = collisions_[i];
        Vec3 total(0.0);
        Vec3 pressed(0.0);
        for (; next < contactEnds_[i]; ++next) {
            const Contact& contact = contacts_[next];
            total += contact.normal * contact.impulse + contact.frictionImpulse;
            pressed += contact.normal * contact.impulse;
            collision.point += (contact.body->position() + contact.arm) * contact.impulse;
            collision.impulse += contact.impulse;
        }
        collision.point /= collision.impulse > 0.0 ? collision.impulse : 1.0;
        collision.normal = unitOr(pressed, collision.normal);
        cars[collision.car].chassis().state.forces.collision += total / kTimeStep;
        if (collision.otherCar) {
            cars[*collision.otherCar].chassis().state.forces.collision -= total / kTimeStep;
        }
    }
    std::erase_if(collisions_, [](const Collision& collision) { return collision.impulse <= 0.0; });
}

} // namespace camber
