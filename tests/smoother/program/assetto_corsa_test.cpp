#include "tests/smoother/fit/recordings.hpp"
#include "tests/smoother/program/assetto_corsa_files.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/archives.hpp"
#include "trackformat/files.hpp"
#include "trackformat/models/picture.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace camber::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kSmallOval = "0 0\n300 0 radius=25\n300 90 radius=25\n-200 90 radius=25\n-200 0 radius=25\n";

class AssettoCorsa : public testing::Test {
protected:
    /// Gives what was printed on standard error.
    std::string exportText(const std::string& text, int status = 0, const std::string& output = "oval") const {
        sandbox.write("in.data", text);
        const Outcome outcome = sandbox.run("smoother", {"in.data", output, "--to", "assetto-corsa", "--no-check"});
        EXPECT_EQ(outcome.status, status) << outcome.err;
        return outcome.err;
    }

    std::string exportOval(const std::string& keys = {}) const { return exportText(keys + std::string(kSmallOval)); }

    [[nodiscard]] nlohmann::json menuEntry() const {
        return nlohmann::json::parse(sandbox.read("oval/ui/ui_track.json"));
    }

    /// The value of the first `key` after `section`.
    [[nodiscard]] double iniValue(const std::string& file, const std::string& section, const std::string& key) const {
        const std::string text = sandbox.read("oval/data/" + file);
        return std::stod(text.substr(text.find('\n' + key + '=', text.find(section))).substr(key.size() + 2));
    }

    Sandbox sandbox;
};

TEST_F(AssettoCorsa, CarsStandAndDriveOnSolidRoad) {
    EXPECT_THAT(exportOval("ground: flat\ntheme: bare\npit: left\ngrid: 6\n"),
                HasSubstr("assettocorsa/content/tracks"));
    const Kn5Model model = parseKn5(sandbox.read("oval/oval.kn5"));
    int boxes = 0;
    for (const auto& [name, matrix] : model.markers) {
        const bool isBox = name.starts_with("AC_PIT_");
        boxes += isBox ? 1 : 0;
        if (isBox || name.starts_with("AC_START_") || name == "AC_HOTLAP_START_0") {
            EXPECT_THAT(model.keysUnder(matrix[3], 0.9F, 2.0F), Contains(isBox ? "PITS" : "ROAD")) << name;
            EXPECT_NEAR(glm::determinant(matrix), 1.0F, 1e-3F) << name;
        }
    }
    EXPECT_GE(boxes, 6);
    EXPECT_EQ(menuEntry()["pitboxes"], std::to_string(boxes));
    EXPECT_EQ(menuEntry()["run"], "counterclockwise");
    EXPECT_GT(model.markers.at("AC_START_5")[2].x, 0.99F) << "+z is forward, and the straight runs east";
    EXPECT_LT(model.markers.at("AC_TIME_0_L")[3].z, model.markers.at("AC_PIT_0")[3].z) << "pit laps count too";
    EXPECT_GT(model.markers.at("AC_TIME_0_R")[3].z, 6.0F);
    EXPECT_TRUE(model.markers.contains("AC_TIME_2_R"));

    for (const std::string name : {"fast_lane", "pit_lane"}) {
        const AiLine line = parseAiLine(sandbox.read("oval/ai/" + name + ".ai"));
        int inPits = 0;
        for (std::size_t index = 0; index < line.points.size(); index += 25) {
            const std::vector<std::string> keys = model.keysUnder(line.points[index].position, -0.1F, 0.1F);
            EXPECT_THAT(keys, Contains(testing::AnyOf("ROAD", "PITS"))) << name << ' ' << index;
            inPits += static_cast<int>(std::ranges::count(keys, "PITS"));
        }
        EXPECT_EQ(inPits > 0, name == "pit_lane");
    }
    EXPECT_THAT(model.keysUnder({50.0F, 1.0F, 120.0F}, -5.0F, 5.0F), ElementsAre(testing::AnyOf("GRASS", "EARTH")));
    EXPECT_THAT(model.meshes, Contains(testing::Key(testing::StartsWith("1WALL_"))));
    EXPECT_EQ(iniValue("surfaces.ini", "KEY=PITS", "IS_PITLANE"), 1.0);
    EXPECT_EQ(iniValue("surfaces.ini", "KEY=GRASS", "IS_VALID_TRACK"), 0.0);
}

TEST_F(AssettoCorsa, TheLineOfABankedCircleHasItsRadiusLeanAndRoom) {
    std::string circle = "width: 10\n";
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const double angle = glm::radians(static_cast<double>(degrees));
        circle += fmt::format("{} {} bank=-10\n", 80.0 * std::cos(angle), 80.0 * std::sin(angle));
    }
    exportText(circle);
    const AiLine line = parseAiLine(sandbox.read("oval/ai/fast_lane.ai"));
    ASSERT_GT(line.points.size(), 300U);
    for (std::size_t index = 0; index < line.points.size(); ++index) {
        const AiDetails& details = line.details[index];
        const glm::vec3& position = line.points[index].position;
        const glm::vec3 step = line.points[(index + 1) % line.points.size()].position - position;
        EXPECT_EQ(line.points[index].index, static_cast<int>(index));
        EXPECT_NEAR(glm::length(step), 1.5F, 0.02F);
        EXPECT_NEAR(details.length, glm::length(step), 1e-3F);
        EXPECT_GT(glm::dot(details.forward, glm::normalize(step)), 0.999F);
        EXPECT_NEAR(details.radius, 80.0F, 8.0F);
        EXPECT_EQ(details.direction, 1.0F) << "it turns left";
        EXPECT_NEAR(glm::degrees(details.camber), 10.0F, 0.2F) << "and leans into the bend";
        EXPECT_NEAR(details.roomLeft, std::hypot(position.x, position.z) - 75.0F, 0.15F);
        EXPECT_NEAR(details.roomLeft + details.roomRight, 10.0F, 0.01F);
    }
    for (std::size_t cell = 0; cell < line.cells.size(); cell += 37) {
        const auto gapTo = [&](const AiPoint& point) {
            const glm::vec3 way = point.position - line.cells[cell].first;
            return std::hypot(way.x, way.z);
        };
        std::vector<float> gaps(line.points.size());
        std::ranges::transform(line.points, gaps.begin(), gapTo);
        std::ranges::sort(gaps);
        for (std::size_t rank = 0; rank < 10; ++rank) {
            EXPECT_NEAR(gapTo(line.points.at(line.cells[cell].second.at(rank))), gaps[rank], 1e-2F);
        }
    }
}

TEST_F(AssettoCorsa, TheMapLiesUnderTheLineAndTexturesHaveSidesThatTheGameTakes) {
    exportOval();
    UnpackBudget budget;
    const Texture map = parsePicture(sandbox.read("oval/map.png"), budget);
    const auto parameter = [this](const char* key) { return iniValue("map.ini", "[PARAMETERS]", key); };
    EXPECT_EQ(map.width, parameter("WIDTH"));
    EXPECT_EQ(map.height, parameter("HEIGHT"));
    const glm::dvec2 offset(parameter("X_OFFSET"), parameter("Z_OFFSET"));
    const double scale = parameter("SCALE_FACTOR");
    const auto alphaAt = [&](const glm::vec3& place) {
        const glm::ivec2 pixel((glm::dvec2(place.x, place.z) + offset) / scale);
        return map.rgba.at(4 * (pixel.y * map.width + pixel.x) + 3);
    };
    for (const AiPoint& point : parseAiLine(sandbox.read("oval/ai/fast_lane.ai")).points) {
        EXPECT_GT(alphaAt(point.position), 127);
    }
    EXPECT_EQ(alphaAt({50.0F, 0.0F, -45.0F}), 0);
    for (const auto& [name, bytes] : parseKn5(sandbox.read("oval/oval.kn5")).textures) {
        const Texture texture = parsePicture(bytes, budget);
        EXPECT_TRUE(std::has_single_bit(static_cast<unsigned>(texture.width * texture.height))) << name;
    }
}

TEST_F(AssettoCorsa, AStageIsTimedFromEndToEndAndFinelyMeshedWithItsGrip) {
    exportText("closed: no\nlevel: 0\n0 0 surface=dirt\n200 0\n400 0\n");
    const Kn5Model model = parseKn5(sandbox.read("oval/oval.kn5"));
    EXPECT_LT(model.markers.at("AC_START_0")[3].x, model.markers.at("AC_AB_START_L")[3].x);
    EXPECT_GT(model.markers.at("AC_AB_FINISH_R")[3].x, 390.0F);
    EXPECT_FALSE(model.markers.contains("AC_TIME_0_L"));
    EXPECT_THAT(model.keysUnder({100.0F, 1.0F, 1.0F}, 0.0F, 2.0F), ElementsAre("DIRT"));
    EXPECT_THAT(model.keysUnder({300.0F, 1.0F, 1.0F}, 0.0F, 2.0F), ElementsAre("ROAD"));
    EXPECT_NEAR(iniValue("surfaces.ini", "KEY=ROAD", "FRICTION"), 0.97, 1e-3);
    EXPECT_NEAR(iniValue("surfaces.ini", "KEY=DIRT", "FRICTION"), 0.97 * 0.64, 1e-3);
    for (const auto& [name, faces] : model.meshes) {
        for (const std::array<glm::vec3, 3>& face : faces) {
            ASSERT_TRUE(!name.starts_with("1ROAD") || std::abs(face[0].x - face[2].x) < 1.5F);
        }
    }
}

TEST_F(AssettoCorsa, ANameStaysTextAndReachesNoIniFile) {
    const std::string name = "\"],[SURFACE_9] KEY=WALL; \\n {0} %s Nürburg <b>";
    exportOval("name: " + name + "\n");
    EXPECT_EQ(menuEntry()["name"], name);
    EXPECT_EQ(sandbox.shell("grep -rl burg oval").out, "oval/ui/ui_track.json\n");
}

TEST_F(AssettoCorsa, WhatTheGameCannotHoldIsNamed) {
    EXPECT_THAT(exportText(readFile(sourcePath("tests/cases/loop.data")), 1), HasSubstr("cannot hold the loop"));
    EXPECT_THAT(exportText("closed: no\n0 0\n70000 0\n", 1), HasSubstr("limit of 60 km"));
    EXPECT_THAT(exportText("closed: no\nwidth: 2\n0 0\n3 0\n", 1), HasSubstr("no room for a starting grid"));
    EXPECT_THAT(exportText(std::string(kSmallOval), 2, "My Oval"), HasSubstr("call it my_oval"));
    EXPECT_EQ(sandbox.shell("ls").out, "in.data\n");

    EXPECT_THAT(exportText(readFile(sourcePath("tests/cases/jump.data"))), HasSubstr("crosses a gap"));
    EXPECT_THAT(exportText(std::string(kSmallOval) + "[branch Pits]\nkind: pit\nspeed-limit: 60\n"
                                                     "-140 0\n-60 -20\n140 -20\n220 0\n"),
                HasSubstr("its speed-limit is left out"));
    EXPECT_THAT(exportOval("sectors: 200 400 600 800\n-100 0 surface=boost\n"),
                AllOf(HasSubstr("no boost pads"), HasSubstr("three sectors"), HasSubstr("no pit lane")));
}

TEST_F(AssettoCorsa, AZipHoldsTheFolderAndABatchNamesEachAfterItsInput) {
    exportText(std::string(kSmallOval), 0, "My Oval.zip");
    const Outcome batch = sandbox.shell("cp in.data 'My Oval.data'; cp in.data my_oval.data; "
                                        "smoother My*.data my*.data --out-dir out --to assetto-corsa");
    EXPECT_EQ(batch.status, 1);
    EXPECT_THAT(batch.err, HasSubstr("out/my_oval, which was just made from My Oval.data"));
    const std::string bytes = sandbox.read("My Oval.zip");
    const ZipArchive zip(bytes);
    ASSERT_THAT(zip.names(), Contains("my_oval/my_oval.kn5"));
    EXPECT_EQ(sandbox.shell("find out -type f | wc -l").out, fmt::format("{}\n", zip.names().size()));
    for (std::size_t index = 0; index < zip.names().size(); ++index) {
        const std::string& name = zip.names()[index];
        EXPECT_TRUE(zip.unpack(index, 1U << 26U) == sandbox.read("out/" + name)) << name;
    }
}

TEST_F(AssettoCorsa, TheManualsCommandsTurnARecordingIntoATrack) {
    constexpr double kMetresPerDegree = 111'320.0; // At the equator.
    std::string gpx = "<gpx><trk><trkseg>";
    for (const SourcePoint& point : record({.laps = 3.2, .step = 15.0, .jitter = 0.5})) {
        gpx += fmt::format(R"(<trkpt lat="{:.7f}" lon="{:.7f}"><ele>{}</ele></trkpt>)",
                           -point.position.z / kMetresPerDegree, 30.0 + point.position.x / kMetresPerDegree,
                           point.position.y);
    }
    sandbox.write("laps.gpx", gpx + "</trkseg></trk></gpx>");
    const std::string page = readFile(sourcePath("docs/gps-to-assetto-corsa.md"));
    std::string script = "set -e\n";
    for (std::size_t start = page.find("```sh"); start != std::string::npos; start = page.find("```sh", start)) {
        start = page.find('\n', start);
        script += page.substr(start, page.find("```", start) - start);
    }
    const Outcome outcome = sandbox.shell(script + "\nmv lakeside oval; test -s lakeside.zip");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("no pit lane")));
    EXPECT_EQ(menuEntry()["name"], "Lakeside");
    EXPECT_NEAR(std::stod(menuEntry()["length"].get<std::string>()), testCircuit().length(), 30.0);
    EXPECT_THAT(menuEntry()["geotags"], testing::Not(IsEmpty()));
}

} // namespace
} // namespace camber::test
