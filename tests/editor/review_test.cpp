#include "editor/document/corner_edits.hpp"
#include "editor/document/review.hpp"
#include "game/files/car_file.hpp"
#include "tests/editor/layouts.hpp"

#include <QSemaphore>

#include <new>
#include <stdexcept>

namespace camber::editor {
namespace {

class Reviews : public EventLoopTest {
protected:
    Reviews() { review.setCar({defaultCar().spec}); }

    [[nodiscard]] bool robotIsDone() const {
        return eventually([this] { return review.robot().lapSeconds || review.robot().failure; });
    }

    Document document;
    Review review = Review(document);
};

TEST_F(Reviews, TheRobotTimesTheLayoutOfTheLastEdit) {
    document.reset(hexagonLap());
    ASSERT_TRUE(robotIsDone());
    const double before = review.robot().lapSeconds.value();
    EXPECT_EQ(review.robot().rowSpeeds.size(), document.road().track().rowCount());

    document.select(Selection::ofCorners({1, 2, 3}));
    document.edit("Move", [](EditState& state) { moveSelected(state, {400.0, 0.0, 0.0}); });
    EXPECT_FALSE(review.robot().lapSeconds);
    ASSERT_TRUE(robotIsDone());
    EXPECT_GT(review.robot().lapSeconds.value(), before + 10.0);
}

TEST_F(Reviews, AGapThatCannotBeJumpedIsAProblemAndAFailureWithAPlace) {
    document.reset(layoutFrom("closed: no\nup: y\n0 0 0\n100 0 0 gap\n300 20 0\n400 20 0\n"));
    ASSERT_TRUE(robotIsDone());
    EXPECT_EQ(review.problems().at(0).place.corner, 1U);
    EXPECT_FALSE(review.robot().jumps.at(0).clears);
    EXPECT_EQ(review.robot().failure.value().place.corner, 1U);
}

TEST_F(Reviews, ALayoutWithNoRoadGetsTheSmoothersMessage) {
    document.reset(layoutFrom("0 0\n100 0\n"));
    ASSERT_TRUE(eventually([this] { return !review.problems().empty(); }));
    EXPECT_EQ(review.problems()[0].message, document.road().error()->what());
}

TEST_F(Reviews, WhateverBackgroundWorkThrowsIsReportedAndTheNextWorkRuns) {
    const std::vector<std::pair<std::function<void()>, std::string>> faults = {
        {[] { throw Error("no room; make some"); }, "no room"},
        {[] { throw std::bad_alloc(); }, "not enough memory"},
        {[] { throw std::out_of_range("row 9"); }, "row 9"},
        {[] { throw 9; }, "a fault of its own"}};
    std::string reported;
    BackgroundJob job([&](const Error& error) { reported = error.what(); });
    for (const std::pair<std::function<void()>, std::string>& fault : faults) {
        reported.clear();
        job.start([&](const std::atomic<bool>&) {
            fault.first();
            return [] {};
        });
        ASSERT_TRUE(eventually([&] { return !reported.empty(); }));
        EXPECT_THAT(reported, HasSubstr(fault.second));
    }
}

TEST_F(Reviews, OnlyTheNewestBackgroundWorkIsDelivered) {
    std::vector<int> delivered;
    QSemaphore started;
    QSemaphore released;
    BackgroundJob job([](const Error& error) { ADD_FAILURE() << error.what(); });
    for (const int number : {1, 2, 3}) {
        job.start([&, number](const std::atomic<bool>&) {
            started.release();
            released.acquire();
            return [&, number] { delivered.push_back(number); };
        });
        if (number == 1) {
            started.acquire();
        }
    }
    released.release(3);
    ASSERT_TRUE(eventually([&] { return !delivered.empty(); }));
    EXPECT_EQ(delivered, std::vector{3});
}

} // namespace
} // namespace camber::editor
