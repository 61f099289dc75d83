#include "editor/document/timing_edits.hpp"

#include "course/centre_line.hpp"
#include "course/timing.hpp"
#include "editor/document/geometry.hpp"
#include "editor/document/roadside.hpp"
#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace camber::editor {
namespace {

/// Lines that are nearer each other could not be told apart on the plan, and the smoother may take them for one.
constexpr double kMinLineGapMetres = 25.0;

/// Distances from the start line, where a lap's lines are in order.
struct Course {
    const Track& lap;
    double start = 0.0;

    [[nodiscard]] double length() const { return lap.closed ? lap.length() : finishLineOf(lap, start) - start; }
    [[nodiscard]] double fromStart(double distance) const {
        return lap.closed ? wrapDistance(lap, distance - start) : distance - start;
    }
    [[nodiscard]] double distanceAt(double metres) const { return tidyDistance(lap, start + metres); }
};

std::vector<double> sectorLinesOf(const Track& lap) {
    std::vector<double> lines = lap.timing ? lap.timing->sectors : std::vector<double>();
    std::ranges::transform(lines, lines.begin(), [](double line) { return roundedTo(line, 0.1); });
    return lines;
}

/// Adds a line to the others, and makes them the layout's. False if it is too near one.
bool insertSectorLine(EditState& state, const Course& course, std::vector<double> lines, double distance) {
    const double farthest = course.length() - kMinLineGapMetres;
    const double metres = std::min(std::max(course.fromStart(distance), kMinLineGapMetres), farthest);
    const auto fromStart = [&course](double line) { return course.fromStart(line); };
    if (farthest < kMinLineGapMetres || std::ranges::any_of(lines, [&](double line) {
            return std::abs(fromStart(line) - metres) < kMinLineGapMetres;
        })) {
        return false;
    }
    const auto place = std::ranges::lower_bound(lines, metres, {}, fromStart);
    state.selection = Selection(timingLineItem(1 + (place - lines.begin())));
    lines.insert(place, course.distanceAt(metres));
    state.layout.sectors = std::move(lines);
    return true;
}

double middleOfLongestSector(const Course& course, const std::vector<double>& lines) {
    double from = 0.0;
    double longest = 0.0;
    double middle = 0.0;
    for (std::size_t next = 0; next <= lines.size(); ++next) {
        const double to = next < lines.size() ? course.fromStart(lines[next]) : course.length();
        if (to - from > longest) {
            longest = to - from;
            middle = (from + to) / 2.0;
        }
        from = to;
    }
    return course.distanceAt(std::round(middle));
}

} // namespace

std::vector<double> timingLinesOf(const Track& lap) {
    std::vector<double> lines = lap.timing ? lap.timing->sectors : std::vector<double>();
    lines.insert(lines.begin(), lap.timing ? lap.timing->start : 0.0);
    return lines;
}

void moveTimingLine(EditState& state, const Track& lap, std::size_t line, double distance) {
    std::vector<double> lines = sectorLinesOf(lap);
    if (line == 0) {
        const double last = lap.closed ? distance : finishLineOf(lap, 0.0) - kMinLineGapMetres;
        state.layout.start = Course{lap}.distanceAt(std::min(distance, last));
        state.selection = Selection(timingLineItem(0));
    } else if (line <= lines.size()) {
        lines.erase(std::next(lines.begin(), line - 1));
        if (!insertSectorLine(state, {lap, timingLinesOf(lap).front()}, std::move(lines), distance)) {
            throw Error("there is a sector line there already; keep them apart");
        }
    }
}

void addSectorLine(EditState& state, const Track& lap, std::optional<double> distance) {
    const std::vector<double> lines = sectorLinesOf(lap);
    if (lines.size() >= kMaxSectorLines) {
        throw Error("a track may have at most " + std::to_string(kMaxSectorLines) + " sector lines; delete one first");
    }
    // With no timing of its own the road starts at its first corner, and must not gain another start by this.
    if (!lap.timing) {
        state.layout.start = 0.0;
    }
    const Course course = {lap, timingLinesOf(lap).front()};
    if (!insertSectorLine(state, course, lines, distance.value_or(middleOfLongestSector(course, lines)))) {
        throw Error("there is no room for another sector line there; choose another corner, or delete a line");
    }
}

void deleteSelectedTimingLines(EditState& state, const Track& lap) {
    std::vector<double> lines = sectorLinesOf(lap);
    const Indices& selected = state.selection.timingLines();
    for (const std::size_t line : Indices(selected.rbegin(), selected.rend())) {
        if (line == 0) {
            state.layout.start.reset();
        } else if (line <= lines.size()) {
            lines.erase(std::next(lines.begin(), line - 1));
            state.layout.sectors = lines;
        }
    }
    state.selection.setIndicesIn({ItemKind::TimingLine}, {});
}

} // namespace camber::editor
