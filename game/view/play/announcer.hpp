#pragma once

#include "game/view/hud/style.hpp"
#include "game/view/play/banner.hpp"
#include "game/view/play/session.hpp"
#include "game/view/sound/soundscape.hpp"

namespace camber {

/// Watches a race and says what happens in it: the countdown, points and their reasons, laps, cuts, the winner.
class Announcer {
public:
    /// It speaks to the drivers of these cars, and tells the first one's laps.
    explicit Announcer(std::vector<std::size_t> cars) : cars_(std::move(cars)), seen_(cars_.size()) {}

    /// Call after each frame's steps. Returns the chime for any news.
    std::optional<Chime> watch(const Session& session);

    [[nodiscard]] const Banner& banner() const { return banner_; }

private:
    struct News {
        Banner banner = {};
        std::optional<Chime> chime = {};
    };

    /// A car's standing at the last look.
    struct Seen {
        bool lapValid = true;
        std::optional<int> placings = {}; ///< None unless the race was on.
    };

    [[nodiscard]] News newsOf(const Session& session) const;
    void noteLap(const Session& session);
    void noteMishaps(const Session& session);

    std::vector<std::size_t> cars_;
    std::vector<Seen> seen_;
    Banner banner_;
    double heldAt_ = -1.0; ///< When the cars were last held on the grid.
    std::size_t laps_ = 0;
    std::optional<double> bestSeconds_;
    News lap_;
    double lapAt_ = 0.0;
    Banner mishap_;
};

} // namespace camber
