#include "game/race/robot_car.hpp"

#include "game/physics/arcade_model.hpp"
#include "game/physics/drifter_model.hpp"
#include "game/physics/drivetrain.hpp"

#include <glm/common.hpp>

namespace camber {
namespace {

// The shares of the car's grip that the plan uses. The rest is for corrections.
constexpr double kCorneringShare = 0.84;
constexpr double kBrakingShare = 0.78;

/// The share of the load on the driven wheels, as it shifts backwards under power.
double drivenShareOf(const CarSpec& car) {
    constexpr double kAllWheels = 0.9; // One axle spins first.
    constexpr double kFrontUnloaded = 0.85;
    constexpr double kBackLoaded = 1.05;
    const double front = car.body.frontShare;
    return car.gearbox.drive == Drive::All     ? kAllWheels
           : car.gearbox.drive == Drive::Front ? kFrontUnloaded * front
                                               : kBackLoaded * (1.0 - front);
}

void describeSim(const CarSpec& car, bool aids, PointCarSpec& spec) {
    constexpr double kEdgeClearance = 0.9;       // m
    constexpr double kCautionWithoutAids = 0.88; // Nothing will catch a slide.
    constexpr double kYawRate = 0.9;             // Radians a second: near full lock the wheels take a while to turn.
    constexpr double kTippingShare = 0.75;       // Of what tips a rigid car: this one leans on its springs, and sways.
    const double caution = aids ? 1.0 : kCautionWithoutAids;
    spec.edgeMargin = 0.5 * car.body.width + kEdgeClearance;
    spec.maxCurvature = std::sin(glm::radians(car.wheels.steeringLock)) / car.wheels.wheelbase;
    spec.sideGrip = std::min(car.frontTyres.sideways.peak, car.backTyres.sideways.peak);
    spec.tippingLimit = kTippingShare * 0.5 * car.wheels.track / car.body.centreOfMassHeight;
    spec.forwardGrip = std::min(car.frontTyres.forward.peak, car.backTyres.forward.peak);
    spec.drivenShare = drivenShareOf(car);
    spec.corneringShare *= caution;
    spec.brakingShare *= squared(caution);
    for (Traction& traction : spec.traction) {
        traction.braking = 2.0 * (car.brakes.frontTorque + car.brakes.backTorque) / (car.wheels.radius * car.body.mass);
        traction.yawRate = kYawRate;
    }
    spec.throttle = [&car](Surface, double speed) { return mostThrust(car, speed) / car.body.mass; };
}

void describeArcade(const CarSpec& car, PointCarSpec& spec) {
    const ArcadeSpec& arcade = car.arcade;
    const double yawRateAtSpeed = kCorneringShare * glm::radians(arcade.minYawRate);
    spec.maxCurvature = std::cos(glm::radians(arcade.turningAngle)) / arcade.turningRadius;
    spec.sideGrip = arcade.driftGrip;
    spec.yawRateAtRest = kCorneringShare * glm::radians(arcade.maxYawRate);
    spec.yawRateFalloff = 2.0 * (spec.yawRateAtRest - yawRateAtSpeed) / arcade.topSpeed;
    for (Traction& traction : spec.traction) {
        traction.braking = arcade.braking * traction.grip;
        traction.yawRate = yawRateAtSpeed;
    }
    // The model's acceleration is what is left after the drag on level asphalt.
    spec.throttle = [&car](Surface surface, double speed) {
        const double drag =
            car.dragFactor() * squared(speed) / car.body.mass + car.rollingResistanceOn(Surface::Asphalt) * kGravity;
        return std::max(0.0, arcadeAcceleration(car.arcade, speed, car.gripOn(surface)) + drag);
    };
}

void describeDrifter(const CarSpec& car, PointCarSpec& spec) {
    constexpr double kSlideAngle = 0.25;      // Radians that the robot lets it slide at.
    constexpr double kMeanPush = 0.8;         // Of the saw-tooth's peak.
    constexpr double kLossUnderPush = 0.05;   // Of the speed in a tick, times the grip: the model's step 4.
    constexpr double kLossToSawTooth = 0.001; // Of the speed in a tick, on average: its step 5.
    constexpr double kTurnDivisor = 10.0;     // Its step 3.
    const auto pushWith = [&car](double grip) {
        return kMeanPush * car.drifter.maxPush * drifterGrip(car.drifter, grip) * kDrifterUnitMetres *
               squared(kDrifterTicksPerSecond);
    };
    spec.flies = false;
    spec.maxCurvature = glm::radians(car.drifter.maxTurn / kTurnDivisor) / kDrifterUnitMetres;
    for (Traction& traction : spec.traction) {
        const double grip = drifterGrip(car.drifter, traction.grip);
        traction.slideDrag = (kLossUnderPush * grip + kLossToSawTooth) * kDrifterTicksPerSecond;
        traction.braking = pushWith(traction.grip);
        traction.yawRate = kSlideAngle * grip * kDrifterTicksPerSecond;
    }
    spec.throttle = [&car, pushWith](Surface surface, double) { return pushWith(car.gripOn(surface)); };
}

/// Scales what the careful robot uses.
void applySkill(double skill, const CarSetup& setup, PointCarSpec& spec) {
    constexpr double kBeginnersCornering = 0.7;
    constexpr double kBeginnersBraking = 0.6;
    constexpr double kExpertsCornering = 1.16;
    constexpr double kExpertsBraking = 1.17;
    constexpr double kExpertsYawRate = 1.25;
    constexpr double kNearerTheEdge = 0.3; // m
    constexpr double kTrailCaution = 0.3;
    // Traction control holds the drive back until the car is nearly straight, so a later apex pays.
    constexpr double kDriveOutOfBends = 0.7;
    const bool canPush = canBePushed(setup);
    const double cornering = glm::mix(kBeginnersCornering, canPush ? kExpertsCornering : 1.0, skill);
    spec.corneringShare *= cornering;
    spec.brakingShare *= glm::mix(kBeginnersBraking, canPush ? kExpertsBraking : 1.0, skill);
    spec.yawRateAtRest *= std::min(cornering, 1.0);
    for (Traction& traction : spec.traction) {
        traction.yawRate *= canPush ? kExpertsYawRate : cornering;
    }
    spec.yawRateFalloff *= std::min(cornering, 1.0);
    spec.trailCaution = kTrailCaution;
    spec.drivenShare *= canPush ? kDriveOutOfBends : 1.0;
    spec.edgeMargin -= canPush ? kNearerTheEdge : 0.0;
}

} // namespace

bool canBePushed(const CarSetup& setup) {
    return setup.handling == Handling::Sim && setup.aids;
}

PointCar pointCarOf(const CarSetup& setup, std::optional<double> skill) {
    constexpr double kEdgeClearance = 1.1; // m; `sim` holds a line better, and needs less.
    const CarSpec& car = setup.spec;
    PointCarSpec spec = {.pedalsShareGrip = setup.handling == Handling::Sim,
                         .mass = car.body.mass,
                         .dragFactor = car.dragFactor(),
                         .length = car.body.length,
                         .edgeMargin = 0.5 * car.body.width + kEdgeClearance,
                         .corneringShare = kCorneringShare,
                         .brakingShare = kBrakingShare};
    for (const SurfaceProperties& properties : kSurfaces) {
        const Surface surface = properties.surface;
        spec.traction.push_back({.grip = car.gripOn(surface), .rollingResistance = car.rollingResistanceOn(surface)});
    }
    switch (setup.handling) {
    case Handling::Sim:
        describeSim(car, setup.aids, spec);
        break;
    case Handling::Arcade:
        describeArcade(car, spec);
        break;
    case Handling::Drifter:
        describeDrifter(car, spec);
        break;
    }
    if (skill) {
        applySkill(*skill, setup, spec);
    }
    return PointCar(std::move(spec));
}

} // namespace camber
