#include "editor/document/corner_edits.hpp"
#include "editor/document/review.hpp"
#include "editor/views/colouring.hpp"
#include "game/files/car_file.hpp"
#include "tests/editor/layouts.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr std::string_view kStudiedOval = "radius: 20\nstart: 200\nsectors: 400 100\n0 0\n300 0\n300 60\n0 60\n";

class RaceStudies : public EventLoopTest {
protected:
    RaceStudies() { review.setCar({defaultCar().spec}); }

    void moveACorner() {
        document.select(Selection::ofCorners({1, 2}));
        document.edit("Move", [](EditState& state) { moveSelected(state, {200.0, 0.0, 0.0}); });
    }

    Document document;
    Review review = Review(document);
    RaceStudy& study = review.study();
};

TEST_F(RaceStudies, TheLineHasATimeForEachSectorAndFollowsAnEdit) {
    document.reset(layoutFrom(kStudiedOval));
    study.showLine(true);
    ASSERT_TRUE(eventually([this] { return study.line().has_value(); }));
    const StudiedLine line = *study.line();
    ASSERT_EQ(line.sectors.size(), 3U);
    double seconds = 0.0;
    for (std::size_t point = 1; point < line.points.size(); ++point) {
        const DrivenPoint& from = line.points[point - 1];
        const DrivenPoint& to = line.points[point];
        seconds += 2.0 * glm::distance(from.position, to.position) / (from.speed + to.speed);
    }
    EXPECT_NEAR(line.sectors[0].seconds + line.sectors[1].seconds + line.sectors[2].seconds, seconds, 0.05);
    EXPECT_NEAR(std::ranges::max(line.extremes, {}, &DrivenPoint::speed).speed,
                std::ranges::max(line.points, {}, &DrivenPoint::speed).speed, 1e-9);

    moveACorner();
    EXPECT_FALSE(study.line());
    ASSERT_TRUE(eventually([this] { return study.line().has_value(); }));
    EXPECT_GT(study.line()->seconds, line.seconds + 5.0);
}

TEST_F(RaceStudies, ARaceMarksItsPassesUntilTheNextEdit) {
    document.reset(layoutFrom("radius: 20\nwidth: 14\n5000 0\n5200 0\n5200 60\n5000 60\n"));
    study.runRace();
    ASSERT_TRUE(eventually([this] { return study.race().has_value(); }));
    EXPECT_EQ(study.race()->finishers, study.race()->cars);
    const std::vector<RaceEvent>& events = study.race()->events;
    EXPECT_GT(std::ranges::count(events, RaceEventKind::Pass, &RaceEvent::kind), 0);
    for (const RaceEvent& event : events) {
        EXPECT_NEAR(event.position.x, 5100.0, 120.0);
    }
    moveACorner();
    EXPECT_FALSE(study.race());
}

TEST_F(RaceStudies, TheScaleOfSpeedsReachesTheLinesBest) {
    document.reset(layoutFrom("radius: 20\n0 0\n2500 0\n2500 60\n0 60\n"));
    study.showLine(true);
    ASSERT_TRUE(eventually([this] { return study.line() && !review.robot().rowSpeeds.empty(); }));
    const double best = std::ranges::max(study.line()->points, {}, &DrivenPoint::speed).speed;
    const QString top = colourKeyOf(Colouring::Speed, review).legend().value().hot;
    EXPECT_GE(top.section(' ', 0, 0).toDouble(), 3.6 * best);
}

} // namespace
} // namespace camber::editor
