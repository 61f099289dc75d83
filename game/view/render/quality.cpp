#include "game/view/render/quality.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kSlowFrameSeconds = 1.0 / 31.0;
constexpr double kFastFrameSeconds = 1.0 / 48.0;
/// A blurred picture is the last resort, so it takes slower frames to get there.
constexpr double kCrawlingFrameSeconds = 1.0 / 27.0;

} // namespace

QualityGovernor::QualityGovernor(bool softwareRenderer)
    : best_(softwareRenderer ? 1 : 0), level_(softwareRenderer ? 2 : 0) {}

void QualityGovernor::noteFrame(double seconds) {
    frames_[frameCount_++] = seconds;
    if (frameCount_ < kFramesJudged) {
        return;
    }
    frameCount_ = 0;
    // The median, since one long frame, as when a shader is compiled, says nothing of the rest.
    std::sort(frames_.begin(), frames_.end());
    const double usual = frames_[kFramesJudged / 2];

    const std::size_t cheaper = std::min(level_ + 1, kQualities.size() - 1);
    const double tooSlow = kQualities[cheaper].resolution < 1.0F ? kCrawlingFrameSeconds : kSlowFrameSeconds;
    const double fast = current().resolution < 1.0F ? kSlowFrameSeconds : kFastFrameSeconds;
    fastRuns_ = usual < fast ? fastRuns_ + 1 : 0;
    if (usual > tooSlow) {
        level_ = cheaper;
    } else if (fastRuns_ >= fastRunsNeeded_ && level_ > best_) {
        --level_;
        fastRuns_ = 0;
        // Each try waits longer than the last, so that the picture does not flicker between two levels.
        fastRunsNeeded_ *= 4;
    }
}

} // namespace camber
