#include "course/centre_line.hpp"
#include "game/view/preview.hpp"
#include "tests/game/view/land_tracks.hpp"
#include "tests/game/view/stage.hpp"
#include "trackformat/textures/noise.hpp"

namespace camber::test {
namespace {

/// Tells the open air from the inside of the land, by rays straight up and down.
class OpenAir {
public:
    explicit OpenAir(const Track& track)
        : ground_({&track.ground}), floors_({&track.ground, &track.road, &track.structures}),
          structures_({&track.structures}) {}

    [[nodiscard]] bool holds(const Vec3& point) const {
        const Ray up{point, {0.0, 1.0, 0.0}, 1e4};
        const std::optional<TriangleHit> land = ground_.findNearest(up);
        const std::optional<TriangleHit> roof = structures_.findNearest(up);
        return floors_.findNearest({point, {0.0, -1.0, 0.0}, 1e4}) &&
               (!land || (roof && roof->distance < land->distance));
    }

    /// The eye, and the corners of its near plane.
    [[nodiscard]] bool holds(const Viewpoint& view) const {
        const glm::vec3 middle = view.eye + view.nearPlane() * glm::normalize(view.target - view.eye);
        const float half = view.nearPlane() * std::tan(view.fieldOfView / 2.0F);
        const glm::vec3 right = view.screenRight() * half * kAspect;
        const glm::vec3 up = view.screenUp() * half;
        return std::ranges::all_of(
            std::array{view.eye, middle + right + up, middle + right - up, middle - right + up, middle - right - up},
            [this](const glm::vec3& point) { return holds(Vec3(point)); });
    }

    [[nodiscard]] bool isCovered(const Vec3& point) const {
        return ground_.findNearest({point, {0.0, 1.0, 0.0}, 1e4}).has_value();
    }

private:
    MeshCollider ground_;
    MeshCollider floors_;
    MeshCollider structures_;
};

TEST(CamerasOnLand, ChaseAndDuelCamerasGoThroughATunnelWithTheCars) {
    const TrackPtr track = bridgeAndTunnel();
    const OpenAir air(*track);
    const double start = track->distances[track->tunnels.at(0).first] - 60.0;
    for (const int players : {1, 2}) {
        // In the duel the first car stays behind, which sends the eye far back and high up.
        Game game(track, {.players = players,
                          .robot = true,
                          .leadMetres = 300.0,
                          .startDistance = players == 1 ? start : start + 130.0});
        int framesInside = 0;
        play(game, 20.0, {}, [&] {
            const Viewpoint view = game.cameras().viewpoint();
            EXPECT_TRUE(air.holds(view)) << players << " at " << game.session().seconds() << " s";
            framesInside += air.isCovered(view.eye) ? 1 : 0;
            return HasFailure();
        });
        EXPECT_GT(framesInside, 120) << players;
    }
}

TEST(CamerasOnLand, StayInTheOpenHoweverTheCarIsDriven) {
    const TrackPtr track = bridgeAndTunnel();
    const OpenAir air(*track);
    int timesOffRoad = 0;
    for (int run = 9; run < 240; run += 10) {
        Game game(track, {.startDistance = track->length() * run / 240.0, .countdown = false});
        for (int second = 0; second < 12; ++second) {
            const bool backs = whiteNoise(run, second / 3, 1) < 0.3F;
            const Controls controls{.throttle = backs ? 0.0 : 1.0,
                                    .brake = backs ? 1.0 : 0.0,
                                    .steer = 2.0 * whiteNoise(run, second, 2) - 1.0};
            ASSERT_FALSE(play(game, 1.0, {controls}, [&] { return !air.holds(game.cameras().viewpoint()); }))
                << "run " << run << " at " << game.session().seconds() << " s";
        }
        timesOffRoad += game.session().race().standing(0).timesOffRoad;
    }
    EXPECT_GT(timesOffRoad, 10);
}

TEST(CamerasOnLand, OrbitsCannotBeDraggedUnderTheLand) {
    const TrackPtr track = bridgeAndTunnel();
    const OpenAir air(*track);
    Game game(track, {.startDistance = middleOf(*track, track->tunnels.at(0)), .countdown = false});
    for (const CameraMode mode : {CameraMode::RoundCars, CameraMode::RoundOrigin}) {
        game.cameras().setMode(mode);
        for (int drag = 0; drag < 500; ++drag) {
            game.cameras().turn({400.0F * whiteNoise(drag, 0, 3), 400.0F * whiteNoise(drag, 1, 3) - 210.0F});
            game.cameras().zoom(drag % 40 < 20 ? -20.0F : 19.0F);
            ASSERT_TRUE(air.holds(game.cameras().viewpoint()))
                << "camera " << static_cast<int>(mode) << ", drag " << drag;
        }
    }
}

TEST(CamerasOnLand, ThePreviewsOrbitRidesOverTheLand) {
    Preview preview;
    preview.track = bridgeAndTunnel();
    preview.show(preview.track, landscapeOf(preview.track));
    const OpenAir air(*preview.track);
    int buried = 0;
    for (int look = 0; look < 6000; ++look) {
        const auto chance = [&](int which) { return whiteNoise(look, which, 4); };
        // Every other look is at a portal, where there is least room.
        const RowRange& tunnel = preview.track->tunnels.at(0);
        const double portal = preview.track->distances[look % 4 == 0 ? tunnel.first : tunnel.last];
        const double distance = look % 2 == 0 ? portal + 20.0 * chance(0) - 10.0 : preview.track->length() * chance(0);
        preview.orbit = {frameAt(*preview.track, distance).centre, 7.0F * chance(1), 3.0F * chance(2) - 1.5F,
                         4.0F * std::exp(6.0F * chance(3) * chance(4))};
        buried += air.holds(preview.orbit.viewpoint()) ? 0 : 1;
        ASSERT_TRUE(air.holds(preview.viewpoint())) << look;
    }
    EXPECT_GT(buried, 1000) << "left to itself";
}

} // namespace
} // namespace camber::test
