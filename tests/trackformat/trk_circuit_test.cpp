#include "smoother/fit/import_layout.hpp"
#include "smoother/smooth.hpp"
#include "tests/support/gltf.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/exports/export_track.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/trk_file.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <limits>
#include <numbers>
#include <sstream>

namespace camber::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

SharedTexture tinyPicture(std::uint8_t alpha) {
    return std::make_shared<const Texture>(Texture{3, 1, {255, 0, 0, 255, 0, 200, 0, alpha, 1, 2, 3, 255}});
}

/// A box from x = 1 to 2, a sign with a hole in its picture, and a batch with nothing in it.
SceneryModel signModel(const std::string& name) {
    Model model;
    model.addBox({1.0F, 0.0F, 0.0F}, {2.0F, 1.0F, 1.0F}, {.colour = {0.5F, 0.1F, 1.0F}, .gloss = 0.3F});
    model.addQuad({glm::vec3(1, 0, 1), {2, 0, 1}, {2, 1, 1}, {1, 1, 1}}, {.lamp = 1.0F}, tinyPicture(0));
    model.batches.push_back({tinyPicture(255)});
    return {name, std::make_shared<const Model>(std::move(model))};
}

/// With a part of every kind, on land.
const Track& wholeCircuit() {
    static const Track circuit = [] {
        Track track =
            smooth(layoutFrom("ground: flat\ntheme: bare\nlevel: 3\nstart: 200\npit: right\nbarrier-left: fence\n"
                              "radius: 40\n0 0\n500 0\n500 250\n0 250\n"
                              "[branch Cut \"A\"]\n500 60\n420 140 walls=left\n300 250"))
                .track;
        const std::uint32_t sign = track.scenery.models.size();
        track.scenery.models.push_back(signModel("ground.\"1\" #.glb"));
        track.scenery.models.push_back({"nothing", std::make_shared<const Model>()});
        track.scenery.objects.push_back({sign, {100.0F, 0.1F, -100.0F}, 0.3F, {2.0F, 1.0F, 3.0F}, true, 7U});
        track.scenery.objects.push_back({sign + 1});
        track.scenery.objects.push_back({addBuiltInModel(track.scenery, "pine"), {120.0F, 0.0F, -100.0F}});
        track.textures = {{Material::Asphalt, tinyPicture(255)}, {Material::Ice, tinyPicture(9)}};
        return track;
    }();
    return circuit;
}

Track plainSquare() {
    return smooth(layoutFrom("level: 1\n0 0\n90 0\n90 90\n0 90")).track;
}

/// The same file with another header, laid out as another program might.
std::string withHeader(const std::string& bytes, const nlohmann::json& header) {
    std::string text = header.dump(1);
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string result =
        bytes.substr(0, kGlbDocumentStart) + text + bytes.substr(kGlbDocumentStart + documentTextOf(bytes).size());
    const std::array<std::uint32_t, 2> sizes = {static_cast<std::uint32_t>(result.size()),
                                                static_cast<std::uint32_t>(text.size())};
    std::memcpy(&result[8], sizes.data(), sizeof sizes);
    return result;
}

std::string damageIn(const std::string& bytes) {
    return errorOf([&] { (void)parseTrk(bytes); }).what();
}

TEST(TrkCircuit, TheStoredFixtureOpensWhole) {
    const Track track = readTrk(sourcePath("tests/fixtures/sprint-v2.trk"));
    EXPECT_EQ(track.theme, LandTheme::Snow);
    EXPECT_EQ(track.markings, Markings::Circuit);
    EXPECT_EQ(track.timing, (TimingLines{60.0, {200.0}, 2}));
    EXPECT_EQ(track.branches.at(0).name, "Inside");
    EXPECT_FALSE(track.branches[0].surface.triangles.empty() || track.paint.triangles.empty());
    EXPECT_EQ(track.scenery.models.at(0).name, "cone");
    ASSERT_EQ(track.scenery.objects.size(), 3U);
    EXPECT_EQ(track.scenery.objects[2].source, 0U);
}

TEST(TrkCircuit, WritingThenReadingIsTheIdentity) {
    const Track& track = wholeCircuit();
    ASSERT_EQ(track.branches.size(), 2U);
    ASSERT_TRUE(track.timing && track.branches[1].pitLane && !track.barrierLines.empty() &&
                !track.paint.triangles.empty());
    const std::string bytes = formatTrk(track);
    const Track again = parseTrk(bytes);
    EXPECT_TRUE(again == track);
    EXPECT_TRUE(formatTrk(again) == bytes);
    EXPECT_TRUE(parseTrk(withHeader(bytes, documentOf(bytes))) == track);
}

TEST(TrkCircuit, AnyOnePartOfVersion2RaisesTheVersionAndIsKept) {
    const Track plain = plainSquare();
    EXPECT_EQ(documentOf(formatTrk(plain))["extras"]["camber"]["version"], 1);
    for (void (*change)(Track&) : std::initializer_list<void (*)(Track&)>{
             [](Track& t) { t.theme = LandTheme::Snow; }, [](Track& t) { t.markings = Markings::None; },
             [](Track& t) {
                 t.timing = TimingLines{5.0, {9.0}, 3};
             },
             [](Track& t) { t.paint = t.road; },
             [](Track& t) {
                 t.textures = {{Material::Wall, tinyPicture(255)}};
             },
             [](Track& t) {
                 t.scenery = {{signModel("a.obj")}, {{}}};
             }}) {
        Track track = plain;
        change(track);
        const std::string bytes = formatTrk(track);
        EXPECT_EQ(documentOf(bytes)["extras"]["camber"]["version"], 2);
        EXPECT_TRUE(parseTrk(bytes) == track);
    }
}

TEST(TrkCircuit, AModelIsStoredOnceAndEachUseIsANode) {
    Track track = plainSquare();
    track.scenery.models = {signModel("road")};
    for (int index = 0; index < 1000; ++index) {
        track.scenery.objects.push_back({0, {index, 1.5F, 0.0F}, std::numbers::pi_v<float>});
    }
    const nlohmann::json header = documentOf(formatTrk(track));
    EXPECT_EQ(std::ranges::count(header["meshes"], "road", [](const nlohmann::json& mesh) { return mesh["name"]; }), 2);
    const nlohmann::json& group = header["nodes"][header["scenes"][0]["nodes"].back().get<int>()];
    ASSERT_EQ(group["children"].size(), 1000U);
    const nlohmann::json& last = header["nodes"][group["children"].back().get<int>()];
    EXPECT_EQ(last["name"], "object.road.1000");
    EXPECT_EQ(last["translation"], nlohmann::json({999, 1.5, 0}));
    EXPECT_EQ(last["rotation"][1], 1);
}

TEST(TrkCircuit, BranchesAreListedAndNamedAsPromised) {
    const Branch& branch = wholeCircuit().branches[0];
    const nlohmann::json header = documentOf(formatTrk(wholeCircuit()));
    const nlohmann::json& listed = header["extras"]["camber"]["branches"];
    EXPECT_EQ(listed[0]["name"], "Cut \"A\"");
    EXPECT_EQ(listed[1]["kind"], "pit");
    EXPECT_EQ(listed[0]["length"], branch.way->length());
    EXPECT_EQ(listed[0]["from"], branch.from);
    EXPECT_EQ(listed[0]["to"], branch.to);
    std::vector<std::string> names;
    std::ranges::transform(header["nodes"], std::back_inserter(names),
                           [](const nlohmann::json& node) { return node.value("name", ""); });
    EXPECT_THAT(names,
                testing::IsSupersetOf({"road", "ground", "paint", "branch.1", "walls.1", "branch.2", "scenery"}));
}

TEST(TrkCircuit, AHeaderThatLiesIsRefused) {
    const std::string bytes = formatTrk(wholeCircuit());
    const nlohmann::json header = documentOf(bytes);
    const nlohmann::json& info = header["extras"]["camber"];
    const std::vector<std::pair<const char*, nlohmann::json>> lies = {
        {"/timing/start", 1e9},
        {"/timing/grid", 65},
        {"/timing/sectors/0", -5},
        {"/theme", "moon"},
        {"/runoffs/0", 99999},
        {"/runoffs/0", info["scenery"]["objects"]},
        {"/barriers/lines/0/count", 1'000'000},
        {"/barriers/lines/0/kind", "auto"},
        {"/barriers/points", nullptr},
        {"/scenery/models", nlohmann::json::array()},
        {"/scenery/models/0/batches/0/vertices", nullptr},
        {"/textures/0/image", 99},
        {"/branches/0/from", -9},
        {"/branches/0/joins/1/nose_row", 1'000'000},
        {"/branches/0/joins/0/side", "up"},
        {"/branches/0/way/level", 9},
        {"/branches/0/way/mesh", 0},
        {"/branches/1/pit/speed_limit", 0},
        {"/branches/1/pit/boxes/0", 1e6},
        {"/branches", nlohmann::json(65, info["branches"][0])},
        {"/branches", nlohmann::json(64, info["branches"][0])}};
    for (const std::pair<const char*, nlohmann::json>& lie : lies) {
        nlohmann::json changed = header;
        changed["extras"]["camber"].at(nlohmann::json::json_pointer(lie.first)) = lie.second;
        EXPECT_THAT(damageIn(withHeader(bytes, changed)), HasSubstr("damaged")) << lie.first;
    }
}

TEST(TrkCircuit, RecordsThatTheGameCouldNotTrustAreRefused) {
    const auto refusalWith = [](const SceneryObject& object, std::uint32_t firstIndex = 0) {
        Track track = plainSquare();
        Model model = *signModel("").model;
        model.batches[0].indices[0] = firstIndex;
        track.scenery = {{{"a", std::make_shared<const Model>(model)}}, {object}};
        return damageIn(formatTrk(track));
    };
    EXPECT_THAT(refusalWith({.model = 1}), HasSubstr("model that is not there"));
    EXPECT_THAT(refusalWith({.yaw = std::numeric_limits<float>::quiet_NaN()}), HasSubstr("sensible"));
    EXPECT_THAT(refusalWith({.scale = {1.0F, 0.0F, 1.0F}}), HasSubstr("sensible"));
    EXPECT_THAT(refusalWith({}, 9999), HasSubstr("vertex that is not there"));
}

TEST(CircuitExports, OutsideJudgesAcceptThem) {
    const Sandbox sandbox;
    const Track& track = wholeCircuit();
    exportTrack({}, track, sandbox.path("a.trk"));
    exportTrack({}, track, sandbox.path("a.glb"), {.godotCollision = true});
    const Outcome khronos = runKhronosValidator(sandbox, {"a.trk", "a.glb"});
    EXPECT_EQ(khronos.status, 0) << khronos.err;
    const std::string glb = sandbox.read("a.glb");
    EXPECT_TRUE(parseTrk(glb) == track);
    EXPECT_THAT(documentOf(glb)["nodes"].dump(),
                AllOf(HasSubstr("branch.1-col"), HasSubstr("\"paint\""), testing::ContainsRegex("glb\\.[0-9]+-col")));
    exportTrack({}, track, sandbox.path("a.obj"));
    EXPECT_THAT(sandbox.run("assimp", {"info", "a.obj", "--raw"}).out,
                AllOf(HasSubstr("branch.2"), HasSubstr("paint"), HasSubstr("object.pine"), HasSubstr("a-object-")));
}

TEST(CircuitExports, AnObjHasEachUseOfAModelInItsPlace) {
    const Sandbox sandbox;
    Track track = plainSquare();
    track.scenery = {
        {signModel("a b.obj")},
        {{0, {0.0F, 50.0F, 0.0F}}, {0, {10.0F, 70.0F, 0.0F}, std::numbers::pi_v<float> / 2.0F, glm::vec3(3.0F)}}};
    exportTrack({}, track, sandbox.path("a.obj"));
    std::istringstream text(sandbox.read("a.obj"));
    std::vector<glm::vec3> positions;
    std::array<Box, 2> boxes;
    for (std::string word; text >> word;) {
        if (word == "v") {
            glm::vec3& at = positions.emplace_back();
            text >> at.x >> at.y >> at.z;
        }
        for (int corner = 0; word == "f" && corner < 3; ++corner) {
            std::string numbers;
            text >> numbers;
            if (const glm::vec3& at = positions.at(std::stoul(numbers) - 1); at.y > 40.0F) {
                boxes[at.y > 60.0F ? 1 : 0].add(at);
            }
        }
    }
    EXPECT_EQ(boxes[0].high, glm::vec3(2.0F, 51.0F, 1.0F));
    EXPECT_LT(glm::distance(boxes[1].low, glm::vec3(10.0F, 70.0F, -6.0F)), 1e-4F);
    EXPECT_LT(glm::distance(boxes[1].high, glm::vec3(13.0F, 73.0F, -3.0F)), 1e-4F);
    EXPECT_THAT(sandbox.read("a.mtl"), AllOf(HasSubstr("Kd 0.2159 0.0103 1.0000"), HasSubstr("map_d a-object-1.png")));
}

TEST(CircuitExports, ThePlanShowsThePlaceAndStillImportsAsTheLap) {
    const Sandbox sandbox;
    exportTrack({}, wholeCircuit(), sandbox.path("a.svg"));
    const std::string plan = sandbox.read("a.svg");
    EXPECT_THAT(plan, AllOf(HasSubstr("\"runoff\""), HasSubstr("barrier fence"), HasSubstr("\"kerbs\""),
                            HasSubstr("\"sector\""), HasSubstr("<circle cx=\"120.000\""), HasSubstr(">Cut &quot;A")));
    EXPECT_NEAR(smooth(parseLayout(plan, "a.svg").layout).track.length() / wholeCircuit().length(), 1.0, 0.005);
}

} // namespace
} // namespace camber::test
