#include "game/view/render/quality.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kSlowFrameSeconds = 1.0 / 31.0;
constexpr double kFastFrameSeconds = 1.0 / 42.0;

} // namespace

// A software renderer is too slow for the best level, and gains nothing by the last: stretching a small picture
// costs it nearly as much as drawing a large one. It starts low, for a quick first frame, and climbs if it can.
QualityGovernor::QualityGovernor(bool softwareRenderer)
    : best_(softwareRenderer ? 1 : 0), cheapest_(kQualities.size() - (softwareRenderer ? 2 : 1)),
      level_(softwareRenderer ? cheapest_ : 0) {}

void QualityGovernor::noteFrame(double seconds) {
    frames_[frameCount_++] = seconds;
    if (frameCount_ < kFramesJudged) {
        return;
    }
    frameCount_ = 0;
    // The median, since one long frame, as when a shader is compiled, says nothing of the rest.
    std::sort(frames_.begin(), frames_.end());
    const double usual = frames_[kFramesJudged / 2];

    fastRuns_ = usual < kFastFrameSeconds ? fastRuns_ + 1 : 0;
    if (usual > kSlowFrameSeconds) {
        level_ = std::min(level_ + 1, cheapest_);
    } else if (fastRuns_ >= fastRunsNeeded_ && level_ > best_) {
        --level_;
        fastRuns_ = 0;
        // Each try waits longer than the last, so that the picture does not flicker between two levels.
        fastRunsNeeded_ *= 4;
    }
}

} // namespace camber
