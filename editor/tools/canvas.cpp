#include "editor/tools/canvas.hpp"

#include "editor/style/marks.hpp"

#include <algorithm>

namespace camber::editor {

QPointF Canvas::pixelOfCorner(std::size_t corner) const {
    return camera.pixelOf(document.layout().corners[corner].position);
}

std::optional<std::size_t> Canvas::cornerAt(const QPointF& pixel) const {
    constexpr double kSelectedBonusPixels = 2.0;
    constexpr double kHeightBonusPixelsAMetre = 1e-3;
    const std::vector<Corner>& corners = document.layout().corners;
    std::optional<std::size_t> nearest;
    double best = 0.0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const double pixels = pixelsBetween(pixel, pixelOfCorner(index));
        if (pixels > kPickPixels) {
            continue;
        }
        const double score = pixels - (contains(document.selection(), index) ? kSelectedBonusPixels : 0.0) -
                             kHeightBonusPixelsAMetre * corners[index].position.y;
        if (!nearest || score < best) {
            nearest = index;
            best = score;
        }
    }
    return nearest;
}

std::optional<RoadPoint> Canvas::roadAt(const QPointF& pixel) const {
    constexpr double kOtherLevelMetres = 3.0;
    const Road& road = document.road();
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
        const double share = std::clamp(glm::dot(toPlace, step) / std::max(glm::dot(step, step), 1e-12), 0.0, 1.0);
        const double miss = glm::length(toPlace - share * step);
        const double halfWidth = glm::distance(track.left(row), track.right(row)) / 2.0;
        if (miss > std::max(halfWidth, kPickPixels / 2.0 / camera.scale)) {
            continue;
        }
        const double rise = track.centre(row).y - bestHeight;
        if (!distance || rise > kOtherLevelMetres || (rise > -kOtherLevelMetres && miss < bestMiss)) {
            distance = std::lerp(track.distances[row], track.distances[row + 1], share);
            bestMiss = miss;
            bestHeight = track.centre(row).y;
        }
    }
    return distance ? std::optional(road.pointAt(*distance)) : std::nullopt;
}

glm::dvec3 Canvas::snapped(const glm::dvec3& place) const {
    const double step = snapping ? camera.gridStep() : (camera.scale > 5.0 ? 0.01 : 0.1);
    return {roundedTo(place.x, step), place.y, roundedTo(place.z, step)};
}

void pickCorner(Document& document, std::size_t corner, Qt::KeyboardModifiers modifiers) {
    if (addsToSelection(modifiers)) {
        document.select(toggled(document.selection(), corner));
    } else if (!contains(document.selection(), corner)) {
        document.select({corner});
    }
}

std::function<void()> selectOnClick(Document& document, std::size_t corner, Qt::KeyboardModifiers modifiers) {
    return [&document, corner, modifiers] {
        if (!addsToSelection(modifiers)) {
            document.select({corner});
        }
    };
}

} // namespace camber::editor
