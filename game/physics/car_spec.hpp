#pragma once

#include "game/physics/constants.hpp"
#include "game/physics/hull.hpp"
#include "trackformat/span.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace camber {

enum class Handling : std::uint8_t { Sim, Arcade, Drifter };
enum class Drive : std::uint8_t { Front, Rear, All };

/// The words that files and command lines use, in the order of the enumerations.
inline constexpr std::array<std::string_view, 3> kHandlingNames = {"sim", "arcade", "drifter"};
inline constexpr std::array<std::string_view, 3> kDriveNames = {"fwd", "rwd", "4wd"};

[[nodiscard]] constexpr std::string_view nameOf(Handling handling) {
    return kHandlingNames[static_cast<std::size_t>(handling)];
}

[[nodiscard]] constexpr std::string_view nameOf(Drive drive) {
    return kDriveNames[static_cast<std::size_t>(drive)];
}

struct BodySpec {
    double mass = 0.0;               ///< kg
    double frontShare = 0.0;         ///< Of the weight, on the front axle.
    double centreOfMassHeight = 0.0; ///< m above the road, at rest.
    double length = 0.0;             ///< m; the box is centred between the axles.
    double width = 0.0;              ///< m
    double height = 0.0;             ///< m, from the floor to the roof.
    double floorHeight = 0.0;        ///< m above the road, at rest.
    double dragArea = 0.0;           ///< m²
};

struct WheelSpec {
    double wheelbase = 0.0;         ///< m
    double track = 0.0;             ///< m
    double radius = 0.0;            ///< m
    double inertia = 0.0;           ///< kg·m², of one wheel with its share of the driveline.
    double travel = 0.0;            ///< m of suspension.
    double damper = 0.0;            ///< N·s/m
    double antiRoll = 0.0;          ///< The anti-roll bars' stiffness, as a share of the springs'.
    double steeringLock = 0.0;      ///< Degrees.
    double rollingResistance = 0.0; ///< Share of the load.
};

/// Grip over slip: it rises to a peak, and then falls to a plateau.
struct GripCurve {
    double peakSlip = 0.0; ///< Slip speed as a share of the road speed.
    double peak = 0.0;     ///< Force as a share of the load, on asphalt.
    double plateau = 0.0;  ///< Likewise.
};

struct TyreSpec {
    GripCurve forward = {};
    GripCurve sideways = {};
};

/// How the tyres fare on one surface.
struct SurfaceSpec {
    double grip = 1.0;       ///< Share of the grip on asphalt.
    double resistance = 1.0; ///< Rolling resistance, as a multiple of that on asphalt.
};

/// A SurfaceSpec for each surface. They start as kSurfaces has them.
class SurfaceSpecs {
public:
    SurfaceSpecs();

    [[nodiscard]] SurfaceSpec& operator[](Surface surface) { return specs_[static_cast<std::size_t>(surface)]; }
    [[nodiscard]] const SurfaceSpec& operator[](Surface surface) const {
        return specs_[static_cast<std::size_t>(surface)];
    }

private:
    std::array<SurfaceSpec, kSurfaces.size()> specs_;
};

struct TorquePoint {
    double rpm = 0.0;
    double torque = 0.0; ///< N·m
};

struct EngineSpec {
    std::vector<TorquePoint> torqueCurve = {}; ///< By rising rpm; level beyond its ends.
    double idleRpm = 0.0;
    double launchRpm = 0.0; ///< The clutch slips to hold this at full throttle in the lowest gears.
    double limitRpm = 0.0;
    double brakingTorque = 0.0; ///< N·m at the limit with the throttle shut.
};

struct GearboxSpec {
    Drive drive = Drive::Rear;
    std::vector<double> ratios = {}; ///< From first gear up.
    double reverseRatio = 0.0;
    double finalDrive = 0.0;
    double reduction = 0.0; ///< A further ratio between engine and gearbox.
    double efficiency = 0.0;
    double shiftSeconds = 0.0;
    double differentialLock = 0.0; ///< Share of the torque that can move to the slower wheel or axle.
};

struct BrakeSpec {
    double frontTorque = 0.0;     ///< N·m a wheel.
    double backTorque = 0.0;      ///< N·m a wheel.
    double handbrakeTorque = 0.0; ///< N·m a back wheel.
};

/// Sideways speed as a share of forward speed.
struct DriftSpec {
    double startsAbove = 0.0;
    double endsBelow = 0.0;
};

struct ArcadeSpec {
    double topSpeed = 0.0;      ///< m/s
    double acceleration = 0.0;  ///< m/s², from rest.
    double braking = 0.0;       ///< m/s²
    double turningRadius = 0.0; ///< m; divided by cos(steer × turningAngle) and by |steer|, it is the path's radius.
    double turningAngle = 0.0;  ///< Degrees.
    double maxYawRate = 0.0;    ///< Degrees a second, at rest.
    double minYawRate = 0.0;    ///< Degrees a second, from half of top speed up.
    double sideGrip = 0.0;      ///< Force as a share of the load.
    double driftGrip = 0.0;     ///< Likewise, while drifting.
};

/// In the model's own units: ticks of 1/30 s and lengths of 0.1 m.
struct DrifterSpec {
    double grip = 0.0;
    double maxPush = 0.0;
    double pushPerTick = 0.0;
    double maxTurn = 0.0;
    double turnPerTick = 0.0;
    double skidStartsAbove = 0.0;
    double skidEndsBelow = 0.0;
};

/// What a car is: all that its file says about driving. The car's frame has its origin at the centre of mass.
struct CarSpec {
    std::string name = {};
    BodySpec body = {};
    WheelSpec wheels = {};
    TyreSpec frontTyres = {};
    TyreSpec backTyres = {};
    SurfaceSpecs surfaces = {};
    EngineSpec engine = {};
    GearboxSpec gearbox = {};
    BrakeSpec brakes = {};
    DriftSpec drift = {};
    ArcadeSpec arcade = {};
    DrifterSpec drifter = {};
    std::optional<Hull> meshHull = {}; ///< Takes the place of the box.

    /// The point midway between the tyres' contact patches at rest, in the car's frame.
    [[nodiscard]] Vec3 footprint() const;
    /// A wheel's centre at rest, in the car's frame.
    [[nodiscard]] Vec3 restingHub(std::size_t wheel) const;
    [[nodiscard]] Hull hull() const;
    /// Share of the grip on asphalt.
    [[nodiscard]] double gripOn(Surface surface) const { return surfaces[surface].grip; }
    /// Share of the load.
    [[nodiscard]] double rollingResistanceOn(Surface surface) const {
        return wheels.rollingResistance * surfaces[surface].resistance;
    }
    /// Times the speed squared, it gives the air's drag in newtons.
    [[nodiscard]] double dragFactor() const { return 0.5 * kAirDensity * body.dragArea; }
    [[nodiscard]] const TyreSpec& tyre(std::size_t wheel) const { return isFrontWheel(wheel) ? frontTyres : backTyres; }
};

/// A car as it is entered in a race.
struct CarSetup {
    CarSpec spec = {};
    Handling handling = Handling::Sim;
    bool aids = true; ///< Anti-lock brakes, traction control and speed-sensitive steering.
};

} // namespace camber
