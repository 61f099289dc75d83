#include "smoother/checks/checks.hpp"

#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "smoother/checks/finders.hpp"
#include "trackformat/message_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace camber {
namespace {

constexpr std::array kProblemCodes = std::to_array<std::string_view>(
    {"tight-bend", "crossing", "overlap", "headroom", "slope", "crest", "dip", "twist", "fall", "gap", "narrow",
     "off-camber", "slide", "stall", "runaway", "low-level",
     // The mesher's and the readers' warnings.
     "hairpin", "double-click", "radius-shrunk", "unknown-key", "same-name", "not-utf8", "steep-without-up",
     "loose-fit", "bridge-needed", "tunnel-cramped", "off-the-land", "pit-lane-left-out", "poor-recording", "cut-off",
     "damaged-sentences", "bad-shape",
     // The model loader's.
     "model-not-read", "picture-not-read", "missing-file", "bad-picture", "file-outside-folder",
     // The trackside's.
     "grid", "timing-line", "object-on-road", "object-misplaced", "unknown-object", "short-runoff", "no-ground"});

/// Nobody reads more of one kind and severity, and wording them all would take longer than finding them.
constexpr std::size_t kMaxOfAKind = 500;
/// Above this many spans, a coarse road is checked as it is.
constexpr std::size_t kMaxSpansToRefine = 100'000;

/// The segment where a lone car starts a race; none if it can stand nowhere.
std::optional<std::size_t> gridSegment(const Track& track, const SegmentedRoad& road) {
    try {
        const std::size_t row = stepAt(track, findGridLine(track, 1) - kGridSetbackMetres);
        return std::ranges::upper_bound(road.segments, row, {}, &Segment::row) - road.segments.begin() - 1;
    } catch (const Error&) {
        return track.closed ? std::nullopt : std::optional<std::size_t>(0);
    }
}

std::vector<RawProblem> findRawProblems(const Layout& layout, const SmoothedRoad& smoothed) {
    const Track& track = smoothed.track;
    SegmentedRoad road = segmentsOf(track);
    markStunts(road);
    const std::optional<std::size_t> bestStart = track.closed ? std::nullopt : std::optional<std::size_t>(0);
    CheckSpeeds speeds(road, bestStart, gridSegment(track, road));
    return findProblemsAlong(layout.corners, smoothed.keptCorners, track, road, speeds);
}

void addInWords(const SmoothedRoad& road, const std::vector<RawProblem>& found, std::vector<Problem>& problems) {
    std::map<std::pair<ProblemKind, Severity>, std::size_t> counts;
    for (const RawProblem& raw : found) {
        const std::size_t count = ++counts[{raw.kind, raw.severity}];
        if (count <= kMaxOfAKind) {
            Problem& problem = problems.emplace_back(
                putIntoWords(raw, road.track.spanOfStep(raw.row).surface, cornerNearestRow(road, raw.row),
                             raw.otherRow ? std::optional(cornerNearestRow(road, *raw.otherRow)) : std::nullopt));
            problem.message += count == kMaxOfAKind ? " (any more of this kind are not listed)" : "";
            problem.position = road.track.origin + glm::dvec3(road.track.centre(raw.row));
        }
    }
}

/// Too few rows would hide a road's curves, so a coarse one is smoothed again for the checks.
std::optional<SmoothedRoad> refined(const Layout& layout, const Track& written) {
    if (written.level >= kCheckLevel || written.spans.size() > kMaxSpansToRefine) {
        return std::nullopt;
    }
    try {
        return smooth(layout, {.level = kCheckLevel, .roadOnly = true});
    } catch (const Error&) {
        return std::nullopt; // Only the coarse road exists, so that is the one to judge.
    }
}

/// A coarse road may cut across what would stop a car on the true curve. That leaves only a warning.
void keepErrorsThatHoldOn(const Layout& layout, const SmoothedRoad& written, std::vector<RawProblem>& found) {
    const auto isError = [](const RawProblem& raw) { return raw.severity == Severity::Error; };
    if (std::ranges::none_of(found, isError)) {
        return;
    }
    // These two are faults of the drawing, whether or not a car gets through.
    std::set<ProblemKind> holding = {ProblemKind::Crossing, ProblemKind::Overlap};
    for (const RawProblem& raw : findRawProblems(layout, written)) {
        if (isError(raw)) {
            holding.insert(raw.kind);
        }
    }
    for (RawProblem& raw : found) {
        raw.severity = errorIf(isError(raw) && holding.contains(raw.kind));
    }
}

void addProblemsOfShape(const Layout& layout, const SmoothedRoad& written, std::vector<Problem>& problems) {
    const std::optional<SmoothedRoad> finer = refined(layout, written.track);
    const SmoothedRoad& road = finer ? *finer : written;
    std::vector<RawProblem> found = findRawProblems(layout, road);
    if (finer) {
        keepErrorsThatHoldOn(layout, written, found);
    }
    addInWords(road, found, problems);
    addProblemsOfBranches(written, problems); // A branch has rows enough at any level.
    if (written.track.level < kCheckLevel) {
        found.clear();
        findKinks(written.track, found);
        addInWords(written, found, problems);
    }
}

/// A row of objects is marked at its first.
void markObjects(const Track& track, std::vector<Problem>& problems) {
    std::multimap<std::size_t, Problem*> unmarked;
    for (Problem& problem : problems) {
        if (problem.place.object) {
            unmarked.emplace(*problem.place.object, &problem);
        }
    }
    for (const SceneryObject& object : track.scenery.objects) {
        while (object.source && unmarked.contains(*object.source)) {
            unmarked.extract(*object.source).mapped()->position = track.origin + glm::dvec3(object.position);
        }
    }
}

/// Keeps the gravest of each kind at a corner. A hairpin is a tight bend too, and is not told twice.
void sortAndMerge(std::vector<Problem>& problems) {
    const auto key = [](const Problem& problem) {
        const bool isHairpin = problem.code == "hairpin";
        return std::tuple(problem.place.object, problem.place.branch, problem.place.corner,
                          isHairpin ? codeOf(ProblemKind::TightBend) : std::string_view(problem.code),
                          problem.otherBranch, problem.otherCorner);
    };
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        return std::pair(key(problem), problem.severity != Severity::Error);
    });
    const auto isRepeat = [&](const Problem& a, const Problem& b) { return a.place.corner && key(a) == key(b); };
    problems.erase(std::unique(problems.begin(), problems.end(), isRepeat), problems.end());
}

} // namespace

std::vector<RawProblem> findProblemsAlong(std::span<const Corner> corners, std::span<const std::size_t> cornerOfSpan,
                                          const Track& track, const SegmentedRoad& road, CheckSpeeds& speeds) {
    std::vector<RawProblem> problems;
    findMeetings(track, road, problems);
    findTightPlaces(track, road, problems);
    findSharpShapes(road, speeds.likely, problems);
    findFailedStunts(road, speeds.fast, speeds.ordinary, problems);
    findLossOfGrip(road, speeds.fast, speeds.ordinary, problems);
    findOffCamber(corners, cornerOfSpan, track, road, problems);
    return problems;
}

std::size_t cornerNearestRow(const SmoothedRoad& road, std::size_t row) {
    const Track& track = road.track;
    const std::size_t span = row / track.stepsPerSpan();
    const double middle =
        (track.distances[span * track.stepsPerSpan()] + track.distances[(span + 1) * track.stepsPerSpan()]) / 2.0;
    return road.keptCorners[(track.distances[row] > middle ? span + 1 : span) % road.keptCorners.size()];
}

std::vector<Problem> findProblems(const Layout& layout, const SmoothedRoad& road) {
    std::vector<Problem> problems;
    std::ranges::transform(road.warnings, std::back_inserter(problems), problemFrom);
    addProblemsOfShape(layout, road, problems);
    for (Problem& problem : problems) {
        if (problem.place.corner) {
            const std::optional<std::size_t> branch = problem.place.branch;
            const Corner& corner =
                (branch ? road.branches[*branch].layout.corners : layout.corners)[*problem.place.corner];
            problem.place.line = corner.line;
            problem.position = problem.position.value_or(corner.position);
        }
    }
    markObjects(road.track, problems);
    sortAndMerge(problems);
    return problems;
}

Problem problemFrom(const Warning& warning) {
    if (!warning.fault.empty()) {
        return {.code = warning.code, .message = warning.fault, .cure = warning.cure, .place = warning.place};
    }
    // Another program's warning may have only the sentence.
    const auto [fault, cure] = splitMessage(warning.message);
    return {.code = warning.code, .message = std::string(fault), .cure = std::string(cure), .place = warning.place};
}

std::string describe(const Problem& problem, std::string_view file) {
    return describe(
        problem.place, nameOf(problem.severity),
        fmt::format("{}{}{} [{}]", problem.message, problem.cure.empty() ? "" : "; ", problem.cure, problem.code),
        file);
}

std::span<const std::string_view> problemCodes() {
    return kProblemCodes;
}

} // namespace camber
