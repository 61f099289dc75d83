#include "editor/document/race_study.hpp"

#include "course/ideal_lap.hpp"
#include "course/timing.hpp"
#include "editor/document/display_text.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// m/s. A smaller dip in speed is a lift of the throttle, and not worth a label.
constexpr double kLabelledSpeedChange = 4.0;

std::vector<DrivenPoint> extremesOf(const std::vector<DrivenPoint>& points) {
    std::vector<DrivenPoint> extremes;
    DrivenPoint candidate = points.front();
    double direction = 1.0;
    for (const DrivenPoint& point : points) {
        const double gain = direction * (point.speed - candidate.speed);
        if (gain < -kLabelledSpeedChange) {
            extremes.push_back(candidate);
            direction = -direction;
        }
        if (gain > 0.0 || gain < -kLabelledSpeedChange) {
            candidate = point;
        }
    }
    return extremes;
}

/// m from the first corner to the start line, each sector line and the finish. They rise past a lap's length.
std::vector<double> sectorBoundsOf(const Track& track) {
    const TimingLines timing = track.timing.value_or(TimingLines());
    std::vector<double> bounds = {timing.start};
    for (const double line : timing.sectors) {
        bounds.push_back(line < timing.start ? line + track.length() : line);
    }
    bounds.push_back(track.closed ? timing.start + track.length() : finishLineOf(track, timing.start));
    return bounds;
}

} // namespace

StudiedLine studyLine(const Track& track) {
    const Route route = idealLapOf(track);
    const std::vector<double> seconds = secondsAlong(route);
    StudiedLine line;
    for (long station = 0; station < route.size() + (route.closed ? 1 : 0); ++station) {
        line.points.push_back(
            {track.origin + route[station].point, route[station].place.distance, route[station].plannedSpeed});
    }
    line.extremes = extremesOf(line.points);
    line.topSpeed = std::ranges::max(line.points, {}, &DrivenPoint::speed).speed;
    const auto secondsAt = [&](double distance) {
        const long station = route.count(distance);
        const long laps = route.closed ? station / route.size() : 0;
        return seconds[route.wrap(station)] + static_cast<double>(laps) * seconds.back();
    };
    const std::vector<double> bounds = sectorBoundsOf(track);
    for (std::size_t sector = 0; sector + 1 < bounds.size(); ++sector) {
        const Station& middle = route[route.count((bounds[sector] + bounds[sector + 1]) / 2.0)];
        line.sectors.push_back(
            {track.origin + middle.point, secondsAt(bounds[sector + 1]) - secondsAt(bounds[sector])});
        line.seconds += line.sectors.back().seconds;
    }
    return line;
}

RaceStudy::RaceStudy(Document& document)
    : document_(document), lineJob_([this](const Error& error) { emit document_.notice(capitalised(error.what())); }),
      raceJob_([this](const Error& error) {
          racing_ = false;
          emit document_.notice(capitalised(error.what()));
          emit changed();
      }) {
    connect(&document, &Document::layoutChanged, this, &RaceStudy::clear);
    connect(&document, &Document::fullRoadBuilt, this, [this] {
        findLine();
        startRace();
    });
}

void RaceStudy::showLine(bool shown) {
    lineShown_ = shown;
    lineJob_.cancel();
    line_.reset();
    findLine();
    emit changed();
}

void RaceStudy::runRace() {
    race_.reset();
    racing_ = car_ && document_.road().exists();
    startRace();
    emit changed();
}

void RaceStudy::clear() {
    lineJob_.cancel();
    raceJob_.cancel();
    line_.reset();
    race_.reset();
    racing_ = false;
    findLine();
    emit changed();
}

void RaceStudy::findLine() {
    if (!lineShown_ || !document_.hasFullRoad() || !document_.road().exists()) {
        return;
    }
    lineJob_.start([this, track = document_.road().sharedTrack()](const std::atomic<bool>&) {
        return [this, line = studyLine(*track)] {
            line_ = line;
            emit changed();
        };
    });
}

void RaceStudy::startRace() {
    if (!racing_ || !document_.hasFullRoad()) {
        return;
    }
    raceJob_.start([this, track = document_.road().sharedTrack(), car = *car_](const std::atomic<bool>& cancelled) {
        RobotRace race = driveRobotRace(track, car, [&] { return cancelled.load(); });
        for (RaceEvent& event : race.events) {
            event.position += track->origin;
        }
        return [this, race] {
            race_ = race;
            racing_ = false;
            emit changed();
        };
    });
}

} // namespace camber::editor
