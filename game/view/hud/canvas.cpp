#include "game/view/hud/canvas.hpp"

#include "game/view/hud/style.hpp"

#include <QPainter>
#include <QPainterPath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace camber {
namespace {

constexpr std::uint64_t kFramesKeptUnused = 600;

/// Room round text for its outline and its lean, as a share of its height.
constexpr float kTextMargin = 0.2F;

} // namespace

void Canvas::begin(glm::vec2 pixels, float density) {
    if (density != density_) {
        kept_.clear();
    }
    pixels_ = pixels;
    density_ = density;
    sprites_.clear();
    if (++frame_ % kFramesKeptUnused == 0) {
        kept_.removeIf([&](QHash<QString, Kept>::iterator it) { return it->lastUsed + kFramesKeptUnused < frame_; });
    }
}

const Picture* Canvas::find(const QString& name) {
    const auto found = kept_.find(name);
    if (found == kept_.end()) {
        return nullptr;
    }
    found->lastUsed = frame_;
    return &found->picture;
}

Picture Canvas::picture(const QString& name, glm::vec2 size, const std::function<void(QPainter&)>& paint) {
    if (const Picture* kept = find(name)) {
        return *kept;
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
    kept_.insert(name, {made, frame_});
    return made;
}

void Canvas::addSprite(const QImage& image, const std::array<glm::vec2, 4>& corners, const QColor& tint) {
    const std::array<glm::vec2, 4> uvs = {{{0.0F, 0.0F}, {0.0F, 1.0F}, {1.0F, 1.0F}, {1.0F, 0.0F}}};
    Sprite& sprite = sprites_.emplace_back(Sprite{image, {}});
    for (std::size_t i = 0; i < 4; ++i) {
        sprite.corners[i] = {glm::vec3(corners[i] * density_, 0.0F), uvs[i], premultiplied(tint)};
    }
}

void Canvas::draw(const Picture& picture, glm::vec2 place, const Placing& placing) {
    const glm::vec2 along(std::cos(placing.angle), std::sin(placing.angle));
    const glm::vec2 right = along * picture.size.x * placing.scale;
    const glm::vec2 down = glm::vec2(-along.y, along.x) * picture.size.y * placing.scale;
    glm::vec2 corner = place - right * placing.anchor.x - down * placing.anchor.y;
    if (placing.angle == 0.0F && placing.scale == 1.0F) {
        // On whole pixels, a picture stays as sharp as it was painted.
        corner = glm::round(corner * density_) / density_;
    }
    addSprite(picture.image, {corner, corner + down, corner + down + right, corner + right}, placing.tint);
}

Picture Canvas::textPicture(const QString& words, float height) {
    const QString name = "text " + QString::number(qRound(height)) + ' ' + words;
    if (const Picture* kept = find(name)) {
        return *kept;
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

void Canvas::text(const QString& words, float height, glm::vec2 place, const Placing& placing) {
    draw(textPicture(words, height), place, placing);
}

void Canvas::figures(const QString& digits, float height, glm::vec2 place, const Placing& placing) {
    const float margins = 2.0F * kTextMargin * height;
    float width = margins;
    for (const QChar digit : digits) {
        width += textPicture(digit, height).size.x - margins;
    }
    place.x -= width * placing.anchor.x;
    for (const QChar digit : digits) {
        const Picture glyph = textPicture(digit, height);
        draw(glyph, place, {{0.0F, placing.anchor.y}, placing.tint});
        place.x += glyph.size.x - margins;
    }
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, const QColor& colour) {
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

void Canvas::dot(glm::vec2 centre, float radius, const QColor& colour) {
    const float middle = radius + 2.0F;
    const Picture disc = picture("dot " + QString::number(radius), glm::vec2(2.0F * middle), [&](QPainter& painter) {
        painter.setPen(QPen(kInk, 1.6));
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(middle, middle), radius, radius);
    });
    draw(disc, centre, {kMiddle, colour});
}

void Canvas::plate(glm::vec2 size, glm::vec2 place, glm::vec2 anchor) {
    const QString name = "plate " + QString::number(qRound(size.x)) + ' ' + QString::number(qRound(size.y));
    const Picture shape = picture(name, size, [&](QPainter& painter) {
        painter.setBrush(kPlateColour);
        painter.drawPolygon(slanted(QRectF(0.0, 0.0, size.x, size.y)));
    });
    draw(shape, place, {anchor});
}

} // namespace camber
