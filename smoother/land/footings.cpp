#include "smoother/land/footings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::land {
namespace {

/// Cosines. Road tilted past 50° is a stunt, which runs on to where the road is back within 25° of level.
constexpr double kStuntUprightness = 0.64;
constexpr double kStuntEndUprightness = 0.9;

/// When the road leaves the land far enough for a bridge or a tunnel. All are metres.
struct Threshold {
    Footing footing;
    double starts;   ///< Somewhere the road must be this far from the land.
    double goesOn;   ///< It then reaches as far as the road is this far from the land.
    double shortest; ///< A shorter one would look like a mistake.
};
constexpr Threshold kBridgeThreshold = {Footing::Bridge, 8.0, 4.0, 20.0};
constexpr Threshold kTunnelThreshold = {Footing::Tunnel, 12.0, kTunnelCoverMetres + 2.0, 40.0};

/// Two bridges or two tunnels with less ground between them become one.
constexpr double kShortestGroundMetres = 20.0;
constexpr double kPortalApproachMetres = 8.0;
/// Road this far over a tunnel's road lies on the land above it.
constexpr double kOverTunnelMetres = kTunnelCoverMetres + 0.7;

/// An overpass reaches beyond the road below by this much for each metre of height, so its banks need no walls.
constexpr double kSpanPerRise = 1.3;
constexpr double kLongestExtraSpanMetres = 20.0;

bool mayBridge(const Site& site, std::size_t panel) {
    return site.footingOf(panel) == Footing::Ground && site.cornerOf(panel).bridge != false;
}

void bridgeStunts(Site& site) {
    const Panels& panels = site.panels();
    const auto isTilted = [&](std::size_t panel) {
        return site.footingOf(panel) != Footing::Gap && panels[panel].uprightness() < kStuntEndUprightness;
    };
    for (const std::vector<std::size_t>& run : site.runsOf(isTilted)) {
        if (std::ranges::any_of(run,
                                [&](std::size_t panel) { return panels[panel].uprightness() < kStuntUprightness; })) {
            std::ranges::for_each(run, [&site](std::size_t panel) { site.setFooting(panel, Footing::Bridge); });
        }
    }
}

void bridgeOverpasses(Site& site, std::span<const Encounter> encounters) {
    std::vector<double> rises(site.panels().size());
    for (const Encounter& encounter : encounters) {
        const Footing below = site.footingOf(encounter.other);
        const bool isOverTunnel = below == Footing::Tunnel || (site.cornerOf(encounter.other).tunnel == true &&
                                                               encounter.leastRise > kOverTunnelMetres);
        if (encounter.overhangs && !isOverTunnel && site.footingOf(encounter.panel) == Footing::Ground) {
            rises[encounter.panel] = std::max(rises[encounter.panel], encounter.greatestRise);
        }
    }
    for (std::size_t panel = 0; panel < rises.size(); ++panel) {
        if (rises[panel] > 0.0) {
            site.setFooting(panel, Footing::Bridge);
        }
        for (const int direction : {-1, 1}) {
            double left = std::min(kSpanPerRise * rises[panel], kLongestExtraSpanMetres);
            for (std::optional<std::size_t> next = site.panels().neighbour(panel, direction);
                 next && (left -= site.panels()[*next].length) > 0.0;
                 next = site.panels().neighbour(*next, direction)) {
                if (mayBridge(site, *next)) {
                    site.setFooting(*next, Footing::Bridge);
                }
            }
        }
    }
}

std::optional<bool> wishFor(Footing footing, const Corner& corner) {
    return footing == Footing::Bridge ? corner.bridge : corner.tunnel;
}

/// `apart` is how far each panel is from the land, on the side that this footing is for.
void applyThreshold(Site& site, const Threshold& threshold, const std::function<double(std::size_t)>& apart) {
    const auto isFree = [&](std::size_t panel) {
        return site.footingOf(panel) == Footing::Ground && wishFor(threshold.footing, site.cornerOf(panel)) != false;
    };
    const auto isFar = [&](std::size_t panel) {
        return site.footingOf(panel) == threshold.footing || (isFree(panel) && apart(panel) > threshold.goesOn);
    };
    const auto take = [&](std::size_t panel) { site.setFooting(panel, threshold.footing); };
    for (const std::vector<std::size_t>& run : site.runsOf(isFar)) {
        if (site.lengthOf(run) >= threshold.shortest &&
            std::ranges::any_of(run, [&](std::size_t panel) { return apart(panel) > threshold.starts; })) {
            std::ranges::for_each(run, take);
        }
    }
    for (const std::vector<std::size_t>& run : site.runsOf(isFree)) {
        if (site.lengthOf(run) < kShortestGroundMetres && site.footingBeside(run.front(), -1) == threshold.footing &&
            site.footingBeside(run.back(), 1) == threshold.footing) {
            std::ranges::for_each(run, take);
        }
    }
}

/// A tunnel needs land over it and beside it, so it cannot be where other road is in the way of that.
void openCrampedTunnels(Site& site, std::span<const Encounter> encounters) {
    for (bool changed = true; changed;) {
        changed = false;
        for (const Encounter& encounter : encounters) {
            const bool isWellBelow = encounter.greatestRise < -kOverTunnelMetres;
            const bool isApartFromTunnel =
                site.footingOf(encounter.other) == Footing::Tunnel &&
                (encounter.leastRise > kOverTunnelMetres || encounter.distance > 2.0 * kTunnelSideMetres);
            if (site.footingOf(encounter.panel) == Footing::Tunnel && !isWellBelow && !isApartFromTunnel) {
                site.setFooting(encounter.panel, Footing::Ground);
                changed = true;
            }
        }
    }
}

/// A branch and the lap are one slab where they overlap.
void bridgeWholeJoins(Site& site) {
    const auto isBridge = [&site](std::size_t panel) { return site.footingOf(panel) == Footing::Bridge; };
    for (const JoinedPanels& join : site.panels().joins()) {
        if (std::ranges::any_of(join.ofBranch, isBridge) || std::ranges::any_of(join.ofLap, isBridge)) {
            for (const std::vector<std::size_t>* panels : {&join.ofBranch, &join.ofLap}) {
                for (const std::size_t panel : *panels) {
                    site.setFooting(panel, site.footingOf(panel) == Footing::Gap ? Footing::Gap : Footing::Bridge);
                }
            }
        }
    }
}

/// Shortens tunnels until each has road on the ground before its mouths.
void makeRoomForPortals(Site& site) {
    for (std::vector<std::size_t>& run : site.runsOf(Footing::Tunnel)) {
        for (const int direction : {-1, 1}) {
            const Footing outside = site.footingBeside(run.front(), direction);
            double left = outside == Footing::Ground || outside == Footing::Tunnel ? 0.0 : kPortalApproachMetres;
            for (auto panel = run.begin(); panel != run.end() && left > 0.0; ++panel) {
                site.setFooting(*panel, Footing::Ground);
                left -= site.panels()[*panel].length;
            }
            std::ranges::reverse(run);
        }
    }
    for (const std::vector<std::size_t>& run : site.runsOf(Footing::Tunnel)) {
        if (site.lengthOf(run) < kPortalApproachMetres) {
            std::ranges::for_each(run, [&site](std::size_t panel) { site.setFooting(panel, Footing::Ground); });
        }
    }
}

} // namespace

void bridgeWhatMustBe(Site& site, std::span<const Encounter> encounters) {
    bridgeStunts(site);
    bridgeOverpasses(site, encounters);
}

void chooseFootings(Site& site, const NaturalLand& land, std::span<const Encounter> encounters) {
    const Panels& panels = site.panels();
    std::vector<double> heights(panels.size());
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        heights[panel] = panels[panel].middle().y - land.heightAt(planOf(panels[panel].middle()));
        const Corner& corner = site.cornerOf(panel);
        if (site.footingOf(panel) == Footing::Ground && (corner.tunnel == true || corner.bridge == true)) {
            site.setFooting(panel, corner.tunnel == true ? Footing::Tunnel : Footing::Bridge);
        }
    }
    applyThreshold(site, kBridgeThreshold, [&heights](std::size_t panel) { return heights[panel]; });
    applyThreshold(site, kTunnelThreshold, [&heights](std::size_t panel) { return -heights[panel]; });
    openCrampedTunnels(site, encounters);
    settleFootings(site);
    // Road that was to lie over a tunnel needs a bridge after all, where the tunnel could not be.
    for (const Encounter& encounter : encounters) {
        if (encounter.overhangs && site.footingOf(encounter.panel) == Footing::Ground &&
            site.footingOf(encounter.other) != Footing::Tunnel) {
            site.setFooting(encounter.panel, Footing::Bridge);
        }
    }
    settleFootings(site);
}

void settleFootings(Site& site) {
    bridgeWholeJoins(site);
    makeRoomForPortals(site);
}

void warnOfFootings(const Site& site, std::vector<Warning>& warnings) {
    const auto isUnwanted = [&site](std::size_t panel) {
        return site.footingOf(panel) == Footing::Bridge && site.cornerOf(panel).bridge == false;
    };
    const auto isMissing = [&site](std::size_t panel) {
        return site.cornerOf(panel).tunnel == true && site.footingOf(panel) != Footing::Tunnel;
    };
    for (const std::vector<std::size_t>& run : site.runsOf(isUnwanted)) {
        warnings.push_back(makeWarning(
            "bridge-needed",
            fmt::format("after {} no land can carry the road, so it is a bridge in spite of bridge=no",
                        site.cornerNameOf(run[0])),
            "make a tunnel of the road below it, move the two apart, or remove bridge=no", site.placeOf(run[0])));
    }
    for (const std::vector<std::size_t>& run : site.runsOf(isMissing)) {
        if (site.lengthOf(run) > 2.0 * kPortalApproachMetres) {
            warnings.push_back(makeWarning(
                "tunnel-cramped",
                fmt::format("{:.0f} m of the tunnel after {} is left open, since there is no room for its roof",
                            site.lengthOf(run), site.cornerNameOf(run[0])),
                "keep other road 8 m above it or 4 m beside it, and leave out gaps, stunts and hairpins",
                site.placeOf(run[0])));
        }
    }
    if (groundKindOf(site.layout()) != GroundKind::File) {
        return;
    }
    for (const Footing footing : {Footing::Bridge, Footing::Tunnel}) {
        double length = 0.0;
        for (std::size_t panel = 0; panel < site.panels().size(); ++panel) {
            const bool isChosen = site.footingOf(panel) == footing && wishFor(footing, site.cornerOf(panel)) != true;
            length += isChosen ? site.panels()[panel].length : 0.0;
        }
        if (length > site.track().length() / 2.0) {
            warnings.push_back(makeWarning("off-the-land",
                                           fmt::format("most of the road lies far {} the elevation file's land",
                                                       footing == Footing::Bridge ? "over" : "under"),
                                           "give it the land's heights with --drape, or check its location"));
        }
    }
}

} // namespace camber::land
