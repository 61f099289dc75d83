#include "course/time_gradient.hpp"

namespace camber {
namespace {

// Steps for finite differences.
constexpr double kCurvatureStep = 1e-5;   // 1/m
constexpr double kSquaredSpeedStep = 0.1; // m²/s²

/// What sets a station's speed. The number is the way from that cause to the station.
enum class Cause : std::int8_t { Braking = -1, Bend = 0, Driving = 1 };

PathPoint straighter(PathPoint path) {
    path.curvature -= std::copysign(kCurvatureStep, path.curvature);
    return path;
}

class SpeedPasses {
public:
    SpeedPasses(const Line& line, const PointCar& car)
        : line_(line), car_(car), costs_(line.points.size()), causes_(line.points.size(), Cause::Bend) {
        for (long i = 0; i < line.size(); ++i) {
            costs_[i].squaredSpeed = cornering(i, line[i].path);
            slowest_ = costs_[i].squaredSpeed < costs_[slowest_].squaredSpeed ? i : slowest_;
        }
        if (!line.closed) {
            costs_[0].squaredSpeed = squared(std::max(line.startSpeed, kCrawlSpeed));
        }
        for (const Cause cause : {Cause::Braking, Cause::Driving}) {
            for (long step = 1; step < line.size(); ++step) {
                const auto [from, to] = stepOf(cause, step);
                const double reached = reach(cause, from, line[from].path, costs_[from].squaredSpeed);
                if (reached < costs_[to].squaredSpeed) {
                    costs_[to].squaredSpeed = reached;
                    causes_[to] = cause;
                }
            }
        }
    }

    [[nodiscard]] TimeGradient differentiate() && {
        double seconds = 0.0;
        std::vector<double> savings(costs_.size()); // s for each m²/s² more at a station.
        for (long i = 0; i < line_.size(); ++i) {
            costs_[i].perMetre = 1.0 / std::sqrt(costs_[i].squaredSpeed);
            seconds += line_[i].length * costs_[i].perMetre;
            savings[i] = 0.5 * line_[i].length * costs_[i].perMetre / costs_[i].squaredSpeed;
        }
        for (const Cause cause : {Cause::Driving, Cause::Braking}) {
            for (long step = line_.size() - 1; step > 0; --step) {
                if (const auto [from, to] = stepOf(cause, step); causes_[to] == cause) {
                    const PathPoint& path = line_[from].path;
                    const double before = costs_[from].squaredSpeed;
                    const double after = costs_[to].squaredSpeed;
                    const long stretch = cause == Cause::Driving ? from : to;
                    costs_[stretch].perMetre -= savings[to] * (after - before) / line_[stretch].length;
                    const double gain = reach(cause, from, straighter(path), before) - after;
                    const double loss = after - reach(cause, from, path, before - kSquaredSpeedStep);
                    costs_[from].perCurvature += savings[to] * std::max(gain, 0.0) / kCurvatureStep;
                    savings[from] += savings[to] * std::max(loss, 0.0) / kSquaredSpeedStep;
                }
            }
        }
        for (long i = line_.closed ? 0 : 1; i < line_.size(); ++i) {
            if (causes_[i] == Cause::Bend) {
                const double gain = cornering(i, straighter(line_[i].path)) - costs_[i].squaredSpeed;
                costs_[i].perCurvature += savings[i] * std::max(gain, 0.0) / kCurvatureStep;
            }
        }
        return {seconds, std::move(costs_)};
    }

private:
    /// The two stations of a pass's step. On a lap a pass starts at the slowest bend, which nothing else can slow.
    [[nodiscard]] std::pair<long, long> stepOf(Cause cause, long step) const {
        const long way = static_cast<long>(cause);
        const long start = line_.closed ? slowest_ : cause == Cause::Driving ? 0 : line_.size() - 1;
        return {line_.wrap(start + way * (step - 1)), line_.wrap(start + way * step)};
    }

    [[nodiscard]] double cornering(long index, const PathPoint& path) const {
        const LineStation& point = line_[index];
        return squared(std::min(car_.holds(point.isInGap ? PathPoint() : path).max, point.speedLimit));
    }

    /// The squared speed at the next station of a pass.
    [[nodiscard]] double reach(Cause cause, long from, const PathPoint& path, double squaredSpeed) const {
        const double speed = std::sqrt(squaredSpeed);
        const double gain = cause == Cause::Driving
                                ? line_[from].length * (car_.driving(path, speed) + car_.coasting(path, speed))
                                : line_[from - 1].length * (car_.braking(path, speed) - car_.coasting(path, speed));
        return std::max(squaredSpeed + 2.0 * gain, squared(kCrawlSpeed));
    }

    const Line& line_;
    const PointCar& car_;
    std::vector<StationCost> costs_;
    std::vector<Cause> causes_;
    long slowest_ = 0;
};

} // namespace

TimeGradient timeGradientOf(const Line& line, const PointCar& car) {
    return SpeedPasses(line, car).differentiate();
}

} // namespace camber
