#include "tests/support/program_failure.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"
#include "trackformat/model.hpp"
#include "trackformat/trk_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace camber::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

constexpr std::string_view kOldOutput = "the old road";

class SmootherProgram : public testing::Test {
protected:
    SmootherProgram() {
        sandbox.write("ring.data", "name: Ring\n0 0\n200 0\n200 200\n0 200\n");
        sandbox.write("eight.data", "0 0\n80 40\n120 0\n80 -40\n0 0\n-80 40\n-120 0\n-80 -40\n");
        sandbox.write("tight.data", "closed: no\n0 0\n100 0 radius=9\n100 100\n");
        sandbox.write("out.trk", kOldOutput);
    }

    /// The script ends with this status and message, and leaves out.trk alone.
    void expectRefusal(const std::string& script, int status, const std::string& message) const {
        expectFailure(sandbox, script, status, message);
        EXPECT_EQ(sandbox.read("out.trk"), kOldOutput) << script;
    }

    Sandbox sandbox;
};

TEST_F(SmootherProgram, WritesTheRoadAndOneLine) {
    const Outcome outcome = sandbox.shell("smoother ring.data out.trk --level 2 --width 8m --length 1000");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, MatchesRegex("out.trk: 4 corners, 128 triangles, 1000.0 m closed, [^\n]*\n"));
    const Track track = readTrk(sandbox.path("out.trk"));
    EXPECT_EQ(track.level, 2);
    EXPECT_NEAR(std::hypot(track.left(0).x - track.right(0).x, track.left(0).z - track.right(0).z), 8.0, 1e-3);
}

TEST_F(SmootherProgram, HelpHasEveryOptionAndExamples) {
    const Outcome help = sandbox.shell("smoother --help");
    EXPECT_EQ(help.status, 0);
    for (const char* word :
         {"--level", "--check", "--strict", "--allow", "--no-check", "--json", "--fit", "--width", "--length", "--path",
          "--lap", "--open", "--closed", "--flat", "--godot", "--out-dir", "--to", "--quiet", "Examples:"}) {
        EXPECT_THAT(help.out, HasSubstr(word));
    }
    EXPECT_THAT(sandbox.shell("smoother --version").out, MatchesRegex("smoother [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(SmootherProgram, JsonHoldsTheSummaryAndTheProblems) {
    const nlohmann::json json = nlohmann::json::parse(sandbox.shell("smoother tight.data --check --json").out);
    EXPECT_EQ(json["corners"], 3);
    EXPECT_EQ(json["triangles"], 256);
    EXPECT_NEAR(json["length"].get<double>(), 196.0, 2.0);
    EXPECT_NEAR(json["min_radius"].get<double>(), 9.0, 0.3);
    EXPECT_EQ(json["climb"], 0.0);
    ASSERT_EQ(json["problems"].size(), 1U);
    const nlohmann::json& problem = json["problems"][0];
    EXPECT_EQ(problem["code"], "tight-bend");
    EXPECT_EQ(problem["severity"], "warning");
    EXPECT_EQ(problem["corner"], 2);
    EXPECT_EQ(problem["line"], 3);
    EXPECT_THAT(problem["cure"].get<std::string>(), HasSubstr("radius"));
    EXPECT_EQ(nlohmann::json::parse(sandbox.shell("smoother none.data --json").out)["error"]["file"], "none.data");
}

TEST_F(SmootherProgram, TheSummaryTellsOfBranchesObjectsAndTimingLines) {
    const std::string sprint = readFile(sourcePath("tests/fixtures/sprint.data"));
    sandbox.write("sprint.data", sprint + "unicorn at=5\n");
    EXPECT_THAT(sandbox.shell("smoother sprint.data out.trk").out,
                HasSubstr("1 short cut, 4 objects, start line at 60 m"));
    const nlohmann::json json = nlohmann::json::parse(sandbox.shell("smoother sprint.data --check --json").out);
    EXPECT_EQ(json["branches"][0]["name"], "Inside");
    EXPECT_EQ(json["objects"], 4);
    EXPECT_EQ(json["start"], 60.0);
    EXPECT_EQ(json["sectors"], nlohmann::json::array({200.0}));
    EXPECT_THAT(json["problems"].dump(), HasSubstr("\"object\":2"));
    sandbox.write("far.data", sprint + "[branch Far]\n900 0 900\n999 0 999\n");
    const nlohmann::json error = nlohmann::json::parse(sandbox.shell("smoother far.data --json").out)["error"];
    EXPECT_EQ(error["branch"], 2);
    EXPECT_THAT(error["message"].get<std::string>(), HasSubstr("'Far'"));
}

TEST_F(SmootherProgram, AModelIsFoundFromAnotherFolderAndThenLivesInTheTrack) {
    sandbox.write("my shed.obj", "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n");
    sandbox.write("shed.data", "0 0\n200 0\n200 200\n0 200\n[objects]\nmy shed.obj 100 100\n");
    EXPECT_EQ(sandbox.shell("smoother shed.data --out-dir copy --to data && smoother copy/shed.data out.trk").err, "");
    std::filesystem::remove(sandbox.path("my shed.obj"));
    const Scenery scenery = readTrk(sandbox.path("out.trk")).scenery;
    ASSERT_EQ(scenery.models.size(), 1U);
    EXPECT_EQ(scenery.models[0].name, "../my shed.obj");
    EXPECT_EQ(scenery.models[0].model->bounds().high.y, 3.0F);
}

TEST_F(SmootherProgram, AnObjectBeyondTheLimitIsLeftOutSoThatTheTrackStillOpens) {
    sandbox.write("far.data", "0 0\n200 0\n200 200\n0 200\n[objects]\ncone 1e7 0 0\n");
    EXPECT_THAT(sandbox.shell("smoother far.data out.trk").err,
                HasSubstr("far.data:6: warning: 'cone' is over 200 km"));
    EXPECT_TRUE(readTrk(sandbox.path("out.trk")).scenery.objects.empty());
}

TEST_F(SmootherProgram, OnlyACheckFailsOnAProblem) {
    expectRefusal("smoother eight.data out.trk --check", 1, ": error: the road crosses itself");
    expectRefusal("smoother tight.data out.trk --check --strict", 1, "tight.data:3: warning: ");
    EXPECT_EQ(sandbox.shell("smoother tight.data --check").status, 0);
    EXPECT_EQ(sandbox.shell("smoother --allow crossing eight.data --check --strict --allow dip,crest").status, 0);
    EXPECT_EQ(sandbox.shell("smoother eight.data other.trk --no-check").err, "");
    const Outcome plain = sandbox.shell("smoother eight.data out.trk");
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.err, HasSubstr(": warning: the road crosses itself"));
    EXPECT_THAT(sandbox.read("out.trk"), StartsWith("glTF"));
}

TEST_F(SmootherProgram, AnImportersWarningCanBeAllowed) {
    sandbox.write("oval.svg", readFile(sourcePath("tests/smoother/fit/cases/svg-bad-unrelated-path.svg")));
    expectRefusal("smoother oval.svg out.trk --check --strict", 1, "[bad-shape]");
    EXPECT_EQ(sandbox.shell("smoother oval.svg --check --strict --allow bad-shape,cut-off,damaged-sentences").status,
              0);
}

TEST_F(SmootherProgram, AnImportSaysWhatItGuessedAndItsCornersGiveTheSameRoad) {
    sandbox.write("oval.svg", "<svg><ellipse rx='200' ry='90'/></svg>");
    const Outcome outcome = sandbox.shell("smoother oval.svg a.data --fit 0.5 && smoother a.data a.trk && "
                                          "smoother oval.svg b.trk --fit 0.5");
    EXPECT_THAT(outcome.err, HasSubstr("oval.svg: note: took the path as closed"));
    EXPECT_EQ(sandbox.read("a.trk"), sandbox.read("b.trk"));
}

TEST_F(SmootherProgram, AWrongCommandLineGivesStatusTwo) {
    expectRefusal("smoother", 2, "--help");
    expectRefusal("smoother ring.data out.trk --levle 3", 2, "--levle");
    expectRefusal("smoother ring.data out.trk --level 11", 2, "0 to 10");
    expectRefusal("smoother ring.data out.trk --level 2.5", 2, "whole number");
    expectRefusal("smoother ring.data out.trk --width 1001", 2, "1 to 1000");
    expectRefusal("smoother ring.data out.trk --fit nan", 2, "--fit");
    expectRefusal("smoother ring.data out.trk --open --closed", 2, "--closed");
    expectRefusal("smoother ring.data out.trk --check --no-check", 2, "--no-check");
    expectRefusal("smoother ring.data out.trk --allow crosing", 2, "did you mean crossing");
    expectRefusal("smoother ring.data out.trk --godot", 2, ".glb");
    expectRefusal("smoother ring.data out.fbx", 2, ".trk .glb");
}

TEST_F(SmootherProgram, NeverReplacesItsInput) {
    const std::string before = sandbox.read("ring.data");
    expectRefusal("smoother ring.data ./ring.data --length 500", 2, "would replace the input");
    expectRefusal("ln -s ring.data link.trk && smoother ring.data link.trk", 2, "would replace the input");
    EXPECT_EQ(sandbox.read("ring.data"), before);
}

TEST_F(SmootherProgram, BadInputGivesStatusOneAndItsCause) {
    const auto expectOf = [this](std::string_view text, const std::string& message) {
        sandbox.write("bad.data", text);
        expectRefusal("smoother bad.data out.trk", 1, message);
    };
    expectOf("", "bad.data: error: the track is empty");
    expectOf("5\n0 0\n200 0\n200 200\n", "cut");
    expectOf("0 0\n2OO 0\n200 200\n", "bad.data:2: error: ");
    expectOf("0 0\nnan 0\n200 200\n", "bad.data:2: error: ");
    expectRefusal("smoother none.data out.trk", 1, "none.data: error: cannot read");
    expectRefusal("smoother out.trk ring.data", 1, "extension");
    expectRefusal("smoother ring.data none/out.trk", 1, "folder");
    expectRefusal("smoother ring.data >/dev/full", 1, "cannot print");
}

TEST_F(SmootherProgram, AFullDiskLeavesEveryKindOfOutputAsItWas) {
    for (const std::string name : {"out.trk", "out.glb", "out.obj", "out.svg", "out.csv", "out.data"}) {
        sandbox.write(name, kOldOutput);
        expectRefusal("ulimit -f 0; smoother ring.data " + name, 1, "cannot write");
        EXPECT_EQ(sandbox.read(name), kOldOutput);
    }
    EXPECT_EQ(sandbox.shell("ls | wc -l").out, "9\n");
}

TEST_F(SmootherProgram, ALongRunShowsProgressOnATerminalOnly) {
    // The input is held back until the progress line has been seen.
    const Outcome outcome =
        sandbox.shell("mkfifo slow.data; (until grep -qs Reading log; do sleep 0.05; done; cat ring.data >slow.data) & "
                      "timeout 60 script -qfec 'smoother slow.data out.trk' log </dev/null; "
                      "status=$?; kill $! 2>/dev/null; exit $status");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("Reading \\([0-9.]+ s\\)\r\x1B\\[K.*out.trk: 4 corners"));
}

// The sanitizers reserve more address space than the cap allows.
#ifndef CAMBER_SANITIZE
TEST_F(SmootherProgram, EachLimitIsRefusedWithinAGibibyte) {
    const std::string capped = " && ulimit -v 1048576 && smoother ";
    expectRefusal("yes '0 0' | head -n 1000001 >a.data" + capped + "a.data out.trk", 1, "1,000,000 corners");
    expectRefusal("truncate -s 257M a.csv" + capped + "a.csv out.trk", 1, "256 MiB");
    expectRefusal("printf '0 0\\n300000 0\\n0 900\\n' >a.data" + capped + "a.data out.trk", 1, "200 km");
    expectRefusal("printf '0 0 0 1001\\n3000 0 0\\n0 0 3000\\n' >a.data" + capped + "a.data out.trk", 1, "1,000 m");
    expectRefusal("(echo level: 11; cat ring.data) >a.data" + capped + "a.data out.trk", 1, "0 to 10");
    expectRefusal("(echo closed: no; seq -f '%g 7' 0 20 180000) >a.data" + capped + "a.data out.trk --level 10", 1,
                  "50,000,000");
    expectRefusal("(echo x,y; yes 1,2 | head -n 2000001) >a.csv" + capped + "a.csv out.trk", 1, "2,000,000 points");
    expectRefusal("(echo closed: no; seq -f '%g 7' 0 40 180000) >a.data" + capped + "a.data out.trk --level 10", 1,
                  "memory");
}
#endif

} // namespace
} // namespace camber::test
