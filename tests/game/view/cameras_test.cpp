#include "tests/game/view/stage.hpp"

namespace camber::test {
namespace {

bool isInView(const Viewpoint& viewpoint, const Vec3& point) {
    const glm::vec2 size(kAspect, 1.0F);
    const std::optional<glm::vec2> place = Projection(viewpoint, size).toScreen(point);
    return place && *place == glm::clamp(*place, glm::vec2(0.0F), size);
}

TEST(ChaseCamera, FollowsThroughALoopWithoutAFlip) {
    Game game(caseRoad("loop"), {.robot = true, .countdown = false});
    Viewpoint last = game.cameras().viewpoint();
    float lowestUp = 1.0F;
    const bool finished = play(game, 60.0, {}, [&] {
        const Viewpoint now = game.cameras().viewpoint();
        EXPECT_GT(glm::dot(now.screenUp(), last.screenUp()), 0.99F);
        EXPECT_GT(glm::dot(now.screenRight(), last.screenRight()), 0.99F);
        EXPECT_TRUE(isInView(now, game.session().cars()[0].pose.position));
        lowestUp = std::min(lowestUp, now.screenUp().y);
        last = now;
        return game.session().race().phase() == RacePhase::Finished;
    });
    EXPECT_TRUE(finished);
    EXPECT_LT(lowestUp, -0.9F) << "it went over the top with the car";
}

TEST(DuelCameras, AllThreeKeepBothCarsInViewRoundAHairpin) {
    for (int camera = 0; camera < 3; ++camera) {
        Game game(caseRoad("stadium"),
                  {.players = 2, .robot = true, .leadMetres = 300.0, .startDistance = 540.0, .countdown = false});
        for (int change = 0; change < camera; ++change) {
            game.cameras().next();
        }
        const bool scored = play(game, 60.0, {}, [&] {
            for (const CarState& car : game.session().cars()) {
                EXPECT_TRUE(isInView(game.cameras().viewpoint(), car.pose.position)) << "camera " << camera;
            }
            return game.session().race().phase() == RacePhase::PointScored || testing::Test::HasFailure();
        });
        EXPECT_TRUE(scored);
    }
}

TEST(ThirdCamera, OrbitsTheOriginOrTheMiddleOfATrackThatIsFarFromIt) {
    const auto targetOn = [](std::string_view data) {
        Game game(roadFrom(data), {});
        game.cameras().next();
        game.cameras().next();
        return glm::dvec3(game.cameras().viewpoint().target) + game.session().track().origin;
    };
    EXPECT_LT(glm::length(targetOn("0 0\n200 0\n200 200\n0 200\n")), 0.01);
    EXPECT_LT(glm::distance(targetOn("9000 0\n9200 0\n9200 200\n9000 200\n"), Vec3(9100.0, 0.0, -100.0)), 1.0);
}

} // namespace
} // namespace camber::test
