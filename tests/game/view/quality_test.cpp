#include "game/view/render/quality.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace camber::test {
namespace {

/// Runs frames that take as long as `milliseconds` says for each quality. Returns how often the quality changed.
int runFrames(QualityGovernor& governor, const std::array<double, kQualities.size()>& milliseconds, int frames) {
    int changes = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const Quality before = governor.current();
        governor.noteFrame(milliseconds[std::find(kQualities.begin(), kQualities.end(), before) - kQualities.begin()] /
                           1000.0);
        changes += governor.current() == before ? 0 : 1;
    }
    return changes;
}

TEST(QualityChoice, FallsUntilFramesAreFastEnoughAndRisesWhenTheLoadHasGone) {
    QualityGovernor governor(false);
    runFrames(governor, {90.0, 50.0, 28.0, 25.0, 18.0, 12.0}, 200);
    EXPECT_EQ(governor.current(), kQualities[2]);
    runFrames(governor, {16.7, 16.7, 16.7, 16.7, 16.7, 16.7}, 600);
    EXPECT_EQ(governor.current(), kQualities[0]);
}

TEST(QualityChoice, DoesNotFlickerBetweenTwoLevels) {
    QualityGovernor governor(true);
    EXPECT_LT(runFrames(governor, {90.0, 40.0, 19.0, 18.0, 15.0, 12.0}, 10'000), 12);
}

TEST(QualityChoice, OneLongFrameChangesNothing) {
    QualityGovernor governor(false);
    governor.noteFrame(2.0);
    EXPECT_EQ(runFrames(governor, {16.7, 16.7, 16.7, 16.7, 16.7, 16.7}, 100), 0);
}

} // namespace
} // namespace camber::test
