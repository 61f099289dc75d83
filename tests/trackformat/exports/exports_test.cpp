#include "smoother/fit/import_layout.hpp"
#include "smoother/smooth.hpp"
#include "tests/support/disk_faults.hpp"
#include "tests/support/gltf.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/trackformat/imports/matchers.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/exports/stage_export.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/trk_file.hpp"

#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <sstream>

namespace camber::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Export : public testing::Test {
protected:
    std::string write(std::string_view name, const ExportOptions& options = {}) {
        track = smooth(layout).track;
        exportTrack(layout, track, sandbox.path(name), options);
        return sandbox.read(name);
    }

    nlohmann::json writeGlb(const ExportOptions& options = {}) { return documentOf(write("a.glb", options)); }

    [[nodiscard]] std::string warningsOn(std::string_view name) const {
        StagedFiles files;
        std::string text;
        for (const Warning& warning : stageExport(files, layout, track, sandbox.path(name), exportFormatOf(name))) {
            text += describe(warning);
        }
        return text;
    }

    Sandbox sandbox;
    Layout layout = readData(sourcePath("tests/fixtures/harbour.data")).layout;
    Track track;
};

TEST_F(Export, AGlbIsValidAndEveryMaterialHasANameAndATexture) {
    const nlohmann::json document = writeGlb();
    ASSERT_GE(document["materials"].size(), 4U);
    for (const nlohmann::json& material : document["materials"]) {
        const int texture = material["pbrMetallicRoughness"]["baseColorTexture"]["index"];
        EXPECT_EQ(document["images"][document["textures"][texture]["source"].get<int>()]["name"], material["name"]);
    }
    const Outcome khronos = runKhronosValidator(sandbox, {"a.glb"});
    EXPECT_EQ(khronos.status, 0) << khronos.err;
    EXPECT_EQ(parseTrk(sandbox.read("a.glb")).road, track.road);
}

TEST_F(Export, TheStartMarkerStandsOnTheLineAndFacesAlongTheRoad) {
    layout = layoutFrom("closed: no\n10 2 30\n110 2 30\n");
    const nlohmann::json start = writeGlb()["nodes"].back();
    EXPECT_EQ(start["name"], "start");
    const std::vector<double> at = start["translation"];
    const std::vector<double> turn = start["rotation"];
    EXPECT_TRUE(liesAt(glm::dvec3(at[0], at[1], at[2]), {10.0, 2.0, 30.0}));
    const glm::dquat rotation(turn[3], turn[0], turn[1], turn[2]);
    EXPECT_TRUE(liesAt(rotation * glm::dvec3(0.0, 0.0, -1.0), {1.0, 0.0, 0.0}));
    EXPECT_TRUE(liesAt(rotation * glm::dvec3(0.0, 1.0, 0.0), {0.0, 1.0, 0.0}));
}

TEST_F(Export, GodotNamesMarkOnlyWhatIsSolid) {
    std::vector<std::string> names;
    const nlohmann::json document = writeGlb({.godotCollision = true});
    for (const nlohmann::json& node : document["nodes"]) {
        names.push_back(node["name"]);
    }
    EXPECT_THAT(names, testing::ElementsAre("road-col", "kerbs", "walls-col", "underside", "start"));
    EXPECT_TRUE(parseTrk(sandbox.read("a.glb")) == track);
}

TEST_F(Export, AnObjOpensElsewhereWithItsMaterialsAndTextures) {
    EXPECT_THAT(write("my track.obj"), HasSubstr("\nmtllib my_track.mtl\n"));
    EXPECT_THAT(sandbox.read("my_track.mtl"), HasSubstr("map_Kd my_track-asphalt.png"));
    EXPECT_THAT(sandbox.read("my_track-asphalt.png"), testing::StartsWith("\x89PNG"));
    const std::size_t faces = track.road.triangles.size() + track.kerbs.triangles.size() +
                              track.walls.triangles.size() + track.underside.triangles.size() + 1;
    const Outcome assimp = sandbox.run("assimp", {"info", "my track.obj", "--raw"});
    EXPECT_THAT(assimp.out, ContainsRegex("Faces: +" + std::to_string(faces) + "\n")) << assimp.err;
    EXPECT_THAT(assimp.out, HasSubstr("my_track-kerb.png"));
}

TEST_F(Export, TheCentreLineOfACircleHasItsCurvatureWidthAndBank) {
    layout = {.width = 9.0};
    for (int i = 0; i < 24; ++i) {
        const double angle = glm::radians(15.0 * i);
        layout.corners.push_back(
            {.position = {5e5 + 100.0 * std::cos(angle), 7.0, -100.0 * std::sin(angle)}, .bank = -10.0});
    }
    std::istringstream text(write("a.csv"));
    std::string line;
    std::getline(text, line);
    EXPECT_EQ(line, "distance_m,x_m,y_m,z_m,up_x,up_y,up_z,width_m,curvature_per_m,bank_deg,surface");
    std::size_t rows = 0;
    for (; std::getline(text, line); ++rows) {
        const std::vector<double> cells = nlohmann::json::parse('[' + line.substr(0, line.rfind(',')) + ']');
        EXPECT_NEAR(cells[0], track.distances[rows], 1e-3);
        EXPECT_NEAR(std::hypot(cells[1] - 5e5, cells[3]), 100.0, 0.01);
        EXPECT_NEAR(cells[5], std::cos(glm::radians(10.0)), 1e-4);
        EXPECT_NEAR(cells[7], 9.0, 1e-3);
        EXPECT_NEAR(cells[8], std::cos(glm::radians(10.0)) / 100.0, 2e-4);
        EXPECT_NEAR(cells[9], -10.0, 0.01);
    }
    EXPECT_EQ(rows, track.rowCount());
}

TEST_F(Export, ThePlanAndTheCentreLineImportAsTheSameRoad) {
    for (const char* name : {"stadium", "figure-eight", "loop"}) {
        layout = caseLayout(name);
        for (const char* file : {"a.csv", "a.svg"}) {
            if (file == std::string_view("a.svg") && !layout.closed) {
                continue;
            }
            const std::string bytes = write(file);
            const Track again = smooth(parseLayout(bytes, file).layout).track;
            EXPECT_EQ(again.closed, track.closed);
            EXPECT_GT(again.up(again.stepCount()).y, 0.99F);
            EXPECT_NEAR(again.length() / track.length(), 1.0, 0.01) << name << ' ' << file;
            EXPECT_GT(glm::dot(again.centre(1) - again.centre(0), track.centre(1) - track.centre(0)), 0.0F);
        }
    }
}

TEST_F(Export, ANameStaysText) {
    layout.name = "</text><script>\"&\x01\nv 1 2 3\\";
    EXPECT_THAT(write("a.svg"), Not(HasSubstr("<script")));
    EXPECT_EQ(parseSvg(sandbox.read("a.svg")).name, "</text><script>\"& v 1 2 3\\");
    EXPECT_THAT(write("a.obj"), Not(HasSubstr("\nv 1 2 3")));
    EXPECT_THAT(write("a.csv"), Not(HasSubstr("script")));
    EXPECT_EQ(writeGlb()["extras"]["camber"]["name"], layout.name);
}

TEST_F(Export, DiskFaultsLeaveTheOldFileOfEveryFormatWhole) {
    track = smooth(layout).track;
    for (const char* name : {"a.trk", "a.glb", "a.obj", "a.svg", "a.csv", "a.data", "a.xodr"}) {
        SCOPED_TRACE(name);
        const std::filesystem::path file = sandbox.write(name, "old");
        expectDiskFaultsLeaveWhole(file, [&] { exportTrack(layout, track, file); });
    }
}

TEST_F(Export, AnObjAndTheFilesBesideItAreReplacedAllOrNone) {
    write("a.obj");
    const std::vector<std::filesystem::path> paths = filesOfExport(track, sandbox.path("a.obj"), ExportFormat::Obj);
    EXPECT_THAT(paths, testing::UnorderedElementsAreArray(std::filesystem::directory_iterator(sandbox.path()), {}));
    for (const std::filesystem::path& path : paths) {
        sandbox.write(path.filename().string(), "old");
    }
    for (const std::filesystem::path& blocked : paths) {
        std::filesystem::remove(blocked);
        std::filesystem::create_directory(blocked);
        EXPECT_EQ(errorOf([&] { exportTrack(layout, track, paths.back()); }).place().file, blocked.string());
        std::filesystem::remove(blocked);
        for (const std::filesystem::path& other : std::filesystem::directory_iterator(sandbox.path())) {
            EXPECT_EQ(std::filesystem::file_size(other), 3U) << other;
        }
        sandbox.write(blocked.filename().string(), "old");
    }
}

TEST_F(Export, AFileThatCamberWouldRefuseGetsAWarning) {
    track = smooth(layout).track;
    for (const char* name : {"a.trk", "a.glb", "a.obj", "a.svg", "a.csv", "a.data"}) {
        EXPECT_EQ(warningsOn(name), "");
    }
    track.kerbs.uvs.resize(kMaxInputBytes / sizeof(glm::vec2), glm::vec2(0.0F));
    EXPECT_THAT(warningsOn("a.trk"), ContainsRegex("a.trk: warning: .*limit of 256 MiB; .*level below"));

    // Each span is three shapes of the plan.
    track = smooth(longLayout(kMaxSourcePaths / 3 + 10), {.level = 0, .roadOnly = true}).track;
    EXPECT_THAT(warningsOn("a.svg"), ContainsRegex("a.svg: warning: .*limit of 100,000 paths"));
}

TEST_F(Export, TheExtensionChoosesTheFormatInAnyCase) {
    EXPECT_EQ(parseData(write("a.DATA")).layout, layout);
    EXPECT_EQ(write("a.Trk"), formatTrk(track));
    EXPECT_THAT(errorOf([this] { write("a.fbx"); }).what(), HasSubstr(".trk .glb .obj"));
}

} // namespace
} // namespace camber::test
