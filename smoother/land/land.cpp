#include "smoother/land/land.hpp"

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

} // namespace

void layLand(const Layout& layout, SmoothedRoad& road, unsigned threads) {
    Track& track = road.track;
    requireLandInLimits(layout, track);
    Site site(layout, track, road.keptCorners);
    const std::vector<Encounter> encounters = findEncounters(site, threads);
    bridgeWhatMustBe(site, encounters);
    const NaturalLand natural(site);
    chooseFootings(site, natural, encounters);

    for (int attempt = 0;; ++attempt) {
        const Earthworks earthworks(site, natural);
        Ground ground(earthworks, outlinesOf(site), scatterPoints(site, earthworks.groundedRoad(), threads), threads);
        const std::vector<Misfit> misfits = findMisfits(site, earthworks.groundedRoad(), ground);
        if (misfits.empty()) {
            track.ground = ground.bareMesh();
            coverGround(track.ground, earthworks.groundedRoad());
            FaceList faces;
            buildBridges(site, encounters, ground, faces);
            buildTunnels(site, faces);
            track.structures = faces.finish();
            break;
        }
        if (attempt + 1 == kMaxAttempts) {
            const std::size_t panel = misfits.front().panel;
            throw Error(fmt::format("no land fits the road after corner {}; move it away from other road, widen the "
                                    "bend, or lessen the bank",
                                    site.cornerIndexOf(panel) + 1),
                        {{}, site.cornerOf(panel).line, site.cornerIndexOf(panel)});
        }
        bridgeMisfits(site, misfits, attempt);
    }
    track.bridges = site.rowsOn(Footing::Bridge);
    track.tunnels = site.rowsOn(Footing::Tunnel);
    warnOfFootings(site, road.warnings);
}

} // namespace camber::land
