#include "smoother/simulators/race_marks_of.hpp"

#include "course/abreast.hpp"
#include "course/grid.hpp"
#include "course/ideal_lap.hpp"
#include "course/route_via.hpp"
#include "course/timing.hpp"
#include "trackformat/error.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

constexpr double kLineSpacingMetres = 1.5;
/// A pit box and its margin take this much of the lane's width.
constexpr double kBoxStripMetres = 3.9;
constexpr double kBoxMiddleFromEdgeMetres = 2.3;

RaceMark raceMarkAt(const Track& road, double distance, double offset) {
    const RoadFrame frame = frameAt(road, distance);
    return {frame.pointAt(offset), frame.forward, frame.up};
}

/// On the curve through two stations and their tangents, so that the line has no corners.
LinePoint linePointBetween(const Station& from, const Station& to, double share) {
    const double rest = 1.0 - share;
    const Vec3 position = glm::mix(from.point, to.point, share * share * (3.0 - 2.0 * share)) +
                          (from.tangent * rest - to.tangent * share) * (share * rest * from.length);
    const double offset = glm::mix(from.place.offset, to.place.offset, share);
    return {.mark = {position, unitOr(glm::mix(from.tangent, to.tangent, share), from.tangent),
                     unitOr(glm::mix(from.road.up, to.road.up, share), from.road.up)},
            .speed = glm::mix(from.plannedSpeed, to.plannedSpeed, share),
            .curvature = glm::mix(from.path.curvature, to.path.curvature, share),
            .roomLeft = glm::mix(from.road.leftWidth, to.road.leftWidth, share) + offset,
            .roomRight = glm::mix(from.road.rightWidth, to.road.rightWidth, share) - offset};
}

DrivingLine drivingLineAlong(const Route& route, long first) {
    const long steps = route.closed ? route.size() : route.size() - 1;
    DrivingLine line = {.closed = route.closed};
    for (long step = 0; step < steps; ++step) {
        line.length += route[step].length;
    }
    const double spacing = std::max(kLineSpacingMetres, 0.75 * route.spacing); // Wider only on a vast track.
    const long intervals = std::max(std::lround(line.length / spacing), steps);
    long step = 0;
    double stepStart = 0.0;
    for (long index = 0; index < intervals + (route.closed ? 0 : 1); ++index) {
        const double distance = line.length * static_cast<double>(index) / static_cast<double>(intervals);
        while (step + 1 < steps && distance >= stepStart + route[first + step].length) {
            stepStart += route[first + step++].length;
        }
        const Station& from = route[first + step];
        const double share = std::min((distance - stepStart) / std::max(from.length, 1e-9), 1.0);
        line.points.push_back(linePointBetween(from, route[first + step + 1], share));
        line.points.back().distance = distance;
    }
    return line;
}

DrivingLine idealLineFrom(const Track& track, double start) {
    const Route route = idealLapOf(track);
    return drivingLineAlong(route, track.closed ? route.count(start) : 0);
}

void keepOutOfBoxes(Station& station, const PitLane& lane) {
    constexpr double kTaperMetres = 40.0;
    constexpr double kNarrowestHalfMetres = 1.0;
    const double along = station.place.distance;
    const double share = glm::smoothstep(lane.limitFrom - kTaperMetres, lane.limitFrom, along) *
                         (1.0 - glm::smoothstep(lane.limitTo, lane.limitTo + kTaperMetres, along));
    RoadFrame& road = station.road;
    const bool onRight = lane.boxSide == kRightSide;
    double& width = onRight ? road.rightWidth : road.leftWidth;
    const double narrowed = std::max(width - share * kBoxStripMetres, std::min(width, kNarrowestHalfMetres));
    (onRight ? road.rightEdge : road.leftEdge) = road.pointAt(onRight ? narrowed : -narrowed);
    width = narrowed;
}

DrivingLine lineThroughPits(const Track& track, std::size_t branch) {
    const Route whole = routeVia(track, std::array{branch});
    const long first = std::ranges::find(whole.stations, branch + 1, [](const Station& at) { return at.place.road; }) -
                       whole.stations.begin();
    const long lead = whole.count(kLaneChangeMetres);
    const long from = whole.closed ? first - lead : std::max(first - lead, 0L);
    const long to = std::min(first + whole.count(track.branches[branch].way->length()) + lead,
                             (whole.closed ? from : 0) + whole.size() - 1);
    Route stretch = {.spacing = whole.spacing, .length = whole.spacing * static_cast<double>(to - from)};
    for (long index = from; index <= to; ++index) {
        Station& station = stretch.stations.emplace_back(whole[index]);
        if (station.place.road > 0) {
            keepOutOfBoxes(station, *track.branches[branch].pitLane);
        }
    }
    return drivingLineAlong(idealLapAlong(std::move(stretch)), 0);
}

void markPits(const Track& track, double start, RaceMarks& marks) {
    const auto pit = std::ranges::find_if(
        track.branches, [](const Branch& branch) { return branch.pitLane && !branch.pitLane->boxes.empty(); });
    if (pit == track.branches.end()) {
        const double depth = gridDepth(track, start, static_cast<int>(marks.grid.size()));
        marks.pitLine = drivingLineAlong(
            idealLapAlong(routeAlong(track, start - depth - kLaneChangeMetres, start + kLaneChangeMetres)), 0);
        return;
    }
    for (const double box : pit->pitLane->boxes) {
        const RoadFrame frame = frameAt(*pit->way, box);
        const double offset = pit->pitLane->boxSide == kRightSide
                                  ? std::max(frame.rightWidth - kBoxMiddleFromEdgeMetres, 0.0)
                                  : std::min(kBoxMiddleFromEdgeMetres - frame.leftWidth, 0.0);
        marks.pitBoxes.push_back(raceMarkAt(*pit->way, box, offset));
    }
    marks.pitLine = lineThroughPits(track, static_cast<std::size_t>(pit - track.branches.begin()));
}

TimingGate timingGateAt(const Track& track, double distance) {
    constexpr double kOverhangMetres = 3.0;
    constexpr double kBesideMetres = 60.0; // A longer gate might cross another stretch of the lap.
    const RoadFrame frame = frameAt(track, distance);
    double left = -frame.leftWidth;
    double right = frame.rightWidth;
    for (const Branch& branch : track.branches) {
        const bool passes = branch.from < branch.to ? branch.from < distance && distance < branch.to
                                                    : branch.from < distance || distance < branch.to;
        const RoadFrame way = frameAt(*branch.way, nearestOn(*branch.way, frame.centre).distance);
        if (passes && glm::distance(way.centre, frame.centre) < kBesideMetres) {
            left = std::min(left, glm::dot(way.leftEdge - frame.centre, frame.right));
            right = std::max(right, glm::dot(way.rightEdge - frame.centre, frame.right));
        }
    }
    return {raceMarkAt(track, distance, 0.0), frame.centre + frame.right * (left - kOverhangMetres),
            frame.centre + frame.right * (right + kOverhangMetres)};
}

TimingLines timingLinesOrFound(const Track& track) {
    if (track.timing) {
        return *track.timing;
    }
    for (int cars = kDefaultGridSlots; cars > 0; cars /= 2) {
        try {
            return {.start = findGridLine(track, cars), .gridSlots = cars};
        } catch (const Error&) {
            continue; // Fewer may fit.
        }
    }
    return {.gridSlots = 0};
}

RaceMark runUpMarkOf(const Track& track, double start, const std::vector<RaceMark>& grid) {
    constexpr double kRunUpMetres = 400.0;
    const double distance = wrapDistance(track, start - std::min(kRunUpMetres, 0.5 * track.length()));
    if (track.closed && slotsThatFit(track, distance, 1) == 1) {
        return raceMarkAt(track, distance - kGridSetbackMetres, 0.0);
    }
    return track.closed ? grid.back() : grid.front();
}

} // namespace

RaceMarks raceMarksOf(const Track& track) {
    const TimingLines timing = timingLinesOrFound(track);
    RaceMarks marks;
    for (int slot = 0; slot < timing.gridSlots; ++slot) {
        const RoadPlace place = track.timing ? slotPlace(track, timing.start, slot)
                                             : gridPlace(track, timing.start, slot, timing.gridSlots);
        marks.grid.push_back(raceMarkAt(track, place.distance, place.offset));
    }
    if (!marks.grid.empty()) {
        marks.runUp = runUpMarkOf(track, timing.start, marks.grid);
    }
    marks.gates.push_back(timingGateAt(track, timing.start));
    const std::vector<double> thirds = {wrapDistance(track, timing.start + track.length() / 3.0),
                                        wrapDistance(track, timing.start + 2.0 * track.length() / 3.0)};
    for (const double sector : track.closed && !track.timing ? thirds : timing.sectors) {
        marks.gates.push_back(timingGateAt(track, sector));
    }
    if (!track.closed) {
        marks.gates.push_back(timingGateAt(track, finishLineOf(track, timing.start)));
    }
    marks.racingLine = idealLineFrom(track, timing.start);
    markPits(track, timing.start, marks);
    return marks;
}

DrivingLine racingLineOf(const Track& track) {
    return idealLineFrom(track, timingLinesOrFound(track).start);
}

} // namespace camber
