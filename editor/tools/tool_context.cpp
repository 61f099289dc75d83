#include "editor/tools/tool_context.hpp"

#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"

#include <algorithm>

namespace camber::editor {

namespace {

constexpr double kOtherLevelMetres = 3.0;
/// Pixels a metre. From nearer, the hand can tell centimetres.
constexpr double kCentimetreScale = 5.0;
/// Above any track.
constexpr double kPlanEyeMetres = 1e6;

} // namespace

Sight ToolContext::sight() const {
    return {[this](const QPointF& pixel) {
                return SightLine{camera.placeOf(pixel) + glm::dvec3(0.0, kPlanEyeMetres, 0.0), {0.0, -1.0, 0.0}};
            },
            [this](const glm::dvec3& place) { return camera.pixelOf(place); },
            [this](const glm::dvec3& place) { return snapped(place); }, snapping};
}

QPointF ToolContext::pixelOfCorner(const Item& corner) const {
    return camera.pixelOf(cornerOf(document.layout(), corner).position);
}

std::optional<Item> ToolContext::cornerAt(const QPointF& pixel) const {
    constexpr double kSelectedBonusPixels = 2.0;
    constexpr double kHeightBonusPixelsPerMetre = 1e-3;
    std::optional<Item> nearest;
    double best = 0.0;
    for (std::size_t road = 0; road < roadCountOf(document.layout()); ++road) {
        const std::vector<Corner>& corners = cornersOf(document.layout(), road);
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const double pixels = pixelsBetween(pixel, camera.pixelOf(corners[index].position));
            if (pixels > kPickPixels) {
                continue;
            }
            const Item corner = cornerItem(index, road);
            const double score = pixels - (document.selection().contains(corner) ? kSelectedBonusPixels : 0.0) -
                                 kHeightBonusPixelsPerMetre * corners[index].position.y;
            if (!nearest || score < best) {
                nearest = corner;
                best = score;
            }
        }
    }
    return nearest;
}

std::optional<std::size_t> ToolContext::groundPointAt(const QPointF& pixel) const {
    const std::vector<GroundPoint>& points = document.layout().groundPoints;
    const auto pixelsTo = [&](const GroundPoint& point) {
        return pixelsBetween(pixel, camera.pixelOf(point.position));
    };
    const auto nearest = std::ranges::min_element(points, {}, pixelsTo);
    return nearest != points.end() && pixelsTo(*nearest) <= kPickPixels
               ? std::optional<std::size_t>(nearest - points.begin())
               : std::nullopt;
}

std::optional<RoadPoint> ToolContext::roadAt(const QPointF& pixel) const {
    std::optional<RoadPoint> top;
    for (const BuiltRoad& road : document.road().roads()) {
        const std::optional<RoadPoint> point =
            road.number() < roadCountOf(document.layout()) ? pointOn(road, pixel, kPickPixels / 2.0) : std::nullopt;
        if (point && (!top || point->position.y > top->position.y + kOtherLevelMetres)) {
            top = point;
        }
    }
    return top;
}

bool ToolContext::isOnReadyMadePitLane(const QPointF& pixel) const {
    return pointOn(document.road().roadAt(roadCountOf(document.layout())), pixel, 0.0).has_value();
}

std::optional<RoadPoint> ToolContext::pointOn(const BuiltRoad& road, const QPointF& pixel, double reach) const {
    if (!road.exists()) {
        return std::nullopt;
    }
    const Track& track = road.track();
    const glm::vec3 place = flattened(camera.placeOf(pixel) - track.origin);
    std::optional<double> distance;
    double bestMiss = 0.0;
    double bestHeight = 0.0;
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        const glm::dvec3 step = flattened(track.centre(row + 1) - track.centre(row));
        const glm::dvec3 toPlace = flattened(place - track.centre(row));
        const double fraction = std::clamp(glm::dot(toPlace, step) / std::max(glm::dot(step, step), 1e-12), 0.0, 1.0);
        const double miss = glm::length(toPlace - fraction * step);
        const double halfWidth = glm::distance(track.left(row), track.right(row)) / 2.0;
        if (miss > std::max(halfWidth, reach / camera.scale)) {
            continue;
        }
        const double rise = track.centre(row).y - bestHeight;
        if (!distance || rise > kOtherLevelMetres || (rise > -kOtherLevelMetres && miss < bestMiss)) {
            distance = std::lerp(track.distances[row], track.distances[row + 1], fraction);
            bestMiss = miss;
            bestHeight = track.centre(row).y;
        }
    }
    return distance ? std::optional(road.pointAt(*distance)) : std::nullopt;
}

glm::dvec3 ToolContext::snapped(const glm::dvec3& place) const {
    const double increment = snapping ? camera.gridSpacing() : (camera.scale > kCentimetreScale ? 0.01 : 0.1);
    return {roundedTo(place.x, increment), place.y, roundedTo(place.z, increment)};
}

glm::dvec3 ToolContext::offsetOfDrag(const glm::dvec3& grabbed, const QPointF& travel) const {
    return snapped(grabbed + glm::dvec3(travel.x(), 0.0, travel.y()) / camera.scale) - grabbed;
}

void pickItem(Document& document, const Item& item, Qt::KeyboardModifiers modifiers) {
    if (addsToSelection(modifiers)) {
        document.select(document.selection().toggled(item));
    } else if (!document.selection().contains(item)) {
        document.select(Selection(item));
    }
}

std::function<void()> selectOnClick(Document& document, const Item& item, Qt::KeyboardModifiers modifiers) {
    return [&document, item, modifiers] {
        if (!addsToSelection(modifiers)) {
            document.select(Selection(item));
        }
    };
}

} // namespace camber::editor
