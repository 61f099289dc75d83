#include "editor/style/theme.hpp"

#include "game/view/hud/style.hpp"

#include <QApplication>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace camber::editor {
namespace {

constexpr Theme kLightTheme = {.paper = QColor(0xf7, 0xf7, 0xf3),
                               .grid = QColor(0xeb, 0xec, 0xe7),
                               .majorGrid = QColor(0xd9, 0xdb, 0xd5),
                               .ink = QColor(0x22, 0x27, 0x2e),
                               .faintInk = QColor(0x66, 0x6e, 0x78),
                               .accent = QColor(0x14, 0x6e, 0xe6),
                               .asphalt = QColor(0x7b, 0x82, 0x8c),
                               .roadEdge = QColor(0x2b, 0x30, 0x37),
                               .wall = QColor(0x3a, 0x48, 0x7a),
                               .good = QColor(0x1b, 0x8a, 0x4b),
                               .warning = QColor(0xd9, 0x82, 0x00),
                               .error = QColor(0xd7, 0x26, 0x26),
                               .lowland = QColor(0xcd, 0xe2, 0xbf),
                               .highland = QColor(0xf6, 0xed, 0xd2),
                               .sunlit = QColor(0xff, 0xff, 0xf4),
                               .shaded = QColor(0x9f, 0xb0, 0x9c),
                               .contour = QColor(0xa3, 0x98, 0x76),
                               .sea = QColor(0xbf, 0xdc, 0xea),
                               .groundPoint = QColor(0x8a, 0x5a, 0x22),
                               .timing = QColor(0x7d, 0x3f, 0xb5),
                               .armco = QColor(0x5c, 0x6c, 0x7c),
                               .tyres = QColor(0x1e, 0x20, 0x24),
                               .concrete = QColor(0x8f, 0x8b, 0x82),
                               .gravel = QColor(0xec, 0xd0, 0x9c)};

constexpr Theme kDarkTheme = {.paper = QColor(0x19, 0x1c, 0x21),
                              .grid = QColor(0x21, 0x25, 0x2b),
                              .majorGrid = QColor(0x2e, 0x33, 0x3b),
                              .ink = QColor(0xe6, 0xe9, 0xee),
                              .faintInk = QColor(0x97, 0xa0, 0xac),
                              .accent = QColor(0x4d, 0xa3, 0xff),
                              .asphalt = QColor(0x53, 0x5a, 0x65),
                              .roadEdge = QColor(0xb9, 0xc0, 0xca),
                              .wall = QColor(0xa9, 0xb6, 0xea),
                              .good = QColor(0x4c, 0xc9, 0x80),
                              .warning = QColor(0xff, 0xb2, 0x38),
                              .error = QColor(0xff, 0x5f, 0x56),
                              .lowland = QColor(0x16, 0x26, 0x20),
                              .highland = QColor(0x34, 0x36, 0x27),
                              .sunlit = QColor(0x45, 0x4f, 0x3e),
                              .shaded = QColor(0x0b, 0x10, 0x12),
                              .contour = QColor(0x62, 0x70, 0x58),
                              .sea = QColor(0x12, 0x26, 0x38),
                              .groundPoint = QColor(0xe0, 0xb4, 0x72),
                              .timing = QColor(0xcf, 0xa0, 0xf8),
                              .armco = QColor(0x9d, 0xaf, 0xc0),
                              .tyres = QColor(0xe2, 0xe2, 0xe2),
                              .concrete = QColor(0xa6, 0xa2, 0x98),
                              .gravel = QColor(0x6b, 0x55, 0x33)};

QPalette paletteOf(const Theme& colours, const QColor& window, const QColor& base) {
    QPalette palette(window, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, faded(colours.ink, 0.38F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, colours.faintInk);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.paper);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

void applyAppearance(Appearance appearance) {
    if (appearance == Appearance::System) {
        QApplication::setPalette(QPalette()); // Having no colours of its own, it gives way to the desktop's.
    } else if (appearance == Appearance::Light) {
        QApplication::setPalette(paletteOf(kLightTheme, QColor(0xee, 0xef, 0xf0), Qt::white));
    } else {
        QApplication::setPalette(paletteOf(kDarkTheme, QColor(0x2a, 0x2e, 0x35), kDarkTheme.paper));
    }
}

QColor Theme::colourOf(Surface surface) const {
    // Asphalt is most of any plan, so it follows the palette.
    return surface == Surface::Asphalt ? asphalt : QColor::fromRgb(propertiesOf(surface).mapColour);
}

const Theme& theme() {
    return QGuiApplication::palette().window().color().lightnessF() < 0.5F ? kDarkTheme : kLightTheme;
}

QColor heatColour(double fraction) {
    constexpr double kShades = 24.0;
    constexpr std::array<QColor, 5> kStops = {QColor(0x3b, 0x5b, 0xd6), QColor(0x25, 0xb0, 0xc4),
                                              QColor(0xa5, 0xd6, 0x5c), QColor(0xfb, 0xb8, 0x2e),
                                              QColor(0xe0, 0x3a, 0x2f)};
    const double place = std::round(std::clamp(fraction, 0.0, 1.0) * kShades) / kShades * (kStops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
    const auto blend = [&](int (QColor::*channel)() const) {
        return static_cast<int>(std::lerp((kStops[stop].*channel)(), (kStops[stop + 1].*channel)(), place - stop));
    };
    return {blend(&QColor::red), blend(&QColor::green), blend(&QColor::blue)};
}

} // namespace camber::editor
