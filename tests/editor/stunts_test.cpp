#include "editor/document/banked_bend.hpp"
#include "editor/document/stunts.hpp"
#include "game/files/car_file.hpp"
#include "game/race/robot_lap.hpp"
#include "smoother/checks/checks.hpp"
#include "tests/editor/layouts.hpp"

namespace camber::editor {
namespace {

/// Roomy and cramped; narrow and wide; flat and hilly; rounded, slippery and open.
std::vector<Draft> stuntSites() {
    return {{hexagonLap(), {1}},
            {layoutFrom("width: 22\nradius: 50\n0 0\n700 0\n700 200\n0 200\n"), {0}},
            {layoutFrom("width: 8\nsurface: dirt\n0 0 0\n90 5 20\n130 9 -70\n20 3 -110\n-50 0 -50\n"), {4}},
            {layoutFrom("closed: no\nup: y\n0 0 0\n80 0 -30\n160 4 0\n"), {1}}};
}

void expectSoundAndDrivable(const Layout& layout) {
    SCOPED_TRACE(formatData(layout));
    const Road road(layout, {});
    ASSERT_TRUE(road.exists()) << road.error()->what();
    for (const Problem& problem : findProblems(layout, road.smoothed())) {
        ADD_FAILURE() << describe(problem);
    }
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        const RobotLap lap = driveRobotLap(road.sharedTrack(), {defaultCar().spec, handling});
        EXPECT_TRUE(lap.seconds) << nameOf(handling) << " near corner " << road.cornerNearest(lap.trouble->distance) + 1
                                 << ": " << lap.trouble->reason;
    }
}

class Stunts : public testing::TestWithParam<Stunt> {};

TEST_P(Stunts, PassTheChecksAndTheRobotDrivesThem) {
    for (Draft draft : stuntSites()) {
        insertStunt(draft, GetParam());
        expectSoundAndDrivable(draft.layout);

        const Track track = smooth(draft.layout).track;
        const auto inverted = [](const glm::vec3& normal) { return normal.y < -0.9F; };
        EXPECT_EQ(std::any_of(track.road.normals.begin(), track.road.normals.end(), inverted),
                  GetParam() != Stunt::Jump);
        EXPECT_EQ(forecastRobotLap(track, {defaultCar().spec}).flights.size(), GetParam() == Stunt::Jump ? 1U : 0U);
    }
}

TEST_P(Stunts, LeaveTheOtherCornersAloneWhereThereIsRoom) {
    Draft draft = stuntSites()[1];
    EXPECT_EQ(insertStunt(draft, GetParam()), 0.0);
    EXPECT_EQ(draft.layout.corners[draft.selection.back() + 1].position, glm::dvec3(700.0, 0.0, 0.0));
    EXPECT_EQ(draft.selection.size() + 4, draft.layout.corners.size());
}

INSTANTIATE_TEST_SUITE_P(Each, Stunts, testing::Values(Stunt::Loop, Stunt::Jump, Stunt::Corkscrew));

TEST(BankedBend, LeansIntoTheTurnAndKeepsTheLine) {
    for (Draft draft : stuntSites()) {
        const double turn = turnAt(draft.layout, draft.selection.front());
        const double length = smooth(draft.layout).track.length();
        insertBankedBend(draft);
        expectSoundAndDrivable(draft.layout);
        EXPECT_NEAR(smooth(draft.layout).track.length(), length, 0.01 * length);
        double inward = 0.0;
        for (const Corner& corner : draft.layout.corners) {
            EXPECT_GE(corner.bank * turn, 0.0);
            inward = std::max(inward, std::abs(corner.bank));
        }
        EXPECT_NEAR(inward, length > 400.0 ? 22.0 : 12.5, 0.5) << "a short road has less room to twist in";
    }
}

TEST(BankedBend, IsRefusedOnAStraight) {
    Draft draft = {layoutFrom("closed: no\n0 0\n100 0\n200 0\n"), {1}};
    EXPECT_THROW(insertBankedBend(draft), Error);
}

} // namespace
} // namespace camber::editor
