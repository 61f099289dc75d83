#pragma once

#include "trackformat/models/model_limits.hpp"
#include "trackformat/textures/textures.hpp"

#include <string_view>

namespace camber {

/// By its first bytes.
[[nodiscard]] bool isPngOrJpeg(std::string_view bytes);

/// A PNG or JPEG, halved until no side is over kMaxTextureSide. Throws Error.
[[nodiscard]] Texture parsePicture(std::string_view bytes, UnpackBudget& budget);

/// At its full size. Throws Error.
[[nodiscard]] Texture parseJpeg(std::string_view bytes, UnpackBudget& budget);

[[nodiscard]] bool hasTransparency(const Texture& texture);

} // namespace camber
