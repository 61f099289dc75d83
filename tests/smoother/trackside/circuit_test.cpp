#include "course/barrier_shape.hpp"
#include "smoother/trackside/barriers.hpp"
#include "smoother/trackside/object_model.hpp"
#include "tests/smoother/trackside/scenes.hpp"
#include "tests/smoother/trackside/trackside_faults.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/seeded_branches.hpp"
#include "trackformat/data_file.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>

namespace camber::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

const Track& oblongWithPits() {
    static const Track kTrack = smooth(oblongWith("ground: flat\ntheme: bare\npit: right")).track;
    return kTrack;
}

bool hasKerbAt(const Track& track, double x, double z) {
    return !heightsOf(track.kerbs, x, z).empty();
}

TEST(Kerbs, OnLandTheyLieAtTheApexAndTheExit) {
    // The first bend turns right about (270, 30), with its edges 24 m and 36 m from there.
    const Track& track = oblongWithPits();
    const auto roundBend = [&track](double radius, double degrees) {
        return hasKerbAt(track, 270.0 + radius * std::sin(glm::radians(degrees)),
                         30.0 - radius * std::cos(glm::radians(degrees)));
    };
    EXPECT_TRUE(roundBend(24.4, 47.0));
    EXPECT_FALSE(roundBend(35.6, 47.0));
    EXPECT_TRUE(hasKerbAt(track, 305.8, 70.0));
    EXPECT_FALSE(hasKerbAt(track, 294.2, 100.0));
    EXPECT_FALSE(hasKerbAt(track, 0.0, 205.8));
}

TEST(Kerbs, ASpanOverrulesTheKey) {
    const Track track =
        smooth(layoutFrom("closed: no\nkerbs: left\n0 0 0\n0 0 -100 kerbs=right\n0 0 -200 kerbs=none\n0 0 -300\n"))
            .track;
    for (const double z : {-50.0, -150.0, -250.0}) {
        EXPECT_EQ(hasKerbAt(track, -5.7, z), z == -50.0);
        EXPECT_EQ(hasKerbAt(track, 5.7, z), z == -150.0);
    }
    EXPECT_EQ(smooth(oblongWith("kerbs: none")).track.kerbs, Mesh{});
}

TEST(Barriers, EachKindIsOneUprightFaceOnItsLineWithTheRestBehind) {
    for (const Barrier kind : {Barrier::Armco, Barrier::Tyres, Barrier::Concrete, Barrier::Fence}) {
        // It runs north and uphill along x = 0, with the run-off to the east.
        const Mesh mesh = trackside::buildBarriers(
            std::array{BarrierLine{kind, {{0, 0, 0}, {0, 1, -10}, {0, 1, -10}, {0, 2, -20}, {0, 2, -40}}}});
        double faceArea = 0.0;
        for (const glm::uvec3& triangle : mesh.triangles) {
            const glm::vec3 a = mesh.positions[triangle.x];
            const glm::vec3 b = mesh.positions[triangle.y];
            const glm::vec3 c = mesh.positions[triangle.z];
            EXPECT_LE(std::max({a.x, b.x, c.x}), 0.0F);
            EXPECT_GE(std::min({a.x, b.x, c.x}), -barrierThickness(kind) - 1e-4);
            if (a.x == 0.0F && b.x == 0.0F && c.x == 0.0F) {
                faceArea += std::max(glm::cross(b - a, c - a).x / 2.0, 0.0);
            }
        }
        EXPECT_NEAR(faceArea, 40.0 * (barrierHeight(kind) + kBarrierFootingMetres), 0.01);
        EXPECT_LT(mesh.triangles.size(), 3U * 40U);
    }
}

TEST(AutomaticObjects, ACircuitHasEachKindAndNoTwoOverlap) {
    const Track& track = oblongWithPits();
    EXPECT_EQ(objectsNamed(track, "start-gantry").size(), 1U);
    EXPECT_NEAR(objectsNamed(track, "start-gantry").at(0).position.z, 0.0, 3.0) << "it should not span the pit lane";
    EXPECT_EQ(objectsNamed(track, "pit-garage").size(), track.branches.at(0).pitLane->boxes.size());
    for (const std::string_view name :
         {"grandstand", "control-tower", "marshal-post", "braking-board-100", "bend-sign-right", "advertising-board"}) {
        EXPECT_FALSE(objectsNamed(track, name).empty()) << name;
    }
    EXPECT_THAT(objectsNamed(track, "bend-sign-left"), IsEmpty());
    EXPECT_THAT(tracksideFaults(track), IsEmpty());
    std::vector<trackside::Footprint> taken;
    for (const SceneryObject& object : track.scenery.objects) {
        const SceneryModel& model = track.scenery.models[object.model];
        if (model.name != "start-gantry") { // Other things may stand under it.
            const trackside::Footprint own = trackside::footprintOf(object, model.model->bounds(), -0.03);
            EXPECT_TRUE(std::ranges::none_of(taken, [&](const auto& other) { return own.overlaps(other); }))
                << model.name;
            taken.push_back(own);
        }
    }
}

TEST(AutomaticObjects, TheBarrierIsOpenBeforeTheGaragesButOverlapsBothEndsOfTheirRow) {
    const Track& track = oblongWithPits();
    const std::vector<SceneryObject> garages = objectsNamed(track, "pit-garage");
    const auto isBarred = [&track](const SceneryObject& garage, double east) {
        for (int tenth = 45; tenth < 70; ++tenth) { // The doors face north, 4.7 m from the middle.
            if (!heightsOf(track.barriers, garage.position.x + east, garage.position.z - 0.1 * tenth).empty()) {
                return true;
            }
        }
        return false;
    };
    for (std::size_t index = 0; index < garages.size(); ++index) {
        EXPECT_FALSE(isBarred(garages[index], 0.0));
        EXPECT_EQ(isBarred(garages[index], -3.5), index == 0);
        EXPECT_EQ(isBarred(garages[index], 3.5), index + 1 == garages.size());
    }
}

TEST(AutomaticObjects, GiveWayToTheLayoutsOwnAndCanBeTurnedOff) {
    const std::string keys = "ground: flat\ntheme: bare\n";
    const Track plain = smooth(dragStripWith(keys)).track;
    EXPECT_EQ(objectsNamed(plain, "finish-gantry").size(), 1U);
    const glm::vec3 stand = objectsNamed(plain, "grandstand").at(0).position;
    Layout layout = dragStripWith(keys);
    layout.objects = {{.model = "chalet", .position = stand}};
    EXPECT_GT(glm::distance(objectsNamed(smooth(layout).track, "grandstand").at(0).position, stand), 20.0F);
    EXPECT_EQ(smooth(dragStripWith(keys + "scenery: none")).track.scenery, Scenery{});
}

TEST(AutomaticObjects, InTheSkyTheyHangFromTheRoad) {
    const Track track = smooth(oblongWith("grid: 4")).track;
    EXPECT_EQ(objectsNamed(track, "start-gantry").size(), 1U);
    EXPECT_GT(objectsNamed(track, "hung-post-right").size(), 60U);
    EXPECT_GT(objectsNamed(track, "hung-sign-right").size(), 8U);
    EXPECT_THAT(tracksideFaults(track), IsEmpty());
}

TEST(TracksideJudge, SeesEachKindOfFault) {
    Track track = oblongWithPits();
    track.scenery.objects = objectsNamed(track, "marshal-post");
    track.scenery.objects.at(0).position = {0.0F, 0.0F, 200.0F};
    track.scenery.objects.at(1).position = {0.0F, 0.0F, 209.0F};
    track.scenery.objects.at(2).position.y += 5.0F;
    track.barriers = trackside::buildBarriers(std::array{BarrierLine{Barrier::Armco, {{0, 0, 150}, {0, 0, 250}}}});
    const std::vector<std::string> faults = tracksideFaults(track);
    for (const char* fault :
         {"post is on a road", "post is in a run-off", "post is in the air", "barrier is on a road"}) {
        EXPECT_THAT(faults, Contains(HasSubstr(fault)));
    }
}

TEST(Trackside, NothingAutomaticTouchesARoadOnSeededLayouts) {
    const unsigned count = numberFromEnvironment("CAMBER_LAYOUTS", 7);
    const unsigned from = numberFromEnvironment("CAMBER_FIRST_SEED", 0);
    unsigned judged = 0;
    for (unsigned seed = from; seed < from + count; ++seed) {
        Layout layout = seed % 2 == 0 ? clickedLayout(seed) : layoutWithBranch(seed);
        layout.ground = seed % 7 == 6 ? "sky" : "land";
        layout.grid = 8;
        try {
            EXPECT_THAT(tracksideFaults(smooth(layout).track), IsEmpty()) << "seed " << seed;
            ++judged;
        } catch (const Error& refusal) {
            EXPECT_TRUE(refusal.place().corner || refusal.place().branch) << refusal.what();
        }
    }
    EXPECT_GE(judged, count * 2 / 3);
}

TEST(Trackside, NothingAutomaticTouchesARoadOnRealCircuits) {
    const char* const folder = std::getenv("CAMBER_CIRCUITS");
    if (folder == nullptr) {
        GTEST_SKIP() << "CAMBER_CIRCUITS names no folder of .data files";
    }
    int judged = 0;
    int withBoards = 0;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
        for (const PitSide pit : {PitSide::None, PitSide::Left, PitSide::Right}) {
            if (file.extension() == ".data") {
                SCOPED_TRACE(file.stem().string() + ", pit " + std::string(kPitSideNames[static_cast<int>(pit)]));
                Layout layout = readData(file).layout;
                layout.ground = "land";
                layout.pit = pit;
                const SmoothedRoad road = smooth(layout);
                EXPECT_THAT(tracksideFaults(road.track), IsEmpty());
                EXPECT_EQ(objectsNamed(road.track, "start-gantry").size(), 1U);
                EXPECT_EQ(objectsNamed(road.track, "pit-garage").size(), pit == PitSide::None ? 0U : 16U);
                EXPECT_FALSE(objectsNamed(road.track, "grandstand").empty());
                EXPECT_EQ(objectsNamed(road.track, "control-tower").size(), 1U);
                withBoards += objectsNamed(road.track, "braking-board-100").empty() ? 0 : 1;
                EXPECT_THAT(warningsCoded(road, "short-runoff"), IsEmpty());
                EXPECT_THAT(warningsCoded(road, "grid"), IsEmpty());
                ++judged;
            }
        }
    }
    EXPECT_GT(withBoards, judged * 3 / 4) << "only an oval needs no hard braking";
}

TEST(RunoffCheck, NamesTheBranchWhoseCornerItCounts) {
    const SmoothedRoad road =
        smooth(oblongWith("ground: flat\ntheme: bare\nscenery: none",
                          "[branch Cut]\n60 0 0 runoff=1\n200 0 50 runoff=1\n200 0 150 runoff=1\n60 0 200\n"));
    const std::vector<Warning> warnings = warningsCoded(road, "short-runoff");
    ASSERT_FALSE(warnings.empty());
    EXPECT_THAT(warnings[0].fault, testing::StartsWith("branch 'Cut': "));
}

TEST(RunoffCheck, WarnsOfATypedRunoffWhereCarsArriveFastAndItsCureCures) {
    const std::string keys = "ground: flat\ntheme: bare\nscenery: none\n";
    const std::vector<Warning> warnings = warningsCoded(smooth(oblongWith(keys + "runoff: 2")), "short-runoff");
    ASSERT_FALSE(warnings.empty());
    double needed = 0.0;
    for (const Warning& warning : warnings) {
        EXPECT_THAT(warning.fault, HasSubstr("2 m of run-off on the left"));
        needed = std::max(needed, std::stod(warning.cure.substr(warning.cure.find('=') + 1)));
    }
    EXPECT_THAT(smooth(oblongWith(keys + "runoff-right: 2\nrunoff-left: " + std::to_string(needed))).warnings,
                IsEmpty());
}

TEST(RunoffCheck, TheSkyHasNone) {
    EXPECT_EQ(warningsCoded(smooth(oblongWith("barrier: armco")), "no-ground").size(), 1U);
    EXPECT_THAT(smooth(oblongWith("barrier: none\nrunoff: auto")).warnings, IsEmpty());
    const SmoothedRoad road = smooth(layoutFrom("closed: no\n0 0 0\n0 0 -100 runoff-left=5\n0 0 -200\n"));
    EXPECT_EQ(warningsCoded(road, "no-ground").at(0).place.corner, 1U);
}

} // namespace
} // namespace camber::test
