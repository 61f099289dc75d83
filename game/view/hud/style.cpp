#include "game/view/hud/style.hpp"

#include <algorithm>
#include <cmath>

namespace camber {

QColor carColour(std::size_t car) {
    constexpr std::size_t kHueStep = 146;  // Degrees; near the golden angle, so hues are slow to come round again.
    constexpr std::size_t kFirstHue = 125; // Green, then violet and yellow.
    if (car < kPlayerColours.size()) {
        return kPlayerColours[car];
    }
    return QColor::fromHsv(static_cast<int>((kFirstHue + kHueStep * (car - kPlayerColours.size())) % 360), 190, 225)
        .toRgb();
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
