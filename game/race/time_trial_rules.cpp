#include "game/race/rules.hpp"

namespace camber {
namespace {

class TimeTrialRules : public Rules {
public:
    explicit TimeTrialRules(RaceControl& control) : Rules(control), recorder_(control.settings().bestLap) {}

    void judge() override {
        bool allFinished = true;
        for (std::size_t car = 0; car < race().carCount(); ++car) {
            const Standing& standing = race().racer(car).standing;
            const bool endsLap = race().countLap(car);
            if (endsLap && !race().track().closed) {
                race().retire(car);
            }
            if (endsLap && car == 0) {
                standing.validLaps.back() ? recorder_.endLap(standing.laps.back()) : recorder_.discardLap();
            }
            race().putBackIfOut(car);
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
