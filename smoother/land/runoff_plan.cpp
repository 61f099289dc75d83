#include "smoother/land/runoff_plan.hpp"

#include "course/centre_line.hpp"
#include "smoother/land/runoff_room.hpp"
#include "smoother/parallel.hpp"

#include <glm/common.hpp>

namespace camber::land {
namespace {

constexpr std::size_t kStripsPerLot = 1024;
/// Metres of width for each metre along the road, toward a narrow place.
constexpr double kFunnelSlope = 0.35;
/// Corners in the rim are rounded over about this length.
constexpr double kRimRoundingMetres = 5.0;

/// A slide that reaches further than this earns gravel, if the run-off is as wide, and a tyre wall.
constexpr double kTrapMetres = 14.0;
constexpr double kShortestTrapMetres = 24.0;
/// A strip of the land's own surface lies between the road and a trap, so that two wheels off do not end a race.
constexpr double kTrapMarginMetres = 2.5;
/// A trap's ends are rounded over this length.
constexpr double kTrapEndMetres = 18.0;
/// A narrower run-off may have no island behind it for a tyre wall's body.
constexpr double kLeastBeforeTyresMetres = 3.0;
/// A catch fence guards the grandstands this far either way from the start line.
constexpr double kFenceReachMetres = 130.0;

class SidePlanner {
public:
    SidePlanner(const Site& site, const RunoffWishes& wishes, std::size_t side, Strips& strips)
        : site_(site), panels_(site.panels()), wishes_(wishes), side_(side), strips_(strips), rooms_(panels_.size()) {}

    void plan(const PanelTree& roads, unsigned threads) {
        parallelFor(panels_.size(), kStripsPerLot, threads, [&](std::size_t begin, std::size_t end) {
            for (std::size_t panel = begin; panel < end; ++panel) {
                strip(panel).exists = site_.footingOf(panel) == Footing::Ground && panels_[panel].showsSide(side_);
                if (strip(panel).exists) {
                    rooms_[panel] = roomBeside(site_, roads, panel, side_, wishes_[panel][side_].metres);
                }
            }
        });
        setWidths();
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            strip(panel).verge = vergeOf(panel);
            strip(panel).barrier = strip(panel).exists ? barrierOf(panel) : Barrier::None;
        }
        layTraps();
    }

private:
    [[nodiscard]] Strip& strip(std::size_t panel) const { return strips_[panel][side_]; }

    /// m at the panel's start.
    [[nodiscard]] double widestAt(std::size_t panel) const {
        const Footing own = site_.footingOf(panel);
        const Footing before = site_.footingBeside(panel, -1);
        const bool isBranchEnd =
            panels_[panel].road != 0 && (!panels_.neighbour(panel, -1) || !panels_.neighbour(panel, 1));
        if (own == Footing::Bridge || before == Footing::Bridge) {
            return std::min(kParapetFlareOutMetres, wishes_[panel][side_].metres);
        }
        // A branch's run-off starts within the lap's, so that the barrier has no step.
        if (own == Footing::Tunnel || before == Footing::Tunnel || isBranchEnd || !panels_[panel].showsSide(side_)) {
            return std::min(kShoulderMetres, wishes_[panel][side_].metres);
        }
        return own == Footing::Gap ? wishes_[panel][side_].metres : rooms_[panel].metres;
    }

    void setWidths() {
        std::vector<double> limits(panels_.size());
        std::vector<double> widths(panels_.size());
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            const double widest = widestAt(panel);
            limits[panel] = widest < wishes_[panel][side_].metres ? widest : HUGE_VAL;
        }
        panels_.sweep([&limits](std::size_t from, std::size_t to, double metres) {
            limits[to] = std::min(limits[to], limits[from] + kFunnelSlope * std::abs(metres));
        });
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            widths[panel] = std::min(wishes_[panel][side_].metres, limits[panel]);
            limits[panel] = site_.hasWall(panel, side_) ? widths[panel] : limits[panel];
        }
        panels_.sweep([&](std::size_t from, std::size_t to, double metres) {
            const double share = kRimRoundingMetres / (kRimRoundingMetres + std::abs(metres));
            widths[to] = std::min(glm::mix(widths[to], widths[from], share), limits[to]);
        });
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            if (strip(panel).exists) {
                strip(panel).widths = {widths[panel], widths[panels_.neighbour(panel, 1).value_or(panel)]};
            }
        }
    }

    [[nodiscard]] bool isInPits(std::size_t panel) const {
        return site_.isPitLane(panel) || rooms_[panel].isBesidePitLane;
    }

    [[nodiscard]] Surface vergeOf(std::size_t panel) const {
        switch (site_.sideOf(panel, side_).verge.value_or(Verge::Auto)) {
        case Verge::Grass:
            return Surface::Grass;
        case Verge::Gravel:
            return Surface::Gravel;
        case Verge::Sand:
            return Surface::Sand;
        case Verge::Asphalt:
            return Surface::Asphalt;
        case Verge::Auto:
            break;
        }
        const bool isPaved =
            isInPits(panel) || (rooms_[panel].isShared && site_.spanOf(panel).surface == Surface::Asphalt);
        return isPaved ? Surface::Asphalt : landSurfaceOf(site_.layout().theme);
    }

    [[nodiscard]] Barrier barrierOf(std::size_t panel) const {
        const Barrier asked = site_.sideOf(panel, side_).barrier.value_or(Barrier::Auto);
        if (asked != Barrier::Auto) {
            return asked;
        }
        if (site_.hasWall(panel, side_)) {
            return Barrier::None;
        }
        if (isInPits(panel)) {
            return Barrier::Concrete;
        }
        if (wishes_[panel][side_].slideReach > kTrapMetres && strip(panel).widths[0] > kLeastBeforeTyresMetres) {
            return Barrier::Tyres;
        }
        const Track& lap = site_.track();
        const bool isByStart =
            lap.timing && lap.closed && panels_[panel].road == 0 &&
            std::abs(distanceBetween(lap, lap.timing->start, panels_[panel].distance)) < kFenceReachMetres;
        return isByStart ? Barrier::Fence : Barrier::Armco;
    }

    void layTraps() {
        const auto wantsGravel = [this](std::size_t panel) {
            return site_.sideOf(panel, side_).verge.value_or(Verge::Auto) == Verge::Auto && !isInPits(panel) &&
                   std::min(wishes_[panel][side_].slideReach, strip(panel).widths[0]) > kTrapMetres;
        };
        // Deep snow is a trap already.
        if (site_.layout().theme == LandTheme::Snow) {
            return;
        }
        for (const std::vector<std::size_t>& run : site_.runsOf(wantsGravel)) {
            const double length = site_.lengthOf(run);
            const bool isRing = panels_.neighbour(run.back(), 1) == run.front();
            // Where it runs on into gravel that was asked for, the two are one trap.
            const auto runsOn = [&](std::size_t panel, int direction) {
                const std::optional<std::size_t> next = panels_.neighbour(panel, direction);
                return isRing || (next && site_.sideOf(*next, side_).verge == Verge::Gravel);
            };
            const double before = runsOn(run.front(), -1) ? kTrapEndMetres : 0.0;
            const double after = runsOn(run.back(), 1) ? kTrapEndMetres : 0.0;
            if (before + length + after < kShortestTrapMetres) {
                continue;
            }
            double along = 0.0;
            for (const std::size_t panel : run) {
                Strip& trap = strip(panel);
                trap.verge = Surface::Gravel;
                for (std::size_t end = 0; end < 2; ++end) {
                    along += end == 1 ? panels_[panel].length : 0.0;
                    const double nearEnd =
                        std::max(1.0 - std::min(before + along, length - along + after) / kTrapEndMetres, 0.0);
                    trap.margins[end] = glm::mix(kTrapMarginMetres, trap.widths[end], nearEnd * nearEnd * nearEnd);
                }
            }
        }
    }

    const Site& site_;
    const Panels& panels_;
    const RunoffWishes& wishes_;
    std::size_t side_;
    Strips& strips_;
    std::vector<Room> rooms_;
};

} // namespace

Surface landSurfaceOf(LandTheme theme) {
    return theme == LandTheme::Desert ? Surface::Sand : theme == LandTheme::Snow ? Surface::Snow : Surface::Grass;
}

Strips planStrips(const Site& site, const RunoffWishes& wishes, unsigned threads) {
    const PanelTree roads(site.panels(), [](std::size_t /*panel*/) { return true; });
    Strips strips(site.panels().size());
    for (const std::size_t side : kLeftAndRight) {
        SidePlanner(site, wishes, side, strips).plan(roads, threads);
    }
    return strips;
}

} // namespace camber::land
