#include "game/race/recorded_lap.hpp"

#include "game/physics/constants.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr long kTimeStepsPerPose = 6;

} // namespace

Pose RecordedLap::poseAt(double time) const {
    const double place = std::clamp(time / interval, 0.0, static_cast<double>(poses.size() - 1));
    const std::size_t before = static_cast<std::size_t>(place);
    return between(poses[before], poses[std::min(before + 1, poses.size() - 1)], place - static_cast<double>(before));
}

void LapRecorder::record(const Pose& pose) {
    // A car left standing must not fill the memory.
    constexpr long kMaxTimeSteps = 3600L * kTimeStepsPerSecond;
    if (timeSteps_ % kTimeStepsPerPose == 0 && timeSteps_ < kMaxTimeSteps) {
        poses_.push_back(pose);
    }
    ++timeSteps_;
}

void LapRecorder::endLap(double seconds) {
    if (!poses_.empty() && (!best_ || seconds < best_->seconds)) {
        best_ = RecordedLap{seconds, kTimeStepsPerPose * kTimeStep, poses_};
    }
    discardLap();
}

void LapRecorder::discardLap() {
    poses_.clear();
    timeSteps_ = 0;
}

} // namespace camber
