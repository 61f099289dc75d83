#include "game/view/scene/hull_overlay.hpp"

#include "game/view/hud/style.hpp"

namespace camber {
namespace {

constexpr double kGlowSeconds = 0.7;

/// The rays are those of the last step, carried to where the car is drawn.
void addWheelRays(const CarState& car, const Pose& drawnAt, FlatVertices& lines) {
    for (const WheelState& wheel : car.wheels) {
        const glm::vec4 colour = premultiplied(wheel.grounded ? kGood : kBad);
        const Vec3 start = drawnAt.toWorld(car.pose.toLocal(wheel.rayStart));
        const Vec3 end = drawnAt.toWorld(car.pose.toLocal(wheel.rayEnd));
        addLine(lines, start, end, colour, 3.0F);
        for (const Vec3& arm : {drawnAt.right() * 0.18, drawnAt.forward() * 0.18}) {
            addLine(lines, end - arm, end + arm, colour, 2.0F);
        }
    }
}

} // namespace

HullOverlay::HullOverlay(std::size_t cars) : glows_(cars) {}

void HullOverlay::light(std::size_t car, const TouchedParts& parts) {
    Glow& glow = glows_.at(car);
    glow.parts.edges |= parts.edges;
    glow.parts.faces |= parts.faces;
    glow.strength = 1.0F;
}

void HullOverlay::update(const World& world) {
    for (Glow& glow : glows_) {
        glow.strength -= static_cast<float>(kTimeStep / kGlowSeconds);
        if (glow.strength <= 0.0F) {
            glow = {};
        }
    }
    for (const Collision& collision : world.collisions()) {
        light(collision.car, collision.parts);
        if (collision.otherCar) {
            light(*collision.otherCar, collision.otherParts);
        }
    }
}

void HullOverlay::draw(const Session& session, Scene& scene) const {
    const World& world = session.race().world();
    for (std::size_t car = 0; car < world.carCount(); ++car) {
        const Pose& pose = session.cars()[car].pose;
        const Hull& hull = world.hull(car);
        const Glow& glow = glows_.at(car);
        for (std::size_t face = 0; face < hull.faces.size(); ++face) {
            const std::vector<std::size_t>& corners = hull.faces[face].corners;
            for (std::size_t last = 2; last < corners.size() && glow.parts.faces[face]; ++last) {
                for (const std::size_t corner : {corners[0], corners[last - 1], corners[last]}) {
                    scene.frontFaces.push_back({pose.toWorld(hull.points[corner]), kSolidUv,
                                                glm::vec4(1.0F, 0.1F, 0.25F, 0.9F) * 0.6F * glow.strength});
                }
            }
        }
        for (std::size_t edge = 0; edge < hull.edges.size(); ++edge) {
            const std::array<std::size_t, 2>& ends = hull.edges[edge].ends;
            const bool lit = glow.parts.edges[edge];
            addLine(scene.frontLines, pose.toWorld(hull.points[ends[0]]), pose.toWorld(hull.points[ends[1]]),
                    premultiplied(lit ? kGold : QColor(120, 255, 240)), lit ? 4.0F : 1.8F);
        }
        addWheelRays(world.state(car), pose, scene.frontLines);
    }
}

} // namespace camber
