#pragma once

#include "game/physics/sprung_model.hpp"
#include "game/physics/tyre.hpp"

namespace camber {

/// Forces at the wheels.
class SimModel : public SprungModel {
public:
    using SprungModel::SprungModel;

    void drive(Chassis& chassis, const Controls& controls);

private:
    [[nodiscard]] std::array<double, kWheelCount> driveTorques(const Chassis& chassis, const DriveDemand& demand) const;
    [[nodiscard]] double brakeTorque(const Chassis& chassis, std::size_t wheel, const DriveDemand& demand) const;

    std::array<Tyre, kWheelCount> tyres_;
};

} // namespace camber
