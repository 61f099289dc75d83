// Each round matches the fixes to the line so far, measures their error, and moves the line by their mean offset.

#include "smoother/fit/laps/lap_average.hpp"

#include "smoother/fit/cleaning/receiver.hpp"
#include "smoother/fit/cleaning/stiff_line.hpp"
#include "smoother/fit/cleaning/strays.hpp"
#include "smoother/fit/laps/lap_matching.hpp"
#include "smoother/fit/laps/passes.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/limits.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace camber {
namespace {

constexpr int kAveragingRounds = 4;
/// Only the last round needs every lap. The others take those within this many of the guide.
constexpr double kNearLaps = 50.0;
/// The first round allows for a poor phone, and so for a guide lap that went through the pits.
constexpr double kFirstDriftMetres = 15.0;
/// However good the receiver, laps differ by the driver's line and the car's pitch.
constexpr double kMinDriftMetres = 1.5;
constexpr double kMinHeightDriftMetres = 0.3;

/// Stations lie a third of the drift apart, within limits. A few far-flung fixes must not make millions of them.
constexpr double kStationsInDrift = 3.0;
constexpr double kMinStationMetres = 2.0;
constexpr double kMaxStationsPerFix = 32.0;

/// m/s; sets the clock of a recording that has none.
constexpr double kUsualSpeed = 25.0;
/// A longer loss of signal ends a pass.
constexpr double kMaxLostMetres = 1000.0;
/// The first pass fades in over this distance and the last fades out, or the mean would step where they end.
constexpr double kFadeMetres = 150.0;

/// Gives every point a time that rises: the logger's where that does, and else one that counts the points.
void setClock(std::vector<SourcePoint>& points, const Lap& guide) {
    const double usualSeconds = std::min(guide.length, kMaxExtentMetres) / kUsualSpeed / (guide.last - guide.first);
    double clock = 0.0;
    std::optional<double> before;
    for (SourcePoint& point : points) {
        clock += point.time && before && *point.time > *before ? *point.time - *before : usualSeconds;
        before = std::exchange(point.time, clock);
    }
}

/// A fix that is further from the rest than any track is large is put where the one before it was.
std::vector<SourcePoint> withoutWildFixes(std::span<const SourcePoint> fixes) {
    glm::dvec3 usual(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> values;
        std::ranges::transform(fixes, std::back_inserter(values),
                               [axis](const SourcePoint& fix) { return fix.position[axis]; });
        usual[axis] = quantileOf(std::move(values), 0.5);
    }
    const auto isInReach = [&usual](const SourcePoint& fix) {
        return glm::distance(fix.position, usual) <= kMaxExtentMetres;
    };
    std::vector<SourcePoint> kept(fixes.begin(), fixes.end());
    const std::vector<SourcePoint>::iterator first = std::ranges::find_if(kept, isInReach);
    glm::dvec3 before = first == kept.end() ? usual : first->position;
    for (SourcePoint& fix : kept) {
        before = fix.position = isInReach(fix) ? fix.position : before;
    }
    return kept;
}

class LapAverager {
public:
    LapAverager(std::span<const SourcePoint> points, const Lap& guide) {
        recording_ = {{points.begin(), points.end()}, true};
        setClock(recording_.points, guide);
        guideSeconds_ = recording_.points[guide.first].time.value_or(0.0);
        recording_.thin(kSamePointMetres);
        error_ = {measureJitter(recording_), kFirstDriftMetres};
        mergeSlowFixes(recording_, error_.jitter);
        driven_ = recording_.distances();
        std::vector<double> steps(driven_.size());
        std::adjacent_difference(driven_.begin(), driven_.end(), steps.begin());
        usualStep_ = quantileOf(std::move(steps), 0.5);
        scales_ = errorScales(recording_.points);
        for (const SourcePoint& point : recording_.points) {
            fixes_.push_back({planOf(point.position), point.time.value_or(0.0)});
        }
        line_ = {{points.begin() + guide.first, points.begin() + guide.last}, true};
        line_.thin(kSamePointMetres);
        removeStops(line_);
        mergeSlowFixes(line_, error_.jitter);
        removeStrays(line_, error_.jitter > 0.0);
    }

    AveragedLap average() {
        for (int round = 0; round < kAveragingRounds; ++round) {
            const double length = line_.distances().back();
            const double wantedSpacing = std::max({std::min(error_.drift, kFirstDriftMetres) / kStationsInDrift,
                                                   kMinStationMetres, usualStep_ / kMaxStationsPerFix});
            const double steps =
                std::min(length / wantedSpacing, kMaxStationsPerFix * static_cast<double>(fixes_.size()));
            line_.points = evenlyAlong(line_, true, 3 + static_cast<std::size_t>(steps));
            spacing_ = length / line_.size();
            std::vector<std::vector<StationPass>> stations =
                passesByStation(round + 1 < kAveragingRounds ? kNearLaps * length : HUGE_VAL);
            moveHeights(stations);
            movePlan(stations);
        }
        shrinkHeights();
        result_.points = line_.points;
        return result_;
    }

private:
    struct Matched {
        std::size_t fix = 0;
        std::size_t station = 0;
        glm::dvec3 offset = {0.0, 0.0, 0.0}; ///< m
    };

    /// How many stations lie from one to another; 0 if no pass leads there.
    [[nodiscard]] std::size_t advanceBetween(std::size_t from, std::size_t to) const {
        const std::size_t advance = (to + line_.size() - from) % line_.size();
        return 2 * advance > line_.size() || advance * spacing_ > kMaxLostMetres ? 0 : advance;
    }

    /// Spreads the fixes of each excursion over the stations that it missed. If most laps make it, it is the road, and
    /// the guide lap had lost its signal there.
    void placeExcursions(std::vector<std::optional<std::size_t>>& matches) const {
        for (std::size_t from = 0, to = 1; to < matches.size(); ++to) {
            if (!matches[to]) {
                continue;
            }
            const std::size_t advance = matches[from] ? advanceBetween(*matches[from], *matches[to]) : 0;
            for (std::size_t i = from + 1; i < to && advance > 0; ++i) {
                const double share = (driven_[i] - driven_[from]) / (driven_[to] - driven_[from] + kTiny);
                matches[i] = (matches[from].value_or(0) + std::lround(share * advance)) % line_.size();
            }
            from = to;
        }
    }

    /// Of those within about `reach` metres of driving from the guide lap.
    [[nodiscard]] std::vector<Matched> matchedFixes(double reach) const {
        std::vector<glm::dvec2> places;
        std::ranges::transform(line_.points, std::back_inserter(places),
                               [](const SourcePoint& at) { return planOf(at.position); });
        const std::size_t guide = std::ranges::lower_bound(fixes_, guideSeconds_, {}, &Fix::seconds) - fixes_.begin();
        const std::size_t near =
            static_cast<std::size_t>(std::min<double>(reach / (usualStep_ + kTiny), fixes_.size()));
        const std::size_t skipped = guide - std::min(guide, near);
        std::vector<std::optional<std::size_t>> matches = matchToLap(
            std::span(fixes_).first(std::min(guide + near, fixes_.size())).subspan(skipped), places, spacing_, error_);
        matches.insert(matches.begin(), skipped, std::nullopt);
        placeExcursions(matches);
        std::vector<Matched> matched;
        std::vector<double> rises = {0.0};
        for (std::size_t i = 0; i < matches.size(); ++i) {
            if (const std::optional<std::size_t> station = matches[i]) {
                matched.push_back({i, *station, recording_.points[i].position - line_.points[*station].position});
                rises.push_back(rises.back() + matched.back().offset.y);
            }
        }
        // Heights also drift over many minutes, as a barometer's do. That shows in their mean over a lap.
        const std::size_t count = matched.size();
        const double laps = std::max(usualStep_ * count / (spacing_ * line_.size() + kTiny), 1.0);
        const std::size_t window = static_cast<std::size_t>(std::ceil(count / laps));
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t first = std::min(i - std::min(i, window / 2), count - window);
            matched[i].offset.y -= (rises[first + window] - rises[first]) / window - rises.back() / count;
        }
        return matched;
    }

    /// Offsets are taken between fixes, and not places, so that fixes far apart cut no corners.
    [[nodiscard]] std::vector<std::vector<StationPass>> passesByStation(double reach) const {
        const std::size_t count = line_.size();
        std::vector<std::vector<StationPass>> stations(count);
        const std::vector<Matched> matched = matchedFixes(reach);
        for (std::size_t i = 1; i < matched.size(); ++i) {
            const Matched& from = matched[i - 1];
            const Matched& to = matched[i];
            const std::size_t advance = advanceBetween(from.station, to.station);
            const double seconds = fixes_[to.fix].seconds - fixes_[from.fix].seconds;
            const double step = std::max(glm::distance(fixes_[from.fix].place, fixes_[to.fix].place), kSamePointMetres);
            for (std::size_t k = 0; k < advance; ++k) {
                const double share = static_cast<double>(k) / advance;
                const double driven = std::lerp(driven_[from.fix], driven_[to.fix], share);
                const double fromEnd =
                    std::min(driven - driven_[matched.front().fix], driven_[matched.back().fix] - driven);
                const double fade = std::clamp(fromEnd / kFadeMetres, kNegligible, 1.0);
                const double scale = std::lerp(scales_[from.fix], scales_[to.fix], share);
                stations[(from.station + k) % count].push_back({glm::mix(from.offset, to.offset, share), scale, seconds,
                                                                step, std::min(share, 1.0 - share) * step,
                                                                fade / (scale * scale)});
            }
        }
        std::ranges::for_each(stations, discountLostAndSlowPasses);
        return stations;
    }

    void moveHeights(std::vector<std::vector<StationPass>> stations) {
        for (std::vector<StationPass>& passes : stations) {
            std::ranges::for_each(passes, [](StationPass& pass) { pass.measured = pass.offset.y; });
        }
        result_.heightScatter = scatterOf(stations);
        std::vector<LineNode<1>> nodes;
        for (std::size_t i = 0; i < stations.size(); ++i) {
            const StationMean mean =
                robustMeanOf(stations[i], {0.0, std::max(result_.heightScatter, kMinHeightDriftMetres)});
            const glm::dvec1 height(line_.points[i].position.y + mean.offset.y);
            nodes.push_back({height, mean.precision * spacing_, spacing_, kProfileStiffness});
        }
        const std::vector<glm::dvec1> heights = fitStiffLine(nodes, true);
        for (std::size_t i = 0; i < stations.size(); ++i) {
            line_.points[i].position.y = heights[i].x;
        }
    }

    void movePlan(std::vector<std::vector<StationPass>>& stations) {
        for (std::size_t i = 0; i < stations.size(); ++i) {
            const glm::dvec3 ahead = line_.step(i) / (glm::length(line_.step(i)) + kTiny);
            std::ranges::for_each(stations[i],
                                  [&](StationPass& pass) { pass.measured = glm::dot(ahead, pass.offset); });
            discountWildPasses(stations[i], error_.drift + spacing_);
            for (StationPass& pass : stations[i]) {
                pass.measured = crossOf(planOf(ahead), planOf(pass.offset));
            }
        }
        result_.scatter = scatterOf(stations);
        error_.drift = std::max(result_.scatter, kMinDriftMetres);
        std::vector<double> precisions;
        std::vector<double> weights;
        for (std::size_t i = 0; i < stations.size(); ++i) {
            const StationMean mean = robustMeanOf(stations[i], error_);
            line_.points[i].position += glm::dvec3(mean.offset.x, 0.0, mean.offset.z);
            precisions.push_back(mean.precision * spacing_);
            weights.push_back(mean.weight);
        }
        smoothPlan(line_, planNodesOf(line_, precisions), true);
        result_.passes = std::max(quantileOf(std::move(weights), 0.5), 1.0);
    }

    /// Hills that drift alone would make are most likely drift (James and Stein's estimate).
    void shrinkHeights() {
        const double level = meanOf(line_.points).position.y;
        double variance = kTiny;
        for (const SourcePoint& point : line_.points) {
            variance += std::pow(point.position.y - level, 2.0) / line_.size();
        }
        const double trusted = std::max(1.0 - std::pow(result_.heightScatter, 2.0) / result_.passes / variance, 0.0);
        for (SourcePoint& point : line_.points) {
            point.position.y = std::lerp(level, point.position.y, trusted);
        }
    }

    Trace recording_;
    std::vector<Fix> fixes_;
    std::vector<double> driven_; ///< m to each fix.
    double guideSeconds_ = 0.0;
    double usualStep_ = 0.0; ///< m between fixes.
    std::vector<double> scales_;
    Trace line_;
    double spacing_ = 0.0; ///< m between its stations.
    ReceiverError error_;
    AveragedLap result_;
};

} // namespace

AveragedLap averageLaps(std::span<const SourcePoint> points, const Lap& guide) {
    return LapAverager(withoutWildFixes(points), guide).average();
}

} // namespace camber
