#pragma once

#include "course/route.hpp"
#include "game/view/annotations.hpp"
#include "game/view/scene/scene.hpp"

#include <bitset>

namespace camber {

/// Which overlays are on, and the lines of those that belong to the road.
class Overlays {
public:
    [[nodiscard]] bool shows(Overlay overlay) const { return shown_.test(static_cast<std::size_t>(overlay)); }
    void set(Overlay overlay, bool shown);

    /// Null if neither normals nor segments are on. Made again only when they or the track change.
    [[nodiscard]] std::shared_ptr<const FlatVertices> roadLines(const std::shared_ptr<const Track>& track);
    /// Found only once for a track, however many races are run on it.
    [[nodiscard]] const Route& racingLine(const std::shared_ptr<const Track>& track);

private:
    std::bitset<5> shown_;
    std::weak_ptr<const Track> linedTrack_;
    std::shared_ptr<const FlatVertices> lines_;
    std::weak_ptr<const Track> racedTrack_;
    Route racingLine_;
};

} // namespace camber
