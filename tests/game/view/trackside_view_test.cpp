#include "course/centre_line.hpp"
#include "game/view/hud/style.hpp"
#include "game/view/track_view.hpp"
#include "tests/game/view/stage.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <QPainter>

namespace camber::test {
namespace {

constexpr const char* kLapWithPits = "pit: left\n0 0 straight\n600 0\n680 80\n600 160\n0 160\n-80 80\n";

/// Of a few pixels round a point, since textures have grain.
glm::vec3 meanColourAt(TrackView& view, const QImage& image, const glm::dvec3& point) {
    const QPoint middle = view.project(point).value().toPoint();
    glm::vec3 sum(0.0F);
    for (int index = 0; index < 9; ++index) {
        const QColor colour = image.pixelColor(middle + QPoint(index % 3 - 1, index / 3 - 1));
        sum += glm::vec3(colour.red(), colour.green(), colour.blue()) / 9.0F;
    }
    return sum;
}

/// Waits for any land, which the view makes on another thread.
QImage pictureOf(TrackView& view, Track track, const glm::dvec3& target, double range) {
    const TrackPtr shown = std::make_shared<const Track>(std::move(track));
    view.setTrack(shown);
    const auto isShown = [&] {
        return !shown->hasGround() || (view.landscape() && view.landscape()->track() == shown);
    };
    EXPECT_TRUE(eventually(isShown));
    view.lookAt(target, range);
    return view.grabFramebuffer();
}

TEST(TracksideView, ShowsRunOffsFencesObjectsShadowsAndUsersTextures) {
    Track track = *roadFrom("ground: flat\ntheme: bare\nclosed: no\nwidth: 10\nrunoff: 14\nverge-left: gravel\n"
                            "verge-right: grass\nbarrier: fence\n0 0\n0 600\n");
    track.theme = LandTheme::Meadow;
    track.scenery = {};
    const glm::dvec3 middle(0.0, 0.0, -300.0);
    TrackView view;
    view.setTrack(straightRoad(10.0));
    showOnScreen(view);
    const QImage plain = pictureOf(view, track, middle, 70.0);
    const auto colourAt = [&](const QImage& image, const glm::dvec3& offset) {
        return meanColourAt(view, image, middle + offset);
    };
    const glm::vec3 gravel = colourAt(plain, {-13.0, 0.0, 0.0});
    const glm::vec3 grass = colourAt(plain, {13.0, 0.0, 0.0});
    EXPECT_GT(gravel.r, gravel.g);
    EXPECT_GT(grass.g, grass.r + 15.0F);
    const glm::vec3 throughFence = colourAt(plain, {19.0, 2.6, 0.0});
    EXPECT_GT(throughFence.g, throughFence.b + 25.0F);

    const SightLine line = view.sightLineThrough(view.project(middle + glm::dvec3(9.0, 1.0, 4.0)).value());
    EXPECT_LT(glm::length(glm::cross(middle + glm::dvec3(9.0, 1.0, 4.0) - line.origin, line.direction)), 0.01);
    EXPECT_GT(glm::dot(middle - line.origin, line.direction), 0.0);

    // A red roof in the air, whose shadow falls 8 m to the east and 6 m to the north.
    Model roof;
    roof.addBox({-2.5F, 7.3F, -2.5F}, {2.5F, 7.5F, 2.5F}, {{1.0F, 0.0F, 0.0F}});
    track.scenery = {{{"roof.obj", std::make_shared<const Model>(roof)}},
                     {{0, middle + glm::dvec3(5.0, 0.0, 6.0) - track.origin}}};
    track.textures = {{Material::Gravel, std::make_shared<const Texture>(Texture{1, 1, {0, 0, 255, 255}})}};
    const QImage dressed = pictureOf(view, track, middle, 70.0);
    const glm::vec3 red = colourAt(dressed, {5.0, 7.5, 6.0});
    EXPECT_GT(red.r, 4.0F * red.g);
    EXPECT_LT(colourAt(dressed, {13.0, 0.0, 0.0}).g, 0.75F * grass.g);
    const glm::vec3 blue = colourAt(dressed, {-13.0, 0.0, 0.0});
    EXPECT_GT(blue.b, 4.0F * blue.r);

    const TrackPtr lap = roadFrom(kLapWithPits);
    const Track& lane = *lap->branches.at(0).way;
    const glm::dvec3 inLane = frameAt(lane, 0.2 * lane.length()).centre + lap->origin;
    const QImage inSky = pictureOf(view, *lap, inLane, 30.0);
    EXPECT_LT(meanColourAt(view, inSky, inLane).b, 140.0F) << "asphalt, and not cloud";
}

TEST(TracksideView, EachThemeHasALandOfItsOwn) {
    TrackView view;
    view.setTrack(straightRoad(10.0));
    showOnScreen(view);
    std::vector<glm::vec3> colours;
    for (const std::string_view theme : kLandThemeNames) {
        Track track = *roadFrom("ground: flat\nclosed: no\nrunoff: 2\ntheme: " + std::string(theme) + "\n0 0\n0 200\n");
        track.scenery = {};
        const glm::dvec3 beside(30.0, 0.0, -100.0);
        const QImage image = pictureOf(view, track, beside, 30.0);
        const glm::vec3 colour = meanColourAt(view, image, beside);
        for (const glm::vec3& other : colours) {
            EXPECT_GT(glm::distance(colour, other), 20.0F) << theme;
        }
        colours.push_back(colour);
    }
}

TEST(HudOnABranch, TheMapShowsIt) {
    const TrackPtr track = roadFrom("0 0\n300 0\n300 300\n0 300\n[branch Across]\n150 -37\n160 150\n150 337\n");
    const Track& way = *track->branches.at(0).way;
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Qt::black);
    const TrackPlan plan(*track, image.rect());
    QPainter painter(&image);
    plan.paint(painter, 6.0);
    EXPECT_EQ(image.pixelColor(plan.place(way.centre(way.rowCount() / 2)).toPoint()), kGold);
}

TEST(HudOnABranch, SaysWhenTheLimiterIsOnAndTheCameraFollows) {
    const TrackPtr track = roadFrom(kLapWithPits);
    Game game(track, {.robot = true, .countdown = false, .via = {0}});
    const auto showsLimiter = [&] {
        Overlays none;
        HudLayer layer;
        layer.begin({1120.0F, 720.0F}, 1.0F);
        (void)game.compose(none, layer);
        return std::ranges::any_of(layer.sprites(), [](const Sprite& sprite) {
            const glm::vec3 middle = (sprite.corners[0].position + sprite.corners[2].position) / 2.0F;
            return middle.x > 900.0F && middle.y > 480.0F && middle.y < 530.0F;
        });
    };
    EXPECT_FALSE(showsLimiter());
    const Standing& standing = game.session().race().standing(0);
    ASSERT_TRUE(play(game, 150.0, {}, [&] { return standing.speedLimit.has_value(); }));
    play(game, 3.0);
    EXPECT_TRUE(showsLimiter());
    const Pose& car = game.session().cars()[0].pose;
    const Vec3 eye = car.toLocal(game.cameras().viewpoint().eye);
    EXPECT_LT(std::abs(eye.x), 1.5);
    EXPECT_GT(eye.z, 4.0);
}

} // namespace
} // namespace camber::test
