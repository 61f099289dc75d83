#pragma once

#include "game/view/cameras/orbit.hpp"
#include "game/view/hud/hud_layer.hpp"
#include "game/view/land/landscape.hpp"
#include "game/view/scene/overlays.hpp"

namespace camber {

/// A track to look at, with no race on it.
class Preview {
public:
    std::shared_ptr<const Track> track;
    Orbit orbit;
    std::vector<Marker> markers;
    std::vector<Guide> guides;

    /// What is drawn. It may lag behind `track`, while that one's landscape is made.
    void show(std::shared_ptr<const Track> shown, std::shared_ptr<const Landscape> landscape);
    [[nodiscard]] const std::shared_ptr<const Track>& shownTrack() const { return scene_.track; }
    [[nodiscard]] bool showsLand() const { return scene_.landscape != nullptr; }
    /// Of the track that is shown, which may lag behind `track`.
    [[nodiscard]] const std::shared_ptr<const Landscape>& landscape() const { return scene_.landscape; }

    /// The orbit's, kept out of the land.
    [[nodiscard]] Viewpoint viewpoint() const;
    /// From the layout's coordinates to the scene's.
    [[nodiscard]] glm::vec3 toScene(const glm::dvec3& point) const;
    /// What is seen at a place in a window of this size: the road, the land, or else a point level with the target.
    [[nodiscard]] glm::vec3 pointSeenAt(glm::vec2 place, glm::vec2 size) const;
    /// The nearest marker that is drawn within a finger's width of such a place, or -1.
    [[nodiscard]] int markerAt(glm::vec2 place, glm::vec2 size) const;
    [[nodiscard]] const Scene& compose(Overlays& overlays, HudLayer& layer);

private:
    struct Dot {
        std::size_t marker = 0;
        glm::vec2 centre = {0.0F, 0.0F};
        bool isCrowded = false;
    };

    /// The markers that are drawn in a window of this size, the most important first.
    [[nodiscard]] std::vector<Dot> dotsIn(glm::vec2 size) const;
    /// From the coordinates of `track` to those of the one that is drawn.
    [[nodiscard]] glm::vec3 lag() const;
    void drawMarkers(HudLayer& layer) const;

    Scene scene_;
};

} // namespace camber
