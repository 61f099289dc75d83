#include "smoother/land/earthworks.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber::land {
namespace {

/// The road's bank carries on beyond its edge, and eases to the level over about this distance.
constexpr double kBankEasingMetres = 2.5;
/// Out to here from the road's edge the land is nearly level, so a car can run on to it and come back.
constexpr double kVergeMetres = 5.0;
constexpr double kVergeSlope = 0.04;
/// A wider run-off is as level, and so is this much behind it, for the barrier to stand on.
constexpr double kBermMetres = 1.5;
/// About what soil holds: 1 in 1.5.
constexpr double kSoilSlope = 0.66;
/// A slope steepens by 1 in this many metres, as soil gives way to rock. So it catches up with any mountainside.
constexpr double kSteepeningMetres = 30.0;
/// The foot and the top of a slope are rounded over about this height.
constexpr double kRoundingMetres = 1.5;
/// By here a slope has climbed 300 m.
constexpr double kEarthworksReachMetres = 120.0;
/// Likewise for the mound over a tunnel and the hollow under a bridge, which have less to climb.
constexpr double kStructureReachMetres = 24.0;
/// The land stays low this far round road that has no outline, so that no triangle rises through it.
constexpr double kBesideStuntMetres = 2.0;
/// Nearer than this, a point is on the edge itself.
constexpr double kOnEdgeMetres = 0.005;
/// A point meant for the shoulder's far side may lie a little beyond it.
constexpr double kShoulderSlack = 1.05;

double slopeRise(double metres) {
    return metres > 0.0 ? metres * (kSoilSlope + metres / (2.0 * kSteepeningMetres)) : 0.0;
}

/// The lesser of two numbers that are not negative, with the corner rounded.
double roundedMin(double a, double b) {
    const double rounding = std::min(kRoundingMetres, std::max(a, b));
    const double overlap = std::max(rounding - std::abs(a - b), 0.0);
    return rounding > 0.0 ? std::min(a, b) - overlap * overlap / (4.0 * rounding) : 0.0;
}

double bankRise(double crossfall, double metres) {
    return crossfall * metres / (1.0 + metres / kBankEasingMetres);
}

std::vector<HeightSample> vergeSamplesOf(const Site& site) {
    std::vector<HeightSample> samples;
    for (const std::size_t side : kLeftAndRight) {
        for (std::size_t index = 0; index < site.panels().size(); ++index) {
            if (const Panel& panel = site.panels()[index]; site.footingOf(index) == Footing::Ground) {
                const Transect middle = transectBetween(panel.ends[0], panel.ends[1], 0.5);
                samples.push_back({planOf(middle.edges[side]),
                                   middle.edges[side].y + bankRise(middle.crossfall(side), kVergeMetres),
                                   panel.length});
            }
        }
    }
    return samples;
}

/// How far a structure has its way with a point, from 0 on the road's shoulder to 1 over or under the structure.
double swayOf(double fromStructure, double fromRoad) {
    const double fromShoulder = std::max(fromRoad - kShoulderSlack * kShoulderMetres, 0.0);
    return fromStructure < kOnEdgeMetres ? 1.0 : std::min(fromShoulder / fromStructure, 1.0);
}

} // namespace

Earthworks::Earthworks(const Site& site, const NaturalLand& land, const Runoffs& runoffs)
    : site_(site), land_(land), runoffs_(runoffs),
      grounded_(site.panels(), [&site](std::size_t panel) { return site.footingOf(panel) == Footing::Ground; }),
      tunnels_(site.panels(), [&site](std::size_t panel) { return site.footingOf(panel) == Footing::Tunnel; }),
      aloft_(site.panels(),
             [&site](std::size_t panel) {
                 return site.footingOf(panel) == Footing::Bridge || site.footingOf(panel) == Footing::Gap;
             }),
      verges_(vergeSamplesOf(site), kBankEasingMetres) {}

double Earthworks::heightAt(const glm::dvec2& point) const {
    const double reach = kEarthworksReachMetres + runoffs_.widest();
    const std::optional<NearestPoint> road = grounded_.nearestTo(point, reach);
    if (road && road->distance < kOnEdgeMetres) {
        return road->height;
    }
    const double fromRoad = road ? road->distance : reach;
    const double dug = road ? besideRoad(point, *road, land_.heightAt(point)) : land_.heightAt(point);
    const double height = underBridges(point, overTunnels(point, dug, fromRoad), fromRoad);
    // Not even a structure may put a step at the road's edge.
    const bool isOnShoulder = road && road->isOnSide && fromRoad < kShoulderMetres;
    return isOnShoulder ? std::clamp(height, dug - fromRoad / 2.0, dug + fromRoad / 2.0) : height;
}

double Earthworks::besideRoad(const glm::dvec2& point, const NearestPoint& road, double natural) const {
    const double shoulder = road.height + bankRise(road.crossfall, road.distance);
    const double fromShoulder = road.distance - kShoulderSlack * kShoulderMetres;
    if (fromShoulder <= 0.0) {
        return shoulder;
    }
    // The blend shares the height between two stretches evenly, where the nearest alone would leave a cliff.
    const double verge =
        glm::mix(shoulder, verges_.at(point).height, glm::smoothstep(0.0, 2.0 * kVergeMetres, fromShoulder));
    double onSlope = road.distance - kVergeMetres;
    // The search for a nearer rim is spared where the land is met from the widest run-off too.
    if (onSlope > 0.0 &&
        slopeRise(road.distance - runoffs_.widest() - kBermMetres) < std::abs(natural - verge) + kRoundingMetres) {
        onSlope = runoffs_.enclosure().distanceTo(point, onSlope + kBermMetres) - kBermMetres;
    }
    const double leeway = kVergeSlope * fromShoulder + slopeRise(onSlope);
    return verge + std::copysign(roundedMin(std::abs(natural - verge), leeway), natural - verge);
}

double Earthworks::overTunnels(const glm::dvec2& point, double height, double fromRoad) const {
    double raised = height;
    tunnels_.visitNear(point, kStructureReachMetres, [&](std::size_t panel) {
        const NearestPoint tunnel = site_.panels()[panel].nearestTo(point);
        const double fromWall = std::max(tunnel.distance - kShoulderSlack * kTunnelSideMetres, 0.0);
        const double cover = tunnel.height + kTunnelCoverMetres - slopeRise(fromWall);
        raised = std::max(raised, glm::mix(height, cover, swayOf(fromWall, fromRoad)));
    });
    return raised;
}

double Earthworks::underBridges(const glm::dvec2& point, double height, double fromRoad) const {
    double lowered = height;
    aloft_.visitNear(point, kStructureReachMetres, [&](std::size_t panel) {
        const Panel& deck = site_.panels()[panel];
        const NearestPoint nearest = deck.nearestTo(point);
        const double fromDeck =
            std::max(nearest.distance - (deck.isUpright() ? kPanelBulgeMetres : kBesideStuntMetres), 0.0);
        const double ceiling = (deck.isUpright() ? nearest.height : deck.lowestHeight()) - site_.clearanceUnder(panel) +
                               slopeRise(fromDeck);
        lowered = std::min(lowered, glm::mix(height, ceiling, swayOf(fromDeck, fromRoad)));
    });
    return lowered;
}

} // namespace camber::land
