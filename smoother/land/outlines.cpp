#include "smoother/land/outlines.hpp"

namespace camber::land {
namespace {

LandPoint levelWith(const glm::dvec3& point) {
    return {planOf(point), static_cast<float>(point.y)};
}

LandPoint underOrOver(const glm::dvec3& point) {
    return {planOf(point)};
}

/// The two edges of a run of road, with every row's vertex, and its two ends.
void outlineRoad(const Site& site, std::span<const std::size_t> run, LandPoint (*pointAt)(const glm::dvec3&),
                 std::vector<Outline>& lines) {
    const Panels& panels = site.panels();
    for (const std::size_t side : kLeftAndRight) {
        Outline edge = {{pointAt(panels[run.front()].ends[0].edges[side])}, run.front()};
        for (const std::size_t panel : run) {
            for (std::size_t row = panels[panel].firstStep + 1; row < panels[panel].endStep; ++row) {
                edge.points.push_back(pointAt(stationAt(site.track(), row).edges[side]));
            }
            edge.points.push_back(pointAt(panels[panel].ends[1].edges[side]));
        }
        lines.push_back(std::move(edge));
    }
    if (panels.neighbour(run.back(), 1) != run.front()) {
        for (const auto& [panel, end] : {std::pair(run.front(), 0), std::pair(run.back(), 1)}) {
            const Station& row = panels[panel].ends[end];
            lines.push_back({{pointAt(row.edges[0]), pointAt(row.centre), pointAt(row.edges[1])}, panel});
        }
    }
}

/// `end` is 0 where the driver goes in, and 1 where they come out.
TunnelMouth mouthOf(const Panel& panel, std::size_t end) {
    const Station& mouth = panel.ends[end];
    const Station roof = stationBetween(mouth, panel.ends[1 - end], std::min(kTunnelMouthMetres / panel.length, 0.5));
    const glm::dvec3 cover = {0.0, kTunnelCoverMetres, 0.0};
    return {mouth.beyond(0, kShoulderMetres), mouth.beyond(1, kShoulderMetres),
            roof.beyond(1, kTunnelSideMetres) + cover, roof.beyond(0, kTunnelSideMetres) + cover};
}

void outlineTunnel(const Site& site, std::span<const std::size_t> run, Outlines& outlines) {
    const Panels& panels = site.panels();
    std::array<Outline, 2> walls = {Outline{{}, run.front()}, Outline{{}, run.front()}};
    const auto addMouth = [&](std::size_t panel, std::size_t end) {
        const TunnelMouth mouth = outlines.mouths.emplace_back(mouthOf(panels[panel], end));
        const Station& row = panels[panel].ends[end];
        outlines.lines.push_back({{levelWith(row.edges[1]), levelWith(mouth[1]), levelWith(mouth[2]),
                                   levelWith(mouth[3]), levelWith(mouth[0]), levelWith(row.edges[0])},
                                  panel});
        walls[0].points.push_back(levelWith(mouth[3]));
        walls[1].points.push_back(levelWith(mouth[2]));
    };
    const bool hasMouths = site.footingBeside(run.front(), -1) != Footing::Tunnel;
    if (hasMouths) {
        addMouth(run.front(), 0);
    }
    for (const std::size_t side : kLeftAndRight) {
        for (const std::size_t panel : run.subspan(hasMouths ? 1 : 0)) {
            walls[side].points.push_back(underOrOver(panels[panel].ends[0].beyond(side, kTunnelSideMetres)));
        }
        if (!hasMouths) {
            walls[side].points.push_back(walls[side].points.front());
        }
    }
    if (hasMouths) {
        addMouth(run.back(), 1);
    }
    outlines.lines.insert(outlines.lines.end(), walls.begin(), walls.end());
}

} // namespace

Outlines outlinesOf(const Site& site) {
    Outlines outlines;
    for (const std::vector<std::size_t>& run : site.runsOf(Footing::Ground)) {
        outlineRoad(site, run, levelWith, outlines.lines);
    }
    const auto castsShadow = [&site](std::size_t panel) {
        const bool isAloft = site.footingOf(panel) == Footing::Bridge || site.footingOf(panel) == Footing::Gap;
        return isAloft && site.panels()[panel].isUpright();
    };
    for (const std::vector<std::size_t>& run : site.runsOf(castsShadow)) {
        outlineRoad(site, run, underOrOver, outlines.lines);
    }
    for (std::size_t panel = 0; panel < site.panels().size(); ++panel) {
        if (site.footingOf(panel) == Footing::Bridge && !castsShadow(panel)) {
            for (const glm::dvec3& edge : site.panels()[panel].ends[1].edges) {
                outlines.lines.push_back({{underOrOver(edge)}, panel});
            }
        }
    }
    for (const std::vector<std::size_t>& run : site.runsOf(Footing::Tunnel)) {
        outlineTunnel(site, run, outlines);
    }
    return outlines;
}

} // namespace camber::land
