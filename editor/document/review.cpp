#include "editor/document/review.hpp"

#include "editor/document/problems.hpp"
#include "game/race/robot_lap.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

RobotReport forecastOn(const Track& track, const CarSetup& car) {
    RobotForecast forecast = forecastRobotLap(track, car);
    RobotReport report = {std::move(forecast.rowSpeeds)};
    report.topSpeed = report.rowSpeeds.empty() ? 0.0 : std::ranges::max(report.rowSpeeds);
    for (Flight& flight : forecast.flights) {
        for (glm::dvec3& point : flight.path) {
            point += track.origin;
        }
        report.jumps.push_back(
            {std::move(flight.path), track.distances[flight.span * track.stepsPerSpan()], flight.clears});
    }
    return report;
}

RobotReport lapOf(const BuiltRoad& road, const CarSetup& car, const std::atomic<bool>& cancelled) {
    const RobotLap lap = driveRobotLap(road.sharedTrack(), car, [&] { return cancelled.load(); });
    if (!lap.problem) {
        return {.lapSeconds = lap.seconds};
    }
    Problem failure = problemOf("robot", Error(lap.problem->reason));
    failure.place.corner = road.cornerNearest(lap.problem->distance);
    failure.position = road.track().origin + lap.problem->position;
    return {.failure = failure};
}

} // namespace

Review::Review(Document& document)
    : document_(document), job_([this](const Error& error) { showFailure(error); }),
      builder_(document,
               [this](const Error& error) {
                   checking_ = true;
                   showFailure(error);
               }),
      study_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(kEditPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &Review::check);
    connect(&document, &Document::layoutChanged, this, &Review::restart);
    connect(&document, &Document::fullRoadBuilt, this, [this] {
        if (!pause_.isActive()) {
            check();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        fileWarnings_.clear();
        problems_.clear();
        robot_ = {};
        emit problemsChanged();
        emit robotChanged();
    });
}

void Review::setCar(const CarSetup& car) {
    car_ = car;
    study_.setCar(car);
    restart();
}

void Review::setFileWarnings(std::vector<Warning> warnings) {
    fileWarnings_ = std::move(warnings);
    retryLand();
    restart();
}

void Review::restart() {
    job_.cancel();
    pause_.start();
    robot_.lapSeconds.reset();
    robot_.failure.reset();
    emit robotChanged();
}

void Review::check() {
    if (!document_.hasFullRoad()) {
        return;
    }
    checking_ = true;
    job_.start([this, layout = document_.layout(), road = document_.road()](const std::atomic<bool>&) {
        return [this, problems = problemsOf(layout, road)] {
            checking_ = false;
            problems_ = problems;
            std::transform(fileWarnings_.begin(), fileWarnings_.end(), std::back_inserter(problems_), problemFrom);
            for (const Warning& warning : document_.assets().warningsFor(document_.layout())) {
                problems_.push_back(problemFrom(warning));
            }
            emit problemsChanged();
            forecast();
        };
    });
}

void Review::forecast() {
    if (!car_ || !document_.road().exists()) {
        robot_ = {};
        emit robotChanged();
        return;
    }
    job_.start([this, road = document_.road(), car = *car_](const std::atomic<bool>&) {
        return [this, report = forecastOn(road.track(), car)] {
            robot_ = report;
            emit robotChanged();
            drive();
        };
    });
}

void Review::showFailure(const Error& error) {
    // What is listed was found on the layout before.
    if (checking_) {
        problems_ = {problemOf("unchecked", error)};
        emit problemsChanged();
    }
    robot_.failure = problemOf("robot", error);
    emit robotChanged();
}

void Review::drive() {
    job_.start([this, road = document_.road(), car = *car_](const std::atomic<bool>& cancelled) {
        return [this, lap = lapOf(road, car, cancelled)] {
            robot_.lapSeconds = lap.lapSeconds;
            robot_.failure = lap.failure;
            emit robotChanged();
        };
    });
}

} // namespace camber::editor
