#include "course/centre_line.hpp"
#include "game/view/hud/banners.hpp"
#include "game/view/land/skyline.hpp"
#include "game/view/scene/daylight.hpp"
#include "game/view/track_view.hpp"
#include "tests/game/view/land_tracks.hpp"
#include "tests/game/view/stage.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/elevation/elevation.hpp"

#include <fmt/format.h>

namespace camber::test {
namespace {

constexpr glm::vec3 kSkyward(0.0F, 1.0F, 0.0F);

TrackPtr straightOnAPlain(double east = 0.0) {
    Track track = *roadFrom(fmt::format(
        "ground: flat\nbarrier: none\nscenery: none\ntheme: bare\nclosed: no\nwidth: 10\n{0} 0\n{0} 1000\n", east));
    track.theme = LandTheme::Meadow; // Its green, without its trees.
    return std::make_shared<const Track>(std::move(track));
}

TEST(Landscape, KnowsHowFarEachVertexIsFromTheRoadAndHidesTheRim) {
    EXPECT_EQ(landscapeOf(straightRoad(10.0)), nullptr);
    const TrackPtr track = straightOnAPlain();
    const Landscape landscape(track);
    for (const GroundVertex& vertex : landscape.ground().vertices) {
        const glm::dvec3 place = glm::dvec3(vertex.position) + track->origin;
        const double fromRoad = std::hypot(place.x, place.z - std::clamp(place.z, -1000.0, 0.0)) - 5.0;
        if (fromRoad < 3000.0) {
            ASSERT_NEAR(vertex.fromRoad, fromRoad, fromRoad < 20.0 ? 0.01 : 0.13 * fromRoad);
        }
        ASSERT_TRUE(fromRoad < 3900.0 || vertex.rim == 1.0F);
        ASSERT_TRUE(fromRoad > 2000.0 || vertex.rim == 0.0F);
        ASSERT_EQ(vertex.sea, 0.0F) << "a plain at height 0 is no sea";
        ASSERT_EQ(vertex.sun, 1.0F);
    }
}

TEST(FarWoods, StandOnTheLandFarFromTheRoadAndClearOfTheUsersObjects) {
    const std::string road = "ground: flat\nclosed: no\n0 0\n0 200\n[objects]\npit-building 500 100 scale=3\n";
    EXPECT_TRUE(Landscape(roadFrom("theme: desert\n" + road)).farWoods().triangles.empty());
    const TrackPtr track = roadFrom("theme: forest\n" + road);
    const Landscape landscape(track);
    const FarWoods& woods = landscape.farWoods();
    ASSERT_GT(woods.triangles.size(), 3'000U);
    EXPECT_LT(woods.triangles.size(), 30'000U);
    for (const FarVertex& vertex : woods.vertices) {
        const glm::dvec3 place = glm::dvec3(vertex.position) + track->origin;
        ASSERT_GT(std::hypot(place.x, place.z - std::clamp(place.z, -200.0, 0.0)), 150.0);
        ASSERT_GT(std::hypot(place.x - 500.0, place.z + 100.0), 60.0);
        ASSERT_EQ(place.y > 0.0, vertex.normal.y == 1.0F) << "its skirt is in the land, and its tip over it";
    }
}

TEST(Skyline, RisesOverTheHorizonInEveryThemeAndLeavesTheRestOfTheSky) {
    std::vector<glm::vec2> rays;
    for (int degrees = -89; degrees < 90; ++degrees) {
        const float elevation = glm::radians(static_cast<float>(degrees));
        rays.emplace_back(std::cos(elevation), std::sin(elevation));
    }
    for (std::size_t theme = 0; theme < kLandThemeNames.size(); ++theme) {
        const Skyline skyline(lookOf(static_cast<LandTheme>(theme)));
        std::vector<glm::vec3> colours(rays.size(), glm::vec3(0.0F));
        for (int bearing = 0; bearing < 44; ++bearing) {
            skyline.paint({std::cos(bearing), std::sin(bearing)}, rays, colours);
        }
        EXPECT_EQ(colours[89 - 1].r, 0.0F);
        EXPECT_GT(colours[89 + 2].r, 0.2F) << kLandThemeNames[theme];
        EXPECT_EQ(colours[89 + 15].r, 0.0F) << kLandThemeNames[theme];
    }
}

TEST(Landscape, AnElevationFilesSeaIsWater) {
    // The coast runs north and south, 400 m east of the road.
    constexpr int kColumns = 100;
    std::vector<float> heights;
    heights.reserve(kColumns * kColumns);
    for (int cell = 0; cell < kColumns * kColumns; ++cell) {
        heights.push_back(cell % kColumns < 54 ? 20.0F : 0.0F);
    }
    Layout layout = layoutFrom("ground: coast.asc\nclosed: no\n0 20 0\n0 20 -300\n");
    layout.elevation = std::make_shared<const Elevation>(glm::dvec2(-5000.0), 100.0, kColumns, heights);
    const TrackPtr track = roadOf(layout);
    const Landscape landscape(track);
    for (const GroundVertex& vertex : landscape.ground().vertices) {
        const double east = vertex.position.x + track->origin.x;
        ASSERT_TRUE(east > -600.0 || vertex.sea == 0.0F);
        ASSERT_TRUE(east < 1500.0 || vertex.sea == 1.0F);
        ASSERT_TRUE(vertex.position.y + track->origin.y < 1.0 || vertex.sea < 0.5F);
    }
}

TEST(LandLight, ABridgeShadesTheValleyAndNotItself) {
    const TrackPtr track = bridgeAndTunnel();
    const LandLight light(*track);
    const glm::vec3 deck = frameAt(*track, middleOf(*track, track->bridges.at(0))).centre;
    EXPECT_EQ(light.at(deck, kSkyward).sun, 1.0F);
    EXPECT_EQ(light.at(deck - 10.0F * kSunDirection, kSkyward).sun, 0.0F);
    EXPECT_EQ(light.at(deck - 10.0F * kSunDirection + glm::vec3(0.0F, 0.0F, 25.0F), kSkyward).sun, 1.0F);
}

TEST(LandLight, ATunnelIsIndoorsWithAPoolOfLightAtEachLamp) {
    const TrackPtr track = bridgeAndTunnel();
    const LandLight light(*track);
    const glm::vec3 inside = frameAt(*track, middleOf(*track, track->tunnels.at(0))).centre;
    EXPECT_EQ(light.at(inside, kSkyward).indoors, 1.0F);
    EXPECT_EQ(light.at(inside, kSkyward).sun, 0.0F);
    EXPECT_EQ(light.at(inside + 7.0F * kSkyward, kSkyward).indoors, 0.0F);
    EXPECT_NEAR(light.at(track->centre(track->tunnels[0].first), kSkyward).indoors, 0.0F, 1e-3F);

    const Mesh& mesh = track->structures;
    const MeshPart& lamps = mesh.parts.back();
    ASSERT_EQ(lamps.material, Material::Lamp);
    float lastPhase = 0.0F;
    constexpr std::size_t kTrianglesInLamp = 12;
    for (std::size_t first = lamps.firstTriangle; first < mesh.triangles.size(); first += kTrianglesInLamp) {
        Box lamp;
        for (const glm::uvec3& triangle : std::span(mesh.triangles).subspan(first, kTrianglesInLamp)) {
            lamp.add(mesh.positions[triangle.x]);
            lamp.add(mesh.positions[triangle.z]);
        }
        lastPhase = light.at(sphereAround(lamp).centre, -kSkyward).lampPhase;
        ASSERT_NEAR(lastPhase, std::round(lastPhase), 0.1F);
    }
    EXPECT_GT(lastPhase, 10.0F);
}

TEST(LandLight, ATunnelAcrossTheStartHasNoPortalThere) {
    const TrackPtr track = roadFrom("ground: land\n0 0 tunnel\n100 0\n200 100\n0 250\n-200 100\n-100 0 tunnel\n");
    ASSERT_EQ(track->tunnels.size(), 2U);
    const LandLight light(*track);
    const Shelter before = light.at(frameAt(*track, -2.0).centre, kSkyward);
    const Shelter after = light.at(frameAt(*track, 2.0).centre, kSkyward);
    EXPECT_EQ(before.indoors, 1.0F);
    EXPECT_EQ(after.indoors, 1.0F);
    EXPECT_NEAR(after.lampPhase - before.lampPhase, 0.5F, 0.3F);
}

TEST(SceneryOnLand, NoneIsInATunnelOrBuriedAndAGantryOnABridgeReachesTheGround) {
    // As from a file that has no scenery of its own.
    Track plain = *bridgeAndTunnel();
    plain.timing.reset();
    plain.scenery = {};
    const TrackPtr track = std::make_shared<const Track>(std::move(plain));
    Game game(track, {.startDistance = middleOf(*track, track->bridges.at(0))});
    const Scene& scene = sceneOf(game);
    ASSERT_GT(scene.scenery.size(), 20U);
    for (const Instance& prop : scene.scenery) {
        const glm::vec3 place(prop.transform[3]);
        EXPECT_GT(place.y, scene.landscape->heightAt(place).value() - 0.1F);
    }
    const Instance& gantry = scene.scenery.front();
    const Box bounds = gantry.model->bounds();
    EXPECT_LT(bounds.low.y, -8.0F);
    for (const float x : {bounds.low.x, bounds.high.x}) {
        const glm::vec3 foot = gantry.transform * glm::vec4(x, bounds.low.y, 0.0F, 1.0F);
        EXPECT_LT(foot.y, scene.landscape->heightAt(foot).value());
    }
}

TEST(LooseSurfaces, EachLeavesItsOwnMarksAndDust) {
    std::vector<glm::vec4> marks;
    std::vector<glm::vec3> dusts;
    for (const char* surface : {"grass", "gravel", "sand", "snow"}) {
        Game game(straightRoad(30.0, surface), {.countdown = false});
        play(game, 12.0, {{{.throttle = 0.5}}});
        const Scene& scene = sceneOf(game);
        ASSERT_FALSE(scene.marks.empty() || scene.particles.empty()) << surface;
        const glm::vec4 mark = scene.marks.back().colour / scene.marks.back().colour.a;
        const glm::vec3 dust = scene.particles.back().colour / scene.particles.back().colour.a;
        for (std::size_t other = 0; other < marks.size(); ++other) {
            EXPECT_GT(glm::distance(mark, marks[other]), 0.05F) << surface;
            EXPECT_GT(glm::distance(dust, dusts[other]), 0.05F) << surface;
        }
        marks.push_back(mark);
        dusts.push_back(dust);
    }
}

TEST(HudOnLand, ACarThatStraysMarksTheGrassAndIsToldWhyItIsPutBack) {
    Game game(straightOnAPlain(), {.countdown = false});
    play(game, 3.0, {{{.throttle = 0.6, .steer = 0.4}}});
    ASSERT_TRUE(play(game, 60.0, {{{.throttle = 0.6}}}, [&] { return game.banner().title == "PUT BACK"; }));
    EXPECT_EQ(game.banner().detail, "Too far from the road");
    const glm::vec4 rut = sceneOf(game).marks.back().colour;
    EXPECT_GT(rut.g, 1.3F * rut.r);
    play(game, 3.0);
    EXPECT_EQ(game.banner().title, "");
}

/// Straight on from the start is a short cut across the road's wide swerve.
TrackPtr swervingStage() {
    return roadFrom("ground: flat\nbarrier: none\nscenery: none\ntheme: bare\nclosed: no\n0 0\n0 40\n0 80\n60 110\n60 "
                    "150\n0 180\n0 220\n0 260\n0 300\n");
}

bool driveNorthUntil(Game& game, const std::function<bool()>& done) {
    for (int frame = 0; frame < 60 * 60 && !done(); ++frame) {
        const CarState& car = game.session().cars()[0];
        const Vec3 aim(-game.session().track().origin.x, car.pose.position.y, car.pose.position.z - 15.0);
        const Controls controls{.throttle = car.speed() < 15.0 ? 0.6 : 0.0,
                                .steer = std::clamp(0.2 * car.pose.toLocal(aim).x, -1.0, 1.0)};
        game.advance(1.0 / 60.0, {controls}, kAspect);
    }
    return done();
}

TEST(HudOnLand, ACutInARaceGetsNoStartLights) {
    Game game(swervingStage(), {.countdown = false, .mode = RaceMode::Laps});
    ASSERT_TRUE(driveNorthUntil(game, [&] { return game.banner().title == "CUT"; }));
    const auto spritesOf = [&](const Banner& banner) {
        HudLayer layer;
        drawBanner(layer, banner, game.session(), {});
        return layer.sprites().size();
    };
    EXPECT_EQ(spritesOf(game.banner()), spritesOf({"PUT BACK", "The car was stuck"}));
    EXPECT_LT(spritesOf(game.banner()), spritesOf({"GO!"}));
}

TEST(HudOnLand, TellsOfACutAndDoesNotCountItsTime) {
    Game game(swervingStage(), {.countdown = false});
    ASSERT_TRUE(driveNorthUntil(game, [&] { return game.banner().title == "LAP INVALID"; }));
    ASSERT_TRUE(driveNorthUntil(game, [&] { return game.session().race().phase() == RacePhase::Finished; }));
    EXPECT_EQ(game.banner().detail, "Invalid time: you cut the track");
    EXPECT_EQ(game.session().bestLapSeconds(0), std::nullopt);
}

QColor colourAt(TrackView& view, const glm::dvec3& point) {
    return view.grabFramebuffer().pixelColor(view.project(point).value().toPoint());
}

bool isGrassy(const QColor& colour) {
    return colour.green() > colour.red() && colour.green() > colour.blue() + 25;
}

TEST(PreviewOnLand, ShowsGrassBesideTheRoadAndCatchesUpWithTheLastEdit) {
    TrackView view;
    view.setTrack(straightOnAPlain());
    view.lookAt({15.0, 0.0, -500.0}, 80.0);
    showOnScreen(view);
    EXPECT_FALSE(isGrassy(colourAt(view, {2.0, 0.0, -500.0})));
    EXPECT_TRUE(isGrassy(colourAt(view, {32.0, 0.0, -500.0})));

    view.setTrack(straightOnAPlain(-20.0));
    view.setTrack(straightOnAPlain(30.0));
    EXPECT_TRUE(eventually([&] { return !isGrassy(colourAt(view, {32.0, 0.0, -500.0})); }));
    EXPECT_TRUE(isGrassy(colourAt(view, {2.0, 0.0, -500.0})));

    view.setTrack(straightRoad(10.0));
    EXPECT_FALSE(isGrassy(colourAt(view, {15.0, 0.0, -500.0}))) << "back in the sky";
}

} // namespace
} // namespace camber::test
