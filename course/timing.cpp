#include "course/timing.hpp"

#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>
#include <string>

namespace camber {
namespace {

/// Cars need this much straight beyond the line, to get going before they steer.
constexpr double kGetawayMetres = 20.0;
/// A road that bends more gently than the first radius is a straight. A lap that has none makes do with the next.
constexpr std::array kStraightRadiiMetres = {500.0, 250.0, 120.0, 60.0, 30.0};
/// Timing lines nearer together than this are one.
constexpr double kShortestSectorMetres = 1.0;

std::string wholeMetres(double metres) {
    return std::to_string(std::llround(std::clamp(metres, -1e15, 1e15))) + " m";
}

bool hasPitLane(const Layout& layout) {
    return layout.pit != PitSide::None ||
           std::ranges::find(layout.branches, BranchKind::Pit, &BranchLayout::kind) != layout.branches.end();
}

/// How sharply a lap bends, at even steps along it.
class LapBends {
public:
    LapBends(const Layout& layout, const Track& track, std::span<const std::size_t> keptCorners) {
        constexpr double kSpacingMetres = 4.0;
        constexpr double kMaxSamples = 100'000.0;
        constexpr double kChordMetres = 8.0;   // Long enough to hide the joints between rows.
        constexpr double kLevelCosine = 0.966; // 15°: cars would roll off a steeper grid.
        bends_.resize(std::lround(std::clamp(track.length() / kSpacingMetres, 8.0, kMaxSamples)));
        spacing_ = track.length() / static_cast<double>(bends_.size());
        for (std::size_t index = 0; index < bends_.size(); ++index) {
            const double distance = spacing_ * static_cast<double>(index);
            const RoadFrame road = frameAt(track, distance);
            const Vec3 in = unitOr(road.centre - frameAt(track, distance - kChordMetres).centre, road.forward);
            const Vec3 out = unitOr(frameAt(track, distance + kChordMetres).centre - road.centre, road.forward);
            const Corner& corner = layout.corners[keptCorners[stepAt(track, distance) / track.stepsPerSpan()]];
            const bool suits = !road.span.gap && road.up.y > kLevelCosine && !corner.tunnel.value_or(false);
            bends_[index] = suits ? std::abs(glm::dot(out - in, road.right)) / kChordMetres : HUGE_VAL;
        }
    }

    [[nodiscard]] bool isStraight(double from, double to, double radius) const {
        for (long index = std::lround(from / spacing_); index <= std::lround(to / spacing_); ++index) {
            if (at(index) * radius > 1.0) {
                return false;
            }
        }
        return true;
    }

    /// The middle and the length of the longest stretch with no tighter bend, in metres.
    [[nodiscard]] std::pair<double, double> longestStraight(double radius) const {
        const long count = static_cast<long>(bends_.size());
        long run = 0;
        long longest = 0;
        long last = 0;
        for (long index = 0; index < 2 * count; ++index) {
            run = at(index) * radius > 1.0 ? 0 : std::min(run + 1, count);
            if (run > longest) {
                longest = run;
                last = index;
            }
        }
        return {spacing_ * (static_cast<double>(last) - 0.5 * static_cast<double>(longest - 1)),
                spacing_ * static_cast<double>(longest - 1)};
    }

private:
    [[nodiscard]] double at(long index) const {
        const long count = static_cast<long>(bends_.size());
        return bends_[(index % count + count) % count];
    }

    std::vector<double> bends_; ///< 1/m; infinite where a grid cannot stand.
    double spacing_ = 0.0;      ///< m
};

/// The nearest line to the road's beginning that leaves a car road to stand on.
double startForOneCar(const Track& track) {
    return std::min(2.0 * kGridSetbackMetres, track.length() / 2.0);
}

/// The first whole metre that has room behind it for the grid, or for as much of it as can be had.
double earliestStart(const Track& track, int slots) {
    constexpr int kFarthestMetres = 2'000;
    // A stage that is mostly grid would be no stage.
    const double last = std::min<double>(track.closed ? track.length() : track.length() / 2.0, kFarthestMetres);
    double best = startForOneCar(track);
    int mostSlots = 0;
    for (int metre = 0; metre < last && mostSlots < slots; ++metre) {
        if (const int fitting = slotsThatFit(track, metre, slots); fitting > mostSlots) {
            mostSlots = fitting;
            best = metre;
        }
    }
    return best;
}

/// A road in the sky may have stunts, so its start stays where a race would put it.
double startInSky(const Track& track, int slots) {
    try {
        const double line = findGridLine(track, slots);
        for (int metre = 0; metre <= 2 * kGridSetbackMetres; ++metre) { // A staggered grid is a little longer.
            if (slotsThatFit(track, line + metre, slots) == slots) {
                return line + metre;
            }
        }
        return earliestStart(track, slots);
    } catch (const Error&) {
        return earliestStart(track, slots); // No grid of that size fits, so take what does.
    }
}

double defaultStart(const Layout& layout, const Track& track, std::span<const std::size_t> keptCorners, int slots) {
    if (!track.closed) {
        return earliestStart(track, slots);
    }
    if (groundKindOf(layout) == GroundKind::Sky && !hasPitLane(layout)) {
        return startInSky(track, slots);
    }
    const LapBends bends(layout, track, keptCorners);
    for (const double radius : kStraightRadiiMetres) {
        if (bends.isStraight(-gridDepth(track, 0.0, slots), kGetawayMetres, radius) &&
            slotsThatFit(track, 0.0, slots) == slots) {
            return 0.0;
        }
        const auto [middle, length] = bends.longestStraight(radius);
        const double depth = gridDepth(track, middle, slots);
        const double line = std::floor(wrapDistance(track, middle + (depth - kGetawayMetres) / 2.0));
        if (length >= depth + kGetawayMetres && slotsThatFit(track, line, slots) == slots) {
            return line;
        }
    }
    return earliestStart(track, slots);
}

/// On a lap any distance will do, since it is taken round again.
double typedStart(double start, const Track& track, int slots, std::vector<Warning>& warnings) {
    if (track.closed) {
        return wrapDistance(track, start) < track.length() ? wrapDistance(track, start) : 0.0;
    }
    const double finish = finishLineOf(track, 0.0);
    if (start >= finish - kShortestSectorMetres) {
        warnings.push_back(makeWarning("timing-line",
                                       "the start at " + wholeMetres(start) + " is not before the finish, at " +
                                           wholeMetres(finish) + ", so the stage starts at its beginning",
                                       "give start a shorter distance"));
        return earliestStart(track, slots);
    }
    return std::max(start, startForOneCar(track));
}

std::vector<double> sectorLines(const Layout& layout, const Track& track, double start,
                                std::vector<Warning>& warnings) {
    const double length = track.closed ? track.length() : finishLineOf(track, start) - start;
    if (!layout.sectors) {
        if (length < 3.0 * kShortestSectorMetres) {
            return {};
        }
        return {wrapDistance(track, start + length / 3.0), wrapDistance(track, start + 2.0 * length / 3.0)};
    }
    const auto fromStart = [&](double line) { return track.closed ? wrapDistance(track, line - start) : line - start; };
    std::vector<double> lines;
    for (const double line : *layout.sectors) {
        const bool isOnRoad = line >= 0.0 && line <= track.length();
        if (isOnRoad && fromStart(line) >= kShortestSectorMetres && fromStart(line) <= length - kShortestSectorMetres) {
            lines.push_back(wrapDistance(track, line));
        } else {
            warnings.push_back(makeWarning(
                "timing-line",
                "the sector line at " + wholeMetres(line) + " is not between the start and the finish, and is left out",
                track.closed ? "give a distance up to " + wholeMetres(track.length()) + " that is not the start's"
                             : "give a distance from " + wholeMetres(start) + " to " + wholeMetres(start + length)));
        }
    }
    std::ranges::sort(lines, {}, fromStart);
    const auto areOne = [&](double one, double next) {
        return fromStart(next) - fromStart(one) < kShortestSectorMetres;
    };
    lines.erase(std::unique(lines.begin(), lines.end(), areOne), lines.end());
    lines.resize(std::min(lines.size(), kMaxSectorLines));
    return lines;
}

} // namespace

std::optional<TimingLines> placeTimingLines(const Layout& layout, const Track& track,
                                            std::span<const std::size_t> keptCorners, std::vector<Warning>& warnings) {
    if (groundKindOf(layout) == GroundKind::Sky && !layout.start && !layout.sectors && !layout.grid &&
        layout.autoScenery && !hasPitLane(layout)) {
        return std::nullopt;
    }
    const int wanted = std::clamp(layout.grid.value_or(kDefaultGridSlots), 1, kMaxGridSlots);
    TimingLines lines;
    lines.start = layout.start ? typedStart(*layout.start, track, wanted, warnings)
                               : defaultStart(layout, track, keptCorners, wanted);
    lines.sectors = sectorLines(layout, track, lines.start, warnings);
    const int fitting = slotsThatFit(track, lines.start, wanted);
    lines.gridSlots = std::max(fitting, 1);
    // A grid that nobody asked for shrinks without a word.
    if (fitting < wanted && (layout.grid || (layout.start && (track.closed || fitting == 0)))) {
        const std::size_t span = stepAt(track, lines.start) / track.stepsPerSpan();
        warnings.push_back(
            makeWarning("grid",
                        "only " + std::to_string(fitting) + " of " + std::to_string(wanted) +
                            " grid slots fit behind the start line at " + wholeMetres(lines.start),
                        "move start to where " + wholeMetres(gridDepth(track, lines.start, wanted)) +
                            " of fairly straight and level road lie behind it, or give grid a smaller number",
                        {.line = layout.corners[keptCorners[span]].line, .corner = keptCorners[span]}));
    }
    return lines;
}

double finishLineOf(const Track& track, double startLine) {
    return track.closed ? startLine : track.length() - kRunOffMetres;
}

} // namespace camber
