#include "game/view/preview.hpp"

#include "game/view/cameras/clearance.hpp"
#include "game/view/hud/style.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kPickRadius = 12.0F;
constexpr float kCrowdedMarkerGap = 36.0F; ///< Pixels; markers that are nearer each other are drawn small.
constexpr float kLeastMarkerGap = 18.0F;   ///< Pixels; of two that are nearer, one is left out.
/// A zoom toward the horizon would otherwise fling the camera there.
constexpr float kFarthestZoomInRanges = 3.0F;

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

glm::vec3 Preview::pointSeenAt(glm::vec2 place, glm::vec2 size) const {
    const Viewpoint view = viewpoint();
    const Projection projection(view, size);
    const glm::vec3 way = projection.directionThrough(place);
    const float reach = kFarthestZoomInRanges * orbit.range;
    float depth = showsLand() ? landscape()->distanceToLand(view.eye + lag(), way, reach).value_or(reach) : reach;
    for (std::size_t row = 0; track && row < track->rowCount(); ++row) {
        const glm::vec3 offset = track->centre(row) - view.eye;
        const float along = glm::dot(offset, way);
        const float slack =
            glm::distance(track->left(row), track->centre(row)) + along * kPickRadius / projection.focalLength();
        if (along > 0.0F && along < depth && glm::distance(offset, along * way) < slack) {
            depth = along;
        }
    }
    const float toLevel = (orbit.target.y - view.eye.y) / way.y;
    const float unseen = toLevel > 0.0F && toLevel < reach ? toLevel : orbit.range;
    return view.eye + way * (depth < reach ? depth : unseen);
}

std::vector<Preview::Dot> Preview::dotsIn(glm::vec2 size) const {
    const Projection projection(viewpoint(), size);
    std::vector<Dot> dots;
    for (std::size_t index = 0; index < markers.size(); ++index) {
        const std::optional<glm::vec2> centre = projection.toScreen(toScene(markers[index].position));
        if (!centre || *centre != glm::clamp(*centre, glm::vec2(0.0F), size)) {
            continue;
        }
        // Markers come in driving order, so a crowd is a run of them.
        const bool isCrowded = !dots.empty() && glm::distance(dots.back().centre, *centre) < kCrowdedMarkerGap;
        if (isCrowded) {
            dots.back().isCrowded = true;
        }
        dots.push_back({index, *centre, isCrowded});
    }
    std::ranges::stable_sort(dots, {}, [this](const Dot& dot) {
        return std::pair(markers[dot.marker].label.isEmpty(), !markers[dot.marker].selected);
    });
    std::vector<Dot> drawn;
    for (Dot dot : dots) {
        const bool hasLabel = !markers[dot.marker].label.isEmpty();
        const auto isTooNear = [&](const Dot& other) {
            return glm::distance(other.centre, dot.centre) < kLeastMarkerGap;
        };
        if (hasLabel || std::ranges::none_of(drawn, isTooNear)) {
            dot.isCrowded = dot.isCrowded && !hasLabel;
            drawn.push_back(dot);
        }
    }
    return drawn;
}

int Preview::markerAt(glm::vec2 place, glm::vec2 size) const {
    int nearest = -1;
    float nearestDistance = kPickRadius;
    for (const Dot& dot : dotsIn(size)) {
        if (glm::distance(dot.centre, place) < nearestDistance) {
            nearestDistance = glm::distance(dot.centre, place);
            nearest = static_cast<int>(dot.marker);
        }
    }
    return nearest;
}

void Preview::drawMarkers(HudLayer& layer) const {
    std::vector<Dot> dots = dotsIn(layer.size());
    std::ranges::reverse(dots);
    for (const Dot& dot : dots) {
        const Marker& marker = markers[dot.marker];
        if (marker.selected && !dot.isCrowded) {
            layer.dot(dot.centre, 8.5F, Qt::white);
        }
        const float fullRadius = marker.selected ? 6.0F : 4.5F;
        layer.dot(dot.centre, dot.isCrowded ? 2.0F : fullRadius, marker.colour);
        if (!marker.label.isEmpty()) {
            layer.text(marker.label, 12.0F, dot.centre + 9.0F * marker.labelSide, {kMiddle - marker.labelSide / 2.0F});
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
