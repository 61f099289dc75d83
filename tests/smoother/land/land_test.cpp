#include "smoother/smooth.hpp"
#include "tests/smoother/land/ground_faults.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/elevation.hpp"
#include "trackformat/trk_file.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

Layout onLand(Layout layout) {
    layout.ground = "land";
    return layout;
}

/// The road with its land, which must be sound.
SmoothedRoad soundPlace(const Layout& layout, int level = kDefaultLevel) {
    SmoothedRoad road = smooth(layout, {.level = level});
    EXPECT_THAT(groundFaults(road.track), IsEmpty());
    return road;
}

double landHeight(const Track& track, double x, double z) {
    const std::vector<double> heights = Sheet(track.ground).heightsAt(glm::dvec3(x, 0.0, z) - track.origin);
    return heights.empty() ? std::nan("") : heights.back() + track.origin.y;
}

bool hasMaterial(const Mesh& mesh, Material material) {
    return std::ranges::find(mesh.parts, material, &MeshPart::material) != mesh.parts.end();
}

/// Nothing that is built stands in the space that a car drives through.
void expectClearRoad(const Track& track) {
    const Sheet structures(track.structures);
    for (const glm::uvec3& triangle : track.road.triangles) {
        const Buffer<glm::vec3>& at = track.road.positions;
        const glm::dvec3 point = (at[triangle.x] + at[triangle.y] + at[triangle.z]) / 3.0F;
        for (const double height : structures.heightsAt(point)) {
            ASSERT_TRUE(height < point.y - 0.1 || height > point.y + 3.0) << point.x << ' ' << point.z;
        }
    }
}

TEST(Land, FitsEveryCaseAndSample) {
    std::size_t count = 0;
    for (const char* folder : {"tests/cases", "samples/tracks"}) {
        for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(sourcePath(folder))) {
            SCOPED_TRACE(file.path());
            Layout layout = readData(file.path()).layout;
            layout.ground = count++ % 2 == 0 ? "land" : "flat";
            soundPlace(layout, 2 + static_cast<int>(count % 5));
        }
    }
    EXPECT_GE(count, 20U);
}

TEST(Land, FitsNearlyEveryClickedLayoutAndNamesACornerInTheRest) {
    const unsigned count = numberFromEnvironment("CAMBER_LAYOUTS", 30);
    unsigned sound = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
        SCOPED_TRACE(seed);
        try {
            soundPlace(onLand(clickedLayout(seed)), 2 + static_cast<int>(seed % 5));
            ++sound;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::ContainsRegex("corner [0-9]+"));
        }
    }
    RecordProperty("sound", static_cast<int>(sound));
    EXPECT_GE(100 * sound, 99 * count);
}

TEST(Land, FitsAHairpinWhoseInnerEdgeRisesOnTheSpot) {
    soundPlace(
        layoutFrom(
            "ground: land\nhills: 0\nwidth: 8\n291.1 11.7 3.1 width=24 radius=17\n"
            "246.4 1.9 146.1 bank=-2 radius=55\n57.2 12.6 201.3\n-225 4.8 -78.3\n65.3 12.2 -222.8\n258.4 0.6 -111.6\n"),
        5);
}

TEST(Land, FitsStuntsThatDipIntoIt) {
    Layout layout = onLand(readData(sourcePath("samples/tracks/track08.data")).layout);
    for (Corner& corner : layout.corners) {
        corner.position.y *= corner.bank < -60.0 ? 0.3 : 1.0;
    }
    soundPlace(layout, 5);
}

TEST(Land, TheJudgeSeesEachKindOfFault) {
    const Track sound = smooth(layoutFrom("ground: flat\n0 0\n200 0\n100 150\n")).track;
    Track shifted = sound;
    Track sunk = sound;
    for (std::size_t vertex = 0; vertex < sound.ground.positions.size(); ++vertex) {
        shifted.ground.positions[vertex].x += 2.0F;
        sunk.ground.positions[vertex].y -= 0.06F;
    }
    EXPECT_THAT(groundFaults(shifted), Contains(HasSubstr("covers the road")));
    EXPECT_THAT(groundFaults(sunk), Contains(HasSubstr("lip")));
    Track torn = sound;
    glm::uvec3& triangle = *std::ranges::find_if(torn.ground.triangles, [&torn](const glm::uvec3& candidate) {
        return glm::distance(torn.ground.positions[candidate.x], {100.0F, 0.0F, -50.0F}) < 30.0F;
    });
    std::swap(triangle.x, triangle.y);
    EXPECT_THAT(groundFaults(torn), Contains(HasSubstr("faces down")));
    triangle = {0, 0, 0};
    EXPECT_THAT(groundFaults(torn), Contains(HasSubstr("crack")));
}

TEST(Land, LeavesTheRoadAsItIsInTheSky) {
    const Track sky = smooth(caseLayout("plateau")).track;
    const Track land = smooth(onLand(caseLayout("plateau"))).track;
    EXPECT_FALSE(sky.hasGround());
    EXPECT_EQ(land.road, sky.road);
    EXPECT_FALSE(smooth(onLand(caseLayout("plateau")), {.roadOnly = true}).track.hasGround());
}

TEST(Land, IsVersion2AndReadsBackTheSameWithAnyNumberOfThreads) {
    const Layout layout = onLand(caseLayout("figure-eight"));
    const Track track = smooth(layout, {.threads = 1}).track;
    const std::string bytes = formatTrk(track);
    EXPECT_THAT(bytes, HasSubstr(R"("version":2)"));
    EXPECT_EQ(bytes, formatTrk(smooth(layout, {.threads = 2}).track));
    EXPECT_EQ(parseTrk(bytes), track);
    EXPECT_THAT(formatTrk(smooth(caseLayout("figure-eight")).track), HasSubstr(R"("version":1)"));
    EXPECT_THAT(formatTrk(smooth(layoutFrom("surface: snow\n0 0\n200 0\n100 150\n")).track),
                HasSubstr(R"("version":2)"));
}

TEST(Land, FlatIsAPlainLevelWithTheLowestRoad) {
    const Track track = soundPlace(layoutFrom("ground: flat\n0 3 0\n200 3 0\n200 8 -150\n0 8 -150\n")).track;
    EXPECT_NEAR(landHeight(track, 100.0, -75.0), 3.0, 1e-3);
    EXPECT_NEAR(landHeight(track, 2500.0, 900.0), 3.0, 1e-3);
    EXPECT_THAT(track.bridges, IsEmpty());
}

TEST(Land, HillsAndSeedVaryOnlyTheLandAwayFromTheRoad) {
    const std::string road = "closed: no\n0 0\n600 0\n";
    const Track level = soundPlace(layoutFrom("ground: land\nhills: 0\n" + road)).track;
    const Track first = soundPlace(layoutFrom("ground: land\n" + road)).track;
    const Track second = soundPlace(layoutFrom("ground: land\nseed: 2\n" + road)).track;
    EXPECT_NEAR(landHeight(level, 300.0, 250.0), 0.0, 1e-3);
    EXPECT_GT(std::abs(landHeight(first, 300.0, 250.0) - landHeight(second, 300.0, 250.0)), 0.5);
    EXPECT_NEAR(landHeight(first, 300.0, 10.0), 0.0, 0.2);
}

TEST(Land, PassesThroughItsGroundPointsEvenWhereTheyOverlap) {
    const Track track = soundPlace(layoutFrom("ground: land\nclosed: no\n0 0\n600 0\n[ground]\n"
                                              "200 40 -120 radius=80\n240 25 -130 radius=80\n400 -15 900 radius=30\n"))
                            .track;
    EXPECT_NEAR(landHeight(track, 200.0, -120.0), 40.0, 0.01);
    EXPECT_NEAR(landHeight(track, 240.0, -130.0), 25.0, 0.01);
    EXPECT_NEAR(landHeight(track, 400.0, 900.0), -15.0, 0.01);
}

TEST(Land, AnEditChangesOnlyTheLandNearby) {
    Layout layout = onLand(layoutFrom("closed: no\n0 0 0\n300 5 0\n600 9 40\n900 3 0\n1200 0 0\n1500 4 0\n1800 4 0\n"));
    const Track before = smooth(layout).track;
    layout.corners.back().position += glm::dvec3(0.0, 3.0, 60.0);
    const Track after = smooth(layout).track;
    EXPECT_NEAR(landHeight(after, 300.0, 80.0), landHeight(before, 300.0, 80.0), 0.05);
    EXPECT_GT(std::abs(landHeight(after, 1790.0, 50.0) - landHeight(before, 1790.0, 50.0)), 0.5);
}

TEST(Land, AMountainsideCarriesOnAboveAndBelowTheRoad) {
    Layout layout = readData(sourcePath("samples/tracks/track05.data")).layout;
    layout.ground = "land";
    layout.hills = 0.0;
    const Track track = soundPlace(layout).track;
    EXPECT_LT(landHeight(track, 170.0, 300.0), -10.0);
    EXPECT_GT(landHeight(track, 250.0, -750.0), 102.0);
}

TEST(Land, FitsARoadFarFromZero) {
    Layout layout = onLand(caseLayout("figure-eight"));
    for (Corner& corner : layout.corners) {
        corner.position += glm::dvec3(500'000.0, 1200.0, -5'400'000.0);
    }
    EXPECT_NEAR(landHeight(soundPlace(layout).track, 500'100.0, -5'400'000.0), 1204.0, 3.0);
}

TEST(Land, RefusesARoadPastItsLimit) {
    const Layout layout = layoutFrom("ground: land\n0 0\n120000 0\n60000 100000\n");
    EXPECT_THAT(errorOf([&] { std::ignore = smooth(layout); }).what(), HasSubstr("limit of 300 km"));
}

TEST(Land, RefusesARoadThatAMistypedCornerDoublesBackForKilometres) {
    const Layout layout = layoutFrom("ground: land\nlevel: 2\n0 0\n420 0\n500 190\n180 260\n-80000 210\n");
    EXPECT_THAT(errorOf([&] { std::ignore = smooth(layout); }).what(),
                testing::AllOf(HasSubstr("doubles back"), HasSubstr("corner 4")));
}

TEST(Bridges, TheUpperRoadOfACrossingIsOneWithPiersClearOfTheLower) {
    const Track track = soundPlace(onLand(caseLayout("figure-eight"))).track;
    ASSERT_THAT(track.bridges, SizeIs(1));
    EXPECT_TRUE(holdsStep(track.bridges, 4 * track.stepsPerSpan()));
    EXPECT_LT(track.distances[track.bridges[0].last] - track.distances[track.bridges[0].first], 100.0);
    const float lowest = std::ranges::min(track.structures.positions, {}, &glm::vec3::y).y;
    EXPECT_LT(lowest, 2.0F) << "no pier reaches the land";
    expectClearRoad(track);
}

TEST(Bridges, ACrossingOnTheLevelNeedsNone) {
    Layout layout = onLand(caseLayout("figure-eight"));
    std::ranges::for_each(layout.corners, [](Corner& corner) { corner.position.y = 0.0; });
    EXPECT_THAT(soundPlace(layout).track.bridges, IsEmpty());
}

TEST(Bridges, HighRoadIsOneUnlessThatIsForbidden) {
    Layout layout = layoutFrom("ground: flat\nclosed: no\n0 0 0\n200 15 0\n400 15 0\n600 0 0\n");
    const Track bridged = soundPlace(layout).track;
    EXPECT_THAT(bridged.bridges, SizeIs(1));
    EXPECT_NEAR(landHeight(bridged, 300.0, 0.0), 0.0, 0.01) << "the land rose to meet the bridge";
    std::ranges::for_each(layout.corners, [](Corner& corner) { corner.bridge = false; });
    const Track banked = soundPlace(layout).track;
    EXPECT_THAT(banked.bridges, IsEmpty());
    EXPECT_NEAR(landHeight(banked, 300.0, 9.0), 15.0, 0.2);
    EXPECT_NEAR(landHeight(banked, 300.0, 60.0), 0.0, 0.01);
}

TEST(Bridges, OneThatEndsInAFineBendEndsWhereItWasAskedTo) {
    const Track track =
        soundPlace(layoutFrom("ground: flat\nclosed: no\n0 0\n40 0\n60 15 bridge\n65 40\n50 60\n0 60\n"), 7).track;
    EXPECT_THAT(track.bridges, testing::ElementsAre(RowRange{256, 384}));
}

TEST(Bridges, AForcedOneGetsAValley) {
    const Track track = soundPlace(layoutFrom("ground: land\nclosed: no\n0 0\n200 0 bridge\n350 0\n600 0\n")).track;
    EXPECT_THAT(track.bridges, testing::ElementsAre(RowRange{16, 32}));
    EXPECT_LT(landHeight(track, 275.0, 0.0), -8.0);
    expectClearRoad(track);
}

TEST(Bridges, OneThatCannotBeForbiddenIsAWarning) {
    Layout layout = onLand(caseLayout("figure-eight"));
    std::ranges::for_each(layout.corners, [](Corner& corner) { corner.bridge = false; });
    EXPECT_THAT(soundPlace(layout).warnings, Contains(Field(&Warning::code, "bridge-needed")));
}

TEST(Bridges, ALoopIsOneAndAJumpHasAPit) {
    const Track loop = soundPlace(onLand(caseLayout("loop"))).track;
    EXPECT_TRUE(holdsStep(loop.bridges, 7 * loop.stepsPerSpan()));
    EXPECT_LT(landHeight(soundPlace(onLand(caseLayout("jump"))).track, 232.0, 0.0), -1.0);
}

TEST(Tunnels, AForcedOneHasLandOverItAndOpenMouths) {
    for (const char* ground : {"land", "flat"}) {
        Layout layout = layoutFrom("closed: no\n0 0 0\n200 0 0 tunnel\n350 4 -30 12 10\n600 0 0\n");
        layout.ground = ground;
        const Track track = soundPlace(layout).track;
        ASSERT_THAT(track.tunnels, testing::ElementsAre(RowRange{16, 32}));
        const Sheet land(track.ground);
        for (std::size_t row = 16; row < 32; ++row) {
            for (const double share : {0.01, 0.1, 0.5, 0.99}) {
                const glm::dvec3 point = glm::mix(track.centre(row), track.centre(row + 1), share);
                EXPECT_THAT(land.heightsAt(point), testing::Each(testing::Gt(point.y + 6.0))) << row;
            }
        }
        EXPECT_THAT(land.heightsAt(track.centre(24)), testing::Not(IsEmpty()));
        EXPECT_TRUE(hasMaterial(track.structures, Material::Lamp));
        expectClearRoad(track);
    }
}

TEST(Tunnels, TheShouldersMeetTheRoadAtEveryRowOfAFineBend) {
    const Track track = soundPlace(layoutFrom("ground: flat\nclosed: no\n0 0\n60 0 tunnel\n85 20\n85 80\n"), 7).track;
    const Sheet structures(track.structures);
    for (std::size_t row = 129; row < 256; ++row) {
        const glm::dvec3 beside = glm::mix(glm::dvec3(track.centre(row)), glm::dvec3(track.left(row)), 1.0001);
        EXPECT_THAT(structures.heightsAt(beside), Contains(testing::DoubleNear(0.0, 1e-3))) << row;
    }
}

TEST(Tunnels, DeepRoadIsOneUnlessThatIsForbidden) {
    Layout layout = layoutFrom("ground: flat\nclosed: no\n0 0\n600 0\n[ground]\n300 40 0 radius=150\n");
    EXPECT_THAT(soundPlace(layout).track.tunnels, SizeIs(1));
    layout.corners[0].tunnel = false;
    const Track cutting = soundPlace(layout).track;
    EXPECT_THAT(cutting.tunnels, IsEmpty());
    EXPECT_TRUE(hasMaterial(cutting.ground, Material::Rock));
}

TEST(Tunnels, RoadOverOneNeedsNoBridge) {
    Layout layout = onLand(caseLayout("figure-eight"));
    std::ranges::for_each(layout.corners, [](Corner& corner) { corner.position.y *= 1.6; });
    layout.corners.front().tunnel = true;
    layout.corners.back().tunnel = true;
    const Track track = soundPlace(layout).track;
    EXPECT_THAT(track.bridges, IsEmpty());
    EXPECT_THAT(track.tunnels, SizeIs(2)) << "it crosses the start";
}

TEST(Tunnels, OneWithNoRoomForItsRoofIsLeftOpenWithAWarning) {
    Layout layout = onLand(caseLayout("figure-eight"));
    for (Corner& corner : layout.corners) {
        corner.position.y /= 2.0;
        corner.tunnel = true;
    }
    EXPECT_THAT(soundPlace(layout).warnings, Contains(Field(&Warning::code, "tunnel-cramped")));
}

TEST(Land, StackedStretchesGetARetainingWall) {
    const Track track = soundPlace(layoutFrom("ground: land\nclosed: no\nwidth: 8\n0 0 0\n100 2 0\n200 4 0\n230 6 -20\n"
                                              "200 8 -12\n100 12 -12\n0 16 -12\n"))
                            .track;
    EXPECT_TRUE(hasMaterial(track.ground, Material::Concrete));
    EXPECT_FALSE(holdsStep(track.bridges, 5 * track.stepsPerSpan()));
}

/// A slope that rises eastward by 1 in 20, from 100 m at x = 0.
std::shared_ptr<const Elevation> slopeInCellsOf(double metres) {
    constexpr int kColumns = 101;
    std::vector<float> heights;
    for (int index = 0; index < kColumns * kColumns; ++index) {
        const int cellsEast = index % kColumns - kColumns / 2;
        heights.push_back(static_cast<float>(100.0 + cellsEast * metres / 20.0));
    }
    return std::make_shared<Elevation>(glm::dvec2(-50.0 * metres), metres, kColumns, heights);
}

TEST(Land, ACoarseElevationFileBendsToTheRoadAndAFineOneDoesNot) {
    Layout layout = layoutFrom("closed: no\n0 112 0\n400 132 0\n");
    layout.ground = "slope.asc";
    layout.elevation = slopeInCellsOf(90.0);
    const SmoothedRoad coarse = soundPlace(layout);
    EXPECT_THAT(coarse.track.bridges, IsEmpty());
    EXPECT_NEAR(landHeight(coarse.track, 200.0, 600.0), 110.0, 0.1);
    layout.elevation = slopeInCellsOf(10.0);
    const SmoothedRoad fine = soundPlace(layout);
    EXPECT_THAT(fine.track.bridges, SizeIs(1));
    EXPECT_THAT(fine.warnings, Contains(Field(&Warning::code, "off-the-land")));
}

} // namespace
} // namespace camber::test
