#include "smoother/land/site.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::land {
namespace {

/// More than a twisted step sags below the line between its edges.
constexpr double kBridgeClearanceMetres = 0.6;
/// A car that flies low over a jump should not skim the land.
constexpr double kGapClearanceMetres = 2.5;

} // namespace

Site::Site(const Layout& layout, const SmoothedRoad& road)
    : layout_(layout), road_(road), panels_(road.track), clearances_(panels_.size(), kBridgeClearanceMetres) {
    for (std::size_t index = 0; index < track().roadCount(); ++index) {
        footings_.emplace_back(track().roadAt(index).stepCount(), Footing::Ground);
    }
    for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
        if (spanOf(panel).gap) {
            setFooting(panel, Footing::Gap);
            clearances_[panel] = kGapClearanceMetres;
        }
    }
}

std::size_t Site::cornerIndexOf(std::size_t panel) const {
    const std::size_t road = panels_[panel].road;
    const std::size_t span = panels_[panel].firstStep / roadOf(panel).stepsPerSpan();
    return road == 0 ? road_.keptCorners[span] : road_.branches[road - 1].cornerOfSpan[span];
}

const Corner& Site::cornerOf(std::size_t panel) const {
    const std::size_t road = panels_[panel].road;
    return (road == 0 ? layout_.corners : road_.branches[road - 1].layout.corners)[cornerIndexOf(panel)];
}

Place Site::placeOf(std::size_t panel) const {
    const std::size_t road = panels_[panel].road;
    return {{}, cornerOf(panel).line, cornerIndexOf(panel), road == 0 ? std::nullopt : std::optional(road - 1)};
}

std::string Site::cornerNameOf(std::size_t panel) const {
    const std::size_t road = panels_[panel].road;
    return road == 0 ? fmt::format("corner {}", cornerIndexOf(panel) + 1)
                     : fmt::format("corner {} of the branch \"{}\"", cornerIndexOf(panel) + 1,
                                   track().branches[road - 1].name);
}

Footing Site::footingBeside(std::size_t panel, int direction) const {
    const std::optional<std::size_t> neighbour = panels_.neighbour(panel, direction);
    return neighbour ? footingOf(*neighbour) : Footing::Gap;
}

void Site::setFooting(std::size_t panel, Footing footing) {
    std::ranges::fill(
        std::span(footings_[panels_[panel].road]).first(panels_[panel].endStep).subspan(panels_[panel].firstStep),
        footing);
}

std::vector<std::vector<std::size_t>> Site::runsOf(const std::function<bool(std::size_t)>& includes) const {
    std::vector<std::vector<std::size_t>> runs;
    for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
        if (includes(panel)) {
            if (runs.empty() || panels_.neighbour(runs.back().back(), 1) != panel) {
                runs.emplace_back();
            }
            runs.back().push_back(panel);
        }
    }
    const auto last = std::ranges::find_if(runs, [&](const std::vector<std::size_t>& run) {
        return panels_.neighbour(run.back(), 1) == runs.front().front();
    });
    if (last != runs.end() && last != runs.begin()) {
        last->insert(last->end(), runs.front().begin(), runs.front().end());
        runs.erase(runs.begin());
    }
    return runs;
}

std::vector<std::vector<std::size_t>> Site::runsOf(Footing footing) const {
    return runsOf([this, footing](std::size_t panel) { return footingOf(panel) == footing; });
}

double Site::lengthOf(std::span<const std::size_t> run) const {
    double length = 0.0;
    for (const std::size_t panel : run) {
        length += panels_[panel].length;
    }
    return length;
}

std::vector<RowRange> Site::rowsOn(std::size_t road, Footing footing) const {
    std::vector<RowRange> ranges;
    for (std::size_t step = 0; step < footings_[road].size(); ++step) {
        if (footings_[road][step] == footing) {
            if (ranges.empty() || ranges.back().last != step) {
                ranges.push_back({step, step});
            }
            ++ranges.back().last;
        }
    }
    return ranges;
}

} // namespace camber::land
