#pragma once

#include "trackformat/circuit.hpp"
#include "trackformat/model.hpp"

#include <fmt/format.h>

namespace camber {

/// OBJ colours faces by their materials.
struct SceneryMaterial {
    std::string name;
    glm::vec3 colour;      ///< Linear.
    SharedTexture texture; ///< May be null.
};

/// The models' textures, each once.
[[nodiscard]] std::vector<SharedTexture> picturesOf(const Scenery& scenery);

/// OBJ has no instances, so each use of a model is written out in full; the uses of one model make one object.
/// `firstVertex` is the number of the next position, texture coordinate and normal, and is left at the next position's.
/// Throws Error if there are too many triangles.
[[nodiscard]] std::vector<SceneryMaterial> appendScenery(fmt::memory_buffer& text, const Scenery& scenery,
                                                         std::size_t& firstVertex);

} // namespace camber
