#pragma once

#include "editor/views/colouring.hpp"
#include "editor/views/profile_camera.hpp"

#include <optional>
#include <span>

class QPainter;

namespace camber::editor {

// What the profile draws.

/// A road that exists, as the profile shows it.
struct Profile {
    const ProfileCamera& camera;
    const Layout& layout;
    const BuiltRoad& road;
    std::span<const double> land; ///< As LandMap::section(). Empty in the sky.

    [[nodiscard]] QPointF pixelOfCorner(std::size_t corner) const;
    [[nodiscard]] double landHeightAt(double distance) const;
};

void paintProfileAxes(QPainter& painter, const ProfileCamera& camera);
/// With the bridges and tunnels that `dressed` has.
void paintProfileLand(QPainter& painter, const Profile& profile, const BuiltRoad& dressed);
void paintProfileBanks(QPainter& painter, const Profile& profile);
void paintProfileRoad(QPainter& painter, const Profile& profile, const ColourKey& key);
/// Over the corners, and thinned where they crowd. The corner `labelled` has a label there instead.
void paintProfileNumbers(QPainter& painter, const Profile& profile, std::optional<std::size_t> labelled);
void paintProfileJumps(QPainter& painter, const ProfileCamera& camera, const std::vector<JumpArc>& jumps);

} // namespace camber::editor
