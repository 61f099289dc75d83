#pragma once

#include "trackformat/textures/textures.hpp"

#include <string>

namespace camber {

/// A PNG file that holds every texel exactly. Its top row is v = 0.
[[nodiscard]] std::string formatPng(const Texture& texture);

} // namespace camber
