#pragma once

#include "trackformat/model.hpp"

#include <glm/vec2.hpp>

#include <string_view>

namespace camber::objects {

/// The picture on a sign or a banner. Places are in texels from its top left corner.
class SignFace {
public:
    SignFace(int width, int height, const Shading& ground);

    /// Whether there are letters for all of `text`: A to Z in either case, digits, and a few marks.
    [[nodiscard]] static bool canWrite(std::string_view text);

    void fill(glm::ivec2 low, glm::ivec2 high, const Shading& ink);
    /// A line with round ends, so a disc if they are the same.
    void stroke(glm::vec2 from, glm::vec2 to, float thickness, const Shading& ink);
    /// In capitals that fill `room`, narrowed if need be. They lean right by `slant` of their height.
    void write(std::string_view text, glm::vec2 middle, glm::vec2 room, const Shading& ink, float slant = 0.0F);

    [[nodiscard]] SharedTexture picture() const;

private:
    void blend(int x, int y, const Shading& ink, float cover);

    Texture texture_;
};

} // namespace camber::objects
