#include "game/view/hud/forces.hpp"

#include "game/view/hud/style.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

struct ForceStyle {
    const char* name;
    Vec3 Forces::*force;
    QColor colour;
};

const std::array<ForceStyle, 6> kForceStyles = {{{"acceleration", &Forces::acceleration, kGood},
                                                 {"friction", &Forces::friction, QColor(255, 160, 70)},
                                                 {"gravity", &Forces::gravity, QColor(200, 160, 255)},
                                                 {"normal", &Forces::normal, QColor(110, 220, 255)},
                                                 {"collision", &Forces::collision, kBad},
                                                 {"turning", &Forces::turning, QColor(255, 236, 90)}}};

constexpr double kMetresForOwnWeight = 0.95; ///< An arrow grows with the root of its force, so that all fit.
constexpr double kLongestArrow = 3.5;        ///< m

const glm::vec2 kLabelSize(108.0F, 20.0F);

struct ForceLabel {
    const ForceStyle* style;
    glm::vec2 centre;
};

/// Beyond the arrow's tip, and then further up or down until it covers no other label.
void addLabel(std::vector<ForceLabel>& labels, const ForceStyle& style, glm::vec2 tip, glm::vec2 along) {
    glm::vec2 centre = tip + along * (kLabelSize / 2.0F + 18.0F);
    const auto isCovered = [&](const ForceLabel& other) {
        return glm::all(glm::lessThan(glm::abs(other.centre - centre), kLabelSize));
    };
    while (std::any_of(labels.begin(), labels.end(), isCovered)) {
        centre.y += std::copysign(2.0F, along.y);
    }
    labels.push_back({&style, centre});
}

void drawArrow(HudLayer& layer, glm::vec2 from, glm::vec2 to, const QColor& colour) {
    const glm::vec2 along = glm::normalize(to - from);
    const Picture head = layer.picture("arrow head", {20.0F, 20.0F}, [](QPainter& painter) {
        painter.setPen(QPen(kInk, 1.3));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{2.0, 2.0}, {18.0, 10.0}, {2.0, 18.0}}));
    });
    layer.line(from, to, 6.5F, kInk);
    layer.draw(head, to, {{0.2F, 0.5F}, colour, std::atan2(along.y, along.x)});
    layer.line(from, to, 4.0F, colour);
}

void drawForceKey(HudLayer& layer, const std::vector<ForceOverlay::SixForces>& forces,
                  const std::vector<std::size_t>& cars) {
    const glm::vec2 corner(20.0F, 190.0F);
    const glm::vec2 size(138.0F + 62.0F * static_cast<float>(cars.size()), 178.0F);
    layer.draw(layer.picture("force key " + QString::number(cars.size()), size,
                             [&](QPainter& painter) {
                                 painter.setBrush(kPanelColour);
                                 painter.drawRoundedRect(QRectF(0.0, 0.0, size.x, size.y), 10.0, 10.0);
                             }),
               corner, {kTopLeft});
    layer.text("FORCES, kN", 13.0F, corner + glm::vec2(10.0F, 20.0F), {kMiddleLeft, kMuted});
    for (std::size_t row = 0; row < kForceStyles.size(); ++row) {
        const glm::vec2 place = corner + glm::vec2(10.0F, 46.0F + 22.5F * static_cast<float>(row));
        layer.text(kForceStyles[row].name, 15.0F, place, {kMiddleLeft, kForceStyles[row].colour});
        for (std::size_t column = 0; column < cars.size(); ++column) {
            const std::size_t car = cars[column];
            layer.digits(QString::number(glm::length(forces[car][row]) / 1000.0, 'f', 1), 15.0F,
                         place + glm::vec2(178.0F + 62.0F * static_cast<float>(column), 0.0F),
                         {kMiddleRight, cars.size() == 1 ? QColor(Qt::white) : carColour(car).lighter(130)});
        }
    }
}

} // namespace

void ForceOverlay::update(const World& world) {
    for (std::size_t car = 0; car < world.carCount(); ++car) {
        for (std::size_t index = 0; index < kForceStyles.size(); ++index) {
            Vec3& shown = forces_.at(car)[index];
            shown = glm::mix(shown, world.state(car).forces.*kForceStyles[index].force, 0.12);
        }
    }
}

void ForceOverlay::draw(const Session& session, const std::vector<std::size_t>& cars, const Viewpoint& viewpoint,
                        HudLayer& layer) const {
    const Projection projection(viewpoint, layer.size());
    std::vector<ForceLabel> labels;
    const double weight = session.carSpec().body.mass * kGravity;
    for (const std::size_t car : cars) {
        const Pose& pose = session.cars()[car].pose;
        const Vec3 root = pose.toWorld({0.0, 0.7 + 0.4 * session.carSpec().body.height, 0.0});
        const std::optional<glm::vec2> from = projection.toScreen(root);
        if (!from) {
            continue;
        }
        for (std::size_t index = 0; index < kForceStyles.size(); ++index) {
            const Vec3& force = forces_.at(car)[index];
            const double length = std::min(kMetresForOwnWeight * std::sqrt(glm::length(force) / weight), kLongestArrow);
            const std::optional<glm::vec2> to = projection.toScreen(root + unitOr(force, pose.up()) * length);
            if (to && length > 0.15 && glm::distance(*from, *to) > 1.0F) {
                drawArrow(layer, *from, *to, kForceStyles[index].colour);
                addLabel(labels, kForceStyles[index], *to, glm::normalize(*to - *from));
            }
        }
        layer.dot(*from, 4.0F, Qt::white);
    }
    for (const ForceLabel& label : labels) {
        layer.panel(kLabelSize, label.centre, kMiddle);
        layer.text(label.style->name, 13.0F, label.centre, {kMiddle, label.style->colour});
    }
    drawForceKey(layer, forces_, cars);
}

} // namespace camber
