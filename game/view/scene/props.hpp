#pragma once

#include "trackformat/model.hpp"

#include <QString>

#include <memory>

namespace camber {

// The models of the scenery. Each stands at its origin with y up, and faces a driver who comes from +z.

/// m from the road's edge to the middle of a gantry's leg.
inline constexpr float kGantryLegOffset = 1.3F;

/// An arch over a road that reaches `left` and `right` metres from the origin. Its legs go on down for at least
/// `drop` metres, on the left and on the right.
[[nodiscard]] std::shared_ptr<const Model> makeGantry(float left, float right, glm::vec2 drop, const QString& title);
/// The arch's row of lamps, which shine in the instance's paint.
[[nodiscard]] std::shared_ptr<const Model> makeStartLamps();

/// Three rows of squares between these corners, which are in the scene's own coordinates.
[[nodiscard]] std::shared_ptr<const Model> makeChequers(const std::array<glm::vec3, 4>& corners, int columns);

enum class Mounting : std::uint8_t { OnBracket, InGround };

/// These two stand by the road's edge. `side` is -1 on its left and 1 on its right.
[[nodiscard]] std::shared_ptr<const Model> makeEdgePost(float side, Mounting mounting);
[[nodiscard]] std::shared_ptr<const Model> makeBendSign(float side, Mounting mounting);

/// Every other gore is in the instance's paint.
[[nodiscard]] std::shared_ptr<const Model> makeBalloon();

} // namespace camber
