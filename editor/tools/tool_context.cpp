#include "editor/tools/tool_context.hpp"

#include "editor/style/marks.hpp"

#include <algorithm>

namespace camber::editor {

QPointF ToolContext::pixelOfCorner(std::size_t corner) const {
    return camera.pixelOf(document.layout().corners[corner].position);
}

std::optional<std::size_t> ToolContext::cornerAt(const QPointF& pixel) const {
    constexpr double kSelectedBonusPixels = 2.0;
    constexpr double kHeightBonusPixelsPerMetre = 1e-3;
    const std::vector<Corner>& corners = document.layout().corners;
    std::optional<std::size_t> nearest;
    double best = 0.0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const double pixels = pixelsBetween(pixel, pixelOfCorner(index));
        if (pixels > kPickPixels) {
            continue;
        }
        const double score = pixels - (document.selection().contains(cornerItem(index)) ? kSelectedBonusPixels : 0.0) -
                             kHeightBonusPixelsPerMetre * corners[index].position.y;
        if (!nearest || score < best) {
            nearest = index;
            best = score;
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
    constexpr double kOtherLevelMetres = 3.0;
    const BuiltRoad& road = document.road();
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
        if (miss > std::max(halfWidth, kPickPixels / 2.0 / camera.scale)) {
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
    const double increment = snapping ? camera.gridSpacing() : (camera.scale > 5.0 ? 0.01 : 0.1);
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
