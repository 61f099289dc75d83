#include "smoother/land/land.hpp"

#include "smoother/land/barrier_lines.hpp"
#include "smoother/land/finished_land.hpp"
#include "smoother/land/footings.hpp"
#include "smoother/land/ground_cover.hpp"
#include "smoother/land/land_points.hpp"
#include "smoother/land/misfits.hpp"
#include "smoother/land/structures.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>

namespace camber::land {
namespace {

/// Nearly every road needs one. By the last, the bridges reach over 50 m beyond each misfit.
constexpr int kMaxAttempts = 8;

void requireLandInLimits(const Layout& layout, const Track& track) {
    if (track.length() > kMaxLengthOnLandMetres) {
        throw Error(
            fmt::format("the road is {:.0f} km long, over the limit of {:.0f} km for one with land; shorten it, "
                        "or use ground: sky",
                        track.length() / 1000.0, kMaxLengthOnLandMetres / 1000.0));
    }
    if (track.stepCount() > kMaxStepsOnLand) {
        throw Error(fmt::format("at level {} the road has {} steps, over the limit of 1,000,000 for one with land; use "
                                "a lower --level",
                                track.level, track.stepCount()));
    }
    if (groundKindOf(layout) == GroundKind::File && !layout.elevation) {
        throw Error("the elevation file has not been read; open the layout with readData(), or use ground: land");
    }
}

std::vector<RunoffSlice> slicesOf(const Site& site, const Runoffs& runoffs, Ground& ground, std::size_t road,
                                  std::size_t side) {
    std::vector<RunoffSlice> slices;
    const auto add = [&](std::size_t index, std::size_t end) {
        const Panel& panel = site.panels()[index];
        const Strip& strip = runoffs.stripOf(index, side);
        glm::dvec3 rim = panel.ends[end].beyond(side, strip.widths[end]);
        rim.y = strip.exists ? ground.heightAt(planOf(rim)).value_or(rim.y) : rim.y;
        slices.push_back({panel.distance + (end == 0 ? 0.0 : panel.length), panel.ends[end].edges[side], rim,
                          strip.verge, strip.barrier});
    };
    const std::vector<std::size_t> panels = site.panels().ofRoad(road);
    for (const std::size_t panel : panels) {
        add(panel, 0);
    }
    add(panels.back(), 1);
    return slices;
}

/// Tells each road of its footings and run-offs.
void recordRoads(const Site& site, const Runoffs& runoffs, Ground& ground, Track& track) {
    const auto record = [&](std::size_t index, Track& road) {
        road.bridges = site.rowsOn(index, Footing::Bridge);
        road.tunnels = site.rowsOn(index, Footing::Tunnel);
        for (const std::size_t side : kLeftAndRight) {
            road.runoffs[side] = slicesOf(site, runoffs, ground, index, side);
        }
    };
    record(0, track);
    for (std::size_t index = 1; index < track.roadCount(); ++index) {
        Track way = track.roadAt(index);
        record(index, way);
        track.branches[index - 1].way = std::make_shared<const Track>(std::move(way));
    }
}

} // namespace

std::unique_ptr<Surroundings> layLand(const Layout& layout, SmoothedRoad& road, const Route& lap, unsigned threads) {
    Track& track = road.track;
    requireLandInLimits(layout, track);
    std::unique_ptr<Site> site = std::make_unique<Site>(layout, road);
    const std::vector<Encounter> encounters = findEncounters(*site, threads);
    bridgeWhatMustBe(*site, encounters);
    const NaturalLand natural(*site);
    chooseFootings(*site, natural, encounters);
    const RunoffWishes wishes = runoffWishesOf(*site, natural, lap);

    for (int attempt = 0;; ++attempt) {
        std::unique_ptr<Runoffs> runoffs = std::make_unique<Runoffs>(*site, planStrips(*site, wishes, threads));
        const Earthworks earthworks(*site, natural, *runoffs);
        const PanelTree& groundedRoad = earthworks.groundedRoad();
        Outlines outlines = outlinesOf(*site);
        runoffs->addOutlines(outlines.lines);
        Ground ground(earthworks, outlines, scatterPoints(*site, groundedRoad, threads), threads);
        const std::vector<Misfit> misfits = findMisfits(*site, groundedRoad, ground);
        if (misfits.empty()) {
            track.ground = coverGround(ground.bareMesh(), landSurfaceOf(layout.theme), groundedRoad);
            track.barrierLines = traceBarriers(*site, *runoffs, groundedRoad, ground);
            FaceList faces;
            buildBridges(*site, encounters, ground, faces);
            buildTunnels(*site, faces);
            track.structures = faces.finish();
            recordRoads(*site, *runoffs, ground, track);
            warnOfFootings(*site, road.warnings);
            return std::make_unique<FinishedLand>(std::move(site), std::move(runoffs), std::move(ground));
        }
        if (attempt + 1 == kMaxAttempts) {
            throw Error(fmt::format("no land fits the road after {}; move it away from other road, widen the "
                                    "bend, or lessen the bank",
                                    site->cornerNameOf(misfits.front().panel)),
                        site->placeOf(misfits.front().panel));
        }
        bridgeMisfits(*site, misfits, attempt);
    }
}

} // namespace camber::land
