#pragma once

#include "game/files/car_file.hpp"
#include "game/physics/car_state.hpp"
#include "game/view/scene/scene.hpp"

namespace camber {

/// A car's looks, ready to draw.
class CarBody {
public:
    /// A car with no model borrows the default car's. Among rivals, one that shows no paint gets stripes of it.
    /// Throws Error for a broken model.
    explicit CarBody(const CarFile& car, bool hasRivals = false);

    /// Of materials and textures that it has to do without.
    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

    /// The body first, and then the wheels. `look` gives their paint, lamps and opacity.
    [[nodiscard]] CarInstance instance(const CarState& state, const Instance& look) const;
    /// With the wheels at rest.
    [[nodiscard]] CarInstance instance(const Pose& pose, const Instance& look) const;

private:
    std::shared_ptr<const Model> body_;
    std::array<std::shared_ptr<const Model>, kWheelCount> wheels_;
    std::array<Vec3, kWheelCount> restingHubs_ = {};
    std::array<Vec3, kWheelCount> modelHubs_ = {};
    glm::mat4 box_ = glm::mat4(1.0F);
    std::vector<Warning> warnings_;
};

[[nodiscard]] glm::mat4 matrixOf(const Pose& pose);

} // namespace camber
