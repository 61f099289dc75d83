#include "game/view/scene/line_guide.hpp"

#include "course/speed_plan.hpp"
#include "course/vectors.hpp"
#include "game/race/robot_car.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kGuideMetres = 260.0;   ///< Enough to brake from any car's top speed.
constexpr double kGuideHalfWidth = 0.45; ///< m, with its soft edge.
constexpr double kGuideLift = 0.04;      ///< m; it runs straight between stations, also over a crest.
constexpr double kGuideBraking = -3.0;   ///< m/s²; more than drag gives.
constexpr double kGuideGaining = -0.1;   ///< m/s²; a car at its top speed is still flat out.
constexpr double kGuideSkill = 0.6;      ///< One who brakes as the line turns red has a little in hand.

glm::vec4 guideColour(const Station& here, const Station& next) {
    const double gain = (squared(next.plannedSpeed) - squared(here.plannedSpeed)) / (2.0 * std::max(here.length, 0.01));
    if (gain < kGuideBraking) {
        return {1.0F, 0.12F, 0.08F, 1.0F};
    }
    return gain < kGuideGaining ? glm::vec4(1.0F, 0.8F, 0.1F, 1.0F) : glm::vec4(0.15F, 0.9F, 0.35F, 1.0F);
}

} // namespace

Route plannedFor(Route line, const CarSetup& car) {
    planSpeeds(line, pointCarOf(car, kGuideSkill));
    return line;
}

FlatVertices lineGuideAhead(const Route& line, double lapDistance) {
    FlatVertices triangles;
    const long first = line.count(lapDistance);
    const long count = std::min(line.count(kGuideMetres), line.closed ? line.size() : line.size() - 1 - first);
    for (long step = 0; step < count; ++step) {
        const Station& here = line[first + step];
        const Station& next = line[first + step + 1];
        if (here.road.span.gap || next.road.span.gap) {
            continue;
        }
        const float left = 1.0F - static_cast<float>(step) / static_cast<float>(count);
        const glm::vec4 colour = guideColour(here, next) * std::min(0.6F, 4.0F * left);
        const auto corner = [&](const Station& station, float across) {
            const Vec3 side = station.road.right * (kGuideHalfWidth * (2.0 * across - 1.0));
            return FlatVertex{glm::vec3(station.point + side + station.road.up * kGuideLift), {across, 0.5F}, colour};
        };
        addQuad(triangles, {corner(here, 0.0F), corner(here, 1.0F), corner(next, 1.0F), corner(next, 0.0F)});
    }
    return triangles;
}

} // namespace camber
