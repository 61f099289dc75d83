#pragma once

#include "game/files/car_file.hpp"
#include "trackformat/models/model_loader.hpp"

namespace camber {

/// A wheel's vertices are about its hub, and others in the car's frame.
struct CarPart : ModelPart {
    std::optional<std::size_t> wheel = {}; ///< Which wheel it turns with; none for the body.
};

/// A model scaled, turned to face -z and stood where the car stands at rest.
struct CarModel {
    std::vector<ModelMaterial> materials = {};
    std::vector<CarPart> parts = {};
    /// The model's own wheel centres at rest, in the car's frame. Draw a wheel at WheelState::pose(), moved by
    /// hubs[wheel] - CarSpec::restingHub(wheel).
    std::array<Vec3, kWheelCount> hubs = {};
    std::vector<Warning> warnings = {};
};

/// A group with "wheel", "tyre" or "tire" in its name is a wheel, with all that it holds, if it lies at a corner of
/// the car. Throws Error for a broken model. Whatever `options` says, the model may use files anywhere, since nothing
/// of a car is passed on.
[[nodiscard]] CarModel readCarModel(const ModelSource& source, const CarSpec& spec, ModelOptions options = {});

/// Whether the player's colour shows anywhere on it.
[[nodiscard]] bool showsPaint(const CarModel& model);

/// Two stripes over the body from nose to tail, just clear of it, for a car that shows no paint.
[[nodiscard]] ModelPart racingStripesOf(const CarModel& model);

} // namespace camber
