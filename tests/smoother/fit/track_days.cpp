#include "tests/smoother/fit/track_days.hpp"

#include "smoother/fit/trace.hpp"
#include "tests/smoother/fit/recordings.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <random>

namespace camber::test {
namespace {

constexpr double kPlanStepMetres = 5.0;
constexpr double kPitHalfLengthMetres = 200.0;

/// m/s at each step of the lap, for a car with 1 g of grip and a top speed of 200 km/h.
std::vector<double> speedsRound(const Track& track) {
    const std::size_t count = static_cast<std::size_t>(track.length() / kPlanStepMetres) + 1;
    std::vector<double> speeds(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto at = [&](double metres) {
            return centreAlong(track, track.length() + i * kPlanStepMetres + metres);
        };
        const double curvature = angleBetween(at(0.0) - at(-10.0), at(10.0) - at(0.0)) / 10.0;
        speeds[i] = std::min(55.0, std::sqrt(9.8 / (curvature + 1e-9)));
    }
    const auto limit = [&](std::size_t i, std::size_t by, double acceleration) {
        speeds[i % count] = std::min(
            speeds[i % count], std::sqrt(std::pow(speeds[by % count], 2.0) + 2.0 * acceleration * kPlanStepMetres));
    };
    for (std::size_t i = 1; i < 2 * count; ++i) {
        limit(i, i - 1, 4.0);
        limit(2 * count - i - 1, 2 * count - i, 8.0);
    }
    return speeds;
}

} // namespace

std::vector<SourcePoint> recordTrackDay(const Track& track, const TrackDay& day) {
    std::mt19937 random(day.seed);
    std::normal_distribution<double> normal;
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    const auto freshError = [&] {
        return day.error * glm::dvec3{normal(random), 1.5 * normal(random), normal(random)};
    };
    const double remembered = std::exp(-1.0 / 15.0);
    const std::vector<double> speeds = speedsRound(track);
    const double length = track.length();
    const double start = between(0.0, length);
    const double box = day.hasMishaps ? length * std::floor(between(2.0, day.laps)) : -HUGE_VAL;
    double stopSeconds = between(20.0, 60.0);
    double pace = 1.0;
    double nextDropout = start + between(0.0, length);
    double lostUntil = 0.0;
    glm::dvec3 error = freshError();
    std::vector<SourcePoint> points;
    for (double distance = start, time = 0.0; distance < start + (day.laps + 0.05) * length; ++time) {
        const glm::dvec3 ahead = glm::normalize(centreAlong(track, distance + 1.0) - centreAlong(track, distance));
        const double inPits =
            1.0 - glm::smoothstep(0.6, 1.0, std::min(std::abs(distance - box) / kPitHalfLengthMetres, 1.0));
        if (day.hasMishaps && distance > nextDropout) {
            lostUntil = time + between(3.0, 10.0);
            nextDropout += between(0.5, 1.5) * length;
        }
        if (time >= lostUntil) {
            points.push_back(
                {.position = centreAlong(track, distance) + 15.0 * inPits * glm::dvec3(-ahead.z, 0.0, ahead.x) + error,
                 .time = time});
        }
        error = remembered * error + std::sqrt(1.0 - remembered * remembered) * freshError();
        pace = std::clamp(pace + 0.01 * normal(random), 0.85, 1.0);
        if (day.hasMishaps && distance > box && stopSeconds-- > 0.0) {
            continue;
        }
        for (int tenth = 0; tenth < 10; ++tenth) {
            const double speed = pace * speeds[static_cast<std::size_t>(std::fmod(distance, length) / kPlanStepMetres)];
            distance += 0.1 * std::lerp(speed, std::min(speed, 17.0), inPits);
        }
    }
    return points;
}

double rmsFrom(const Track& track, std::span<const SourcePoint> points) {
    std::vector<glm::dvec3> line;
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        line.push_back((track.origin + glm::dvec3(track.centre(row))) * glm::dvec3(1.0, 0.0, 1.0));
    }
    double sum = 0.0;
    for (const SourcePoint& point : points) {
        const glm::dvec3 place = {point.position.x, 0.0, point.position.z};
        double nearest = HUGE_VAL;
        for (std::size_t row = 0; row + 1 < line.size(); ++row) {
            nearest = std::min(nearest, distanceFromStep(place, line[row], line[row + 1]));
        }
        sum += nearest * nearest;
    }
    return std::sqrt(sum / points.size());
}

std::vector<SourcePoint> surveyOf(const Track& track) {
    std::vector<SourcePoint> points;
    for (int step = 0; 10.0 * step < track.length(); ++step) {
        points.push_back({centreAlong(track, 10.0 * step)});
    }
    return points;
}

} // namespace camber::test
