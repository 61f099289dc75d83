#include "smoother/land/runoff_wishes.hpp"

#include "smoother/reference_lap.hpp"

namespace camber::land {
namespace {

constexpr double kStraightRunoffMetres = 6.0;
constexpr double kWidestAutoRunoffMetres = 42.0;
/// The barrier takes what is left of a slide.
constexpr double kSlideShare = 0.85;
/// In front of the garages, and along the pit wall.
constexpr double kPitApronMetres = 3.0;

// Metres of width for each metre along the road.
constexpr double kOpeningSlope = 0.55;
/// Gentler, since a car that runs along the barrier meets it where it closes in.
constexpr double kClosingSlope = 0.3;
constexpr double kBlendingSlope = 0.6;

/// `auto` gives up width until the land at its rim is within this of the road's height, or it is this narrow.
constexpr double kDeepestDiggingMetres = 4.5;
constexpr double kHillsideRunoffMetres = 3.5;
constexpr double kNarrowingShare = 0.75;

/// Sets each panel's slideReach from the stations along it.
void addSlides(const Site& site, std::size_t road, const Route& route, RunoffWishes& wishes) {
    const std::array<std::vector<double>, 2> reaches = slideReachesOf(route);
    for (const std::size_t panel : site.panels().ofRoad(road)) {
        const Panel& piece = site.panels()[panel];
        for (long station = route.count(piece.distance); station <= route.count(piece.distance + piece.length);
             ++station) {
            for (const std::size_t side : kLeftAndRight) {
                double& reach = wishes[panel][side].slideReach;
                reach = std::max(reach,
                                 std::min(kSlideShare * reaches[side][route.wrap(station)], kWidestAutoRunoffMetres));
            }
        }
    }
}

double automaticWidth(const Site& site, const NaturalLand& land, std::size_t panel, std::size_t side, double reach) {
    if (site.isPitLane(panel)) {
        return kPitApronMetres;
    }
    const Transect& transect = site.panels()[panel].ends[0];
    double width = std::max(reach, kStraightRunoffMetres);
    while (width > kHillsideRunoffMetres && std::abs(land.heightAt(planOf(transect.beyond(side, width))) -
                                                     transect.edges[side].y) > kDeepestDiggingMetres) {
        width = std::max(kNarrowingShare * width, kHillsideRunoffMetres);
    }
    return width;
}

void wishForSide(const Site& site, const NaturalLand& land, std::size_t side, RunoffWishes& wishes) {
    const Panels& panels = site.panels();
    panels.sweep([&](std::size_t from, std::size_t to, double metres) {
        const double slope = metres > 0.0 ? kClosingSlope : -kOpeningSlope;
        double& reach = wishes[to][side].slideReach;
        reach = std::max(reach, wishes[from][side].slideReach - slope * metres);
    });
    // The builder's figures hold over the whole of their spans, so it is `auto`, or the narrower, that blends.
    std::vector<double> minWidths(panels.size());
    std::vector<double> maxWidths(panels.size(), HUGE_VAL);
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        if (const std::optional<double> asked = site.sideOf(panel, side).runoff.value_or(Runoff{}).metres) {
            minWidths[panel] = maxWidths[panel] = *asked;
        } else if (site.hasWall(panel, side)) {
            maxWidths[panel] = 0.0; // So that the barrier closes in to meet the wall.
        }
    }
    panels.sweep([&](std::size_t from, std::size_t to, double metres) {
        minWidths[to] = std::max(minWidths[to], minWidths[from] - kBlendingSlope * std::abs(metres));
        maxWidths[to] = std::min(maxWidths[to], maxWidths[from] + kClosingSlope * std::abs(metres));
    });
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        RunoffWish& wish = wishes[panel][side];
        const double automatic =
            minWidths[panel] < maxWidths[panel] ? automaticWidth(site, land, panel, side, wish.slideReach) : 0.0;
        wish.metres = std::max({std::min(automatic, maxWidths[panel]), minWidths[panel], kNarrowestRunoffMetres});
    }
}

} // namespace

RunoffWishes runoffWishesOf(const Site& site, const NaturalLand& land, const Route& lap) {
    RunoffWishes wishes(site.panels().size());
    addSlides(site, 0, lap, wishes);
    for (std::size_t road = 1; road < site.track().roadCount(); ++road) {
        if (const Branch& branch = site.track().branches[road - 1]; branch.kind != BranchKind::Pit) {
            addSlides(site, road, referenceRunOf(branch, lap), wishes);
        }
    }
    for (const std::size_t side : kLeftAndRight) {
        wishForSide(site, land, side, wishes);
    }
    return wishes;
}

} // namespace camber::land
