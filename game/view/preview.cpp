#include "game/view/preview.hpp"

#include "game/view/cameras/clearance.hpp"
#include "game/view/hud/style.hpp"

#include <glm/geometric.hpp>

#include <set>

namespace camber {
namespace {

constexpr float kPickRadius = 12.0F;
constexpr float kMarkerCell = 6.0F; ///< Markers that crowd into one cell of this size are drawn as one.

Viewpoint moved(Viewpoint viewpoint, const glm::vec3& offset) {
    viewpoint.eye += offset;
    viewpoint.target += offset;
    return viewpoint;
}

} // namespace

void Preview::show(std::shared_ptr<const Track> shown, std::shared_ptr<const Landscape> landscape) {
    scene_.track = std::move(shown);
    scene_.landscape = std::move(landscape);
}

glm::vec3 Preview::lag() const {
    return track && scene_.track ? track->origin - scene_.track->origin : glm::dvec3(0.0);
}

Viewpoint Preview::viewpoint() const {
    return showsLand() ? moved(orbitClearOfLand(moved(orbit.viewpoint(), lag()), *scene_.landscape), -lag())
                       : orbit.viewpoint();
}

glm::vec3 Preview::toScene(const glm::dvec3& point) const {
    return track ? point - track->origin : point;
}

int Preview::markerAt(glm::vec2 place, glm::vec2 size) const {
    const Projection projection(viewpoint(), size);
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
    const Projection projection(viewpoint(), layer.size());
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
    scene_.viewpoint = moved(viewpoint(), lag());
    scene_.roadLines = overlays.roadLines(scene_.track);
    scene_.frontLines.clear();
    for (const Guide& guide : guides) {
        for (std::size_t end = 1; end < guide.points.size() && !guide.colours.empty(); ++end) {
            addLine(scene_.frontLines, toScene(guide.points[end - 1]) + lag(), toScene(guide.points[end]) + lag(),
                    premultiplied(guide.colours[std::min(end, guide.colours.size() - 1)]), 2.5F);
        }
    }
    drawMarkers(layer);
    return scene_;
}

} // namespace camber
