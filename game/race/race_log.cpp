#include "game/race/race_log.hpp"

namespace camber {
namespace {

constexpr double kSplitMetres = 20.0;
/// A pass is done once the car is this far clear, so that two side by side do not keep trading places.
constexpr double kPassedByMetres = 5.0;
/// Touches with less time between them are one contact.
constexpr double kOneContactSeconds = 1.0;
/// N·s. A car of 1,200 kg that meets a wall at about 3 m/s.
constexpr double kCrashImpulse = 3500.0;

} // namespace

RaceLog::RaceLog(std::size_t cars, std::span<const std::size_t> gridOrder)
    : cars_(cars, {.lastTouches = std::vector<double>(cars, -HUGE_VAL), .leads = std::vector<bool>(cars, true)}) {
    for (std::size_t car = 0; car < gridOrder.size(); ++car) {
        for (std::size_t other = car + 1; other < cars; ++other) {
            cars_[car].leads[other] = gridOrder[car] < gridOrder[other];
        }
    }
}

void RaceLog::noteCar(std::size_t car, double progress, const Vec3& position, bool finished, double seconds) {
    Logged& logged = cars_[car];
    if (!logged.finished) {
        logged.progress = progress;
        logged.position = position;
        logged.finished = finished;
        while (progress >= kSplitMetres * static_cast<double>(logged.splits.size())) {
            logged.splits.push_back(seconds);
        }
    }
}

void RaceLog::noteStep(std::span<const Collision> collisions, double seconds) {
    for (const Collision& collision : collisions) {
        if (collision.impulse <= (collision.otherCar ? 0.0 : kCrashImpulse)) {
            continue;
        }
        double& last = cars_[collision.car].lastTouches[collision.otherCar.value_or(collision.car)];
        if (seconds - last > kOneContactSeconds) {
            events_.push_back({RaceEventKind::Crash, collision.car, collision.otherCar, collision.point, seconds});
            if (collision.otherCar) {
                ++cars_[collision.car].contacts;
                ++cars_[*collision.otherCar].contacts;
            }
        }
        last = seconds;
    }
    for (std::size_t car = 0; car < cars_.size(); ++car) {
        for (std::size_t other = car + 1; other < cars_.size(); ++other) {
            const std::size_t ahead = cars_[car].leads[other] ? car : other;
            const std::size_t behind = car + other - ahead;
            if (!cars_[ahead].finished && cars_[behind].progress > cars_[ahead].progress + kPassedByMetres) {
                cars_[car].leads[other].flip();
                events_.push_back({RaceEventKind::Pass, behind, ahead, cars_[behind].position, seconds});
            }
        }
    }
}

double RaceLog::gapBetween(std::size_t car, std::size_t ahead) const {
    const std::vector<double>& own = cars_[car].splits;
    const std::vector<double>& other = cars_[ahead].splits;
    return own.empty() || other.size() < own.size() ? 0.0 : std::max(own.back() - other[own.size() - 1], 0.0);
}

double RaceLog::gapAcross(std::span<const std::size_t> cars) const {
    double gap = 0.0;
    for (std::size_t rank = 1; rank < cars.size() && !cars_[cars.back()].splits.empty(); ++rank) {
        gap += gapBetween(cars[rank], cars[rank - 1]);
    }
    return gap;
}

} // namespace camber
