#include "game/view/scene/marks.hpp"

#include "game/view/scene/surface_colours.hpp"

namespace camber {
namespace {

constexpr std::size_t kMarkVertices = std::size_t{6} * 2048;
constexpr float kMarkLength = 0.6F;    ///< m
constexpr float kLongestMark = 3.0F;   ///< m; a wheel that moved further was put somewhere else.
constexpr float kMarkHalfWidth = 0.2F; ///< m, with its soft edge.
constexpr double kMarkLift = 0.01;     ///< m

/// Rubber on asphalt, ruts in what is loose and scratches on ice. Clear if the wheel leaves none.
glm::vec4 markColour(const WheelState& wheel) {
    const float skid = static_cast<float>(wheel.skid);
    const TyreEffect effect = propertiesOf(wheel.surface).tyreEffect;
    if (isLoose(wheel.surface)) {
        return glm::vec4(rutColour(wheel.surface), 1.0F) * (debrisOf(wheel.surface).ruts + 0.45F * skid);
    }
    const glm::vec4 colour = effect == TyreEffect::Spray ? glm::vec4(1.0F) : glm::vec4(0.02F, 0.02F, 0.03F, 1.0F);
    return colour * (skid > 0.0F ? 0.25F + 0.5F * skid : 0.0F);
}

} // namespace

void TyreMarks::lay(const World& world, FlatVertices& marks) {
    ends_.resize(world.carCount());
    for (std::size_t car = 0; car < world.carCount(); ++car) {
        for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
            extend(ends_.at(car)[wheel], world.state(car).wheels[wheel], marks);
        }
    }
}

void TyreMarks::extend(std::optional<End>& end, const WheelState& wheel, FlatVertices& marks) {
    const glm::vec4 colour = markColour(wheel);
    const glm::vec3 centre = wheel.rayEnd + wheel.normal * kMarkLift;
    if (!wheel.grounded || (end && glm::distance(end->centre, centre) > kLongestMark)) {
        end.reset();
        return;
    }
    if (!end || (colour.a == 0.0F && end->colour.a == 0.0F)) {
        end = End{centre, glm::vec4(0.0F)};
        return;
    }
    if (glm::distance(end->centre, centre) < kMarkLength) {
        return;
    }
    const glm::vec3 side = glm::normalize(glm::cross(centre - end->centre, glm::vec3(wheel.normal))) * kMarkHalfWidth;
    const glm::vec3 lastSide = end->side.value_or(side);
    const std::array<FlatVertex, 4> corners = {{{end->centre - lastSide, {0.0F, 0.5F}, end->colour},
                                                {end->centre + lastSide, {1.0F, 0.5F}, end->colour},
                                                {centre + side, {1.0F, 0.5F}, colour},
                                                {centre - side, {0.0F, 0.5F}, colour}}};
    marks.resize(std::max(marks.size(), next_ + kQuadCorners.size()));
    for (const std::size_t corner : kQuadCorners) {
        marks[next_++] = corners[corner];
    }
    next_ %= kMarkVertices;
    end = End{centre, colour, side};
}

} // namespace camber
