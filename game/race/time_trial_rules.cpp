#include "game/race/rules.hpp"

namespace camber {
namespace {

class TimeTrialRules : public Rules {
public:
    explicit TimeTrialRules(RaceControl& control) : Rules(control), recorder_(control.settings().bestLap) {}

    void judge() override {
        constexpr double kFallShownSeconds = 0.6;
        bool allFinished = true;
        for (std::size_t car = 0; car < race().carCount(); ++car) {
            const Racer& racer = race().racer(car);
            const Standing& standing = racer.standing;
            if (race().countLap(car) && car == 0) {
                standing.validLaps.back() ? recorder_.endLap(standing.laps.back()) : recorder_.discardLap();
            }
            const bool shown = !standing.falling || racer.secondsOut() >= kFallShownSeconds;
            if (racer.isOut() && shown && (race().track().closed || !standing.finished)) {
                race().putBack(car);
            }
            allFinished = allFinished && standing.finished;
        }
        if (allFinished) {
            race().finish();
        }
    }

    void beforeMove() override {
        if (!race().racer(0).standing.finished) {
            recorder_.record(race().world().state(0).pose);
        }
    }

    [[nodiscard]] const std::optional<RecordedLap>& bestLap() const override { return recorder_.best(); }

private:
    LapRecorder recorder_;
};

} // namespace

std::unique_ptr<Rules> makeTimeTrialRules(RaceControl& race) {
    return std::make_unique<TimeTrialRules>(race);
}

} // namespace camber
