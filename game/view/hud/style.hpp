#pragma once

#include <QColor>
#include <QFont>
#include <QPolygonF>
#include <QTransform>
#include <glm/ext/vector_float4.hpp>

#include <array>

namespace camber {

// The look that the HUD and the menu share.

inline constexpr QColor kInk(12, 20, 40);
inline constexpr QColor kPanelColour(12, 20, 40, 200);
inline constexpr QColor kMuted(168, 184, 212);
inline constexpr QColor kGold(255, 205, 50);
inline constexpr QColor kGood(96, 232, 140);
inline constexpr QColor kBad(255, 104, 96);

/// Orange and blue stay apart for people with any common colour blindness.
inline constexpr std::array<QColor, 2> kPlayerColours = {QColor(255, 98, 20), QColor(24, 150, 255)};
/// The players' colours first, and then others that lie far apart.
[[nodiscard]] QColor carColour(std::size_t car);
/// As their keys are: the arrows are to the right of W A S D.
[[nodiscard]] constexpr bool sitsOnTheRight(std::size_t player) {
    return player == 0;
}

/// The HUD and the menu are laid out for a window of this size, and scaled to fit the real one.
inline constexpr QSizeF kDesignSize(1120.0, 720.0);
[[nodiscard]] float designScale(QSizeF window);
/// Scales a page of that size to fit the window, and centres it.
[[nodiscard]] QTransform designToWindow(QSizeF window);

/// Bold and leaning, for titles and figures.
[[nodiscard]] QFont displayFont(float height);
[[nodiscard]] QFont plainFont(float height);

/// A parallelogram within `box` that leans as the display font does.
[[nodiscard]] QPolygonF slanted(const QRectF& box);

[[nodiscard]] QColor faded(QColor colour, float opacity);
[[nodiscard]] glm::vec4 premultiplied(const QColor& colour);

} // namespace camber
