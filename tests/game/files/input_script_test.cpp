#include "game/files/input_script.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

TEST(InputScript, ARowHoldsUntilTheNext) {
    const InputScript script = readInputScript(sourcePath("tests/fixtures/inputs.csv"));
    EXPECT_EQ(script.controlsAt(0.0), Controls());
    EXPECT_EQ(script.controlsAt(0.5), (Controls{1.0, 0.0, 0.0, 0.0}));
    EXPECT_EQ(script.controlsAt(2.49), (Controls{1.0, 0.0, 0.0, 0.0}));
    EXPECT_EQ(script.controlsAt(99.0), (Controls{0.0, 0.25, -0.5, 1.0}));
}

TEST(InputScript, AsSpreadsheetsSaveItGivesTheSameRows) {
    const InputScript clean = readInputScript(sourcePath("tests/fixtures/inputs.csv"));
    for (const char* text :
         {"\xEF\xBB\xBFTime;Throttle;Brake;Steer;Handbrake\r\n0,5;1;0;0;0\r\n;;;;\r\n2,5;0;0,25;-0,5;1",
          "Launch\nsep=,\ntime,throttle,brake,steer,handbrake,notes\n0.5,1,0,0,0,go\n2.5,0,0.25,-0.5,1\n# stop\n",
          "# launch\ntime\tsteer\tthrottle\tbrake\thandbrake\t\n.5\t0\t1\t0\t0\t\n2.5\t-.5\t0\t.25\t1\n",
          "\"time\", \"throttle\", brake, steer, handbrake\r\"0,5\",1,0,0,0\r2.50, 0, 0.25, -0.5, 1\r"}) {
        EXPECT_EQ(parseInputScript(text).rows, clean.rows) << text;
    }
}

TEST(InputScript, ThreeDecimalPlacesAreNotThousands) {
    const std::vector<ScriptRow> rows = {{1.5, {1.0}}, {12.125, {0.25}}};
    EXPECT_EQ(parseInputScript("time,throttle\n1.500,1.000\n12.125,0.250\n").rows, rows);
    EXPECT_EQ(parseInputScript("time;throttle\n1,500;1,000\n12,125;0,250\n").rows, rows);
    EXPECT_EQ(parseInputScript("time,throttle\n1.5e+00,1.000000000000000000\n12.125,2.5e-1\n").rows, rows);
}

TEST(InputScript, AFaultNamesItsLine) {
    for (const auto& [text, message] :
         {std::pair("0,1,0,0,0\n", "s.csv: error: the script has no header"),
          {"time,stear\n", "s.csv:1: error: the column 'stear' is unknown; did you mean steer?"},
          {"time,steer\n#DIV/0!,1\n", "s.csv:2: error: time is"},
          {"time,steer\n0,2\n", "s.csv:2: error: steer is"},
          {"time,steer\n0,nan\n", "s.csv:2: error: steer is"},
          {"time,steer\n\n1,0\n0,0\n", "s.csv:4: error: the time goes back"},
          {"time,steer\n0,0,5\n", "s.csv:2: error: the row has 3 values"},
          {"", "s.csv: error: the script has no header"}}) {
        const std::string_view bytes = text;
        EXPECT_THAT(describe(errorOf([&] { (void)parseInputScript(bytes, "s.csv"); })), testing::StartsWith(message));
    }
}

} // namespace
} // namespace camber::test
