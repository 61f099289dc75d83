#include "course/centre_line.hpp"
#include "tests/game/view/stage.hpp"

namespace camber::test {
namespace {

bool isInView(const Viewpoint& viewpoint, const Vec3& point) {
    const glm::vec2 size(kAspect, 1.0F);
    const std::optional<glm::vec2> place = Projection(viewpoint, size).toScreen(point);
    return place && *place == glm::clamp(*place, glm::vec2(0.0F), size);
}

/// A human's controls that keep to the right of the road at a gentle speed.
Controls cruise(const Session& session, std::size_t car) {
    const CarState& state = session.cars()[car];
    const double ahead = session.race().standing(car).place.distance + 8.0;
    const Vec3 aim = state.pose.toLocal(frameAt(session.track(), ahead).pointAt(2.0));
    return {.throttle = state.speed() < 10.0 ? 0.5 : 0.0, .steer = std::clamp(0.4 * aim.x, -1.0, 1.0)};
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
        Game game(caseRoad("stadium"), {.players = 2, .leadMetres = 300.0, .startDistance = 540.0, .countdown = false});
        for (int change = 0; change < camera; ++change) {
            game.cameras().next();
        }
        for (int frame = 0; frame < 60 * 60 && game.session().race().phase() == RacePhase::Racing; ++frame) {
            game.advance(1.0 / 60.0, {Controls(), cruise(game.session(), 1)}, kAspect);
            for (const CarState& car : game.session().cars()) {
                ASSERT_TRUE(isInView(game.cameras().viewpoint(), car.pose.position)) << "camera " << camera;
            }
        }
        EXPECT_EQ(game.session().race().lastPoint().value().reason, PointReason::Lead);
    }
}

TEST(DuelCameras, AgainstTheRobotTheyFollowTheHumanWhoeverLeads) {
    for (const double throttle : {0.0, 1.0}) {
        // The robot slows for the first bend, and the human does not.
        Game game(roadFrom("closed: no\nwalls: both\nwidth: 40\n0 0\n0 300\n0 600\n20 640\n60 640\n80 600\n80 0\n"),
                  {.players = 2, .robot = true, .leadMetres = 300.0, .countdown = false});
        const auto humansLead = [&] { return game.session().race().lead(); };
        ASSERT_TRUE(play(game, 40.0, {{{.throttle = throttle}}}, [&] {
            return (throttle > 0.0 ? humansLead() : -humansLead()) > 30.0;
        })) << throttle;
        const glm::vec3 human = game.session().cars()[0].pose.position;
        EXPECT_LT(glm::distance(game.cameras().viewpoint().eye, human), 10.0F) << throttle;
        EXPECT_TRUE(isInView(game.cameras().viewpoint(), human));
        game.cameras().setMode(CameraMode::RoundCars);
        EXPECT_EQ(game.cameras().viewpoint().target, human);
    }
}

TEST(BonnetCamera, RidesOnTheCarAndLooksWhereItPoints) {
    Game game(caseRoad("stadium"), {.robot = true, .countdown = false});
    game.cameras().next();
    play(game, 12.0);
    const Pose& car = game.session().cars()[0].pose;
    const Viewpoint viewpoint = game.cameras().viewpoint();
    const Vec3 eye = car.toLocal(viewpoint.eye);
    EXPECT_NEAR(eye.x, 0.0, 0.01);
    EXPECT_LT(eye.z, 0.0);
    EXPECT_LT(glm::length(eye), 0.5 * game.session().carLength());
    EXPECT_GT(glm::dot(Vec3(glm::normalize(viewpoint.target - viewpoint.eye)), car.forward()), 0.99);
}

TEST(TrackCamera, OrbitsTheOriginOrTheMiddleOfATrackThatIsFarFromIt) {
    const auto targetOn = [](std::string_view data) {
        Game game(roadFrom(data), {});
        game.cameras().setMode(CameraMode::RoundOrigin);
        return glm::dvec3(game.cameras().viewpoint().target) + game.session().track().origin;
    };
    EXPECT_LT(glm::length(targetOn("0 0\n200 0\n200 200\n0 200\n")), 0.01);
    EXPECT_LT(glm::distance(targetOn("9000 0\n9200 0\n9200 200\n9000 200\n"), Vec3(9100.0, 0.0, -100.0)), 1.0);
}

} // namespace
} // namespace camber::test
