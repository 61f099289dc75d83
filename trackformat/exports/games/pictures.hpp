// Plans of a track, for games' maps and menus.
#pragma once

#include "trackformat/exports/race_marks.hpp"
#include "trackformat/textures/textures.hpp"
#include "trackformat/track.hpp"

namespace camber {

struct PlanPicture {
    Texture picture = {};
    float metresPerPixel = 1.0F;
    glm::vec2 offset = {}; ///< m; added to x and z, gives the way from the top left corner.
};

inline constexpr int kMapMarginPixels = 20;

[[nodiscard]] PlanPicture drawMap(const Track& track);
[[nodiscard]] Texture drawOutline(const Track& track);
[[nodiscard]] Texture drawPreview(const Track& track, const TimingGate& start);

} // namespace camber
