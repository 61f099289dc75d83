#include "game/race/duel_rules.hpp"

#include "game/race/rules.hpp"

#include <algorithm>

namespace camber {
namespace {

class DuelRules : public Rules {
public:
    using Rules::Rules;

    void judge() override {
        std::array<Duellist, 2> cars;
        for (std::size_t car = 0; car < cars.size(); ++car) {
            const Racer& racer = race().racer(car);
            const CarState& state = race().world().state(car);
            cars[car] = {racer.standing.fairProgress(),
                         racer.isOut(),
                         racer.secondsOut(),
                         state.wheelsOnRoad() >= 2,
                         racer.standing.offRoad && state.wheelsGrounded() >= 2,
                         racer.standing.metresCut};
        }
        const std::optional<double> finish = race().track().closed ? std::nullopt : std::optional(race().lapLength());
        if (const std::optional<Point> point = decidePoint(cars, race().settings().leadMetres, finish)) {
            award(*point, cars[1].progress > cars[0].progress ? 1 : 0);
        }
    }

    /// The car stays out, which gives the point away.
    void afterGivingUp(std::size_t /*car*/) override {}

    void startNextRound() override {
        constexpr double kRestartSeconds = 1.5;
        const double start = race().startLine();
        double line = nextRoundAt_;
        for (std::size_t car = 0; car < race().carCount() && line != start; ++car) {
            line = findSafeLine(race().track(), race().world().setup(car), race().carCount(), line).value_or(start);
        }
        race().lineUp(line, std::min(kRestartSeconds, race().settings().countdownSeconds));
    }

private:
    void award(const Point& point, std::size_t leader) {
        constexpr double kPointShownSeconds = 1.8;
        constexpr double kWorthRacingMetres = 100.0; // With less of an open track left, they start it again.
        race().lastPoint = point;
        const double place = race().racer(point.winner.value_or(leader)).safeDistance();
        const bool again = point.reason == PointReason::Finish ||
                           (!race().track().closed && place > race().finishLine() - kWorthRacingMetres);
        nextRoundAt_ = again ? race().startLine() : place;
        if (point.winner && ++race().racer(*point.winner).standing.points >= race().settings().pointsToWin) {
            race().winner = point.winner;
            race().finish();
        } else {
            race().enter(RacePhase::PointScored, kPointShownSeconds);
        }
    }

    double nextRoundAt_ = 0.0; ///< m along the road.
};

} // namespace

std::unique_ptr<Rules> makeDuelRules(RaceControl& race) {
    return std::make_unique<DuelRules>(race);
}

std::optional<Point> decidePoint(const std::array<Duellist, 2>& cars, double leadMetres, std::optional<double> finish) {
    const std::size_t leader = cars[1].progress > cars[0].progress ? 1 : 0;
    // The round ends when either car is at the finish, and one that cut its way there may yet be behind.
    const auto isAtFinish = [&](const Duellist& car) { return car.progress + car.metresCut >= *finish && !car.out; };
    if (finish && std::ranges::any_of(cars, isAtFinish) && !cars[leader].out) {
        return Point{leader, PointReason::Finish};
    }
    if (cars[0].out && cars[1].out) {
        return Point{std::nullopt, PointReason::BothFell};
    }
    if (cars[0].out || cars[1].out) {
        // The other must be seen to stay on: it may be a moment behind, or still in the air.
        constexpr double kTogetherSeconds = 0.3;
        const std::size_t other = cars[0].out ? 1 : 0;
        const bool stayedOn =
            (cars[other].onRoad || cars[other].onLand) && cars[1 - other].secondsOut >= kTogetherSeconds;
        return stayedOn ? std::optional(Point{other, PointReason::Fall}) : std::nullopt;
    }
    if (cars[leader].progress - cars[1 - leader].progress >= leadMetres && cars[leader].onRoad) {
        return Point{leader, PointReason::Lead};
    }
    return std::nullopt;
}

} // namespace camber
