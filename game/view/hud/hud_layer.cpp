#include "game/view/hud/hud_layer.hpp"

#include "game/view/hud/style.hpp"

#include <QPainter>
#include <QPainterPath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace camber {
namespace {

constexpr std::uint64_t kCacheLifeFrames = 600;

/// Room round text for its outline and its lean, as a share of its height.
constexpr float kTextMargin = 0.2F;

} // namespace

void HudLayer::begin(glm::vec2 pixels, float density) {
    if (density != density_) {
        cache_.clear();
    }
    pixels_ = pixels;
    density_ = density;
    sprites_.clear();
    if (++frame_ % kCacheLifeFrames == 0) {
        cache_.removeIf(
            [&](QHash<QString, CachedPicture>::iterator it) { return it->lastUsed + kCacheLifeFrames < frame_; });
    }
}

const Picture* HudLayer::find(const QString& name) {
    const auto found = cache_.find(name);
    if (found == cache_.end()) {
        return nullptr;
    }
    found->lastUsed = frame_;
    return &found->picture;
}

Picture HudLayer::picture(const QString& name, glm::vec2 size, const std::function<void(QPainter&)>& paint) {
    if (const Picture* cached = find(name)) {
        return *cached;
    }
    const glm::ivec2 pixels(glm::max(glm::ceil(size * density_), 1.0F));
    Picture made{QImage(pixels.x, pixels.y, QImage::Format_ARGB32_Premultiplied), glm::vec2(pixels) / density_};
    made.image.fill(Qt::transparent);
    QPainter painter(&made.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(density_, density_);
    paint(painter);
    painter.end();
    cache_.insert(name, {made, frame_});
    return made;
}

void HudLayer::addSprite(const QImage& image, const std::array<glm::vec2, 4>& corners, const QColor& tint) {
    const std::array<glm::vec2, 4> uvs = {{{0.0F, 0.0F}, {0.0F, 1.0F}, {1.0F, 1.0F}, {1.0F, 0.0F}}};
    Sprite& sprite = sprites_.emplace_back(Sprite{image, {}});
    for (std::size_t i = 0; i < 4; ++i) {
        sprite.corners[i] = {glm::vec3(corners[i] * density_, 0.0F), uvs[i], premultiplied(tint)};
    }
}

void HudLayer::draw(const Picture& picture, glm::vec2 place, const SpriteStyle& style) {
    const glm::vec2 along(std::cos(style.angle), std::sin(style.angle));
    const glm::vec2 right = along * picture.size.x * style.scale;
    const glm::vec2 down = glm::vec2(-along.y, along.x) * picture.size.y * style.scale;
    glm::vec2 corner = place - right * style.anchor.x - down * style.anchor.y;
    if (style.angle == 0.0F && style.scale == 1.0F) {
        // On whole pixels, a picture stays as sharp as it was painted.
        corner = glm::round(corner * density_) / density_;
    }
    addSprite(picture.image, {corner, corner + down, corner + down + right, corner + right}, style.tint);
}

Picture HudLayer::textPicture(const QString& words, float height) {
    const QString name = "text " + QString::number(qRound(height)) + ' ' + words;
    if (const Picture* cached = find(name)) {
        return *cached;
    }
    const QFont font = displayFont(height);
    const QFontMetricsF metrics(font);
    const float margin = kTextMargin * height;
    const glm::vec2 size(metrics.horizontalAdvance(words) + 2.0F * margin, 1.5F * height);
    return picture(name, size, [&](QPainter& painter) {
        QPainterPath outline;
        outline.addText(margin, (size.y + metrics.capHeight()) / 2.0, font, words);
        painter.strokePath(outline,
                           QPen(faded(kInk, 0.8F), 1.5 + 0.08 * height, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(outline, Qt::white);
    });
}

void HudLayer::text(const QString& words, float height, glm::vec2 place, const SpriteStyle& style) {
    draw(textPicture(words, height), place, style);
}

void HudLayer::digits(const QString& digits, float height, glm::vec2 place, const SpriteStyle& style) {
    const float margins = 2.0F * kTextMargin * height;
    float width = margins;
    for (const QChar digit : digits) {
        width += textPicture(digit, height).size.x - margins;
    }
    place.x -= width * style.anchor.x;
    for (const QChar digit : digits) {
        const Picture glyph = textPicture(digit, height);
        draw(glyph, place, {{0.0F, style.anchor.y}, style.tint});
        place.x += glyph.size.x - margins;
    }
}

void HudLayer::line(glm::vec2 from, glm::vec2 to, float width, const QColor& colour) {
    if (from == to) {
        return;
    }
    // A clear unit on either side of the stripe smooths its edges.
    const Picture stripe = picture("line " + QString::number(width), {1.0F, width + 2.0F}, [&](QPainter& painter) {
        painter.fillRect(QRectF(-1.0, 1.0, 9.0, width), Qt::white);
    });
    const glm::vec2 along = glm::normalize(to - from);
    const glm::vec2 side = glm::vec2(-along.y, along.x) * stripe.size.y / 2.0F;
    addSprite(stripe.image, {from - side, from + side, to + side, to - side}, colour);
}

void HudLayer::dot(glm::vec2 centre, float radius, const QColor& colour) {
    const float middle = radius + 2.0F;
    const Picture disc = picture("dot " + QString::number(radius), glm::vec2(2.0F * middle), [&](QPainter& painter) {
        painter.setPen(QPen(kInk, 1.6));
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(middle, middle), radius, radius);
    });
    draw(disc, centre, {kMiddle, colour});
}

void HudLayer::panel(glm::vec2 size, glm::vec2 place, glm::vec2 anchor) {
    const QString name = "panel " + QString::number(qRound(size.x)) + ' ' + QString::number(qRound(size.y));
    const Picture shape = picture(name, size, [&](QPainter& painter) {
        painter.setBrush(kPanelColour);
        painter.drawPolygon(slanted(QRectF(0.0, 0.0, size.x, size.y)));
    });
    draw(shape, place, {anchor});
}

} // namespace camber
