#pragma once

#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"
#include "trackformat/models/model_loader.hpp"

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <gmock/gmock.h>

namespace camber::test {

inline std::filesystem::path modelCase(std::string_view name) {
    return sourcePath("tests/trackformat/models/cases") / name;
}

inline glm::ivec4 texelOf(const Texture& texture, std::size_t index) {
    const std::uint8_t* const texel = &texture.rgba.at(4 * index);
    return {texel[0], texel[1], texel[2], texel[3]};
}

inline constexpr std::string_view kObjTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0.25\nf 1/1 2/1 3/1\n";

} // namespace camber::test
