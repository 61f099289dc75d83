#pragma once

#include "trackformat/span.hpp"

#include <QColor>
#include <QFontMetrics>

namespace camber::editor {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Sets the application's palette, which theme() follows.
void applyAppearance(Appearance appearance);

/// The colours that the views draw with.
struct Theme {
    QColor paper;
    QColor grid;
    QColor majorGrid;
    QColor ink;
    QColor faintInk;
    QColor accent; ///< The selection, and what a click would make.
    QColor asphalt;
    QColor roadEdge;
    QColor wall;
    QColor good;
    QColor warning;
    QColor error;
    QColor lowland;
    QColor highland;
    QColor sunlit;
    QColor shaded;
    QColor contour;
    QColor sea;
    QColor groundPoint;
    QColor timing; ///< The start line and the sector lines.
    QColor armco;
    QColor tyres;
    QColor concrete;
    QColor gravel;                    ///< Of a trap. Its own grey would pass for paving.
    QColor bank = {0xf5, 0x82, 0xc8}; ///< Unlike any surface or line, in either palette.

    [[nodiscard]] QColor colourOf(Surface surface) const;
};

[[nodiscard]] const Theme& theme();

/// Pixels that so many digits take. A font's own average width is no guide: one that also covers Chinese gives twice
/// as much.
[[nodiscard]] inline int textWidth(const QFontMetrics& font, int characters) {
    return font.horizontalAdvance(QString(characters, u'0'));
}

/// From cool at 0 to hot at 1, in bands, so that neighbouring values can be drawn in one stroke.
[[nodiscard]] QColor heatColour(double fraction);

} // namespace camber::editor
