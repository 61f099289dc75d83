#include "game/physics/chassis.hpp"

#include <algorithm>

namespace camber {
namespace {

/// Of a solid box. A drifter only yaws.
Vec3 inverseInertiaOf(const CarSetup& setup) {
    const BodySpec& body = setup.spec.body;
    const Vec3 squares = {squared(body.width), squared(body.height), squared(body.length)};
    const Vec3 inverse = 12.0 / (body.mass * Vec3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y));
    return setup.handling == Handling::Drifter ? Vec3(0.0, inverse.y, 0.0) : inverse;
}

/// The land's triangles stand for a smooth shape. So a wheel that has rolled `travel` metres over a slight crease takes
/// up the new slope by degrees, or its damper would feel a blow.
Vec3 roundedOff(const Vec3& before, const Vec3& normal, double travel) {
    constexpr double kSlightCosine = 0.99; // 8°
    constexpr double kRoundingMetres = 1.5;
    constexpr double kLeastShare = 0.1; // So that a standing car settles too.
    const double share = std::clamp(travel / kRoundingMetres, kLeastShare, 1.0);
    return glm::dot(before, normal) > kSlightCosine ? glm::normalize(glm::mix(before, normal, share)) : normal;
}

} // namespace

Chassis::Chassis(const CarSetup& carSetup)
    : setup(carSetup), hull(spec().hull()), restingHubs{spec().restingHub(0), spec().restingHub(1),
                                                        spec().restingHub(2), spec().restingHub(3)},
      body(spec().body.mass, inverseInertiaOf(setup)) {}

double Chassis::castWheel(const CollisionWorld& world, std::size_t wheel, double above, double below) {
    const double toPatch = above + spec().wheels.radius;
    const Vec3 start = body.position() + body.axes() * (restingHubs[wheel] + Vec3(0.0, above, 0.0));
    const Ray ray = {start, -body.up(), toPatch + below};
    RayHit hit;
    WheelState& result = state.wheels[wheel];
    const bool wasGrounded = result.grounded;
    result.grounded = world.cast(ray, rayCaches[wheel], hit) && glm::dot(hit.normal, body.up()) > kMinFootingCosine;
    if (wasGrounded && result.grounded && !hit.road && world.hasGround()) {
        hit.normal = roundedOff(result.normal, hit.normal, glm::length(body.velocity) * kTimeStep);
    }
    result.onKerb = result.grounded && world.kerbs().ride(ray, kerbCaches[wheel], hit);
    const double distance = result.grounded ? hit.distance : ray.length;
    result.rayStart = start;
    result.rayEnd = start + ray.direction * distance;
    result.normal = result.grounded ? hit.normal : body.up();
    result.surface = result.grounded ? hit.surface : Surface::Asphalt;
    result.road = result.grounded ? hit.road : std::nullopt;
    return toPatch - distance;
}

double Chassis::surfaceGrip() const {
    double sum = 0.0;
    int count = 0;
    for (const WheelState& wheel : state.wheels) {
        sum += wheel.grounded ? spec().gripOn(wheel.surface) : 0.0;
        count += wheel.grounded ? 1 : 0;
    }
    return count > 0 ? sum / count : 1.0;
}

Vec3 Chassis::groundNormal() const {
    Vec3 sum(0.0);
    for (const WheelState& wheel : state.wheels) {
        sum += wheel.grounded ? wheel.normal : Vec3(0.0);
    }
    return unitOr(sum, body.up());
}

double Chassis::boost() const {
    double sum = 0.0;
    for (const WheelState& wheel : state.wheels) {
        sum += propertiesOf(wheel.surface).boost / kWheelCount;
    }
    return sum;
}

double Chassis::ploughing() const {
    double sum = 0.0;
    for (const WheelState& wheel : state.wheels) {
        sum += wheel.road ? 0.0 : propertiesOf(wheel.surface).ploughing / kWheelCount;
    }
    return sum;
}

double Chassis::load() const {
    return state.wheels[0].load + state.wheels[1].load + state.wheels[2].load + state.wheels[3].load;
}

void Chassis::updateDrifting() {
    constexpr double kMinSideways = 0.5; // m/s
    // In a tight turn the middle of a gripping car moves sideways too, but its tail does not.
    const double middle = glm::dot(body.velocity, body.right());
    const double tail = middle + glm::dot(body.angularVelocity, body.up()) * restingHubs[2].z;
    const double sideways = std::min(std::abs(middle), std::abs(tail));
    const double threshold = state.drifting ? spec().drift.endsBelow : spec().drift.startsAbove;
    state.drifting = sideways > std::max(kMinSideways, threshold * std::abs(glm::dot(body.velocity, body.forward()))) &&
                     state.wheelsGrounded() > 0;
}

} // namespace camber
