#pragma once

#include "game/files/car_model.hpp"

namespace camber {

/// An OBJ's groups and materials, in its own units and axes. Its MTL and textures are looked for beside `path`.
/// Throws Error.
[[nodiscard]] CarModel parseObj(std::string_view bytes, const std::filesystem::path& path);

} // namespace camber
