#include "tests/game/scenes.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/trk_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace camber::test {
namespace {

/// The first columns of the telemetry.
struct TelemetryRow {
    double time, car, x, y, z, speed, heading, wheels, drifting, falling, rpm, gear;
};

class CamberSim : public testing::Test {
protected:
    CamberSim() { writeTrk(*skidPad(), sandbox.path("pad.trk")); }

    std::vector<TelemetryRow> script(const std::string& rows, const std::string& options,
                                     const std::string& track = "pad.trk") {
        sandbox.write("in.csv", "time,throttle,brake,steer,handbrake\n" + rows);
        const Outcome outcome =
            sandbox.shell("camber-sim " + track + " --inputs in.csv --telemetry out.csv " + options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        std::string text = sandbox.read("out.csv");
        EXPECT_THAT(text, testing::StartsWith("time,car,x,y,z,speed,heading,wheels,drifting,falling,rpm,gear,"));
        std::replace(text.begin(), text.end(), ',', ' ');
        std::istringstream lines(text);
        std::vector<TelemetryRow> table;
        for (TelemetryRow r; lines.ignore(1000, '\n') >> r.time >> r.car >> r.x >> r.y >> r.z >> r.speed >> r.heading >>
                             r.wheels >> r.drifting >> r.falling >> r.rpm >> r.gear;) {
            table.push_back(r);
        }
        return table;
    }

    Sandbox sandbox;
};

testing::Matcher<double> isWithin(double min, double max) {
    return testing::AllOf(testing::Ge(min), testing::Le(max));
}

TEST_F(CamberSim, TheDefaultCarAcceleratesAndTopsOutAsInRoadTests) {
    const std::vector<TelemetryRow> rows = script("0,1,0,0,0", "--seconds 120");
    ASSERT_EQ(rows.size(), 120U * 120U);
    constexpr double kSixtyMph = 26.8224; // m/s
    const auto at60 =
        std::find_if(rows.begin(), rows.end(), [](const TelemetryRow& row) { return row.speed >= kSixtyMph; });
    ASSERT_NE(at60, rows.end());
    EXPECT_THAT(at60->time, isWithin(5.4, 6.9));
    EXPECT_THAT(rows.back().speed * 3.6, isWithin(225.0, 255.0));
}

TEST_F(CamberSim, TheDefaultCarStopsAsInRoadTests) {
    const std::vector<TelemetryRow> rows = script("0,0,1,0,0", "--seconds 5 --place 0,0,0 --velocity 0,0,-27.778");
    const auto stopped =
        std::find_if(rows.begin(), rows.end(), [](const TelemetryRow& row) { return row.speed < 0.05; });
    ASSERT_NE(stopped, rows.end());
    EXPECT_THAT(-stopped->z, isWithin(34.0, 43.0));
}

TEST_F(CamberSim, TheDefaultCarCornersAsInRoadTests) {
    for (const char* velocity : {"15,0,0", "25,0,0"}) {
        const std::vector<TelemetryRow> rows =
            script("0,0.4,0,1,0", std::string("--seconds 6 --place 0,0,0 --heading 90 --velocity ") + velocity);
        const double turned = std::remainder(rows.at(719).heading - rows[599].heading, 360.0);
        EXPECT_THAT(rows[659].speed * glm::radians(turned) / kGravity, isWithin(0.85, 1.05)) << velocity;
    }
}

TEST_F(CamberSim, PlacesAndTelemetryAreInTheLayoutsCoordinatesAndAScriptHasNoRespawn) {
    writeTrk(*roadFrom("closed: no\nup: y\n500000 300 -4000000\n500000 320 -4000100\n"), sandbox.path("far.trk"));
    const std::vector<TelemetryRow> rows =
        script("0,0,0,0,1\n1,1,0,1,0", "--seconds 12 --place 500002,310,-4000050", "far.trk");
    EXPECT_NEAR(rows.at(100).x, 500'002.0, 0.01);
    EXPECT_NEAR(rows[100].y, 310.0 + kRoadsterCentreHeight * std::cos(std::atan(0.2)), 0.01);
    EXPECT_EQ(rows[0].wheels, 4);
    EXPECT_EQ(rows[100].falling, 0);
    EXPECT_EQ(rows.back().falling, 1);
    EXPECT_LT(rows.back().y, 250.0);
}

TEST_F(CamberSim, ViaSendsTheRobotThroughThePitLaneAndTheJsonSaysSo) {
    const std::string oval = "radius: 60\n300 0 0\n700 0 0\n700 0 -200\n-100 0 -200\n-100 0 0\n";
    sandbox.write("oval.data", "pit: right\n" + oval);
    const nlohmann::json plain =
        nlohmann::json::parse(sandbox.shell("camber-sim oval.data --laps 2 --json").out)["cars"][0];
    const nlohmann::json pit =
        nlohmann::json::parse(sandbox.shell("camber-sim --via pit oval.data --laps 2 --json").out)["cars"][0];
    EXPECT_EQ(plain["branches"].dump(), "[[],[]]");
    EXPECT_EQ(pit["branches"][1].size(), 1U);
    EXPECT_EQ(pit["sectors"][1].size(), 3U);
    EXPECT_EQ(pit["position"], 1);
    EXPECT_GT(pit["laps"][1].get<double>(), plain["laps"][1].get<double>() + 3.0);

    const Outcome unknown = sandbox.shell("camber-sim oval.data --via Loop");
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, testing::HasSubstr("the track has no branch"));
}

TEST_F(CamberSim, OnLandItTellsOfLeavingTheRoadAndOfWhatIsUnderTheWheels) {
    sandbox.write("ring.data", "ground: flat\ntheme: meadow\nscenery: none\nbarrier: none\nverge: grass\nrunoff: "
                               "80\n80 0 0\n0 0 -80\n-80 0 0\n0 0 80\n");
    sandbox.write("in.csv", "time,throttle\n0,1\n");
    const Outcome wide = sandbox.shell("camber-sim ring.data --inputs in.csv --seconds 8 --telemetry out.csv --json");
    const nlohmann::json car = nlohmann::json::parse(wide.out)["cars"][0];
    EXPECT_EQ(car["off_road"], 1);
    EXPECT_EQ(car["falls"], 0);
    const std::string rows = sandbox.read("out.csv");
    EXPECT_THAT(rows, testing::HasSubstr(",steering,surface,grounded\n"));
    EXPECT_THAT(rows, testing::HasSubstr(",asphalt,4\n"));
    EXPECT_THAT(rows, testing::EndsWith(",grass,4\n"));

    const nlohmann::json robot = nlohmann::json::parse(sandbox.shell("camber-sim ring.data --json").out)["cars"][0];
    EXPECT_EQ(robot["off_road"], 0);
    EXPECT_EQ(robot["valid_laps"], nlohmann::json::array({true}));

    // On a tighter circle than the road's, in the infield.
    sandbox.write("in.csv", "time,throttle,steer\n0,0.3,-0.052\n");
    const Outcome cut =
        sandbox.shell("camber-sim ring.data --inputs in.csv --seconds 90 --handling arcade --place 60,0,0 --heading 0");
    EXPECT_THAT(cut.out, testing::HasSubstr("(invalid: cut)"));
}

TEST_F(CamberSim, RobotsRaceAndTwoRunsGiveTheSameJson) {
    writeTrk(*caseRoad("figure-eight"), sandbox.path("eight.trk"));
    const std::string command = "camber-sim eight.trk --cars 2 --laps 2 --handling arcade --drive 4wd --json";
    const Outcome outcome = sandbox.shell(command);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const nlohmann::json result = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(result["finished"], true);
    EXPECT_EQ(result["cars"][1]["laps"].size(), 2U);
    EXPECT_EQ(result["cars"][1]["falls"], 0);
    EXPECT_GT(result["cars"][0]["top_speed"], 20.0);
    EXPECT_GT(result["seconds"], 20.0);
    EXPECT_EQ(sandbox.shell(command).out, outcome.out);
    EXPECT_NE(nlohmann::json::parse(sandbox.shell(command + " --no-aids").out)["state_hash"], result["state_hash"]);
}

TEST_F(CamberSim, ARobotThatFallsExitsWithWhereAndWhy) {
    writeTrk(*caseRoad("jump"), sandbox.path("jump.trk"));
    const Outcome outcome = sandbox.shell("camber-sim jump.trk --handling drifter");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                testing::StartsWith("jump.trk: error: after corner 3, 220 m along the road, a drifter cannot"));
}

TEST_F(CamberSim, BadFilesExitWithOneAndBadCommandLinesWithTwo) {
    sandbox.write("car.json", R"({"version": 1, "wheels": {"radius_m": 0}})");
    for (const char* arguments : {"none.trk", "car.json", "a.data", "pad.trk --car car.json", "pad.trk --seconds 1",
                                  "pad.trk --inputs car.json --seconds 1"}) {
        const Outcome outcome = sandbox.shell(std::string("camber-sim ") + arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.err, testing::HasSubstr(": error: ")) << arguments;
    }
    for (const char* arguments : {"", "pad.trk --handling rally", "pad.trk --cars 0", "pad.trk --place 1,2",
                                  "pad.trk --heading nan", "pad.trk --inputs in.csv", "pad.trk --telemetry pad.trk"}) {
        EXPECT_EQ(sandbox.shell(std::string("camber-sim ") + arguments).status, 2) << arguments;
    }
}

TEST_F(CamberSim, ADataFileDrivesAsItsTrkDoesAndItsWarningsAreShown) {
    sandbox.write("lap.DATA", "widht: 9\n0 0\n200 0\n200 150\n0 150\n");
    const Outcome direct = sandbox.shell("camber-sim lap.DATA --json");
    EXPECT_EQ(direct.status, 0);
    EXPECT_THAT(direct.err, testing::StartsWith("lap.DATA:1: warning:"));
    EXPECT_EQ(direct.out, sandbox.shell("smoother lap.DATA lap.trk >/dev/null && camber-sim lap.trk --json").out);
}

TEST_F(CamberSim, TakesTheNamesOfBundledTracksAndCarsButAFileComesFirst) {
    const std::string track = buildPath("share/camber/tracks/track02.trk").string();
    const std::string car = buildPath("share/camber/cars/rally.json").string();
    const Outcome byPath = sandbox.run("camber-sim", {track, "--car", car, "--json"});
    EXPECT_EQ(byPath.status, 0);
    EXPECT_EQ(sandbox.shell("camber-sim track02 --car rally --json").out, byPath.out);
    EXPECT_EQ(sandbox.shell("camber-sim track02.trk --car rally.json --json").out, byPath.out);
    EXPECT_THAT(sandbox.shell("camber-sim track02 --car ralley").err, testing::HasSubstr("one of roadster.json"));
    sandbox.write("track02.trk", "mine");
    EXPECT_EQ(sandbox.shell("camber-sim track02.trk").status, 1);
}

TEST_F(CamberSim, EveryErrorIsJsonTooIfThatIsAskedFor) {
    const auto errorIn = [&](const std::string& arguments, int status) {
        const Outcome outcome = sandbox.shell("camber-sim " + arguments + " --json");
        EXPECT_EQ(outcome.status, status) << arguments;
        nlohmann::json error = nlohmann::json::parse(outcome.out).at("error");
        EXPECT_THAT(outcome.err, testing::HasSubstr(": error: " + error.at("message").get<std::string>()));
        return error;
    };
    sandbox.write("bad.data", "0 0\n100 0\n100 1x0\n0 100\n");
    const nlohmann::json typo = errorIn("bad.data", 1);
    EXPECT_EQ(typo.at("line"), 3);
    EXPECT_EQ(typo, nlohmann::json::parse(sandbox.shell("smoother bad.data bad.trk --json").out).at("error"));
    sandbox.write("branch.data",
                  "0 0 0\n500 0 0\n500 0 -300\n0 0 -300\n[branch Far]\n2000 0 0\n2100 0 -100\n2000 0 -200\n");
    const nlohmann::json farBranch = errorIn("branch.data", 1);
    EXPECT_EQ(farBranch.at("branch"), 1);
    EXPECT_EQ(farBranch, nlohmann::json::parse(sandbox.shell("smoother branch.data b.trk --json").out).at("error"));
    EXPECT_EQ(errorIn("none.trk", 1).at("file"), "none.trk");
    EXPECT_EQ(errorIn("pad.trk --car none.json", 1).at("file"), "none.json");
    for (const char* arguments : {"", "''", "pad.trk --cars 0", "pad.trk --bogus"}) {
        errorIn(arguments, 2);
    }
}

TEST_F(CamberSim, AFullDiskLeavesTheOldTelemetryWhole) {
    sandbox.write("out.csv", "old");
    sandbox.write("in.csv", "time,throttle\n0,1\n");
    EXPECT_EQ(sandbox.shell("ulimit -f 4; camber-sim pad.trk --inputs in.csv --seconds 2 --telemetry out.csv").status,
              1);
    EXPECT_EQ(sandbox.read("out.csv"), "old");
}

} // namespace
} // namespace camber::test
