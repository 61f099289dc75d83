#include "trackformat/imports/gpx_pieces.hpp"

#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/road_network.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <set>

namespace camber {
namespace {

/// A track carries on from the last if it starts this near: a few fixes missed, or the error of a fresh fix.
constexpr double kResumeSteps = 5.0;
constexpr double kMinResumeMetres = 30.0;
constexpr double kMaxResumeMetres = 300.0;
/// Tracks that follow one another this soon are one drive, such as its laps.
constexpr double kSameDriveSeconds = 10.0;

double metresApart(const SourcePoint& a, const SourcePoint& b) {
    return glm::length(metresBetween(a.position, b.position));
}

bool carriesOn(const SourcePath& before, const SourcePath& after) {
    const std::vector<SourcePoint>& points = before.points;
    if (points.size() < 2 || after.points.size() < 2 || before.role != PathRole::Unknown ||
        after.role != PathRole::Unknown) {
        return false;
    }
    const SourcePoint& end = points.back();
    const SourcePoint& start = after.points.front();
    const double reach =
        std::clamp(kResumeSteps * metresApart(points[points.size() - 2], end), kMinResumeMetres, kMaxResumeMetres);
    const bool isSameDrive = end.time && start.time && std::abs(*start.time - *end.time) < kSameDriveSeconds;
    // A whole lap before another may be another layout. Pieces that meet exactly are joined as a map's are.
    const bool standsAlone = metresApart(points.front(), end) < reach || keyOf(end) == keyOf(start);
    return metresApart(end, start) < reach && (isSameDrive || !standsAlone);
}

} // namespace

std::vector<SourcePath> pathsOfTrack(SourcePath track, std::vector<std::size_t> starts) {
    const std::vector<SourcePoint>& points = track.points;
    starts.push_back(points.size());
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    std::set<PlanKey> ends;
    std::size_t breaks = 0;
    std::size_t strayMeetings = 0;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        const PlanKey first = keyOf(points[starts[i]]);
        const PlanKey last = keyOf(points[starts[i + 1] - 1]);
        const bool followsOn = i == 0 || first == keyOf(points[starts[i] - 1]);
        const bool closesLap = i + 2 == starts.size() && last == keyOf(points.front());
        breaks += followsOn ? 0 : 1;
        strayMeetings +=
            (!followsOn && ends.contains(first)) || (!closesLap && first != last && ends.contains(last)) ? 1 : 0;
        ends.insert({first, last});
    }
    std::vector<SourcePath> paths;
    if (breaks == 0 || strayMeetings == 0) {
        paths.push_back(std::move(track));
        return paths;
    }
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        paths.push_back({.name = track.name,
                         .points = {points.begin() + starts[i], points.begin() + starts[i + 1]},
                         .line = points[starts[i]].line});
    }
    return paths;
}

std::vector<SourcePath> joinResumedTracks(const std::vector<SourcePath>& tracks) {
    std::vector<SourcePath> joined;
    for (std::size_t first = 0, end = 1; first < tracks.size(); first = end++) {
        while (end < tracks.size() && !tracks[end].title && carriesOn(tracks[end - 1], tracks[end])) {
            ++end;
        }
        if (end - first < 2) {
            continue;
        }
        SourcePath& path = joined.emplace_back(tracks[first]);
        path.title = path.name;
        path.name += fmt::format("{}({} tracks joined)", path.name.empty() ? "" : " ", end - first);
        for (std::size_t i = first + 1; i < end; ++i) {
            path.points.insert(path.points.end(), tracks[i].points.begin(), tracks[i].points.end());
        }
        settleTimes(path.points);
    }
    return joined;
}

} // namespace camber
