#include "smoother/fit/laps/recording.hpp"

#include "smoother/fit/cleaning/closure.hpp"
#include "smoother/fit/cleaning/receiver.hpp"
#include "smoother/fit/laps/lap_average.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// A lap with this share of the points, give or take its two ends, is the whole path.
constexpr double kWholePathShare = 0.99;
/// With a larger standard deviation, much of the centre line lies off a real road of the usual width.
constexpr double kPoorErrorMetres = 3.0;
/// Laps are kept, for showing, with their points this far apart.
constexpr double kShownStepMetres = 2.0;

const Lap& lapNumbered(const std::vector<Lap>& laps, int number) {
    const std::vector<Lap>::const_iterator found = std::ranges::find(laps, number, &Lap::number);
    if (found == laps.end()) {
        throw Error(fmt::format(
            "there is no lap {}, since the path holds {} whole lap{}{}; give --lap another number, "
            "or leave it out",
            number, laps.size(), laps.size() == 1 ? "" : "s",
            laps.size() < 2 ? "" : fmt::format(", from {} to {}", laps.front().number, laps.back().number)));
    }
    return *found;
}

ImportedLap importedLapOf(const Lap& lap, const SourcePath& path) {
    Trace trace = {{path.points.begin() + lap.first, path.points.begin() + lap.last}};
    trace.thin(kShownStepMetres);
    ImportedLap recorded = {lap.number, lap.length};
    std::ranges::transform(trace.points, std::back_inserter(recorded.points), &SourcePoint::position);
    return recorded;
}

Reduction takeAverage(SourcePath& path, const Lap& guide, ImportedLayout& imported) {
    AveragedLap average = averageLaps(path.points, guide);
    path.points = std::move(average.points);
    if (path.startLine) {
        const auto fromLine = [&](const SourcePoint& point) { return planDistance(point, {path.startLine->position}); };
        std::rotate(path.points.begin(), std::ranges::min_element(path.points, {}, fromLine), path.points.end());
    }
    const Reduction reduction = {true, average.passes, average.scatter};
    imported.notes.push_back(fmt::format("took lap {} of {} as a guide, and averaged every lap along it; --lap takes "
                                         "one alone, and --open keeps the whole recording",
                                         guide.number, imported.lapCount));
    imported.notes.push_back(fmt::format("the laps scatter by {:.1f} m, and {:.1f} m in height, so their average is "
                                         "good to about {:.1f} m",
                                         average.scatter, average.heightScatter, reduction.uncertainty()));
    return reduction;
}

void takeWayOut(SourcePath& path, ImportedLayout& imported) {
    if (const std::optional<std::size_t> turn = findTurnaround(path.points)) {
        path.points.resize(*turn + 1);
        imported.notes.push_back(fmt::format("the path comes back the way that it went, so took the way out, up to "
                                             "point {}; --open or --closed keeps all of it",
                                             *turn + 1));
    }
}

} // namespace

double Reduction::uncertainty() const {
    return averagedLaps > 0.0 ? scatter / std::sqrt(averagedLaps) : 0.0;
}

Reduction reduceRecording(SourcePath& path, const ImportOptions& options, ImportedLayout& imported) {
    const bool wantsAll = !options.lap && (options.closed == false || path.closed.has_value());
    const std::vector<Lap> laps = wantsAll ? std::vector<Lap>() : findLaps(path);
    // One lap and next to nothing else is a plain closed path.
    const bool isPlain = laps.empty() || (laps.size() == 1 && looksClosed(path.points) &&
                                          laps[0].last - laps[0].first + 2 >= kWholePathShare * path.points.size());
    if (isPlain && options.lap.value_or(1) == 1) {
        if (!options.closed && !path.closed) {
            takeWayOut(path, imported);
        }
        return {};
    }
    const Lap& lap = options.lap ? lapNumbered(laps, *options.lap) : laps[cleanestLap(laps)];
    imported.lapCount = static_cast<int>(laps.size());
    imported.lap = lap.number;
    for (const Lap& each : laps) {
        imported.laps.push_back(importedLapOf(each, path));
    }
    if (!options.lap && laps.size() > 1) {
        return takeAverage(path, lap, imported);
    }
    path.points = {path.points.begin() + lap.first, path.points.begin() + lap.last};
    imported.notes.push_back(fmt::format("took lap {} of {}, points {} to {}; --open keeps the whole recording",
                                         lap.number, laps.size(), lap.first + 1, lap.last));
    return {.isLap = true};
}

void warnIfPoor(const SourcePath& path, const Reduction& reduction, double jitter, ImportedLayout& imported) {
    const bool isAverage = reduction.averagedLaps > 0.0;
    const double error = isAverage ? reduction.uncertainty() : std::max(jitter, statedDeviation(path.points));
    if (error > kPoorErrorMetres) {
        const double lapsNeeded = imported.lapCount * std::pow(error / kPoorErrorMetres, 2.0);
        const std::string cure =
            !isAverage && imported.lapCount > 1 ? "take the average of its laps"
            : isAverage ? fmt::format("record {:.0f} laps or more, or use a better receiver", std::ceil(lapsNeeded))
                        : "record several laps, or use a better receiver";
        imported.warnings.push_back(makeWarning("poor-recording",
                                                fmt::format("the recording is poor: the road may lie {:.1f} m to "
                                                            "either side of the real one, where {:g} m would do",
                                                            error, kPoorErrorMetres),
                                                cure));
    }
}

} // namespace camber
