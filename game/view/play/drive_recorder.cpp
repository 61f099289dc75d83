#include "game/view/play/drive_recorder.hpp"

#include <utility>

namespace camber {
namespace {

constexpr double kRecordSpacing = 2.0;             ///< m
constexpr std::size_t kMaxRecordedPoints = 15'000; ///< So that memory stays flat however long the drive.

} // namespace

void DriveRecorder::note(const Race& race) {
    const CarState& car = race.world().state(0);
    const Standing& standing = race.standing(0);
    const DrivenPoint here{car.pose.position + race.world().track().origin, standing.lapDistance, car.speed()};
    if (car.wheelsOnRoad() > 0 && !standing.falling) {
        lastOnRoad_ = here;
    }
    if (!std::exchange(wasFalling_, standing.falling) && standing.falling) {
        record_.falls.push_back(lastOnRoad_);
    }
    if (std::exchange(placingsSeen_, standing.placings) != standing.placings) {
        record_.lines.emplace_back();
    }
    std::vector<DrivenPoint>& line = record_.lines.back();
    if (standing.falling || (!line.empty() && glm::distance(line.back().position, here.position) < kRecordSpacing)) {
        return;
    }
    line.push_back(here);
    if (++recordedPoints_ > kMaxRecordedPoints) {
        std::vector<DrivenPoint>& oldest = record_.lines.front();
        const std::size_t dropped = std::min(oldest.size(), kMaxRecordedPoints / 10);
        oldest.erase(oldest.begin(), oldest.begin() + static_cast<std::ptrdiff_t>(dropped));
        recordedPoints_ -= dropped;
        if (oldest.empty()) {
            record_.lines.erase(record_.lines.begin());
        }
    }
}

} // namespace camber
