#include "smoother/fit/source/pit_lane_import.hpp"

#include "smoother/branches/lap_finder.hpp"
#include "smoother/fit/cleaning/closure.hpp"
#include "smoother/fit/fit.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/message_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace camber {
namespace {

/// Some maps stop a pit lane at the lap's edge, or at the end of the pit wall.
constexpr double kMaxPitEndFromLapMetres = 50.0;
constexpr double kTouchesLapMetres = 1.0;
/// Each is measured against the whole lap. No circuit has more.
constexpr std::size_t kMaxPitLanesTried = 64;
/// The first that can be joined is taken.
constexpr std::array kImportedPitWidthsMetres = {8.0, 6.0, 4.0};
/// Of the way along the pit lane: the grid lies behind the line, and so beside the boxes.
constexpr double kStartLineShare = 0.6;

struct PlaceOnLap {
    double along = 0.0;     ///< m, to within half a step.
    double away = HUGE_VAL; ///< m, in plan.
};

glm::dvec3 flatPositionOf(const SourcePoint& point) {
    return {point.position.x, 0.0, point.position.z};
}

PlaceOnLap placeOnLap(const SourcePoint& point, std::span<const SourcePoint> lap) {
    PlaceOnLap nearest;
    double along = 0.0;
    for (std::size_t i = 1; i < lap.size(); ++i) {
        const double away = distanceFromStep(flatPositionOf(point), flatPositionOf(lap[i - 1]), flatPositionOf(lap[i]));
        if (away < nearest.away) {
            nearest = {along + planDistance(lap[i - 1], point), away};
        }
        along += glm::distance(lap[i - 1].position, lap[i].position);
    }
    return nearest;
}

/// A pit lane stands in for the shorter way round.
bool runsWithLap(std::span<const SourcePoint> lane, std::span<const SourcePoint> lap) {
    const double gain = placeOnLap(lane.back(), lap).along - placeOnLap(lane.front(), lap).along;
    return (looksClosed(lap) ? std::remainder(gain, lengthOf(lap)) : gain) > 0.0;
}

/// Each span goes to what is now its first point.
void reversePath(std::vector<SourcePoint>& points) {
    std::ranges::reverse(points);
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        points[i].span = points[i + 1].span;
    }
}

/// m along the lap.
double startBeside(const Track& track) {
    const Track& way = *track.branches.back().way;
    const std::size_t row =
        std::ranges::lower_bound(way.distances, kStartLineShare * way.length()) - way.distances.begin();
    return std::floor(branches::LapFinder(track).nearest(way.centre(row)).distance);
}

} // namespace

std::vector<SourcePoint> findPitLane(const SourceFile& source, SourcePath& lap) {
    std::vector<SourcePoint> best;
    std::tuple<PathRole, int, double> bestRank;
    std::size_t tried = 0;
    for (const SourcePath& path : source.paths) {
        if (path.role == PathRole::Unknown || lap.role != PathRole::Unknown || path.points.size() < 2 ||
            path.closed.value_or(false) || ++tried > kMaxPitLanesTried) {
            continue;
        }
        std::vector<SourcePoint> points = lap.origin ? pointsAbout(path, *lap.origin) : path.points;
        const auto awayAt = [&](const SourcePoint& point) { return placeOnLap(point, lap.points).away; };
        const double first = awayAt(points.front());
        const double last = awayAt(points.back());
        const bool isPartOfLap = std::max({first, last, awayAt(points[points.size() / 2])}) < kTouchesLapMetres;
        const std::tuple<PathRole, int, double> rank = {
            path.role, (first < kTouchesLapMetres ? 1 : 0) + (last < kTouchesLapMetres ? 1 : 0), lengthOf(points)};
        if (!isPartOfLap && std::max(first, last) < kMaxPitEndFromLapMetres && (best.empty() || rank > bestRank)) {
            best = std::move(points);
            bestRank = rank;
        }
    }
    if (!best.empty() && !runsWithLap(best, lap.points)) {
        reversePath(lap.hasMixedDirections ? lap.points : best);
    }
    return best;
}

void addPitLane(std::span<const SourcePoint> points, std::optional<double> tolerance, ImportedLayout& imported) {
    std::string fault;
    for (const double widest : kImportedPitWidthsMetres) {
        Layout layout = imported.layout;
        const double width = std::min(widest, layout.width);
        try {
            const FittedLayout lane = fitLayout(points, {tolerance, false, width, layout.location.has_value()});
            layout.branches.push_back(
                {.name = "Pit lane", .kind = BranchKind::Pit, .width = width, .corners = lane.layout.corners});
            const Track track = smooth(layout, {.roadOnly = true}).track;
            if (layout.closed && !layout.start) {
                layout.start = startBeside(track);
            }
            imported.layout = std::move(layout);
            imported.notes.push_back(
                fmt::format("took a pit lane of {:.0f} m as a branch; --set pit=none leaves it out", lengthOf(points)));
            return;
        } catch (const Error& error) {
            fault = splitMessage(error.what()).fault;
        }
    }
    imported.warnings.push_back(
        makeWarning("pit-lane-left-out", fmt::format("the pit lane is left out ({})", fault),
                    "narrow the road with --width, or add a ready-made one with --set pit=left"));
}

} // namespace camber
