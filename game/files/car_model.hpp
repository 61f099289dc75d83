#pragma once

#include "game/files/car_file.hpp"

#include <glm/vec2.hpp>

namespace camber {

struct ModelVertex {
    glm::vec3 position = {0.0F, 0.0F, 0.0F}; ///< m
    glm::vec3 normal = {0.0F, 1.0F, 0.0F};   ///< The triangle's own, where the file has none.
    glm::vec2 uv = {0.0F, 0.0F};             ///< As in OBJ: v grows upward.
};

struct ModelMaterial {
    std::string name = {};
    glm::vec3 colour = {0.8F, 0.8F, 0.8F};   ///< Kd
    glm::vec3 specular = {0.0F, 0.0F, 0.0F}; ///< Ks
    std::filesystem::path texture = {};      ///< map_Kd: a file that exists, or empty.
};

/// The triangles of one group that share a material.
struct ModelPart {
    std::string group = {};
    std::size_t material = 0;              ///< Into CarModel::materials.
    std::optional<std::size_t> wheel = {}; ///< Which wheel it turns with; none for the body.
    std::vector<ModelVertex> vertices =
        {}; ///< Three a triangle. A wheel's are about its hub; others in the car's frame.
};

/// A model scaled, turned to face -z and stood where the car stands at rest.
struct CarModel {
    std::vector<ModelMaterial> materials = {};
    std::vector<ModelPart> parts = {};
    /// The model's own wheel centres at rest, in the car's frame. Draw a wheel at WheelState::pose(), moved by
    /// hubs[wheel] - CarSpec::restingHub(wheel).
    std::array<Vec3, kWheelCount> hubs = {};
};

/// A group with "wheel", "tyre" or "tire" in its name is a wheel if it lies at a corner of the car.
/// Throws Error for a broken OBJ, or a missing MTL or texture.
[[nodiscard]] CarModel parseCarModel(std::string_view bytes, const ModelSource& source, const CarSpec& spec);
[[nodiscard]] CarModel readCarModel(const ModelSource& source, const CarSpec& spec);

} // namespace camber
