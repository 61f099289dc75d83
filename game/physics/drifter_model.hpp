#pragma once

#include "game/physics/chassis.hpp"
#include "game/physics/drivetrain.hpp"

namespace camber {

inline constexpr int kDrifterTicksPerSecond = 30;
inline constexpr double kDrifterUnitMetres = 0.1;

/// Where the height of the road's normal is less, the road is a wall or a ceiling, and a drifter falls off it.
inline constexpr double kOnItsSide = 0.2;

/// On land, a drifter stands on no slope whose cosine is less, and takes no sharper change of slope: 45°.
inline constexpr double kSteepestFooting = 0.707;

/// The grip of the tick's six rules, on a surface with this share of asphalt's.
[[nodiscard]] double drifterGrip(const DrifterSpec& spec, double surfaceGrip);

/// A flat slide. Each tick is worked out whole, and then played over four of the world's time steps.
class DrifterModel {
public:
    void settle(Chassis& chassis, const CollisionWorld& world);
    void drive(Chassis& chassis, const Controls& controls);
    void move(Chassis& chassis, const CollisionWorld& world);

private:
    void tick(Chassis& chassis, const Controls& controls);
    /// Rules 5 and 6. Returns the share of the velocity that is kept.
    double applyControls(const DrifterSpec& spec, const Controls& controls);
    void slide(Chassis& chassis, const Controls& controls);
    void followGround(Chassis& chassis, const CollisionWorld& world);
    /// Sets the car on the ground that its wheels have found, `lift` metres above where it stood.
    void leanToGround(Chassis& chassis, double lift);
    void startFalling(Chassis& chassis);

    // On land, it flies off a drop and carries on where it comes down.
    void followLand(Chassis& chassis, const CollisionWorld& world);
    void takeOff(Chassis& chassis);
    static void fly(Chassis& chassis);
    void touchDown(Chassis& chassis, const CollisionWorld& world);

    Drivetrain drivetrain_; ///< For the dials and the sound alone.
    int timeStepInTick_ = 0;
    double push_ = 0.0;
    double turn_ = 0.0;
    bool fallen_ = false; ///< In the sky, for good.
    bool flying_ = false; ///< Over land.
    RayCache floorCache_;
    Quat plane_ = {1.0, 0.0, 0.0, 0.0}; ///< The car's orientation, without the tipping of a fall.
    double yawRate_ = 0.0;              ///< Radians a second to the right, from steering.
    Forces tickForces_;
    /// m/s: the velocity that the tick moves the car with, less the body's, which changes every time step.
    Vec3 lag_ = {0.0, 0.0, 0.0};
    Vec3 fallVelocity_ = {0.0, 0.0, 0.0};
    Vec3 tipping_ = {0.0, 0.0, 0.0}; ///< Radians a second.
};

} // namespace camber
