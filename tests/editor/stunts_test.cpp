#include "editor/document/banked_bend.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/stunts.hpp"
#include "game/files/car_file.hpp"
#include "game/race/robot_lap.hpp"
#include "smoother/checks/checks.hpp"
#include "tests/editor/layouts.hpp"

namespace camber::editor {
namespace {

/// Roomy and cramped; narrow and wide; flat and hilly; rounded, slippery and open.
std::vector<EditState> stuntSites() {
    return {{hexagonLap(), Selection::ofCorners({1})},
            {layoutFrom("width: 22\nradius: 50\n0 0\n700 0\n700 200\n0 200\n"), Selection::ofCorners({0})},
            {layoutFrom("width: 8\nsurface: dirt\n0 0 0\n90 5 20\n130 9 -70\n20 3 -110\n-50 0 -50\n"),
             Selection::ofCorners({4})},
            {layoutFrom("closed: no\nup: y\n0 0 0\n80 0 -30\n160 4 0\n"), Selection::ofCorners({1})}};
}

void expectSoundAndDrivable(const Layout& layout) {
    SCOPED_TRACE(formatData(layout));
    const BuiltRoad road(layout, {});
    ASSERT_TRUE(road.exists()) << road.error()->what();
    for (const Problem& problem : findProblems(layout, road.smoothed())) {
        ADD_FAILURE() << describe(problem);
    }
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        const RobotLap lap = driveRobotLap(road.sharedTrack(), {defaultCar().spec, handling});
        EXPECT_TRUE(lap.seconds) << nameOf(handling) << " near corner " << road.cornerNearest(lap.problem->distance) + 1
                                 << ": " << lap.problem->reason;
    }
}

class Stunts : public testing::TestWithParam<Stunt> {};

TEST_P(Stunts, PassTheChecksAndTheRobotDrivesThem) {
    for (EditState state : stuntSites()) {
        insertStunt(state, GetParam());
        expectSoundAndDrivable(state.layout);

        const Track track = smooth(state.layout).track;
        const auto inverted = [](const glm::vec3& normal) { return normal.y < -0.9F; };
        EXPECT_EQ(std::any_of(track.road.normals.begin(), track.road.normals.end(), inverted),
                  GetParam() != Stunt::Jump);
        EXPECT_EQ(forecastRobotLap(track, {defaultCar().spec}).flights.size(), GetParam() == Stunt::Jump ? 1U : 0U);
    }
}

TEST_P(Stunts, MoveNoOtherCornerAndTakeADetourOnlyFromAShortSpan) {
    for (const EditState& site : stuntSites()) {
        EditState state = site;
        EXPECT_EQ(insertStunt(state, GetParam()), site == stuntSites()[1] ? StuntPlace::InSpan : StuntPlace::OnDetour);
        deleteSelected(state);
        EXPECT_TRUE(haveSameLines(state.layout, site.layout));
    }
}

TEST_P(Stunts, LeaveTheStartLineAndLaterObjectsInTheirPlaces) {
    EditState state = {hexagonLap(), Selection::ofCorners({1})};
    state.layout.start = 700.0;
    state.layout.objects = {{.model = "cone", .anchor = Anchor::Road, .distance = 600.0}};
    const BuiltRoad before(state.layout, {});
    insertStunt(state, GetParam());
    const BuiltRoad after(state.layout, {});
    EXPECT_LT(glm::distance(after.pointAt(state.layout.start.value()).position, before.pointAt(700.0).position), 2.0);
    EXPECT_LT(glm::distance(after.pointAt(state.layout.objects[0].distance).position, before.pointAt(600.0).position),
              3.0);
}

TEST_P(Stunts, AreRefusedWhereTheyWouldCrossTheRoadOnEitherSide) {
    EditState state = {layoutFrom("closed: no\nradius: 30\n-300 100\n300 100\n300 0\n60 0\n-60 0\n-300 0\n-300 -100\n"
                                  "300 -100\n"),
                       Selection::ofCorners({3})};
    EXPECT_THROW(insertStunt(state, GetParam()), Error);
}

INSTANTIATE_TEST_SUITE_P(Each, Stunts, testing::Values(Stunt::Loop, Stunt::Jump, Stunt::Corkscrew));

TEST(BankedBend, LeansIntoTheTurnAndKeepsTheLine) {
    for (EditState state : stuntSites()) {
        const double turn = turnAt(state.layout, state.selection.corners().front());
        const double length = smooth(state.layout).track.length();
        insertBankedBend(state);
        expectSoundAndDrivable(state.layout);
        EXPECT_NEAR(smooth(state.layout).track.length(), length, 0.01 * length);
        double inward = 0.0;
        for (const Corner& corner : state.layout.corners) {
            EXPECT_GE(corner.bank * turn, 0.0);
            inward = std::max(inward, std::abs(corner.bank));
        }
        EXPECT_NEAR(inward, length > 400.0 ? 22.0 : 12.5, 0.5) << "a short road has less room to twist in";
    }
}

TEST(BankedBend, KeepsTheLineBetweenTwoStraights) {
    EditState state = {layoutFrom("closed: no\n0 0 straight\n400 0 straight\n400 400\n"), Selection::ofCorners({1})};
    insertBankedBend(state);
    expectSoundAndDrivable(state.layout);
    const Bounds bounds = BuiltRoad(state.layout, {}).bounds();
    EXPECT_LT(bounds.high.z, 2.0);
    EXPECT_LT(bounds.high.x, 402.0);
}

TEST(BankedBend, IsRefusedOnAStraight) {
    EditState state = {layoutFrom("closed: no\n0 0\n100 0\n200 0\n"), Selection::ofCorners({1})};
    EXPECT_THROW(insertBankedBend(state), Error);
}

} // namespace
} // namespace camber::editor
