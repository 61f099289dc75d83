#pragma once

#include "game/view/scene/scene.hpp"

#include <QColor>
#include <QHash>
#include <QImage>

#include <functional>

class QPainter;

namespace camber {

/// An image at the screen's own density, and its size in layer units.
struct Picture {
    QImage image = {};
    glm::vec2 size = {0.0F, 0.0F};
};

struct Sprite {
    QImage image;
    std::array<FlatVertex, 4> corners; ///< In device pixels, from the top left.
};

// Which point of a picture is put at the place given, as shares of its size.
inline const glm::vec2 kTopLeft(0.0F, 0.0F);
inline const glm::vec2 kMiddleLeft(0.0F, 0.5F);
inline const glm::vec2 kMiddle(0.5F, 0.5F);
inline const glm::vec2 kMiddleRight(1.0F, 0.5F);

struct SpriteStyle {
    glm::vec2 anchor = kMiddle;
    QColor tint = Qt::white;
    float angle = 0.0F; ///< Radians, clockwise about the anchor.
    float scale = 1.0F;
};

/// The flat layer over the scene. Pictures are painted once with QPainter and kept while they are in use, so a
/// frame is no more than a list of sprites.
class HudLayer {
public:
    /// Starts a frame. A unit is `density` device pixels.
    void begin(glm::vec2 pixels, float density);

    [[nodiscard]] glm::vec2 size() const { return pixels_ / density_; }
    [[nodiscard]] const std::vector<Sprite>& sprites() const { return sprites_; }

    /// `paint` is called only if no picture of this name is at hand.
    [[nodiscard]] Picture picture(const QString& name, glm::vec2 size, const std::function<void(QPainter&)>& paint);
    void draw(const Picture& picture, glm::vec2 place, const SpriteStyle& style = {});

    void text(const QString& words, float height, glm::vec2 place, const SpriteStyle& style = {});
    /// For text that changes at every frame: each character is a picture of its own. Never turned or scaled.
    void digits(const QString& digits, float height, glm::vec2 place, const SpriteStyle& style = {});
    void line(glm::vec2 from, glm::vec2 to, float width, const QColor& colour);
    /// With a dark rim, to stand out on cloud and on asphalt.
    void dot(glm::vec2 centre, float radius, const QColor& colour);
    /// A dark, slanted panel to write on.
    void panel(glm::vec2 size, glm::vec2 place, glm::vec2 anchor);

private:
    struct CachedPicture {
        Picture picture;
        std::uint64_t lastUsed = 0;
    };

    [[nodiscard]] const Picture* find(const QString& name);
    [[nodiscard]] Picture textPicture(const QString& words, float height);
    void addSprite(const QImage& image, const std::array<glm::vec2, 4>& corners, const QColor& tint);

    glm::vec2 pixels_ = {1.0F, 1.0F};
    float density_ = 1.0F;
    std::uint64_t frame_ = 0;
    QHash<QString, CachedPicture> cache_;
    std::vector<Sprite> sprites_;
};

} // namespace camber
