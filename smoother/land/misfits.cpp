#include "smoother/land/misfits.hpp"

#include "course/vectors.hpp"
#include "smoother/land/footings.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber::land {
namespace {

// The format promises 5 cm and 1 cm. These leave a margin for rounding.
constexpr double kLargestLipMetres = 0.046;
constexpr double kLeastDepthMetres = 0.012;
/// A lip is looked for this far beyond the edge.
constexpr double kBeyondEdgeMetres = 0.03;
/// The road is sampled this share of the way in from the corners of its cells.
constexpr double kInset = 0.05;
/// A shorter edge, as on the inside of a hairpin, has no direction to speak of.
constexpr double kShortestEdgeMetres = 0.09;
/// A point that is outside a triangle by this share of it lies on its side.
constexpr double kOnLineShare = 1e-7;

/// Counter-clockwise.
std::array<glm::dvec3, 4> cellOf(const Track& track, std::size_t step, int column) {
    const Buffer<glm::vec3>& positions = track.road.positions;
    return {positions[track.vertexAt(step, column)], positions[track.vertexAt(step, column + 1)],
            positions[track.vertexAt(step + 1, column + 1)], positions[track.vertexAt(step + 1, column)]};
}

/// Whether a step lies over or under the point, and close to it whichever way the mesher cut the cell there.
bool isLevelWith(const Track& track, std::size_t step, const glm::dvec3& point) {
    bool isLevel = false;
    for (int column = 0; column + 1 < track.across && !isLevel; ++column) {
        const std::array<glm::dvec3, 4> ring = cellOf(track, step, column);
        for (std::size_t first = 0; first < ring.size(); ++first) {
            const glm::dvec3 a = ring[first] - point;
            const glm::dvec3 b = ring[(first + 1) % 4] - point;
            const glm::dvec3 c = ring[(first + 2) % 4] - point;
            const glm::dvec3 weights = {glm::cross(b, c).y, glm::cross(c, a).y, glm::cross(a, b).y};
            const double area = weights.x + weights.y + weights.z;
            if (area > 0.0 && std::min({weights.x, weights.y, weights.z}) >= -kOnLineShare * area) {
                if (std::abs(glm::dot(weights, glm::dvec3(a.y, b.y, c.y))) >= kLargestLipMetres * area) {
                    return false;
                }
                isLevel = true;
            }
        }
    }
    return isLevel;
}

/// Whether every cell of a step faces up, so that its edges bound it as seen from above.
bool liesInOwnOutline(const Track& track, std::size_t step) {
    for (int column = 0; column + 1 < track.across; ++column) {
        const std::array<glm::dvec3, 4> ring = cellOf(track, step, column);
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            if (glm::cross(ring[(corner + 1) % 4] - ring[corner], ring[(corner + 3) % 4] - ring[corner]).y < 0.0) {
                return false;
            }
        }
    }
    return true;
}

class MisfitSearch {
public:
    MisfitSearch(const Site& site, const PanelTree& groundedRoad, Ground& ground)
        : site_(site), groundedRoad_(groundedRoad), ground_(ground) {}

    [[nodiscard]] std::optional<glm::dvec2> lipBeside(std::size_t panel, std::size_t step) {
        const Transect from = transectAt(site_.roadOf(panel), step);
        const Transect to = transectAt(site_.roadOf(panel), step + 1);
        std::optional<glm::dvec2> lip;
        for (const std::size_t side : kLeftAndRight) {
            if (!lip && site_.panels()[panel].showsSide(side)) {
                lip = lipBeyond({from.edges[side], to.edges[side], from.centre});
            }
        }
        return lip;
    }

    /// The point just outside the middle of a border, if nothing there is level with it.
    [[nodiscard]] std::optional<glm::dvec2> lipBeyond(const Border& border) {
        const glm::dvec3 across = {border.to.z - border.from.z, 0.0, border.from.x - border.to.x};
        if (glm::distance(border.from, border.to) < kShortestEdgeMetres) {
            return std::nullopt;
        }
        const glm::dvec3 middle = (border.from + border.to) / 2.0;
        const glm::dvec3 point =
            middle + std::copysign(kBeyondEdgeMetres, glm::dot(across, middle - border.inner)) * unitOr(across, across);
        return carriesOn(point) ? std::nullopt : std::optional(planOf(point));
    }

    /// Both ways of cutting each cell are tried, since the mesher takes either.
    [[nodiscard]] std::optional<glm::dvec2> buriedPointOf(const Track& track, std::size_t step) {
        for (int column = 0; column + 1 < track.across; ++column) {
            const std::array<glm::dvec3, 4> ring = cellOf(track, step, column);
            for (std::size_t first = 0; first < ring.size(); ++first) {
                const std::array<glm::dvec3, 3> corners = {ring[first], ring[(first + 1) % 4], ring[(first + 2) % 4]};
                const glm::dvec3 sum = corners[0] + corners[1] + corners[2];
                if (glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) == 0.0) {
                    continue;
                }
                for (const glm::dvec3& corner : {corners[0], corners[1], corners[2], sum / 3.0}) {
                    if (const glm::dvec3 point = (1.0 - 3.0 * kInset) * corner + kInset * sum; isBuried(point)) {
                        return planOf(point);
                    }
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isBuried(const glm::dvec3& point) {
        const std::optional<double> land = ground_.heightAt(planOf(point));
        return land && *land > point.y - kLeastDepthMetres;
    }

private:
    [[nodiscard]] bool carriesOn(const glm::dvec3& point) {
        if (const std::optional<double> land = ground_.heightAt(planOf(point))) {
            return std::abs(*land - point.y) < kLargestLipMetres;
        }
        bool isJoined = false;
        groundedRoad_.visitNear(planOf(point), kPanelBulgeMetres, [&](std::size_t index) {
            const Panel& panel = site_.panels()[index];
            for (std::size_t step = panel.firstStep; step < panel.endStep && !isJoined; ++step) {
                isJoined = isLevelWith(site_.roadOf(index), step, point);
            }
        });
        return isJoined;
    }

    const Site& site_;
    const PanelTree& groundedRoad_;
    Ground& ground_;
};

} // namespace

std::vector<Misfit> findMisfits(const Site& site, const PanelTree& groundedRoad, Ground& ground) {
    const Panels& panels = site.panels();
    if (const std::optional<std::size_t> panel = ground.tangledPanel()) {
        return {{*panel, planOf(panels[*panel].middle())}};
    }
    MisfitSearch search(site, groundedRoad, ground);
    std::vector<Misfit> misfits;
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        const Footing footing = site.footingOf(panel);
        if (footing == Footing::Tunnel || footing == Footing::Gap ||
            (panel > 0 && panels[panel - 1].road == panels[panel].road &&
             panels[panel - 1].firstStep == panels[panel].firstStep)) {
            continue;
        }
        for (std::size_t step = panels[panel].firstStep; step < panels[panel].endStep; ++step) {
            std::optional<glm::dvec2> point = footing == Footing::Ground ? search.lipBeside(panel, step) : std::nullopt;
            // Road on the ground lies in its own opening, unless it is so bent or tilted that it overlaps itself.
            if (!point && (footing == Footing::Bridge || search.isBuried(panels[panel].middle()) ||
                           !liesInOwnOutline(site.roadOf(panel), step))) {
                point = search.buriedPointOf(site.roadOf(panel), step);
            }
            if (point) {
                misfits.push_back({panel, *point, footing == Footing::Bridge});
            }
        }
    }
    // On the inside of a twisted hairpin, the road itself can be too steep for the land to meet.
    for (const Border& border : ground.borders()) {
        if (const std::optional<glm::dvec2> point = search.lipBeyond(border)) {
            // A border that is not beside the road is the mouth of a tunnel.
            if (const std::optional<NearestPoint> road = groundedRoad.nearestTo(*point, kShoulderMetres / 4.0)) {
                misfits.push_back({road->panel, *point});
            }
        }
    }
    return misfits;
}

void bridgeMisfits(Site& site, std::span<const Misfit> misfits, int attempt) {
    constexpr double kReachPerAttemptMetres = 1.5;
    constexpr double kDeepeningMetres = 0.5;
    const PanelTree road(site.panels(), [&site](std::size_t panel) { return site.footingOf(panel) != Footing::Gap; });
    const double reach = kReachPerAttemptMetres * attempt * attempt;
    std::vector<bool> isDeepened(site.panels().size());
    for (const Misfit& misfit : misfits) {
        site.setFooting(misfit.panel, Footing::Bridge);
        if (!misfit.isOnBridge && attempt == 0) {
            continue;
        }
        road.visitNear(misfit.point, reach + kLongestPanelMetres, [&](std::size_t panel) {
            if (site.footingOf(panel) == Footing::Bridge) {
                isDeepened[panel] = isDeepened[panel] || misfit.isOnBridge;
            } else if (site.panels()[panel].nearestTo(misfit.point).distance <= reach) {
                site.setFooting(panel, site.footingOf(panel) == Footing::Tunnel ? Footing::Ground : Footing::Bridge);
            }
        });
    }
    for (std::size_t panel = 0; panel < isDeepened.size(); ++panel) {
        site.setClearanceUnder(panel, site.clearanceUnder(panel) + (isDeepened[panel] ? kDeepeningMetres : 0.0));
    }
    settleFootings(site);
}

} // namespace camber::land
