#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/play/banner.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// All that the view knows of a kind of race.
struct RacePresentation {
    bool sharesViewport = false;                                                  ///< The first two cars do.
    void (*drawScoreboard)(HudLayer&, const Session&, std::size_t car) = nullptr; ///< For that car's viewport.
    QString (*goal)(const Session&) = nullptr;                                    ///< One line for the help.
    Banner (*pointBanner)(const Session&) = nullptr;  ///< In RacePhase::PointScored; may be null.
    Banner (*resultBanner)(const Session&) = nullptr; ///< At the finish. If null, the last lap's stays up.
    Banner (*flagBanner)(const Session&, std::size_t car) = nullptr; ///< Once that car has finished; may be null.
    bool hasResultsTable = false;
    bool tagsRobots = true;
    const char* cutTitle = "LAP INVALID"; ///< These two tell a driver what a cut costs.
    const char* cutDetail = "You cut the track, so this time will not count";
};

/// A kind that has none of its own is shown as a time trial.
[[nodiscard]] RacePresentation presentationOf(const Session& session);

} // namespace camber
