#include "smoother/smooth.hpp"
#include "tests/smoother/land/ground_faults.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/seeded_branches.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::Contains;
using testing::Field;
using testing::IsEmpty;

/// Two straights of 700 m, joined by hairpins, driven anticlockwise: the right is the outside.
constexpr std::string_view kPaperclip = "0 0\n350 0\n700 0\n740 40\n700 80\n350 80\n0 80\n-40 40\n";

Track circuitFrom(std::string_view header, std::string_view corners = kPaperclip) {
    Track track = smooth(layoutFrom("ground: flat\n" + std::string(header) + std::string(corners))).track;
    EXPECT_THAT(groundFaults(track), IsEmpty());
    return track;
}

const RunoffSlice& sliceNear(const Track& track, std::size_t side, float x, float z) {
    return *std::ranges::min_element(track.runoffs[side], {}, [&](const RunoffSlice& slice) {
        return std::hypot(slice.edge.x - x, slice.edge.z - z);
    });
}

float widthOf(const RunoffSlice& slice) {
    return std::hypot(slice.rim.x - slice.edge.x, slice.rim.z - slice.edge.z);
}

Mesh partOfLand(const Track& track, const MeshPart& part) {
    Mesh mesh = {.positions = track.ground.positions};
    const auto first = track.ground.triangles.begin() + static_cast<std::ptrdiff_t>(part.firstTriangle);
    mesh.triangles.assign(first, first + static_cast<std::ptrdiff_t>(part.triangleCount));
    return mesh;
}

/// Of the land, this share of the way from the road's edge to the rim.
std::optional<Material> materialAt(const Track& track, const RunoffSlice& slice, float share) {
    for (const MeshPart& part : track.ground.parts) {
        const Mesh mesh = partOfLand(track, part);
        if (!Sheet(mesh).heightsAt(slice.edge + share * (slice.rim - slice.edge)).empty()) {
            return part.material;
        }
    }
    return std::nullopt;
}

/// m of the lap's two sides along which the land just within the rim is not what the slices say.
double metresOfWrongVerge(const Track& track) {
    double metres = 0.0;
    for (const MeshPart& part : track.ground.parts) {
        const Mesh mesh = partOfLand(track, part);
        const Sheet sheet(mesh);
        for (const std::vector<RunoffSlice>& slices : track.runoffs) {
            for (std::size_t index = 1; index < slices.size(); ++index) {
                const RunoffSlice& from = slices[index - 1];
                const RunoffSlice& to = slices[index];
                const Material wanted = from.verge == Surface::Asphalt ? Material::Tarmac : materialOf(from.verge);
                const bool isOnBridge = std::min(widthOf(from), widthOf(to)) == 0.0F;
                if (!isOnBridge && part.material != wanted && part.material != Material::Rock &&
                    part.material != Material::Concrete &&
                    !sheet.heightsAt(glm::mix(from.edge + to.edge, from.rim + to.rim, 0.97F) / 2.0F).empty()) {
                    metres += to.distance - from.distance;
                }
            }
        }
    }
    return metres;
}

std::size_t looseEndsOf(const Track& track) {
    return std::ranges::count_if(track.barrierLines, [&track](const BarrierLine& line) {
        return std::ranges::none_of(
            track.barrierLines, [&line](const BarrierLine& next) { return next.points.front() == line.points.back(); });
    });
}

std::size_t barrierPointsOnRoad(const Track& track) {
    std::vector<Sheet> roads = {Sheet(track.road)};
    for (const Branch& branch : track.branches) {
        roads.emplace_back(branch.surface);
    }
    std::size_t count = 0;
    for (const BarrierLine& line : track.barrierLines) {
        for (std::size_t point = 1; point < line.points.size(); ++point) {
            for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
                const glm::vec3 foot = glm::mix(line.points[point - 1], line.points[point], share);
                for (const Sheet& road : roads) {
                    count += std::ranges::count_if(road.heightsAt(foot),
                                                   [&foot](double height) { return std::abs(height - foot.y) < 1.5; });
                }
            }
        }
    }
    return count;
}

TEST(Runoff, AutoPutsGravelAndTyresWhereACarArrivesFastAndArmcoAlongStraights) {
    const Track track = circuitFrom("start: 80\n");
    const RunoffSlice& outside = sliceNear(track, kRightSide, 735.0F, -10.0F);
    EXPECT_GT(widthOf(outside), 20.0F);
    EXPECT_EQ(outside.barrier, Barrier::Tyres);
    EXPECT_EQ(materialAt(track, outside, 0.02F), Material::Grass);
    EXPECT_EQ(materialAt(track, outside, 0.7F), Material::Gravel);
    EXPECT_EQ(materialAt(track, outside, 1.1F), Material::Grass);
    const RunoffSlice& straight = sliceNear(track, kLeftSide, 350.0F, 0.0F);
    EXPECT_NEAR(widthOf(straight), 6.0F, 0.1F);
    EXPECT_EQ(straight.barrier, Barrier::Armco);
    EXPECT_EQ(materialAt(track, straight, 0.7F), Material::Grass);
    EXPECT_EQ(looseEndsOf(track), 0U);
}

TEST(Runoff, AnAutomaticTrapRunsOnIntoGravelThatWasAskedFor) {
    const Track track =
        circuitFrom("start: 80\n", "0 0\n350 0\n700 0\n740 40 verge-right=gravel\n700 80\n350 80\n0 80\n-40 40\n");
    for (const float z : {-34.0F, -38.0F, -42.0F}) {
        EXPECT_EQ(materialAt(track, sliceNear(track, kRightSide, 746.0F, z), 0.4F), Material::Gravel) << z;
    }
}

TEST(Runoff, TheLandHasTheVergesThatThePlanShows) {
    // Inside a tight bend two stretches of run-off overlap, and only one can have its way.
    constexpr double kOverlapMetres = 30.0;
    for (unsigned seed = 0; seed < numberFromEnvironment("CAMBER_LAYOUTS", 8); ++seed) {
        Layout layout = layoutWithBranch(seed);
        layout.branches.clear();
        layout.ground = "flat";
        layout.theme = LandTheme::Bare;
        Dice dice(seed);
        for (Corner& corner : layout.corners) {
            for (Roadside& side : corner.sides) {
                if (dice.chance(0.3)) {
                    side.verge = dice.chance(0.6) ? Verge::Gravel : dice.chance(0.5) ? Verge::Sand : Verge::Asphalt;
                }
            }
        }
        EXPECT_LT(metresOfWrongVerge(smooth(layout).track), kOverlapMetres) << "seed " << seed;
    }
}

TEST(Runoff, TheBarrierStandsBehindATrapBesideAStraightDueEast) {
    const Track track =
        smooth(layoutFrom("up: y\nlevel: 6\nground: land\npit: left\n"
                          "-176.8 0 145.2 radius=36 straight\n175.2 0 145.2 radius=40\n223.2 0 89.2\n"
                          "159.2 0 17.2\n95.2 0 5.2\n83.2 0 -66.8\n-8.8 8.1 -162.8\n-80.8 0 -126.8\n-220.8 0 81.2\n"))
            .track;
    const RunoffSlice& trap = sliceNear(track, kRightSide, -94.0F, 151.0F);
    ASSERT_EQ(trap.verge, Surface::Gravel);
    for (const BarrierLine& line : track.barrierLines) {
        for (const glm::vec3& point : line.points) {
            EXPECT_GT(glm::distance(point, glm::mix(trap.edge, trap.rim, 0.25F)), 5.0F);
        }
    }
}

TEST(Runoff, ASpansOwnFiguresHoldOnItsSideAloneAndBlendIntoTheNext) {
    Layout layout = layoutFrom("ground: land\nclosed: no\n0 0\n200 0\n400 0\n600 0\n");
    layout.corners[1].sides[kRightSide] = {Runoff{30.0}, Verge::Asphalt, Barrier::Concrete};
    layout.sides[kLeftSide] = {Runoff{2.0}, Verge::Sand, Barrier::None};
    const Track track = smooth(layout).track;
    const RunoffSlice& wide = sliceNear(track, kRightSide, 300.0F, 0.0F);
    EXPECT_NEAR(widthOf(wide), 30.0F, 0.01F);
    EXPECT_NEAR(wide.rim.y, wide.edge.y, 1.5F);
    EXPECT_EQ(materialAt(track, wide, 0.01F), Material::Tarmac);
    EXPECT_EQ(materialAt(track, sliceNear(track, kRightSide, 420.0F, 0.0F), 0.5F), Material::Grass);
    EXPECT_NEAR(widthOf(sliceNear(track, kLeftSide, 300.0F, 0.0F)), 2.0F, 0.01F);
    EXPECT_EQ(materialAt(track, sliceNear(track, kLeftSide, 300.0F, 0.0F), 0.5F), Material::Sand);
    for (std::size_t slice = 1; slice < track.runoffs[kRightSide].size(); ++slice) {
        const RunoffSlice& from = track.runoffs[kRightSide][slice - 1];
        const RunoffSlice& to = track.runoffs[kRightSide][slice];
        EXPECT_LT(std::abs(widthOf(to) - widthOf(from)), 0.65 * (to.distance - from.distance));
    }
    ASSERT_THAT(track.barrierLines, Contains(Field(&BarrierLine::kind, Barrier::Concrete)));
    for (const BarrierLine& line : track.barrierLines) {
        EXPECT_GT(line.points.front().z, 0.0F) << "the left has no barrier";
        EXPECT_GT(line.points.front().x, line.points.back().x) << "the run-off is on the line's right";
    }
}

TEST(Runoff, TwoStretchesShareTheSpaceBetweenThemAndKeepABarrierEach) {
    Layout layout = layoutFrom("ground: flat\n" + std::string(kPaperclip));
    layout.sides[kLeftSide].runoff = Runoff{100.0};
    const Track track = smooth(layout).track;
    const RunoffSlice& south = sliceNear(track, kLeftSide, 350.0F, 0.0F);
    const RunoffSlice& north = sliceNear(track, kLeftSide, 350.0F, -80.0F);
    EXPECT_NEAR(widthOf(south), widthOf(north), 0.1F);
    EXPECT_NEAR(south.rim.z - north.rim.z, 2.0F, 0.6F);
    EXPECT_EQ(looseEndsOf(track), 0U);
}

TEST(Runoff, BarriersOpenAtALevelCrossingAndStayWhole) {
    Layout layout = caseLayout("figure-eight");
    layout.ground = "land";
    std::ranges::for_each(layout.corners, [](Corner& corner) { corner.position.y = 0.0; });
    const Track track = smooth(layout).track;
    EXPECT_EQ(barrierPointsOnRoad(track), 0U);
    EXPECT_EQ(looseEndsOf(track), 0U);
}

TEST(Runoff, ABarrierClosesInToMeetAParapetAndAWall) {
    const Track track = circuitFrom("closed: no\n", "0 0\n200 0 bridge\n350 0\n600 0 walls=both\n700 0\n");
    std::vector<float> ends;
    for (const BarrierLine& line : track.barrierLines) {
        for (const glm::vec3& end : {line.points.front(), line.points.back()}) {
            if (end.x > 1.0F) {
                EXPECT_LT(std::abs(end.z), 6.85F) << end.x;
                ends.push_back(std::round(end.x));
            }
        }
    }
    EXPECT_THAT(ends, testing::UnorderedElementsAre(200, 200, 350, 350, 600, 600));
}

TEST(Runoff, TheThemeGivesTheLandItsSurface) {
    Layout layout = layoutFrom("ground: flat\nclosed: no\n0 0\n200 0\n");
    for (const auto& [theme, material] :
         {std::pair(LandTheme::Desert, Material::Sand), std::pair(LandTheme::Snow, Material::Snow)}) {
        layout.theme = theme;
        EXPECT_THAT(smooth(layout).track.ground.parts, testing::ElementsAre(Field(&MeshPart::material, material)));
    }
}

TEST(Runoff, BarriersOfClickedLayoutsKeepOffTheRoadAndEndOnlyWhereTheyMust) {
    const unsigned count = numberFromEnvironment("CAMBER_LAYOUTS", 12);
    unsigned judged = 0;
    for (unsigned seed = 5000; seed < 5000 + count; ++seed) {
        SCOPED_TRACE(seed);
        Layout layout = clickedLayout(seed);
        layout.ground = "land";
        for (Corner& corner : layout.corners) {
            corner.walls = Walls::None;
            corner.gap = false;
        }
        try {
            const Track track = smooth(layout).track;
            ++judged;
            EXPECT_EQ(barrierPointsOnRoad(track), 0U);
            if (track.closed && track.bridges.empty() && track.tunnels.empty()) {
                EXPECT_EQ(looseEndsOf(track), 0U);
            }
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::Not(testing::HasSubstr("no land fits")));
        }
    }
    EXPECT_GE(10 * judged, 9 * count) << "nearly every clicked layout has a road";
}

TEST(Runoff, LandAndBarriersFitRoundSeededBranches) {
    const unsigned count = numberFromEnvironment("CAMBER_LAYOUTS", 10);
    unsigned withoutBridges = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
        SCOPED_TRACE(seed);
        Layout layout = layoutWithBranch(seed);
        layout.ground = "land";
        layout.walls = Walls::None;
        try {
            const Track track = smooth(layout, {.level = 3 + static_cast<int>(seed % 4)}).track;
            EXPECT_THAT(groundFaults(track), IsEmpty());
            EXPECT_EQ(barrierPointsOnRoad(track), 0U);
            if (track.bridges.empty() && track.roadAt(1).bridges.empty()) {
                ++withoutBridges;
                EXPECT_EQ(looseEndsOf(track), track.closed ? 0U : 2U);
            }
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::Not(testing::HasSubstr("no land fits")));
        }
    }
    RecordProperty("withoutBridges", static_cast<int>(withoutBridges));
    EXPECT_GE(10 * withoutBridges, 8 * count);
}

} // namespace
} // namespace camber::test
