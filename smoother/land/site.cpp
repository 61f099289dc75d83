#include "smoother/land/site.hpp"

#include <algorithm>

namespace camber::land {
namespace {

/// More than a twisted step sags below the line between its edges.
constexpr double kBridgeClearanceMetres = 0.6;
/// A car that flies low over a jump should not skim the land.
constexpr double kGapClearanceMetres = 2.5;

} // namespace

Site::Site(const Layout& layout, const Track& track, std::span<const std::size_t> keptCorners)
    : layout_(layout), track_(track), keptCorners_(keptCorners), panels_(track),
      footings_(track.stepCount(), Footing::Ground), clearances_(panels_.size(), kBridgeClearanceMetres) {
    for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
        if (track.spanOfStep(panels_[panel].firstStep).gap) {
            setFooting(panel, Footing::Gap);
            clearances_[panel] = kGapClearanceMetres;
        }
    }
}

Footing Site::footingBeside(std::size_t panel, int direction) const {
    const std::optional<std::size_t> neighbour = panels_.neighbour(panel, direction);
    return neighbour ? footingOf(*neighbour) : Footing::Gap;
}

void Site::setFooting(std::size_t panel, Footing footing) {
    std::ranges::fill(std::span(footings_).first(panels_[panel].endStep).subspan(panels_[panel].firstStep), footing);
}

std::vector<std::vector<std::size_t>> Site::runsOf(const std::function<bool(std::size_t)>& includes) const {
    std::vector<std::vector<std::size_t>> runs;
    for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
        if (includes(panel)) {
            if (runs.empty() || runs.back().back() + 1 != panel) {
                runs.emplace_back();
            }
            runs.back().push_back(panel);
        }
    }
    if (runs.size() > 1 && panels_.neighbour(runs.back().back(), 1) == runs.front().front()) {
        runs.back().insert(runs.back().end(), runs.front().begin(), runs.front().end());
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

std::vector<RowRange> Site::rowsOn(Footing footing) const {
    std::vector<RowRange> ranges;
    for (std::size_t step = 0; step < footings_.size(); ++step) {
        if (footings_[step] == footing) {
            if (ranges.empty() || ranges.back().last != step) {
                ranges.push_back({step, step});
            }
            ++ranges.back().last;
        }
    }
    return ranges;
}

} // namespace camber::land
