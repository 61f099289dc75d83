#pragma once

#include "game/physics/car_spec.hpp"
#include "trackformat/error.hpp"

#include <filesystem>

namespace camber {

inline constexpr int kCarFileVersion = 1;

/// The model that a car file names.
struct ModelSource {
    std::filesystem::path path = {};
    double scale = 1.0;             ///< Metres for each of the model's units.
    Vec3 facing = {0.0, 0.0, -1.0}; ///< The level axis that the model's nose points along.
};

struct CarFile {
    CarSpec spec = {};
    std::optional<ModelSource> model = {};
    std::vector<Warning> warnings = {};
};

/// Fields that are left out take the default car's values, except for the model, whose path is taken from the
/// folder of `file`. The model is opened only if the hull is to be the mesh's. Throws Error, naming the field.
[[nodiscard]] CarFile parseCar(std::string_view bytes, const std::filesystem::path& file = {});
[[nodiscard]] CarFile readCar(const std::filesystem::path& path);

/// The roadster, which is compiled in. Its model is taken to be under `carsFolder`.
[[nodiscard]] CarFile defaultCar(const std::filesystem::path& carsFolder = {});

} // namespace camber
