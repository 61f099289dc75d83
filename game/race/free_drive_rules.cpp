#include "game/race/rules.hpp"

namespace camber {
namespace {

class FreeDriveRules : public Rules {
public:
    using Rules::Rules;

    void judge() override {
        for (std::size_t car = 0; car < race().carCount(); ++car) {
            race().countLap(car);
        }
    }

    [[nodiscard]] TrackLimits trackLimits() const override { return TrackLimits::FallsOnly; }
};

} // namespace

std::unique_ptr<Rules> makeFreeDriveRules(RaceControl& race) {
    return std::make_unique<FreeDriveRules>(race);
}

} // namespace camber
