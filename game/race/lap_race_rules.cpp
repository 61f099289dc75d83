#include "game/race/rules.hpp"

namespace camber {
namespace {

class LapRaceRules : public Rules {
public:
    using Rules::Rules;

    void judge() override {
        bool allFinished = true;
        for (std::size_t car = 0; car < race().carCount(); ++car) {
            if (race().countLap(car) && race().racer(car).standing.finished) {
                race().retire(car);
            }
            race().putBackIfOut(car);
            allFinished = allFinished && race().racer(car).standing.finished;
        }
        if (allFinished) {
            race().finish();
        }
    }
};

} // namespace

std::unique_ptr<Rules> makeLapRaceRules(RaceControl& race) {
    return std::make_unique<LapRaceRules>(race);
}

} // namespace camber
