#include "tests/support/program_failure.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/trk_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace camber::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kFirstTrack = "name: A\n0 0\n200 0\n200 200\n0 200\n";
constexpr std::string_view kSecondTrack = "name: B\n0 0\n300 0\n300 200\n0 200\n";

class TwoTracks : public testing::Test {
protected:
    TwoTracks() {
        sandbox.write("a.data", kFirstTrack);
        sandbox.write("b.data", kSecondTrack);
    }

    [[nodiscard]] std::string filesIn(const std::string& folder) const {
        return sandbox.shell("LC_ALL=C ls -A " + folder + " | tr '\\n' ' '").out;
    }

    Sandbox sandbox;
};

using SmootherBackup = TwoTracks;
using SmootherBatch = TwoTracks;

TEST_F(SmootherBackup, AWildcardOverTwoTracksKeepsTheSecondAndSaysSo) {
    const Outcome outcome = sandbox.shell("smoother *.data --quiet");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("kept the old file as b.data.bak"), HasSubstr("--out-dir")));
    EXPECT_EQ(readData(sandbox.path("b.data")).layout.name, "A");
    EXPECT_EQ(sandbox.read("b.data.bak"), kSecondTrack);

    EXPECT_EQ(sandbox.shell("smoother *.data").err, "") << "nothing changes the second time";
    EXPECT_EQ(filesIn("."), "a.data b.data b.data.bak ");
    EXPECT_EQ(sandbox.read("b.data.bak"), kSecondTrack);
}

TEST_F(SmootherBackup, AnEarlierCopyMovesAside) {
    sandbox.write("b.data.bak", "earlier");
    sandbox.write("b.data.1.bak", "earliest");
    const Outcome outcome = sandbox.shell("smoother a.data b.data --json");
    EXPECT_THAT(outcome.err, HasSubstr("b.data.2.bak"));
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["backup"], "b.data.bak");
    EXPECT_EQ(sandbox.read("b.data.bak"), kSecondTrack);
    EXPECT_EQ(sandbox.read("b.data.2.bak"), "earlier");
    EXPECT_EQ(sandbox.read("b.data.1.bak"), "earliest");
}

TEST_F(SmootherBackup, CornersAndFilesOfTheInputsKindAreKeptInAnyLetterCase) {
    ASSERT_EQ(sandbox.shell("smoother a.data a.csv").status, 0);
    for (const std::string name : {"x.CSV", "x.Data", "x.svg", "x.trk"}) {
        sandbox.write("out/" + name, "old");
        EXPECT_EQ(sandbox.shell("smoother a.csv out/" + name).status, 0);
    }
    EXPECT_EQ(filesIn("out"), "x.CSV x.CSV.bak x.Data x.Data.bak x.svg x.trk ");
}

TEST_F(SmootherBackup, LinksLoseNothing) {
    EXPECT_EQ(sandbox
                  .shell("ln b.data hard && ln -s b.data soft.data && ln -s b.data soft.data.bak && "
                         "smoother a.data soft.data && test -L soft.data")
                  .status,
              0);
    EXPECT_EQ(readData(sandbox.path("b.data")).layout.name, "A");
    EXPECT_EQ(sandbox.read("soft.data.bak"), kSecondTrack);
    EXPECT_EQ(sandbox.read("hard"), kSecondTrack);
    expectFailure(sandbox, "ln a.data same.data && smoother a.data same.data", 2, "would replace the input");
}

TEST_F(SmootherBackup, WithNoRoomForTheCopyNothingChanges) {
    const std::string large = std::string(kSecondTrack) + '#' + std::string(5000, 'x');
    sandbox.write("b.data", large);
    sandbox.write("b.data.bak", "earlier");
    expectFailure(sandbox, "ulimit -f 2; smoother a.data b.data", 1, "b.data.bak: error: cannot write");
    EXPECT_EQ(filesIn("."), "a.data b.data b.data.bak ");
    EXPECT_EQ(sandbox.read("b.data"), large);
    EXPECT_EQ(sandbox.read("b.data.bak"), "earlier");
}

TEST_F(SmootherBatch, WritesEachInputAsARunOfItsOwnWould) {
    const Outcome outcome = sandbox.shell("smoother a.data --level 2 --out-dir new/roads b.data ./a.data");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::MatchesRegex("new/roads/a.trk: [^\n]*\nnew/roads/b.trk: [^\n]*\n"));
    sandbox.shell("smoother b.data b.trk --level 2");
    EXPECT_EQ(sandbox.read("new/roads/b.trk"), sandbox.read("b.trk"));

    const Outcome quiet = sandbox.shell("smoother *.data --out-dir . --to GLB --godot --quiet");
    EXPECT_EQ(quiet.out + quiet.err, "");
    EXPECT_THAT(sandbox.read("b.glb"), HasSubstr("road-col"));
}

TEST_F(SmootherBatch, OneBadFileDoesNotStopTheRest) {
    sandbox.write("aa.data", "0 0\n2OO 0\n200 200\n");
    sandbox.write("ab.data", "0 0\n80 40\n120 0\n80 -40\n0 0\n-80 40\n-120 0\n-80 -40\n");
    const Outcome outcome =
        sandbox.shell("smoother a.data aa.data ab.data none.data b.data --out-dir out --check --json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("aa.data:2: error"), HasSubstr("3 of 5 files")));
    EXPECT_EQ(filesIn("out"), "a.trk b.trk ");
    const nlohmann::json json = nlohmann::json::parse(outcome.out);
    ASSERT_EQ(json.size(), 5U);
    EXPECT_EQ(json[1].at("error").at("line"), 2);
    EXPECT_EQ(json[2].at("input"), "ab.data");
    EXPECT_EQ(json[2].at("output"), nullptr);
    EXPECT_THAT(json[2].at("problems").dump(), HasSubstr("crossing"));
    EXPECT_EQ(json[4].at("output"), "out/b.trk");
}

TEST_F(SmootherBatch, NoOutputReplacesAnotherOrAnInput) {
    sandbox.write("more/a.data", kSecondTrack);
    expectFailure(sandbox, "smoother a.data more/a.data --out-dir out", 1,
                  "more/a.data: error: the output would replace out/a.trk");
    EXPECT_EQ(readTrk(sandbox.path("out/a.trk")).name, "A");

    expectFailure(sandbox, "cp a.data 'x y.data'; cp b.data x_y.data; smoother x*.data --out-dir out --to obj", 1,
                  "just made");

    expectFailure(sandbox, "smoother more/a.data a.data b.data --out-dir . --to data", 1,
                  "would replace the input a.data");
    EXPECT_EQ(sandbox.read("a.data"), kFirstTrack);
    EXPECT_THAT(filesIn("."), Not(HasSubstr(".bak")));
}

TEST_F(SmootherBatch, AWrongCommandLineNamesTheCure) {
    expectFailure(sandbox, "smoother a.data b.data c.data", 2, "--out-dir");
    expectFailure(sandbox, "smoother a.gpx b.GPX", 2, "--out-dir");
    expectFailure(sandbox, "smoother *.data --to trk", 2, "--out-dir");
    expectFailure(sandbox, "smoother a.data --to trk", 2, "--out-dir");
    expectFailure(sandbox, "smoother a.data a.obj --to glb", 2, "end OUT in .glb");
    expectFailure(sandbox, "smoother a.data --out-dir out --to fbx", 2, ".trk .glb");
    expectFailure(sandbox, "smoother a.data --out-dir ''", 2, "name a folder");
    expectFailure(sandbox, "smoother a.data --out-dir b.data", 1, "cannot make the folder");
    EXPECT_EQ(filesIn("."), "a.data b.data ");
    EXPECT_THAT(sandbox.shell("smoother a.data plan --to svg --quiet && cat plan").out, StartsWith("<?xml"));
}

TEST_F(SmootherBatch, NamesNeedNotBeUtf8) {
    sandbox.write("N\xFCrburg.data", kFirstTrack);
    const Outcome outcome = sandbox.shell("smoother N*.data --out-dir $'\\xE9t\\xE9' --to obj --json");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(nlohmann::json::parse(outcome.out).at(0).at("input"), "N\uFFFDrburg.data");
    EXPECT_THAT(sandbox.read("\xE9t\xE9/N\xFCrburg.obj"), HasSubstr("mtllib N\xFCrburg.mtl"));
    expectFailure(sandbox, "smoother $'n\\xF6ne.data'", 1, "n\xF6ne.data: error");
}

} // namespace
} // namespace camber::test
