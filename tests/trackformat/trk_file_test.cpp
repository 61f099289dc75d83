#include "smoother/smooth.hpp"
#include "tests/support/gltf.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/exports/export_track.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/trk_file.hpp"

#include <gmock/gmock.h>

#include <cstring>
#include <limits>

namespace camber::test {
namespace {

using testing::HasSubstr;

Track trackWithEveryFeature(int level) {
    return smooth(readData(sourcePath("tests/fixtures/harbour.data")).layout, {.level = level}).track;
}

std::string refusalOf(const std::string& bytes) {
    return errorOf([&bytes] { (void)parseTrk(bytes); }).what();
}

/// `to` must be as long as `from`, so that the file's parts still add up.
std::string replaced(std::string bytes, std::string_view from, std::string_view to) {
    return bytes.replace(bytes.find(from), from.size(), to);
}

TEST(TrkFile, TheStoredFixtureOpensWhole) {
    const Track track = readTrk(sourcePath("tests/fixtures/harbour-v1.trk"));
    EXPECT_EQ(track.name, "Harbour #2");
    EXPECT_EQ(track.rowCount(), 29U);
    EXPECT_EQ(track.centre(8), glm::vec3(300, 6, -90));
    EXPECT_EQ(track.spans[1], (Span{Surface::Ice, Walls::Both, false}));
    EXPECT_TRUE(track.spans[4].gap);
    EXPECT_EQ(track.road.parts.size(), 4U);
    EXPECT_FALSE(track.kerbs.triangles.empty() || track.walls.triangles.empty() || track.underside.triangles.empty());
    EXPECT_THAT(roadFaults(track), testing::IsEmpty());
}

TEST(TrkFile, TheStoredFixtureOfVersion2OpensWhole) {
    const Track track = readTrk(sourcePath("tests/fixtures/quarry-v2.trk"));
    EXPECT_EQ(track.name, "Quarry");
    EXPECT_EQ(track.spans[3].surface, Surface::Gravel);
    EXPECT_THAT(track.bridges, testing::ElementsAre(RowRange{4, 8}));
    EXPECT_THAT(track.tunnels, testing::ElementsAre(RowRange{12, 16}));
    EXPECT_EQ(track.ground.parts.at(0).material, Material::Grass);
    EXPECT_EQ(track.structures.parts.size(), 3U);
    EXPECT_THAT(roadFaults(track), testing::IsEmpty());
}

TEST(TrkFile, BridgesAndTunnelsMustLieOnTheRoadInOrder) {
    Track track = trackWithEveryFeature(1);
    track.spans[0].surface = Surface::Snow;
    track.tunnels = {{2, track.rowCount()}};
    EXPECT_THAT(refusalOf(formatTrk(track)), HasSubstr("out of range"));
    track.tunnels = {{4, 6}, {1, 2}};
    EXPECT_THAT(refusalOf(formatTrk(track)), HasSubstr("out of order"));
}

TEST(TrkFile, WritingThenReadingIsTheIdentity) {
    const Track featured = trackWithEveryFeature(3);
    EXPECT_TRUE(parseTrk(formatTrk(featured)) == featured);
    for (unsigned seed = 0; seed < 10; ++seed) {
        Layout layout = clickedLayout(seed);
        layout.name = "\"Å\" \\ <b>";
        for (Corner& corner : layout.corners) {
            corner.position.x += seed * 1e5;
        }
        const Track track = smooth(layout).track;
        EXPECT_TRUE(parseTrk(formatTrk(track)) == track) << "seed " << seed;
    }
}

TEST(TrkFile, EveryTruncationIsRefused) {
    const std::string bytes = formatTrk(smooth(caseLayout("hairpin"), {.level = 0}).track);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_THAT(refusalOf(bytes.substr(0, size)), HasSubstr(size < 4 ? "not a track file" : "cut short")) << size;
    }
}

TEST(TrkFile, AnotherGltfModelIsNotCalledDamaged) {
    const auto word = [](std::size_t value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
                           '\0'};
    };
    const auto glb = [&](const std::string& extras, const std::string& chunks, std::size_t version = 2) {
        std::string json = R"({"asset":{"version":"2.0"},"extras":)" + extras + "}";
        json.resize((json.size() + 3) / 4 * 4, ' ');
        return "glTF" + word(version) + word(20 + json.size() + chunks.size()) + word(json.size()) + "JSON" + json +
               chunks;
    };
    const std::string binary = word(4) + std::string("BIN\0data", 8);
    for (const std::string& model :
         {glb("{}", ""), glb("7", binary), glb("{}", binary + word(4) + "MOREdata"), glb("{}", "", 1),
          glb(std::string(100'000, '[') + std::string(100'000, ']'), "")}) {
        EXPECT_THAT(refusalOf(model), HasSubstr("a glTF model but not a track"));
    }
}

TEST(TrkFile, OneOverTheLimitIsToBeMadeAgainAtALowerLevel) {
    const Sandbox sandbox;
    std::filesystem::resize_file(sandbox.write("huge.trk", ""), kMaxInputBytes + 1);
    EXPECT_THAT(errorOf([&] { (void)readTrk(sandbox.path("huge.trk")); }).what(), HasSubstr("lower --level"));
}

TEST(TrkFile, ANewerVersionIsRefusedByName) {
    const std::string bytes = formatTrk(trackWithEveryFeature(1));
    EXPECT_THAT(refusalOf(replaced(bytes, "\"version\":1", "\"version\":7")), HasSubstr("version 7"));
    EXPECT_THAT(refusalOf(replaced(bytes, "\"dirt\"", "\"lava\"")),
                testing::AllOf(HasSubstr("lava"), HasSubstr("newer")));
}

TEST(TrkFile, AHeaderThatLiesIsRefused) {
    const std::string bytes = formatTrk(trackWithEveryFeature(1));
    const std::vector<std::pair<const char*, const char*>> lies = {
        {"\"across\":5", "\"across\":3"},
        {"\"across\":5", "\"across\":0"},
        {"\"level\":1", "\"level\":2"},
        {"\"count\":75", "\"count\":99"},
        {"\"count\":75", "\"count\":-5"},
        {"\"bufferView\":0", "\"bufferView\":9"},
        {"\"byteOffset\":900", "\"byteOffset\":9e9"},
        {"\"road\"}", "\"toad\"}"},
        {"\"closed\":true", "\"closed\":1234"},
        {"\"dirt\"", "\"lava\""},
        {"5126", "5123"},
        {"\"count\":1,", "\"count\":9,"},
    };
    for (const std::pair<const char*, const char*>& lie : lies) {
        EXPECT_THAT(refusalOf(replaced(bytes, lie.first, lie.second)), HasSubstr("damaged")) << lie.second;
    }
}

TEST(TrkFile, AMeshThatTheGameCouldNotTrustIsRefused) {
    const auto refusalAfter = [](void (*damage)(Track&)) {
        Track track = trackWithEveryFeature(1);
        damage(track);
        return refusalOf(formatTrk(track));
    };
    EXPECT_THAT(refusalAfter([](Track& t) { t.road.positions[7].y = std::numeric_limits<float>::quiet_NaN(); }),
                HasSubstr("sensible number"));
    EXPECT_THAT(refusalAfter([](Track& t) { t.road.normals[3] = glm::vec3(0.0F); }), HasSubstr("unit length"));
    EXPECT_THAT(refusalAfter([](Track& t) { t.walls.triangles[0].x = 1U << 30U; }), HasSubstr("not there"));
    EXPECT_THAT(refusalAfter([](Track& t) { t.road.triangles[0] = {0, 1, 40}; }), HasSubstr("leaves its cell"));
    EXPECT_THAT(refusalAfter([](Track& t) { t.road.triangles[0] = {4, 5, 9}; }), HasSubstr("leaves its cell"));
    EXPECT_THAT(refusalAfter([](Track& t) { t.road.positions[7] = t.road.positions[2]; }), HasSubstr("no length"));
}

TEST(TrkFile, OutsideJudgesAcceptEveryFeature) {
    const Sandbox sandbox;
    writeTrk(trackWithEveryFeature(4), sandbox.path("features.glb"));
    std::vector<std::string> files = {"features.glb"};
    for (const char* name : {"hairpin", "loop", "switchback", "jump"}) {
        files.push_back(std::string(name) + ".trk");
        writeTrk(smooth(caseLayout(name)).track, sandbox.path(files.back()));
    }
    const Layout quarry = readData(sourcePath("tests/fixtures/quarry.data")).layout;
    for (const char* name : {"land.trk", "land.glb"}) {
        exportTrack(quarry, smooth(quarry).track, sandbox.path(files.emplace_back(name)));
    }
    for (const std::filesystem::path& sample : std::filesystem::directory_iterator(buildPath("share/camber/tracks"))) {
        if (sample.extension() == ".trk") {
            files.push_back(sample);
        }
    }
    const Outcome khronos = runKhronosValidator(sandbox, files);
    EXPECT_EQ(khronos.status, 0) << khronos.err;

    const Outcome assimp = sandbox.run("assimp", {"info", "features.glb"});
    EXPECT_EQ(assimp.status, 0) << assimp.out;
    EXPECT_THAT(assimp.out, testing::AllOf(HasSubstr("road"), HasSubstr("walls"), HasSubstr("kerbs")));
    exportTrack(quarry, smooth(quarry).track, sandbox.path("land.obj"));
    for (const char* name : {"land.glb", "land.obj"}) {
        EXPECT_THAT(sandbox.run("assimp", {"info", name}).out,
                    testing::AllOf(HasSubstr("ground"), HasSubstr("structures"), HasSubstr("grass")));
    }
}

TEST(TrkFile, TheKhronosJudgeNoticesAFault) {
    const Sandbox sandbox;
    Track track = trackWithEveryFeature(1);
    track.road.normals[0] *= 2.0F;
    writeTrk(track, sandbox.path("bad.trk"));
    EXPECT_THAT(runKhronosValidator(sandbox, {"bad.trk"}).err, HasSubstr("ACCESSOR_VECTOR3_NON_UNIT"));
}

} // namespace
} // namespace camber::test
