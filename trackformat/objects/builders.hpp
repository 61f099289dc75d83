// A new built-in object is a function here and a row in catalogue.cpp. Their numbers are metres, chosen by eye.
#pragma once

#include "trackformat/model.hpp"

#include <string_view>

namespace camber::objects {

using Builder = Model();

// nature.cpp
Builder oak, maple, birch, poplar, pine, snowyFir, palm, cactus, deadTree, bush, dryBush, rock, redRock, rockSpire,
    snowyRock;

// buildings.cpp
Builder grandstand, pitBuilding, pitGarage, controlTower, marshalPost, chalet, tent;

// furniture.cpp
Builder lamp, floodlight, flag, tyreStack, cone, hayBale, balloon, placeholder;

// gantries.cpp
inline constexpr float kGantrySpan = 22.0F;
inline constexpr float kFootbridgeSpan = 28.0F;
Builder startGantry, finishGantry, footbridge;
[[nodiscard]] Model gantryWithLights(std::string_view title, float stretch);

// signs.cpp. `side` is -1 for the left and 1 for the right.
inline constexpr int kAdvertisementCount = 4;
/// Four times as wide as it is high.
[[nodiscard]] SharedTexture advertisement(int which);
[[nodiscard]] Model advertisingBoard(int which);
[[nodiscard]] Model brakingBoard(std::string_view metres);
Builder edgePost;
[[nodiscard]] Model hungPost(float side);
[[nodiscard]] Model bendSign(float pointsTo);
[[nodiscard]] Model hungSign(float pointsTo);

} // namespace camber::objects
