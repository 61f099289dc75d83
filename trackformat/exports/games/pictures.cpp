#include "trackformat/exports/games/pictures.hpp"

#include "trackformat/box.hpp"

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr glm::ivec2 kMenuPixels = {355, 200};
constexpr float kLargestMapPixels = 1600.0F;
/// Red, green, blue and alpha, up to 255.
constexpr glm::vec4 kClearInk = {255, 255, 255, 0};
constexpr glm::vec4 kWhiteInk = {255, 255, 255, 255};

glm::vec2 seenFromAbove(const glm::vec3& point) {
    return {point.x, point.z};
}

Box boundsOfRoads(const Track& track) {
    Box box;
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        for (const glm::vec3& position : track.roadAt(road).road.positions) {
            box.add(position);
        }
    }
    return box;
}

PlanPicture blankPlan(const Box& box, const glm::ivec2& pixels, const glm::vec4& ink) {
    const glm::vec2 scales = seenFromAbove(box.high - box.low) / glm::vec2(pixels - 2 * kMapMarginPixels);
    PlanPicture plan = {{pixels.x, pixels.y}, std::max(scales.x, scales.y)};
    plan.offset = 0.5F * (glm::vec2(pixels) * plan.metresPerPixel - seenFromAbove(box.low + box.high));
    for (int byte = 0; byte < 4 * pixels.x * pixels.y; ++byte) {
        plan.picture.rgba.push_back(static_cast<std::uint8_t>(ink[byte % 4]));
    }
    return plan;
}

void drawDot(PlanPicture& plan, const glm::vec3& point, float radius, const glm::vec4& ink) {
    const glm::vec2 centre = (seenFromAbove(point) + plan.offset) / plan.metresPerPixel;
    const glm::ivec2 low = glm::max(glm::ivec2(centre - radius - 1.0F), 0);
    const glm::ivec2 end =
        glm::min(glm::ivec2(centre + radius + 2.0F), glm::ivec2(plan.picture.width, plan.picture.height));
    for (int y = low.y; y < end.y; ++y) {
        for (int x = low.x; x < end.x; ++x) {
            const float cover = std::clamp(radius + 0.5F - glm::distance(centre, glm::vec2(x, y) + 0.5F), 0.0F, 1.0F);
            for (int channel = 0; channel < 4; ++channel) {
                std::uint8_t& byte = plan.picture.rgba[4 * (y * plan.picture.width + x) + channel];
                byte = static_cast<std::uint8_t>(std::lround(glm::mix(static_cast<float>(byte), ink[channel], cover)));
            }
        }
    }
}

/// At their own width or `minRadius` pixels to each side, and `border` pixels more.
void drawRoadsInPlan(PlanPicture& plan, const Track& track, float minRadius, float border, const glm::vec4& ink) {
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        double next = 0.0;
        for (std::size_t row = 0; row < road.stepCount(); ++row) {
            const float radius = 0.5F * glm::distance(road.left(row), road.right(row)) / plan.metresPerPixel;
            for (; next < road.distances[row + 1]; next += plan.metresPerPixel) {
                const double share = (next - road.distances[row]) / (road.distances[row + 1] - road.distances[row]);
                drawDot(plan, glm::mix(road.centre(row), road.centre(row + 1), static_cast<float>(share)),
                        std::max(radius, minRadius) + border, ink);
            }
        }
    }
}

glm::vec4 backgroundOf(const Track& track) {
    if (!track.hasGround()) {
        return {126, 170, 214, 255};
    }
    const Surface land = track.theme == LandTheme::Desert ? Surface::Sand
                         : track.theme == LandTheme::Snow ? Surface::Snow
                                                          : Surface::Grass;
    const std::uint32_t colour = propertiesOf(land).mapColour;
    return {colour >> 16U, (colour >> 8U) & 255U, colour & 255U, 255};
}

} // namespace

PlanPicture drawMap(const Track& track) {
    const Box box = boundsOfRoads(track);
    const glm::vec2 metres = glm::max(seenFromAbove(box.high - box.low), 1.0F);
    const float scale = std::max(std::max(metres.x, metres.y) / kLargestMapPixels, 1.0F);
    PlanPicture plan = blankPlan(box, glm::ivec2(glm::ceil(metres / scale)) + 2 * kMapMarginPixels, kClearInk);
    drawRoadsInPlan(plan, track, 4.0F, 0.0F, kWhiteInk);
    return plan;
}

Texture drawOutline(const Track& track) {
    PlanPicture plan = blankPlan(boundsOfRoads(track), kMenuPixels, kClearInk);
    drawRoadsInPlan(plan, track, 1.5F, 0.0F, kWhiteInk);
    return std::move(plan.picture);
}

Texture drawPreview(const Track& track, const TimingGate& start) {
    PlanPicture plan = blankPlan(boundsOfRoads(track), kMenuPixels, backgroundOf(track));
    for (const SceneryObject& object : track.scenery.objects) {
        drawDot(plan, object.position, 3.0F / plan.metresPerPixel, {44, 84, 48, 255});
    }
    drawRoadsInPlan(plan, track, 2.0F, 1.0F, kWhiteInk);
    drawRoadsInPlan(plan, track, 2.0F, 0.0F, {58, 60, 66, 255});
    drawDot(plan, start.middle.position, 4.0F, {220, 40, 30, 255});
    return std::move(plan.picture);
}

} // namespace camber
