#pragma once

#include "game/physics/sprung_model.hpp"

namespace camber {

/// Radians a second to the right, for a steer from -1 to 1 and a forward speed in m/s.
[[nodiscard]] double arcadeYawRate(const ArcadeSpec& spec, double steer, double speed);

/// m/s² at full throttle on a level road, net of all drag. `grip` is the surface's.
[[nodiscard]] double arcadeAcceleration(const ArcadeSpec& spec, double speed, double grip);

/// A turning radius, with every force at the centre.
class ArcadeModel : public SprungModel {
public:
    using SprungModel::SprungModel;

    void drive(Chassis& chassis, const Controls& controls);
};

} // namespace camber
