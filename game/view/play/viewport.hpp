#pragma once

#include "game/view/cameras/cameras.hpp"
#include "game/view/play/announcer.hpp"

#include <QRect>

namespace camber {

/// A part of the window, with its own cameras and HUD.
struct Viewport {
    Viewport(const Session& session, const std::vector<std::size_t>& own);

    std::vector<std::size_t> cars; ///< The one or two that its HUD is about.
    Cameras cameras;               ///< They follow the humans among those, if there are any.
    Announcer announcer;
};

/// One that two cars share, if the kind of race has that. Otherwise one for each human, or else for the first car.
[[nodiscard]] std::vector<Viewport> makeViewports(const Session& session);

/// Columns and rows. Two viewports lie one above the other.
[[nodiscard]] QSize viewportGrid(std::size_t count);
/// Equal cells of that grid, from the top left, with a gap between them.
[[nodiscard]] QRect viewportArea(std::size_t index, std::size_t count, QSize window);

} // namespace camber
