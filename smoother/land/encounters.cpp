#include "smoother/land/encounters.hpp"

#include "smoother/land/panel_tree.hpp"
#include "smoother/parallel.hpp"
#include "trackformat/from_above.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <limits>

namespace camber::land {
namespace {

constexpr std::size_t kPanelsPerLot = 1024;
/// Twice the widest road. Only a mistyped corner gives a panel more reach, and the cost grows with that reach.
constexpr double kMaxHairpinMetres = 2000.0;
/// Roads whose heights differ by less cross on the level, and share one opening in the land.
constexpr double kSameLevelMetres = 0.02;
/// Closer than this, the land runs straight from one edge to the other, and may rise 1 in 1 at most.
constexpr double kRoomForTwoShouldersMetres = 2.3 * kShoulderMetres;

void note(Encounter& encounter, double distance, double rise) {
    if (distance < kEncounterMetres) {
        encounter.distance = std::min(encounter.distance, distance);
        encounter.greatestRise = std::max(encounter.greatestRise, rise);
        encounter.leastRise = std::min(encounter.leastRise, rise);
        encounter.overhangs |= distance < kRoomForTwoShouldersMetres && rise > kSameLevelMetres + distance;
    }
}

/// Two outlines are nearest at a corner of one, or where their sides cross.
Encounter measure(const Panels& panels, std::size_t index, std::size_t otherIndex) {
    constexpr double kFar = std::numeric_limits<double>::infinity();
    Encounter encounter = {index, otherIndex, kFar, -kFar, kFar};
    const Panel& panel = panels[index];
    const Panel& other = panels[otherIndex];
    for (const std::size_t side : kLeftAndRight) {
        for (std::size_t end = 0; end < 2; ++end) {
            const NearestPoint onOther = other.nearestTo(planOf(panel.ends[end].edges[side]));
            note(encounter, onOther.distance, panel.ends[end].edges[side].y - onOther.height);
            const NearestPoint onPanel = panel.nearestTo(planOf(other.ends[end].edges[side]));
            note(encounter, onPanel.distance, onPanel.height - other.ends[end].edges[side].y);
        }
        for (const std::size_t otherSide : kLeftAndRight) {
            const glm::dvec3 along = panel.ends[1].edges[side] - panel.ends[0].edges[side];
            const glm::dvec3 otherAlong = other.ends[1].edges[otherSide] - other.ends[0].edges[otherSide];
            const glm::dvec3 apart = other.ends[0].edges[otherSide] - panel.ends[0].edges[side];
            const double area = crossOf(planOf(along), planOf(otherAlong));
            const double share = crossOf(planOf(apart), planOf(otherAlong)) / area;
            const double otherShare = crossOf(planOf(apart), planOf(along)) / area;
            if (share >= 0.0 && share <= 1.0 && otherShare >= 0.0 && otherShare <= 1.0) {
                note(encounter, 0.0, share * along.y - apart.y - otherShare * otherAlong.y);
            }
        }
    }
    encounter.overhangs = encounter.overhangs && !panels.overlapInJoin(index, otherIndex);
    return encounter;
}

double radiusOf(const Panel& panel) {
    double radius = 0.0;
    for (const Transect& end : panel.ends) {
        for (const glm::dvec3& edge : end.edges) {
            radius = std::max(radius, glm::distance(planOf(edge), planOf(panel.middle())));
        }
    }
    return radius;
}

/// A hairpin's panels reach back to where its inner edges cross, and each meets all the panels on the way.
void requireShortHairpins(const Site& site) {
    for (std::size_t panel = 0; panel < site.panels().size(); ++panel) {
        if (radiusOf(site.panels()[panel]) > kMaxHairpinMetres) {
            throw Error(
                fmt::format("the road doubles back over itself for more than {:.0f} km after {}, so no land fits it; "
                            "check that corner's place and the next one's, or use ground: sky",
                            kMaxHairpinMetres / 1000.0, site.cornerNameOf(panel)),
                site.placeOf(panel));
        }
    }
}

} // namespace

std::vector<Encounter> findEncounters(const Site& site, unsigned threads) {
    requireShortHairpins(site);
    const Panels& panels = site.panels();
    const PanelTree tree(panels, [](std::size_t /*panel*/) { return true; });
    std::vector<std::vector<Encounter>> lots(panels.size() / kPanelsPerLot + 1);
    parallelFor(panels.size(), kPanelsPerLot, threads, [&](std::size_t begin, std::size_t end) {
        for (std::size_t panel = begin; panel < end; ++panel) {
            const double reach = radiusOf(panels[panel]) + kEncounterMetres;
            tree.visitNear(planOf(panels[panel].middle()), reach, [&](std::size_t other) {
                if (other != panel && !panels.areOneStretch(panel, other)) {
                    if (const Encounter found = measure(panels, panel, other); found.distance < kEncounterMetres) {
                        lots[begin / kPanelsPerLot].push_back(found);
                    }
                }
            });
        }
    });
    std::vector<Encounter> encounters;
    for (const std::vector<Encounter>& lot : lots) {
        encounters.insert(encounters.end(), lot.begin(), lot.end());
    }
    return encounters;
}

} // namespace camber::land
