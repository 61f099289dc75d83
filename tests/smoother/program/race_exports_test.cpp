#include "tests/support/gltf.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

namespace camber::test {
namespace {

using testing::HasSubstr;

class RaceExport : public testing::Test {
protected:
    /// Far from zero, so that the track has an origin of its own. It turns left.
    void writeCircle() const {
        std::string text = "width: 10\n";
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const double angle = glm::radians(static_cast<double>(degrees));
            text += fmt::format("{} 7 {}\n", kEast + 80.0 * std::cos(angle), -80.0 * std::sin(angle));
        }
        sandbox.write("in.data", text);
    }

    [[nodiscard]] std::vector<std::vector<double>> rowsOf(const std::string& options, const std::string& header) const {
        EXPECT_EQ(sandbox.shell("smoother in.data out.csv " + options).err, "");
        std::istringstream text(sandbox.read("out.csv"));
        std::string line;
        std::getline(text, line);
        EXPECT_EQ(line, header);
        std::vector<std::vector<double>> rows;
        while (std::getline(text, line)) {
            rows.push_back(nlohmann::json::parse('[' + line + ']'));
        }
        return rows;
    }

    [[nodiscard]] std::map<std::string, nlohmann::json> glbNodesOf(const std::string& keys) const {
        sandbox.write("in.data", keys + "0 0\n300 0 radius=25\n300 90 radius=25 surface=dirt\n"
                                        "-200 90 radius=25\n-200 0 radius=25\n");
        EXPECT_EQ(sandbox.shell("smoother in.data out.glb --godot").status, 0);
        const nlohmann::json document = documentOf(sandbox.read("out.glb"));
        std::map<std::string, nlohmann::json> nodes;
        for (nlohmann::json node : document["nodes"]) {
            if (node.contains("mesh")) {
                node["mesh"] = document["meshes"][node["mesh"].get<std::size_t>()];
            }
            nodes[node["name"].get<std::string>()] = node;
        }
        return nodes;
    }

    static constexpr double kEast = 5e5;
    Sandbox sandbox;
};

TEST_F(RaceExport, TheRacingLineOfACircleKeepsInsideAtTheSpeedThatGripAllows) {
    writeCircle();
    const std::vector<std::vector<double>> rows = rowsOf("--racing-line", "distance_m,x_m,y_m,z_m,speed_m_s");
    ASSERT_GT(rows.size(), 200U);
    for (const std::vector<double>& row : rows) {
        const double radius = std::hypot(row.at(1) - kEast, row.at(3));
        EXPECT_THAT(radius, testing::AllOf(testing::Ge(75.74), testing::Le(80.0)));
        EXPECT_NEAR(row.at(2), 7.0, 1e-3);
        EXPECT_NEAR(row.at(4) * row.at(4) / radius, 9.81, 1.0);
    }
    EXPECT_EQ(rows.back()[1], rows.front()[1]);
    EXPECT_NEAR(rows.back()[0], 2.0 * glm::pi<double>() * std::hypot(rows[0][1] - kEast, rows[0][3]), 5.0);
    EXPECT_THAT(sandbox.shell("smoother in.data out.trk --racing-line").err, HasSubstr("works on a .csv only"));
}

TEST_F(RaceExport, TrackWidthsAreEastAndNorthAndAreReadAgain) {
    writeCircle();
    const std::vector<std::vector<double>> rows = rowsOf("--to track-widths", "# x_m,y_m,w_tr_right_m,w_tr_left_m");
    ASSERT_EQ(rows.size(), 24U * 16U) << "the first is not repeated";
    EXPECT_THAT(rows[rows.size() / 4],
                testing::Pointwise(testing::DoubleNear(0.01), std::vector{kEast, 80.0, 5.0, 5.0}));
    const nlohmann::json again = nlohmann::json::parse(sandbox.shell("smoother out.csv --json --fit 0.1").out);
    EXPECT_NEAR(again["length"].get<double>(), 160.0 * glm::pi<double>(), 1.0);
    EXPECT_THAT(sandbox.run("smoother", {sourcePath("tests/cases/jump.data"), "out.csv", "--to", "track-widths"}).err,
                testing::AllOf(HasSubstr("out.csv: warning: these columns are flat"), HasSubstr("no gaps")));
}

TEST_F(RaceExport, AGlbHasANodeForEachSurfaceSlotBoxAndGate) {
    const std::map<std::string, nlohmann::json> nodes = glbNodesOf("ground: flat\ntheme: bare\npit: left\ngrid: 6\n");
    EXPECT_FALSE(nodes.contains("road-col"));
    for (const std::string surface : {"asphalt", "dirt"}) {
        const nlohmann::json& node = nodes.at("road." + surface + "-col");
        EXPECT_EQ(node["extras"]["surface"], surface);
        EXPECT_EQ(node["extras"]["grip"], surface == "dirt" ? 0.64 : 1.0);
        EXPECT_EQ(node["mesh"]["primitives"].size(), 1U);
    }
    for (const char* name : {"grid.0", "grid.5", "pit.0", "gate.0"}) {
        const std::vector<float> turn = nodes.at(name)["rotation"];
        EXPECT_GT((glm::quat(turn[3], turn[0], turn[1], turn[2]) * glm::vec3(0, 0, 1)).x, 0.99F) << name;
    }
    EXPECT_FALSE(nodes.contains("grid.6"));
    EXPECT_TRUE(nodes.contains("gate.2"));
    EXPECT_LT(nodes.at("grid.0")["translation"][0], nodes.at("gate.0")["translation"][0]);
    EXPECT_GT(nodes.at("gate.0")["extras"]["left"], nodes.at("gate.0")["extras"]["right"]) << "it spans the pit lane";
    EXPECT_GT(nodes.at("racing-line")["extras"]["points"].size(), 500U);

    const Outcome khronos = runKhronosValidator(sandbox, {"out.glb"});
    EXPECT_EQ(khronos.status, 0) << khronos.err;
    sandbox.shell("smoother in.data out.trk");
    EXPECT_TRUE(parseTrk(sandbox.read("out.glb")) == parseTrk(sandbox.read("out.trk")));
}

TEST_F(RaceExport, ATrackOfVersion1HasOneRoadNode) {
    const std::map<std::string, nlohmann::json> nodes = glbNodesOf("");
    EXPECT_EQ(nodes.at("road-col")["mesh"]["primitives"].size(), 2U);
    EXPECT_TRUE(nodes.contains("start") && nodes.contains("grid.0") && nodes.contains("gate.2") &&
                nodes.contains("racing-line"));
}

} // namespace
} // namespace camber::test
