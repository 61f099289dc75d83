#include "smoother/checks/checks.hpp"

#include "smoother/checks/problem_kinds.hpp"
#include "smoother/checks/speed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace camber {
namespace {

constexpr std::array<std::string_view, 17> kProblemCodes = {
    "tight-bend", "crossing", "overlap", "headroom", "slope", "crest", "dip", "twist", "fall", "gap",
    // The mesher's and the readers' warnings.
    "hairpin", "double-click", "radius-shrunk", "unknown-key", "not-utf8", "steep-without-up", "loose-fit"};

/// Nobody reads more of one kind and severity, and wording them all would take longer than raw them.
constexpr std::size_t kMaxOfAKind = 500;
/// Above this many spans, a coarse road is checked as it is.
constexpr std::size_t kMaxSpansToRefine = 100'000;

std::vector<RawProblem> findRawProblems(const Track& track) {
    SegmentedRoad road = segmentsOf(track);
    planSpeeds(road);
    markStunts(road);
    std::vector<RawProblem> problems;
    findMeetings(track, road, problems);
    findSharpShapes(road, problems);
    findFalls(road, problems);
    findImpossibleGaps(road, problems);
    return problems;
}

std::size_t cornerNearest(const SmoothedRoad& road, std::size_t row) {
    const Track& track = road.track;
    const std::size_t span = row / track.stepsPerSpan();
    const double middle =
        (track.distances[span * track.stepsPerSpan()] + track.distances[(span + 1) * track.stepsPerSpan()]) / 2.0;
    return road.keptCorners[(track.distances[row] > middle ? span + 1 : span) % road.keptCorners.size()];
}

std::vector<Problem> problemsOfShape(const SmoothedRoad& road) {
    std::vector<Problem> problems;
    std::map<std::pair<ProblemKind, Severity>, std::size_t> counts;
    for (const RawProblem& raw : findRawProblems(road.track)) {
        const std::size_t count = ++counts[{raw.kind, raw.severity}];
        if (count <= kMaxOfAKind) {
            Problem& problem = problems.emplace_back(
                putIntoWords(raw, cornerNearest(road, raw.row),
                             raw.otherRow ? std::optional(cornerNearest(road, *raw.otherRow)) : std::nullopt));
            problem.message += count == kMaxOfAKind ? " (any more of this kind are not listed)" : "";
            problem.position = road.track.origin + glm::dvec3(road.track.centre(raw.row));
        }
    }
    return problems;
}

/// A layout's problems should not change with the level, and too few rows would hide its curves.
std::vector<Problem> problemsOfLayout(const Layout& layout, const SmoothedRoad& road) {
    if (road.track.level < kCheckLevel && road.track.spans.size() <= kMaxSpansToRefine) {
        try {
            return problemsOfShape(smooth(layout, {.level = kCheckLevel, .roadOnly = true}));
        } catch (const Error&) {
            // Only the coarse road exists, so that is the one to judge.
        }
    }
    return problemsOfShape(road);
}

/// Keeps the gravest of each kind at a corner. A hairpin is a tight bend too, and is not told twice.
void sortAndMerge(std::vector<Problem>& problems) {
    const auto key = [](const Problem& problem) {
        const bool isHairpin = problem.code == "hairpin";
        return std::tuple(problem.place.corner,
                          isHairpin ? codeOf(ProblemKind::TightBend) : std::string_view(problem.code),
                          problem.otherCorner);
    };
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        return std::pair(key(problem), problem.severity != Severity::Error);
    });
    const auto isRepeat = [&](const Problem& a, const Problem& b) { return a.place.corner && key(a) == key(b); };
    problems.erase(std::unique(problems.begin(), problems.end(), isRepeat), problems.end());
}

} // namespace

std::vector<Problem> findProblems(const Layout& layout, const SmoothedRoad& road) {
    std::vector<Problem> problems;
    std::ranges::transform(road.warnings, std::back_inserter(problems), problemFrom);
    std::ranges::move(problemsOfLayout(layout, road), std::back_inserter(problems));
    for (Problem& problem : problems) {
        if (problem.place.corner) {
            const Corner& corner = layout.corners[*problem.place.corner];
            problem.place.line = corner.line;
            problem.position = problem.position.value_or(corner.position);
        }
    }
    sortAndMerge(problems);
    return problems;
}

Problem problemFrom(const Warning& warning) {
    return {.code = warning.code,
            .message = warning.fault.empty() ? warning.message : warning.fault,
            .cure = warning.cure,
            .place = warning.place};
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
