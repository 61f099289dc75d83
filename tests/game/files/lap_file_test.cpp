#include "game/files/car_file.hpp"
#include "game/files/lap_file.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/disk_faults.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"
#include "trackformat/trk_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace camber::test {
namespace {

TEST(StoredLap, TheFixtureOpensAndComesBackTheSame) {
    const RecordedLap lap = readLap(sourcePath("tests/fixtures/lap-v1.json"));
    EXPECT_EQ(lap.seconds, 0.125);
    EXPECT_LT(glm::distance(lap.poseAt(0.075).position, Vec3(0.5, 0.47, -1.5)), 1e-9);
    EXPECT_NEAR(lap.poseAt(9.0).heading(), 90.0, 1e-3);
    EXPECT_EQ(formatLap(lap), readFile(sourcePath("tests/fixtures/lap-v1.json")));
}

TEST(StoredLap, ADamagedOneIsRefusedWithACure) {
    const std::string bytes = readFile(sourcePath("tests/fixtures/lap-v1.json"));
    for (std::size_t size = 0; size < bytes.rfind('}'); ++size) {
        ASSERT_THROW((void)parseLap(bytes.substr(0, size)), Error) << size;
    }
    for (const char* fields :
         {R"("seconds": -1, "interval": 1, "poses": [[0,0,0,0,0,0,1]])",
          R"("seconds": 1, "interval": 0, "poses": [[0,0,0,0,0,0,1]])", R"("seconds": 1, "interval": 1, "poses": [])",
          R"("seconds": 1, "interval": 1, "poses": [[0,0,0,0,0,0,0]])",
          R"("seconds": 1, "interval": 1, "poses": [[0,0,"0",0,0,0,1]])"}) {
        const std::string text = std::string(R"({"version": 1, )") + fields + "}";
        EXPECT_THAT(errorOf([&] { (void)parseLap(text); }).what(), testing::HasSubstr("is damaged; delete it"));
    }
}

TEST(StoredLap, EachRoadCarAndHandlingModelHasItsOwnName) {
    const std::string name = lapFileName(*caseRoad("stadium"), roadster());
    EXPECT_EQ(name, lapFileName(*caseRoad("stadium"), roadster()));
    EXPECT_NE(name, lapFileName(*caseRoad("rounded"), roadster()));
    EXPECT_NE(name, lapFileName(*caseRoad("stadium"), sampleCar("rally")));
    EXPECT_NE(name, lapFileName(*caseRoad("stadium"), roadster(Handling::Arcade)));
}

TEST(StoredLap, ALapOnLandIsNotTheSameRoadsInTheSky) {
    const TrackPtr sky = roadFrom("0 0 0\n100 0 0\n50 0 -80\n");
    const TrackPtr land = roadFrom("ground: land\n0 0 0\n100 0 0\n50 0 -80\n");
    ASSERT_EQ(land->road.positions, sky->road.positions);
    EXPECT_NE(lapFileName(*land, roadster()), lapFileName(*sky, roadster()));
    EXPECT_TRUE(legacyLapFileName(*sky, roadster()));
    EXPECT_FALSE(legacyLapFileName(*land, roadster()));
}

TEST(StoredLap, LapsWithAndWithoutAidsDoNotCompete) {
    const TrackPtr road = caseRoad("stadium");
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        EXPECT_NE(lapFileName(*road, roadster(handling, true)), lapFileName(*road, roadster(handling, false)));
    }
    EXPECT_EQ(lapFileName(*road, roadster(Handling::Drifter, true)),
              lapFileName(*road, roadster(Handling::Drifter, false)));
}

TEST(StoredLap, EveryNumberOfACarAndEveryFactOfASpanCounts) {
    const Track road = readTrk(sourcePath("tests/fixtures/harbour-v1.trk"));
    const nlohmann::json car = nlohmann::json::parse(readFile(sourcePath("samples/cars/roadster.json")));
    std::set<std::string> names = {lapFileName(road, roadster())};
    const nlohmann::json fields = car.flatten();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (field->is_number() && field.key() != "/version" && field.key() != "/model/scale") {
            nlohmann::json tuned = car;
            tuned[nlohmann::json::json_pointer(field.key())] = 0.999 * field->get<double>();
            EXPECT_TRUE(names.insert(lapFileName(road, {parseCar(tuned.dump()).spec})).second) << field.key();
        }
    }
    for (const Span& span : {Span{}, Span{.surface = Surface::Ice}, Span{.walls = Walls::Left}, Span{.gap = true}}) {
        Track edited = road;
        edited.spans[0] = span;
        EXPECT_TRUE(names.insert(lapFileName(edited, roadster())).second);
    }
}

TEST(StoredLap, ANewValueAtItsDefaultKeepsTheKey) {
    LapKey before;
    before.add("mass", 1200.0);
    before.add("drive", "rwd");
    LapKey after;
    after.add("drive", "rwd");
    after.add("downforce", 0.0, 0.0);
    after.add("verge", "auto", "auto");
    after.add("mass", 1200.0);
    EXPECT_EQ(after.hash(), before.hash());
    after.add("downforce", 1.0, 0.0);
    EXPECT_NE(after.hash(), before.hash());
}

class FixtureLap : public testing::Test {
protected:
    Track road = readTrk(sourcePath("tests/fixtures/harbour-v1.trk"));
    CarSetup car = {readCar(sourcePath("tests/fixtures/car-v1.json")).spec};
};

// Players' best laps are found by this name. If it changes, they are all lost.
TEST_F(FixtureLap, TheNameForAGivenRoadAndCarNeverChanges) {
    EXPECT_EQ(lapFileName(road, car), "03d99cdb74b8aa10-44df78d139e57294-sim-aids.json");
}

// The first release's own code gave these names.
TEST_F(FixtureLap, TheFirstReleasesNamesAreKnown) {
    EXPECT_EQ(legacyLapFileName(road, car), "e4cbdd35c031cae7-804d55cadf1f693a-sim.json");
    EXPECT_EQ(legacyLapFileName(road, {car.spec, Handling::Arcade}), "e4cbdd35c031cae7-804d55cadf1f693a-arcade.json");
    EXPECT_EQ(legacyLapFileName(road, {car.spec, Handling::Drifter, false}),
              "e4cbdd35c031cae7-804d55cadf1f693a-drifter.json");
    car.spec.gearbox.drive = Drive::All;
    EXPECT_EQ(legacyLapFileName(road, car), "e4cbdd35c031cae7-b1e0d7f8f6886fc8-sim.json");
}

TEST_F(FixtureLap, OneOfTheFirstReleaseIsFoundWithAidsUntilItIsBeaten) {
    const Sandbox sandbox;
    sandbox.write("e4cbdd35c031cae7-804d55cadf1f693a-sim.json", readFile(sourcePath("tests/fixtures/lap-v1.json")));
    EXPECT_EQ(findBestLap(sandbox.path(), road, car).value().seconds, 0.125);
    EXPECT_FALSE(findBestLap(sandbox.path(), road, {car.spec, Handling::Sim, false}));
    writeLap({0.1, 0.05, {Pose()}}, sandbox.path(lapFileName(road, car)));
    EXPECT_EQ(findBestLap(sandbox.path(), road, car).value().seconds, 0.1);
}

TEST(StoredLap, DiskFaultsLeaveTheOldOneWhole) {
    const Sandbox sandbox;
    const std::filesystem::path path = sandbox.path("best.json");
    writeLap({61.5, 0.05, {Pose()}}, path);
    expectDiskFaultsLeaveWhole(path, [&] { writeLap({50.0, 0.05, std::vector<Pose>(1000)}, path); });
    EXPECT_EQ(readLap(path).seconds, 61.5);
}

} // namespace
} // namespace camber::test
