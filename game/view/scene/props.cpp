#include "game/view/scene/props.hpp"

#include "game/view/hud/style.hpp"
#include "game/view/scene/texture_image.hpp"

#include <QPainter>
#include <glm/geometric.hpp>

#include <numbers>

namespace camber {
namespace {

const Shading kSteel{{0.16F, 0.20F, 0.30F}, 0.3F};
const Shading kWhiteEnamel{{0.95F, 0.95F, 0.95F}, 0.3F};
const Shading kOrangeEnamel{{1.0F, 0.40F, 0.08F}, 0.3F};

constexpr float kGantryHeadroom = 7.2F; ///< m; the chase camera passes under it.

QImage paintBanner(const QString& title) {
    constexpr int kSquare = 32;
    QImage image(1024, 4 * kSquare, QImage::Format_RGB32);
    image.fill(kInk.lighter(170));
    QPainter painter(&image);
    for (int column = 0; column < 4; ++column) {
        for (int row = column % 2; row < 4; row += 2) {
            painter.fillRect(column * kSquare, row * kSquare, kSquare, kSquare, Qt::white);
            painter.fillRect(image.width() - (column + 1) * kSquare, row * kSquare, kSquare, kSquare, Qt::white);
        }
    }
    const QRect room = image.rect().adjusted(5 * kSquare, 0, -5 * kSquare, 0);
    const int fullWidth = std::max(QFontMetrics(displayFont(88.0F)).horizontalAdvance(title), room.width());
    painter.setFont(displayFont(std::max(88.0F * room.width() / fullWidth - 2.0F, 44.0F)));
    painter.setPen(kGold);
    painter.drawText(room, Qt::AlignCenter, painter.fontMetrics().elidedText(title, Qt::ElideRight, room.width()));
    return image;
}

QImage paintChevron(bool pointsLeft) {
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(kGold);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kInk);
    painter.drawPolygon(QPolygon({{10, 6}, {31, 6}, {56, 32}, {31, 58}, {10, 58}, {35, 32}}));
    painter.end();
    return pointsLeft ? image.transformed(QTransform::fromScale(-1.0, 1.0)) : image;
}

/// An upright picture that faces +z, or -z if `low` is to the right of `high`.
void addPanel(Model& model, glm::vec2 low, glm::vec2 high, float z, const SharedTexture& picture) {
    model.addQuad({{{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}}, {.lamp = 1.0F}, picture);
}

/// On an arm from under the road's edge, or deep enough in the ground to meet a bank that falls away.
void addPole(Model& model, float x, float height, Mounting mounting) {
    const float foot = mounting == Mounting::OnBracket ? -0.3F : -1.5F;
    if (mounting == Mounting::OnBracket) {
        model.addBox({std::min(x, 0.0F), foot, -0.05F}, {std::max(x, 0.0F), -0.18F, 0.05F}, kSteel);
    }
    model.addBox({x - 0.06F, foot, -0.06F}, {x + 0.06F, height, 0.06F}, kSteel);
}

} // namespace

std::shared_ptr<const Model> makeGantry(float left, float right, glm::vec2 drop, const QString& title) {
    const float from = -left - kGantryLegOffset;
    const float to = right + kGantryLegOffset;
    const float bannerHeight = std::min((to - from) / 8.0F, 2.4F);
    const float top = kGantryHeadroom + bannerHeight;
    Model model;
    for (const int side : {0, 1}) {
        const float x = side == 0 ? from : to;
        model.addBox({x - 0.3F, -1.6F - drop[side], -0.4F}, {x + 0.3F, top + 0.3F, 0.4F}, kWhiteEnamel);
        model.addBox({x - 0.42F, -1.8F, -0.52F}, {x + 0.42F, 1.6F, 0.52F}, kOrangeEnamel);
    }
    model.addBox({from, kGantryHeadroom - 0.12F, -0.25F}, {to, top + 0.12F, 0.25F}, kSteel);
    model.addBox({from, -1.7F, -0.3F}, {to, -1.2F, 0.3F}, kSteel);
    model.addBox({-1.75F, kGantryHeadroom - 0.9F, -0.15F}, {1.75F, kGantryHeadroom, 0.15F}, kSteel);
    const SharedTexture banner = textureFrom(paintBanner(title));
    const glm::vec2 half(4.0F * bannerHeight - 0.3F, 0.0F);
    const glm::vec2 foot((from + to) / 2.0F, kGantryHeadroom);
    const glm::vec2 head(foot.x, top);
    addPanel(model, foot - half, head + half, 0.3F, banner);
    addPanel(model, foot + half, head - half, -0.3F, banner);
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> makeStartLamps() {
    Model model;
    for (const float x : {-1.2F, -0.4F, 0.4F, 1.2F}) {
        model.addBox({x - 0.27F, kGantryHeadroom - 0.78F, 0.1F}, {x + 0.27F, kGantryHeadroom - 0.24F, 0.22F},
                     {.painted = 1.0F, .lamp = 1.0F});
    }
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> makeChequers(const std::array<glm::vec3, 4>& corners, int columns) {
    QImage squares(columns, 3, QImage::Format_RGB32);
    for (int row = 0; row < squares.height(); ++row) {
        for (int column = 0; column < columns; ++column) {
            squares.setPixel(column, row, (row + column) % 2 == 0 ? qRgb(232, 232, 226) : qRgb(34, 36, 42));
        }
    }
    Model model;
    model.addQuad(corners, {}, textureFrom(squares.scaled(64 * columns, 16 * squares.height())));
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> makeEdgePost(float side, Mounting mounting) {
    const float x = 0.6F * side;
    Model model;
    addPole(model, x, 0.7F, mounting);
    model.addBox({x - 0.09F, 0.7F, -0.09F}, {x + 0.09F, 1.15F, 0.09F}, kOrangeEnamel);
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> makeBendSign(float side, Mounting mounting) {
    const float x = 1.3F * side;
    Model model;
    addPole(model, x, 1.2F, mounting);
    model.addBox({x - 0.72F, 1.15F, -0.05F}, {x + 0.72F, 2.59F, 0.05F}, kSteel);
    addPanel(model, {x - 0.66F, 1.21F}, {x + 0.66F, 2.53F}, 0.08F, textureFrom(paintChevron(side > 0.0F)));
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> makeBalloon() {
    constexpr int kGores = 16;
    // Radius and height, from the mouth to the crown.
    const std::array<glm::vec2, 9> outline = {{{1.3F, 3.0F},
                                               {3.6F, 6.0F},
                                               {6.6F, 10.0F},
                                               {8.0F, 13.0F},
                                               {8.3F, 15.5F},
                                               {7.5F, 18.2F},
                                               {5.6F, 20.5F},
                                               {3.0F, 21.9F},
                                               {0.0F, 22.4F}}};
    Model model;
    ModelBatch& envelope = model.batchWith({});
    for (int gore = 0; gore < kGores; ++gore) {
        const Shading cloth{{1.0F, 0.96F, 0.86F}, 0.15F, static_cast<float>(gore % 2)};
        for (std::size_t ring = 0; ring < outline.size(); ++ring) {
            const glm::vec2 along =
                outline[std::min(ring + 1, outline.size() - 1)] - outline[ring - (ring > 0 ? 1 : 0)];
            for (const int seam : {gore, gore + 1}) {
                const float angle = 2.0F * std::numbers::pi_v<float> * seam / kGores;
                const glm::vec3 outward(std::sin(angle), 0.0F, std::cos(angle));
                envelope.vertices.push_back({outward * outline[ring].x + glm::vec3(0.0F, outline[ring].y, 0.0F),
                                             glm::normalize(outward * along.y - glm::vec3(0.0F, along.x, 0.0F)),
                                             {0.0F, 0.0F},
                                             cloth});
            }
            if (ring > 0) {
                const std::uint32_t at = static_cast<std::uint32_t>(envelope.vertices.size()) - 4;
                envelope.indices.insert(envelope.indices.end(), {at, at + 1, at + 3, at, at + 3, at + 2});
            }
        }
    }
    model.addBox({-0.9F, 0.0F, -0.9F}, {0.9F, 1.3F, 0.9F}, {{0.5F, 0.33F, 0.17F}});
    for (const float x : {-0.8F, 0.8F}) {
        for (const float z : {-0.8F, 0.8F}) {
            model.addBox({x - 0.06F, 1.3F, z - 0.06F}, {x + 0.06F, 3.2F, z + 0.06F}, kSteel);
        }
    }
    return std::make_shared<const Model>(std::move(model));
}

} // namespace camber
