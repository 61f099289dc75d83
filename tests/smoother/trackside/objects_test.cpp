#include "smoother/trackside/object_placer.hpp"
#include "tests/smoother/trackside/scenes.hpp"
#include "tests/smoother/trackside/trackside_faults.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

/// The file `shed.obj` is 4 m wide, 3 m high and 2 m deep, with its origin in its middle.
Layout withShed(Layout layout) {
    Model shed;
    shed.addBox({-2.0F, -1.5F, -1.0F}, {2.0F, 1.5F, 1.0F}, {});
    layout.assets = std::make_shared<const Assets>(Assets{{{"shed.obj", std::make_shared<const Model>(shed)}}});
    return layout;
}

void expectAt(const SceneryObject& object, const Vec3& position, const Vec3& front) {
    EXPECT_LT(glm::distance(Vec3(object.position), position), 0.02)
        << object.position.x << " " << object.position.y << " " << object.position.z;
    EXPECT_LT(glm::distance(Vec3(std::sin(object.yaw), 0.0, std::cos(object.yaw)), front), 0.01) << object.yaw;
}

TEST(Objects, EachAnchorPlacesAndTurnsItsObjectInTheSky) {
    const Track track = smooth(withShed(dragStripWith("", "[objects]\n"
                                                          "shed.obj 20 -100\n"
                                                          "shed.obj 30 7 -100 heading=90 solid=no\n"
                                                          "shed.obj at=200 side=left offset=3 scale=2\n"
                                                          "shed.obj at=300 side=right heading=90\n")))
                            .track;
    const std::vector<SceneryObject>& sheds = track.scenery.objects;
    ASSERT_EQ(sheds.size(), 4U);
    EXPECT_EQ(track.scenery.models.size(), 1U);
    expectAt(sheds[0], {20.0, 1.5, -100.0}, {0.0, 0.0, -1.0});
    expectAt(sheds[1], {30.0, 7.0, -100.0}, {1.0, 0.0, 0.0});
    expectAt(sheds[2], {-11.0, 3.0, -200.0}, {1.0, 0.0, 0.0});
    expectAt(sheds[3], {8.0, 1.5, -300.0}, {0.0, 0.0, -1.0});
    EXPECT_TRUE(sheds[0].solid);
    EXPECT_FALSE(sheds[1].solid);
    EXPECT_EQ(sheds[3].source, 3U);
}

TEST(Objects, ARowIncludesItsEndsCrossesTheFirstCornerAndNeverMeetsItself) {
    const Track track = smooth(oblongWith("", "[objects]\n"
                                              "lamp from=0 to=100 every=25\n"
                                              "cone from=1500 to=30 every=10\n"
                                              "flag from=0 to=9000 every=100\n"))
                            .track;
    EXPECT_EQ(objectsNamed(track, "lamp").size(), 5U);
    EXPECT_EQ(objectsNamed(track, "cone").size(), 1 + static_cast<std::size_t>((track.length() - 1470.0) / 10.0));
    EXPECT_EQ(objectsNamed(track, "flag").size(), static_cast<std::size_t>(std::lround(track.length() / 100.0)));
}

TEST(Objects, AFloorIsJustOverTheLandAndAChaletIsNotBuriedInASlope) {
    const Track track = smooth(withShed(dragStripWith("ground: flat\ntheme: bare\nscenery: none",
                                                      "[ground]\n120 15 -250 radius=80\n[objects]\n"
                                                      "shed.obj -60 -240\nchalet 80 -250 heading=270\n")))
                            .track;
    const SceneryObject shed = objectsNamed(track, "shed.obj").at(0);
    const float floor = shed.position.y + track.scenery.models[shed.model].model->bounds().low.y;
    EXPECT_NEAR(floor - heightsOf(track.ground, shed.position.x, shed.position.z).at(0), 0.02, 0.01);
    const glm::vec3 chalet = objectsNamed(track, "chalet").at(0).position;
    const double uphill = heightsOf(track.ground, chalet.x + 3.6, chalet.z).at(0);
    EXPECT_GT(uphill, heightsOf(track.ground, chalet.x - 3.6, chalet.z).at(0) + 1.0);
    EXPECT_NEAR(chalet.y, uphill + 0.2, 0.2);
}

TEST(Objects, OnAHillsideNoCornerIsInTheAirAndTheOffsetIsFromTheRunoff) {
    const Layout layout = withShed(dragStripWith("ground: land\ntheme: bare\nrunoff: 9\nscenery: none",
                                                 "[ground]\n90 40 -250 radius=80\n[objects]\n"
                                                 "shed.obj 60 -240 scale=3 heading=20\n"
                                                 "shed.obj at=400 side=left offset=4\n"));
    const Track track = smooth(layout).track;
    const std::vector<SceneryObject> sheds = objectsNamed(track, "shed.obj");
    ASSERT_EQ(track.scenery.objects.size(), 2U);
    const trackside::ObjectModel model = trackside::objectModelOf("shed.obj", layout.assets.get());
    const trackside::Footprint base = trackside::footprintOf(sheds[0], model.bounds);
    std::vector<double> depths;
    for (const glm::dvec2& corner : base.corners) {
        depths.push_back(heightsOf(track.ground, corner.x, corner.y).at(0) - base.low);
    }
    EXPECT_NEAR(std::ranges::min(depths), 0.0, 0.05);
    EXPECT_GT(std::ranges::max(depths), 1.0);
    EXPECT_NEAR(sheds[1].position.x, -(6.0 + 9.0 + 4.0 + 1.0), 0.02);

    // As the editor does, with nothing but the finished track.
    const trackside::ObjectPlacer placer(
        track, [&track](const glm::dvec2& point) { return heightsOf(track.ground, point.x, point.y).at(0); });
    EXPECT_LT(glm::distance(placer.place(layout.objects[1], model).at(0).position, sheds[1].position), 0.001F);
}

TEST(Objects, AnUnknownNameOrAMissingFileGetsAPlaceholder) {
    const SmoothedRoad road = smooth(dragStripWith("", "[objects]\ngranstand 50 0\ngone.glb 90 0\nTree -50 0\n"));
    EXPECT_EQ(objectsNamed(road.track, "placeholder").size(), 2U);
    EXPECT_EQ(objectsNamed(road.track, "tree").size(), 1U);
    ASSERT_EQ(road.warnings.size(), 1U);
    EXPECT_EQ(road.warnings[0].code, "unknown-object");
    EXPECT_THAT(road.warnings[0].cure, HasSubstr("grandstand"));
}

TEST(Objects, OnlyWhatACarWouldHitIsOnTheRoad) {
    const Layout layout = withShed(dragStripWith("", "[objects]\n"
                                                     "footbridge at=100\n"
                                                     "shed.obj 0 5 -150\n"
                                                     "shed.obj 0 -5 -170\n"
                                                     "shed.obj at=200 offset=0\n"
                                                     "cone from=300 to=400 every=10 offset=-3\n"
                                                     "shed.obj 0 -450 scale=20\n"
                                                     "lamp at=700 offset=5\n"));
    const SmoothedRoad road = smooth(layout);
    std::vector<std::pair<std::string, std::size_t>> found;
    for (const Problem& problem : findProblems(layout, road)) {
        found.emplace_back(problem.code, problem.place.object.value());
        EXPECT_EQ(problem.place.line, layout.objects[*problem.place.object].line);
        EXPECT_TRUE(problem.position && !problem.cure.empty());
    }
    EXPECT_THAT(found, testing::ElementsAre(testing::Pair("object-on-road", 4), testing::Pair("object-on-road", 5),
                                            testing::Pair("object-misplaced", 6)));
}

TEST(Objects, ThoseFarBeyondTheLandHaveNoneToStandOn) {
    const SmoothedRoad road =
        smooth(oblongWith("ground: flat\ntheme: bare\nscenery: none",
                          "[objects]\ntree 150000 0\ntree -150000 0\ntree 0 150000\ntree -90000 -90000\n"));
    EXPECT_EQ(warningsCoded(road, "object-misplaced").size(), 4U);
}

TEST(Objects, OneOnABranchNamesIt) {
    const SmoothedRoad road = smooth(oblongWith("", "[branch Cut]\n100 0 0\n190 0 50\n200 0 100\n190 0 150\n100 0 200\n"
                                                    "[objects]\ntyre-stack 200 100\n"));
    ASSERT_EQ(warningsCoded(road, "object-on-road").size(), 1U);
    EXPECT_THAT(warningsCoded(road, "object-on-road")[0].fault, HasSubstr("Cut"));
}

TEST(Objects, TooManyAreRefusedAtTheirLine) {
    Layout layout = oblongWith("");
    layout.objects = {{.model = "cone", .anchor = Anchor::Road, .repeat = Repeat{1000.0, 0.001}, .line = 9}};
    const Error error = errorOf([&layout] { static_cast<void>(smooth(layout)); });
    EXPECT_THAT(error.what(), HasSubstr("200,000"));
    EXPECT_EQ(error.place().line, 9);
}

} // namespace
} // namespace camber::test
