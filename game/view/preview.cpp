#include "game/view/preview.hpp"

#include "game/view/hud/style.hpp"
#include "game/view/land/landscape.hpp"

#include <glm/geometric.hpp>

#include <set>

namespace camber {
namespace {

constexpr float kPickRadius = 12.0F;
constexpr float kMarkerCell = 6.0F; ///< Markers that crowd into one cell of this size are drawn as one.

} // namespace

glm::vec3 Preview::toScene(const glm::dvec3& point) const {
    return track ? point - track->origin : point;
}

int Preview::markerAt(glm::vec2 place, glm::vec2 size) const {
    const Projection projection(orbit.viewpoint(), size);
    int nearest = -1;
    float nearestDistance = kPickRadius;
    for (std::size_t index = 0; index < markers.size(); ++index) {
        const std::optional<glm::vec2> centre = projection.toScreen(toScene(markers[index].position));
        if (centre && glm::distance(*centre, place) < nearestDistance) {
            nearestDistance = glm::distance(*centre, place);
            nearest = static_cast<int>(index);
        }
    }
    return nearest;
}

void Preview::drawMarkers(HudLayer& layer) const {
    const Projection projection(scene_.viewpoint, layer.size());
    for (const bool selected : {false, true}) {
        std::set<std::pair<int, int>> taken;
        for (const Marker& marker : markers) {
            const std::optional<glm::vec2> centre = projection.toScreen(toScene(marker.position));
            if (marker.selected != selected || !centre ||
                *centre != glm::clamp(*centre, glm::vec2(0.0F), layer.size()) ||
                !taken.emplace(centre->x / kMarkerCell, centre->y / kMarkerCell).second) {
                continue;
            }
            if (selected) {
                layer.dot(*centre, 8.5F, Qt::white);
            }
            layer.dot(*centre, selected ? 6.0F : 4.5F, marker.colour);
            if (!marker.label.isEmpty()) {
                layer.text(marker.label, 12.0F, *centre + glm::vec2(7.0F, -10.0F), {kMiddleLeft});
            }
        }
    }
}

const Scene& Preview::compose(Overlays& overlays, HudLayer& layer) {
    scene_.viewpoint = orbit.viewpoint();
    if (scene_.track != track) {
        scene_.track = track;
        scene_.landscape = landscapeOf(track);
    }
    scene_.roadLines = overlays.roadLines(track);
    scene_.frontLines.clear();
    for (const Guide& guide : guides) {
        for (std::size_t end = 1; end < guide.points.size() && !guide.colours.empty(); ++end) {
            addLine(scene_.frontLines, toScene(guide.points[end - 1]), toScene(guide.points[end]),
                    premultiplied(guide.colours[std::min(end, guide.colours.size() - 1)]), 2.5F);
        }
    }
    drawMarkers(layer);
    return scene_;
}

} // namespace camber
