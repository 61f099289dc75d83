#include "smoother/land/runoffs.hpp"

#include <glm/common.hpp>

namespace camber::land {
namespace {

Panels widenedBy(Panels panels, const Strips& strips) {
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        for (const std::size_t side : kLeftAndRight) {
            panels.widen(panel, side, strips[panel][side].widths);
        }
    }
    return panels;
}

} // namespace

Runoffs::Runoffs(const Site& site, Strips strips)
    : site_(site), strips_(std::move(strips)), widened_(widenedBy(site.panels(), strips_)),
      enclosure_(widened_, [&site](std::size_t panel) { return site.footingOf(panel) == Footing::Ground; }) {
    for (const std::array<Strip, 2>& pair : strips_) {
        widest_ = std::max({widest_, pair[kLeftSide].widths[0], pair[kRightSide].widths[0]});
    }
}

void Runoffs::addOutlines(std::vector<Outline>& lines) const {
    for (const std::size_t side : kLeftAndRight) {
        outlineSide(side, lines);
    }
}

void Runoffs::outlineSide(std::size_t side, std::vector<Outline>& lines) const {
    const Panels& panels = site_.panels();
    const auto pointAt = [&](std::size_t panel, std::size_t end, const std::array<double, 2>& offsets) {
        return LandPoint{planOf(panels[panel].ends[end].beyond(side, offsets[end]))};
    };
    const auto addAlong = [&](std::span<const std::size_t> run, std::array<double, 2> Strip::*offsets) {
        Outline line = {{pointAt(run.front(), 0, stripOf(run.front(), side).*offsets)}, run.front()};
        for (const std::size_t panel : run) {
            line.points.push_back(pointAt(panel, 1, stripOf(panel, side).*offsets));
        }
        lines.push_back(std::move(line));
    };
    // Through the end of any margin. Rounding could leave that a hair short of a straight line, and join two verges.
    const auto addAcross = [&](std::size_t panel, std::size_t end, std::optional<std::size_t> next) {
        const Strip& strip = stripOf(panel, side);
        const double margin = std::max(strip.margins[end], next ? stripOf(*next, side).margins[1 - end] : 0.0);
        lines.push_back(
            {{pointAt(panel, end, {}), pointAt(panel, end, {margin, margin}), pointAt(panel, end, strip.widths)},
             panel});
    };
    const auto hasMargin = [&](std::size_t panel) { return stripOf(panel, side).margins[0] > 0.0; };
    const auto surfaceAtEdge = [&](std::size_t panel) {
        return hasMargin(panel) ? landSurfaceOf(site_.layout().theme) : stripOf(panel, side).verge;
    };
    for (const std::vector<std::size_t>& run :
         site_.runsOf([&](std::size_t panel) { return stripOf(panel, side).exists; })) {
        addAlong(run, &Strip::widths);
        for (const std::size_t panel : run) {
            for (std::size_t end = 0; end < 2; ++end) {
                const std::optional<std::size_t> next = panels.neighbour(panel, end == 0 ? -1 : 1);
                if (!next || !stripOf(*next, side).exists ||
                    (end == 1 && surfaceAtEdge(*next) != surfaceAtEdge(panel))) {
                    addAcross(panel, end, next);
                }
            }
        }
    }
    for (const std::vector<std::size_t>& run : site_.runsOf(hasMargin)) {
        addAlong(run, &Strip::margins);
    }
}

Surface Runoffs::vergeAt(const NearestPoint& road) const {
    const Strip& strip = stripOf(road.panel, road.side);
    const bool isInMargin = road.distance < glm::mix(strip.margins[0], strip.margins[1], road.share);
    return isInMargin ? landSurfaceOf(site_.layout().theme) : strip.verge;
}

} // namespace camber::land
