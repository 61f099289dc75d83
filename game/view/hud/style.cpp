#include "game/view/hud/style.hpp"

#include <algorithm>
#include <cmath>

namespace camber {

QColor carColour(std::size_t car) {
    // None is the players' orange or blue, and no two neighbours on the grid are alike.
    constexpr std::array<QRgb, 14> kRivalColours = {0x2FC45A, 0x9B4DE8, 0xF5D327, 0xE3202E, 0xF0F0F0,
                                                    0x14C8BE, 0xFF6FB5, 0x33373F, 0xA8E02A, 0x2438B8,
                                                    0x8C1F3F, 0x9AA3AE, 0x17703F, 0xC9A06A};
    return car < kPlayerColours.size() ? kPlayerColours[car]
                                       : QColor(kRivalColours[(car - kPlayerColours.size()) % kRivalColours.size()]);
}

float designScale(QSizeF window) {
    return static_cast<float>(std::min(window.width() / kDesignSize.width(), window.height() / kDesignSize.height()));
}

QFont plainFont(float height) {
    QFont font;
    font.setPixelSize(std::max(qRound(height), 1));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QTransform designToWindow(QSizeF window) {
    const double scale = designScale(window);
    const QSizeF spare = window - kDesignSize * scale;
    return QTransform::fromTranslate(spare.width() / 2.0, spare.height() / 2.0).scale(scale, scale);
}

QFont displayFont(float height) {
    QFont font = plainFont(height);
    font.setBold(true);
    font.setItalic(true);
    return font;
}

QPolygonF slanted(const QRectF& box) {
    const QPointF lean(0.19 * box.height(), 0.0);
    return QPolygonF({box.topLeft() + lean, box.topRight(), box.bottomRight() - lean, box.bottomLeft()});
}

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(colour.alphaF() * std::clamp(opacity, 0.0F, 1.0F));
    return colour;
}

glm::vec4 premultiplied(const QColor& colour) {
    return glm::vec4(colour.redF(), colour.greenF(), colour.blueF(), 1.0F) * colour.alphaF();
}

} // namespace camber
