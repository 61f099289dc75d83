#pragma once

#include "game/view/land/theme_look.hpp"

#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace camber {

/// The colour of the hazy plain that the land ends in, and that the ranges stand on.
[[nodiscard]] glm::vec3 farPlainOf(const ThemeLook& theme);

/// Ranges that stand all round, beyond the land's end. They are painted into the backdrop, so a frame pays nothing for
/// them.
class Skyline {
public:
    explicit Skyline(const ThemeLook& theme);

    /// Paints over a line of the sky. `heading` is x and z, of unit length. `rays`, one for each colour, are outward
    /// and upward, and go from straight down to straight up.
    void paint(glm::vec2 heading, std::span<const glm::vec2> rays, std::span<glm::vec3> colours) const;

private:
    [[nodiscard]] glm::vec4 at(glm::vec2 place) const;

    glm::vec3 haze_;
    glm::vec3 plain_;
    std::vector<glm::vec4> cells_; ///< A square round the eye: the lit colour, and the height in cells.
};

} // namespace camber
