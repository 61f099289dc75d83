#include "smoother/land/outlines.hpp"

namespace camber::land {
namespace {

/// Where a branch's edge ends on the lap's, it goes this much further, since rounding could leave a gap.
constexpr double kIntoLapMetres = 0.1;

LandPoint levelWith(const glm::dvec3& point) {
    return {planOf(point), static_cast<float>(point.y)};
}

LandPoint underOrOver(const glm::dvec3& point) {
    return {planOf(point)};
}

/// One edge of a run of road, with every row's vertex.
Outline edgeOf(const Site& site, std::span<const std::size_t> run, std::size_t side,
               LandPoint (*pointAt)(const glm::dvec3&)) {
    const Panels& panels = site.panels();
    Outline edge = {{pointAt(panels[run.front()].ends[0].edges[side])}, run.front()};
    for (const std::size_t panel : run) {
        for (std::size_t row = panels[panel].firstStep + 1; row < panels[panel].endStep; ++row) {
            edge.points.push_back(pointAt(transectAt(site.roadOf(panel), row).edges[side]));
        }
        edge.points.push_back(pointAt(panels[panel].ends[1].edges[side]));
    }
    for (const auto& [panel, end] : {std::pair(run.front(), 0), std::pair(run.back(), 1)}) {
        const std::optional<std::size_t> next = panels.neighbour(panel, end == 0 ? -1 : 1);
        if (next ? !panels[*next].showsSide(side) : panels[panel].road != 0) {
            const glm::dvec3 onLap = panels[panel].ends[end].beyond(side, next ? kIntoLapMetres : -kIntoLapMetres);
            edge.points.insert(end == 0 ? edge.points.begin() : edge.points.end(), pointAt(onLap));
        }
    }
    return edge;
}

/// The edges and ends of the road whose panels pass the test.
void outlineRoad(const Site& site, const std::function<bool(std::size_t)>& includes,
                 LandPoint (*pointAt)(const glm::dvec3&), std::vector<Outline>& lines) {
    const Panels& panels = site.panels();
    for (const std::size_t side : kLeftAndRight) {
        const auto hasEdge = [&](std::size_t panel) { return includes(panel) && panels[panel].showsSide(side); };
        for (const std::vector<std::size_t>& run : site.runsOf(hasEdge)) {
            lines.push_back(edgeOf(site, run, side, pointAt));
        }
    }
    for (const std::vector<std::size_t>& run : site.runsOf(includes)) {
        for (const auto& [panel, end] : {std::pair(run.front(), 0), std::pair(run.back(), 1)}) {
            const std::optional<std::size_t> next = panels.neighbour(panel, end == 0 ? -1 : 1);
            if (const Transect& row = panels[panel].ends[end]; next ? !includes(*next) : panels[panel].road == 0) {
                lines.push_back({{pointAt(row.edges[0]), pointAt(row.centre), pointAt(row.edges[1])}, panel});
            }
        }
    }
}

/// `end` is 0 where the driver goes in, and 1 where they come out.
TunnelMouth mouthOf(const Panel& panel, std::size_t end) {
    const Transect& mouth = panel.ends[end];
    const Transect roof = transectBetween(mouth, panel.ends[1 - end], std::min(kTunnelMouthMetres / panel.length, 0.5));
    const glm::dvec3 cover = {0.0, kTunnelCoverMetres, 0.0};
    return {mouth.beyond(0, kShoulderMetres), mouth.beyond(1, kShoulderMetres),
            roof.beyond(1, kTunnelSideMetres) + cover, roof.beyond(0, kTunnelSideMetres) + cover};
}

void outlineTunnel(const Site& site, std::span<const std::size_t> run, Outlines& outlines) {
    const Panels& panels = site.panels();
    std::array<Outline, 2> walls = {Outline{{}, run.front()}, Outline{{}, run.front()}};
    const auto addMouth = [&](std::size_t panel, std::size_t end) {
        const TunnelMouth mouth = outlines.mouths.emplace_back(mouthOf(panels[panel], end));
        const Transect& row = panels[panel].ends[end];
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
    outlineRoad(
        site, [&site](std::size_t panel) { return site.footingOf(panel) == Footing::Ground; }, levelWith,
        outlines.lines);
    const auto castsShadow = [&site](std::size_t panel) {
        const bool isAloft = site.footingOf(panel) == Footing::Bridge || site.footingOf(panel) == Footing::Gap;
        return isAloft && site.panels()[panel].isUpright();
    };
    outlineRoad(site, castsShadow, underOrOver, outlines.lines);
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
