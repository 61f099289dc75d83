#include "smoother/land/structures.hpp"

#include <glm/common.hpp>

namespace camber::land {
namespace {

/// A point of half a tunnel's cross-section, from the road's edge up to the middle of the roof.
struct ArchPoint {
    double across; ///< Share of the way from the centre line to the wall.
    double height; ///< Share of the tunnel's height.
};
constexpr std::array<ArchPoint, 6> kArch = {
    {{1.0, 0.0}, {1.0, 0.52}, {0.93, 0.72}, {0.74, 0.88}, {0.4, 0.975}, {0.0, 1.0}}};

constexpr double kLampSpacingMetres = 9.0;
constexpr double kLampLengthMetres = 2.4;
constexpr double kLampHalfWidthMetres = 0.18;
constexpr double kLampDepthMetres = 0.22;
/// The point of kArch that lamps hang from.
constexpr std::size_t kLampPoint = 4;

/// A portal's face reaches this far beyond the wall and over the land on the roof, and its foot this far down.
constexpr double kPortalWingMetres = 2.0;
constexpr double kPortalCopingMetres = 0.9;
constexpr double kPortalFootMetres = 2.0;
/// The portal's back starts this far outside the lining, so that none of it shows in the tunnel.
constexpr double kBehindLiningMetres = 0.22;
constexpr double kPortalThicknessMetres = kTunnelMouthMetres + 0.8;

using Arch = std::array<glm::dvec3, kArch.size()>;

glm::dvec3 upBy(double metres) {
    return {0.0, metres, 0.0};
}

Arch archAt(const Transect& transect, std::size_t side) {
    Arch arch = {};
    for (std::size_t point = 0; point < kArch.size(); ++point) {
        arch[point] = glm::mix(transect.centre, transect.beyond(side, kShoulderMetres), kArch[point].across) +
                      upBy(kArch[point].height * kTunnelHeightMetres);
    }
    return arch;
}

/// The shoulders must meet the road at every row, so a panel of several steps is lined step by step.
void addLining(const Track& track, const Panel& panel, FaceList& faces) {
    Transect from = panel.ends[0];
    for (std::size_t row = panel.firstStep + 1; row <= panel.endStep; ++row) {
        const Transect to = row < panel.endStep ? transectAt(track, row) : panel.ends[1];
        for (const std::size_t side : kLeftAndRight) {
            const Arch near = archAt(from, side);
            const Arch far = archAt(to, side);
            faces.addQuad(Material::Concrete, {from.edges[side], near[0], far[0], to.edges[side]}, side == kLeftSide);
            faces.addSkin(Material::Lining, near, far, side == kLeftSide);
        }
        from = to;
    }
}

void addLamps(const Panel& panel, FaceList& faces) {
    const Transect transect = transectBetween(panel.ends[0], panel.ends[1], 0.5);
    const glm::dvec3 half = kLampLengthMetres / 2.0 * glm::normalize(panel.ends[1].centre - panel.ends[0].centre);
    for (const std::size_t side : kLeftAndRight) {
        const glm::dvec3 middle = archAt(transect, side)[kLampPoint];
        const glm::dvec3 out = kLampHalfWidthMetres * transect.outward(side);
        const glm::dvec3 down = upBy(-kLampDepthMetres);
        const auto endAt = [&](const glm::dvec3& at) {
            return std::array{at - out, at + out, at + out + down, at - out + down};
        };
        faces.addBlock(Material::Lamp, endAt(middle - half), endAt(middle + half));
    }
}

/// `end` is 0 where the driver goes in, and 1 where they come out.
void addPortal(const Panel& panel, std::size_t end, FaceList& faces) {
    const Transect& mouth = panel.ends[end];
    const glm::dvec3 inward = kPortalThicknessMetres * glm::normalize(panel.ends[1 - end].centre - mouth.centre);
    const glm::dvec3 coping = upBy(kTunnelCoverMetres + kPortalCopingMetres);
    for (const std::size_t side : kLeftAndRight) {
        const bool isMirrored = (side == kLeftSide) != (end == 1);
        const Arch arch = archAt(mouth, side);
        const glm::dvec3 wing = mouth.beyond(side, kShoulderMetres + kPortalWingMetres);
        const glm::dvec3 foot = upBy(-kPortalFootMetres);
        // Over each point of the arch, on the portal's top.
        const auto above = [&](std::size_t point) {
            return glm::mix(mouth.centre, arch[0], kArch[point].across) + coping;
        };
        faces.addQuad(Material::Concrete, {arch[0] + foot, wing + foot, wing + coping, above(0)}, isMirrored);
        for (std::size_t point = 1; point + 1 < arch.size(); ++point) {
            faces.addQuad(Material::Concrete, {arch[point], above(point), above(point + 1), arch[point + 1]},
                          isMirrored);
        }
        const std::array<glm::dvec3, 4> rim = {mouth.centre + coping, above(0), wing + coping, wing + foot};
        faces.addSkin(Material::Concrete, rim,
                      std::array{rim[0] + inward, rim[1] + inward, rim[2] + inward, rim[3] + inward}, isMirrored);
        // The back shows where the land on the roof is lower than the top, and beside the tunnel.
        const glm::dvec3 roof = inward + upBy(kTunnelHeightMetres);
        faces.addQuad(Material::Concrete, {mouth.centre + roof, arch[0] + roof, rim[1] + inward, rim[0] + inward},
                      !isMirrored);
        const glm::dvec3 wall = mouth.beyond(side, kShoulderMetres + kBehindLiningMetres) + inward;
        faces.addQuad(Material::Concrete, {wall + foot, rim[3] + inward, rim[2] + inward, rim[1] + inward},
                      !isMirrored);
    }
}

} // namespace

void buildTunnels(const Site& site, FaceList& faces) {
    for (const std::vector<std::size_t>& run : site.runsOf(Footing::Tunnel)) {
        double unlit = kLampSpacingMetres / 2.0;
        for (const std::size_t panel : run) {
            addLining(site.roadOf(panel), site.panels()[panel], faces);
            if (unlit += site.panels()[panel].length; unlit >= kLampSpacingMetres) {
                addLamps(site.panels()[panel], faces);
                unlit -= kLampSpacingMetres;
            }
        }
        if (site.footingBeside(run.front(), -1) != Footing::Tunnel) {
            addPortal(site.panels()[run.front()], 0, faces);
            addPortal(site.panels()[run.back()], 1, faces);
        }
    }
}

} // namespace camber::land
