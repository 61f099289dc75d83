#include "game/view/track_view.hpp"
#include "tests/game/view/stage.hpp"

#include <set>

namespace camber::test {
namespace {

const DriveOptions kTwoHumansAndFourRobots{
    .players = 2, .countdown = false, .mode = RaceMode::TimeTrial, .opponents = 4};

TEST(Viewports, AnyNumberAreEqualAndLieApartInsideTheWindow) {
    const QRect window(0, 0, 1279, 721);
    EXPECT_EQ(viewportArea(0, 1, window.size()), window);
    for (std::size_t count = 2; count <= 9; ++count) {
        for (std::size_t index = 0; index < count; ++index) {
            const QRect area = viewportArea(index, count, window.size());
            EXPECT_TRUE(window.contains(area));
            EXPECT_EQ(area.size(), viewportArea(0, count, window.size()).size());
            for (std::size_t other = 0; other < index; ++other) {
                EXPECT_FALSE(area.intersects(viewportArea(other, count, window.size())));
            }
        }
    }
}

TEST(Viewports, TheKindOfRaceDecidesThemAndNotTheCountOfCars) {
    const auto countFor = [](const DriveOptions& options) {
        return Game(straightRoad(12.0), options).viewports().size();
    };
    EXPECT_EQ(countFor({.players = 2}), 1U);
    EXPECT_EQ(countFor({.players = 2, .mode = RaceMode::TimeTrial}), 2U);
    EXPECT_EQ(countFor({.players = 3, .mode = RaceMode::FreeDrive}), 3U);
    EXPECT_EQ(countFor({.robot = true, .opponents = 5}), 1U);
}

TEST(Viewports, EachFollowsItsOwnHumanAndShowsEveryCarInItsOwnColour) {
    Game game(straightRoad(14.0, "dirt"), kTwoHumansAndFourRobots);
    play(game, 8.0, {{{.throttle = 0.5}, {}}});
    const std::vector<CarState>& cars = game.session().cars();
    ASSERT_GT(glm::distance(cars[0].pose.position, cars[1].pose.position), 30.0);
    Overlays overlays;
    overlays.set(Overlay::Forces, true);
    overlays.set(Overlay::Collision, true);
    HudLayer layer;
    for (const std::size_t viewport : {0, 1}) {
        layer.begin({160.0F, 45.0F}, 0.0625F);
        const Scene& scene = game.compose(overlays, layer, viewport);
        EXPECT_LT(glm::distance(Vec3(scene.viewpoint.eye), cars[viewport].pose.position), 10.0);
        std::set<float> paints;
        for (const CarInstance& car : scene.cars) {
            paints.insert(car.pieces[0].paint.r + 256.0F * car.pieces[0].paint.g);
        }
        EXPECT_EQ(paints.size(), 6U);
    }
    EXPECT_GT(game.takeSound().cars[0].speed, game.takeSound().cars[1].speed + 5.0F);
}

TEST(Viewports, TheWindowDrawsEachInItsOwnHalf) {
    TrackView view;
    view.setSoundOn(false);
    view.drive(straightRoad(14.0), kTwoHumansAndFourRobots);
    view.setPaused(true);
    showOnScreen(view);
    expectEachHalfToShowItsCar(view.grabFramebuffer());
}

} // namespace
} // namespace camber::test
