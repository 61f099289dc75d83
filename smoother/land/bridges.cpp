#include "smoother/land/structures.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber::land {
namespace {

/// A bridge that is nowhere this high over the land is a ramp or a slab, and gets neither parapets nor piers.
constexpr double kLowestBridgeMetres = 2.0;

constexpr double kParapetHeightMetres = 1.0;
constexpr double kParapetThicknessMetres = 0.4;
constexpr double kFasciaDepthMetres = 0.9;
/// A parapet flares out and down over this length at its ends, so that a car that runs wide glances off it.
constexpr double kParapetFlareMetres = 5.0;
constexpr double kParapetFlareDownShare = 0.35;
/// Road tilted past 45° is a stunt, which has only the walls that its builder gave it.
constexpr double kParapetUprightness = 0.7;
/// Other road that is nearer than this in height and sideways would be blocked by a parapet.
constexpr double kHeadroomMetres = 3.0;
constexpr double kParapetRoomMetres = 1.3;

constexpr double kPierSpacingMetres = 20.0;
constexpr double kStuntPierSpacingMetres = 9.0;
constexpr double kColumnHalfWidthMetres = 0.5;
/// Of the way from the centre line to the road's edge.
constexpr double kColumnAcrossShare = 0.45;
/// A column thickens toward its foot by this much on each side for each metre of its height.
constexpr double kColumnTaper = 0.012;
/// From a column to the edge of road below.
constexpr double kColumnClearanceMetres = 2.5;
/// A column starts this far inside the deck, and ends this far into the land, so no gap shows on a slope.
constexpr double kIntoDeckMetres = 0.3;
constexpr double kIntoLandMetres = 2.5;
/// Where the underside faces down less than this, a column would miss it.
constexpr double kPierUprightness = 0.35;

double heightOverLand(const glm::dvec3& point, Ground& ground) {
    // With no land under it, it is over other road.
    return point.y - ground.heightAt(planOf(point)).value_or(point.y - kLowestBridgeMetres);
}

/// Clockwise round the right parapet, as the driver sees it. `flare` runs from 0 to 1 at its very end.
std::array<glm::dvec3, 5> parapetAt(const Transect& transect, std::size_t side, double flare) {
    const glm::dvec3 foot = transect.beyond(side, kParapetFlareOutMetres * flare * flare);
    const glm::dvec3 out = kParapetThicknessMetres * transect.outward(side);
    const glm::dvec3 top = foot + glm::dvec3(0.0, kParapetHeightMetres * (1.0 - kParapetFlareDownShare * flare), 0.0);
    const glm::dvec3 bottom = foot - glm::dvec3(0.0, kFasciaDepthMetres, 0.0);
    return {bottom, top, top + out, bottom + out, bottom};
}

void addParapet(const Site& site, std::span<const std::size_t> run, std::size_t side, FaceList& faces) {
    const bool isMirrored = side == kLeftSide;
    const double length = site.lengthOf(run);
    const bool isEndless = site.panels().neighbour(run.back(), 1) == run.front();
    // It can flare only where there is a verge to flare on to.
    const auto flareAt = [&](double along) {
        const bool isStart = along < length / 2.0;
        const bool endsOnGround =
            site.footingBeside(isStart ? run.front() : run.back(), isStart ? -1 : 1) == Footing::Ground;
        return endsOnGround ? std::max(1.0 - std::min(along, length - along) / kParapetFlareMetres, 0.0) : 0.0;
    };
    double along = 0.0;
    for (const std::size_t index : run) {
        const Panel& panel = site.panels()[index];
        const std::array<glm::dvec3, 5> near = parapetAt(panel.ends[0], side, flareAt(along));
        const std::array<glm::dvec3, 5> far = parapetAt(panel.ends[1], side, flareAt(along + panel.length));
        faces.addSkin(Material::Concrete, near, far, isMirrored);
        // The ledge between the deck's edge and a flared parapet.
        faces.addQuad(Material::Concrete,
                      {panel.ends[0].edges[side], glm::dvec3(near[0].x, panel.ends[0].edges[side].y, near[0].z),
                       glm::dvec3(far[0].x, panel.ends[1].edges[side].y, far[0].z), panel.ends[1].edges[side]},
                      isMirrored);
        if (index == run.front() && !isEndless) {
            faces.addQuad(Material::Concrete, {near[0], near[1], near[2], near[3]}, !isMirrored);
        }
        if (index == run.back() && !isEndless) {
            faces.addQuad(Material::Concrete, {far[0], far[1], far[2], far[3]}, isMirrored);
        }
        along += panel.length;
    }
}

bool isOverRoad(const Site& site, const PanelTree& road, std::size_t panel, const glm::dvec3& top, double radius) {
    bool found = false;
    road.visitNear(planOf(top), radius, [&](std::size_t other) {
        const NearestPoint below = site.panels()[other].nearestTo(planOf(top));
        found |= other != panel && !site.panels().areOneStretch(panel, other) && below.distance < radius &&
                 below.height < top.y;
    });
    return found;
}

/// Two columns. False if there is no room for them.
bool tryPier(const Site& site, const PanelTree& road, std::size_t panel, Ground& ground, FaceList& faces) {
    const Transect transect = transectBetween(site.panels()[panel].ends[0], site.panels()[panel].ends[1], 0.5);
    if (site.panels()[panel].uprightness() < kPierUprightness) {
        return false;
    }
    const glm::dvec3 across = transect.outward(kRightSide);
    const glm::dvec3 ahead = glm::cross(glm::dvec3(0.0, 1.0, 0.0), across);
    const double half = std::min(kColumnHalfWidthMetres, glm::distance(transect.centre, transect.edges[0]) / 5.0);
    std::vector<std::array<std::array<glm::dvec3, 4>, 2>> columns;
    for (const std::size_t side : kLeftAndRight) {
        const glm::dvec3 top = glm::mix(transect.centre, transect.edges[side], kColumnAcrossShare);
        const double height = heightOverLand(top, ground);
        const double footHalf = half + kColumnTaper * height;
        if (isOverRoad(site, road, panel, top, footHalf + kColumnClearanceMetres)) {
            return false;
        }
        std::array<std::array<glm::dvec3, 4>, 2> ends = {};
        const std::array<glm::dvec3, 4> corners = {across + ahead, ahead - across, -across - ahead, across - ahead};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const double drop = (glm::dot(half * corners[corner], transect.up) + kIntoDeckMetres) / transect.up.y;
            ends[0][corner] = top + half * corners[corner] - glm::dvec3(0.0, drop, 0.0);
            ends[1][corner] = top + footHalf * corners[corner] - glm::dvec3(0.0, height + kIntoLandMetres, 0.0);
        }
        if (height >= kLowestBridgeMetres) {
            columns.push_back(ends);
        }
    }
    for (const std::array<std::array<glm::dvec3, 4>, 2>& ends : columns) {
        faces.addBlock(Material::Concrete, ends[0], ends[1]);
    }
    return !columns.empty();
}

void addPiers(const Site& site, const PanelTree& road, std::span<const std::size_t> run, Ground& ground,
              FaceList& faces) {
    // The first span is a short one, since its abutment stands far back on a bank.
    double unsupported = kPierSpacingMetres / 2.0;
    for (const std::size_t panel : run) {
        unsupported += site.panels()[panel].length;
        const bool isStunt = site.panels()[panel].uprightness() < kParapetUprightness;
        if (unsupported >= (isStunt ? kStuntPierSpacingMetres : kPierSpacingMetres) &&
            tryPier(site, road, panel, ground, faces)) {
            unsupported = 0.0;
        }
    }
}

} // namespace

void buildBridges(const Site& site, std::span<const Encounter> encounters, Ground& ground, FaceList& faces) {
    const Panels& panels = site.panels();
    const PanelTree road(panels, [](std::size_t /*panel*/) { return true; });
    std::vector<bool> wantsParapet(panels.size());
    for (const std::vector<std::size_t>& run : site.runsOf(Footing::Bridge)) {
        const bool isHigh = std::ranges::any_of(run, [&](std::size_t panel) {
            return site.cornerOf(panel).bridge == true ||
                   heightOverLand(panels[panel].middle(), ground) >= kLowestBridgeMetres;
        });
        const bool isStunt = std::ranges::any_of(
            run, [&](std::size_t panel) { return panels[panel].uprightness() < kParapetUprightness; });
        for (const std::size_t panel : run) {
            wantsParapet[panel] = isHigh && !isStunt;
        }
        addPiers(site, road, run, ground, faces);
    }
    std::array<std::vector<bool>, 2> hasParapet = {wantsParapet, wantsParapet};
    for (const Encounter& encounter : encounters) {
        for (const std::size_t side : kLeftAndRight) {
            for (const Transect& end : panels[encounter.panel].ends) {
                const NearestPoint other = panels[encounter.other].nearestTo(planOf(end.edges[side]));
                if (other.distance < kParapetRoomMetres &&
                    std::abs(other.height - end.edges[side].y) < kHeadroomMetres) {
                    hasParapet[side][encounter.panel] = false;
                }
            }
        }
    }
    for (const std::size_t side : kLeftAndRight) {
        const auto needsParapet = [&](std::size_t panel) {
            return hasParapet[side][panel] && panels[panel].showsSide(side) && !site.hasWall(panel, side);
        };
        for (const std::vector<std::size_t>& run : site.runsOf(needsParapet)) {
            addParapet(site, run, side, faces);
        }
    }
}

} // namespace camber::land
