#include "smoother/land/runoff_room.hpp"

#include <glm/common.hpp>

namespace camber::land {
namespace {

/// From a run-off's rim to the middle between two stretches: room for the body of a barrier.
constexpr double kHalfIslandMetres = 1.0;
/// With less than this from either road to the middle, two shoulders and two barriers do not fit.
constexpr double kLeastHalfGapMetres = 1.55;
/// Roads that differ more in height keep a barrier each, however close they are.
constexpr double kSharedLevelMetres = 0.6;
/// An island widens by this much for each metre between the two roads' heights, so that it is a bank of soil.
constexpr double kHalfIslandPerRise = 0.75;
/// Road that is no further on than this belongs to the same bend.
constexpr double kOneBendMetres = 50.0;
/// A run-off that may overlap reaches this far past the middle, where 2 would be the other road's edge.
constexpr double kOverlapShare = 1.6;
/// Nearer than this, road of the same bend only shows the kinks between steps.
constexpr double kKinkMetres = 3.0;
constexpr double kPitWallHalfGapMetres = 8.0;
constexpr int kSamplesOnASide = 5;

/// The largest circle that touches the road's edge from outside and holds no point of another panel's edges.
struct Clearing {
    double radius = HUGE_VAL; ///< m
    double rise = 0.0;        ///< m between the heights of the two points that it touches.
};

Clearing clearingTo(const Panel& other, const glm::dvec3& edge, const glm::dvec2& outward, double ignoredMetres) {
    Clearing clearing;
    for (const std::size_t side : kLeftAndRight) {
        for (int sample = 0; sample < kSamplesOnASide; ++sample) {
            const double share = static_cast<double>(sample) / (kSamplesOnASide - 1);
            const glm::dvec3 apart = glm::mix(other.ends[0].edges[side], other.ends[1].edges[side], share) - edge;
            const double square = glm::dot(planOf(apart), planOf(apart));
            const double out = glm::dot(planOf(apart), outward);
            if (out > 0.0 && square > ignoredMetres * ignoredMetres && square < 2.0 * out * clearing.radius) {
                clearing = {square / (2.0 * out), std::abs(apart.y)};
            }
        }
    }
    return clearing;
}

} // namespace

Room roomBeside(const Site& site, const PanelTree& roads, std::size_t panel, std::size_t side, double wanted) {
    const Panels& panels = site.panels();
    const Transect& transect = panels[panel].ends[0];
    const glm::dvec2 outward = planOf(transect.outward(side));
    double insideBend = HUGE_VAL;
    Clearing nearest;
    Room room = {wanted};
    // The circle is wide enough to find a stretch whose bank needs some of the space.
    const double radius = 1.25 * wanted + 4.0 * kHalfIslandMetres;
    roads.visitNear(planOf(transect.edges[side]) + radius * outward, radius, [&](std::size_t other) {
        if (panels.metresBetween(panel, other) < kOneBendMetres) {
            insideBend =
                std::min(insideBend, clearingTo(panels[other], transect.edges[side], outward, kKinkMetres).radius);
        } else if (!panels.overlapInJoin(panel, other)) {
            if (const Clearing found = clearingTo(panels[other], transect.edges[side], outward, 0.0);
                found.radius < nearest.radius) {
                nearest = found;
                room.isBesidePitLane = site.isPitLane(other) && found.radius < kPitWallHalfGapMetres;
            }
        }
    });
    room.isShared = nearest.radius < kLeastHalfGapMetres && nearest.rise < kSharedLevelMetres;
    const double share = room.isShared ? kOverlapShare * nearest.radius
                                       : nearest.radius - kHalfIslandMetres - kHalfIslandPerRise * nearest.rise;
    room.metres = std::min(wanted, std::max(std::min(share, kOverlapShare * insideBend), kShoulderMetres));
    return room;
}

} // namespace camber::land
