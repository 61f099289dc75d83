// Reads the files as the game does, with none of the writer's code. scripts/judge has the game itself race on them.
#include "smoother/simulators/race_marks_of.hpp"
#include "smoother/simulators/write_export.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/seeded_branches.hpp"
#include "tests/trackformat/exports/xml_tree.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>
#include <gmock/gmock.h>

#include <iterator>
#include <map>
#include <set>
#include <sstream>

namespace camber::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string kKartLap = "0 0 0\n150 0 0\n200 4 -60 bank=-8\n120 2 -140\n60 0 -140\n-60 0 -100\n-70 0 -10\n";

/// A triangle of a `.spm`, in the game's axes.
struct KartTriangle {
    std::string picture;
    std::array<glm::vec3, 3> corners = {};
    glm::vec3 normal = {};
    float largestUv = 0.0F;
};

template <typename Value>
Value takeValue(std::istream& in) {
    Value value = {};
    in.read(reinterpret_cast<char*>(&value), sizeof(value));
    return value;
}

/// Returns its number of vertices.
std::size_t takeSpmBuffer(std::istream& in, const std::vector<std::string>& pictures,
                          std::vector<KartTriangle>& triangles) {
    struct Vertex {
        glm::vec3 position;
        std::uint32_t normal;
        std::uint32_t uv;
    };
    std::vector<Vertex> vertices(takeValue<std::uint32_t>(in));
    const std::uint32_t indices = takeValue<std::uint32_t>(in);
    const std::string& picture = pictures.at(takeValue<std::uint16_t>(in));
    std::ranges::generate(vertices, [&in] { return takeValue<Vertex>(in); });
    for (std::uint32_t index = 0; index < indices; index += 3) {
        KartTriangle& triangle = triangles.emplace_back(KartTriangle{picture});
        for (glm::vec3& corner : triangle.corners) {
            const Vertex& vertex =
                vertices.at(vertices.size() > 255 ? takeValue<std::uint16_t>(in) : takeValue<std::uint8_t>(in));
            corner = vertex.position;
            triangle.normal = glm::unpackSnorm3x10_1x2(vertex.normal);
            triangle.largestUv = std::max(triangle.largestUv, glm::length(glm::unpackHalf2x16(vertex.uv)));
        }
    }
    return vertices.size();
}

std::vector<KartTriangle> parseSpm(const std::string& bytes) {
    EXPECT_EQ(bytes.substr(0, 4), "SP\x0A\x01");
    std::istringstream in(bytes.substr(28));
    std::vector<std::string> pictures(takeValue<std::uint16_t>(in));
    for (std::string& picture : pictures) {
        picture.resize(takeValue<std::uint8_t>(in));
        in.read(picture.data(), std::ssize(picture));
        EXPECT_EQ(in.get(), 0);
    }
    EXPECT_EQ(takeValue<std::uint16_t>(in), 1);
    std::vector<KartTriangle> triangles;
    std::map<std::string, std::size_t> smallest;
    for (int buffers = takeValue<std::uint16_t>(in); buffers > 0; --buffers) {
        const std::size_t vertices = takeSpmBuffer(in, pictures, triangles);
        const auto [other, isFirst] = smallest.try_emplace(triangles.back().picture, vertices);
        EXPECT_TRUE(isFirst || other->second + vertices > 65'536) << "the game would draw only one of " << other->first;
        other->second = std::min(other->second, vertices);
    }
    EXPECT_TRUE(in.good() && in.peek() == EOF);
    return triangles;
}

glm::vec3 pointIn(const XmlNode& node, const char* key) {
    glm::vec3 point = {};
    std::istringstream(node.text(key)) >> point.x >> point.y >> point.z;
    return point;
}

glm::vec3 middleOfQuad(const XmlNode& quad) {
    return 0.25F * (pointIn(quad, "p0") + pointIn(quad, "p1") + pointIn(quad, "p2") + pointIn(quad, "p3"));
}

/// Positive if `point` is left of the way from `from` to `to`, seen from above in the game's axes.
float leftnessOf(const glm::vec3& point, const glm::vec3& from, const glm::vec3& to) {
    return glm::cross(point - from, to - from).y;
}

bool movesAcross(const XmlNode& line, const glm::vec3& from, const glm::vec3& to) {
    const glm::vec3 left = pointIn(line, "p1");
    const glm::vec3 right = pointIn(line, "p2");
    return leftnessOf(from, left, right) <= 0.0F && leftnessOf(to, left, right) > 0.0F &&
           leftnessOf(left, from, to) > 0.0F && leftnessOf(right, from, to) < 0.0F &&
           std::abs(0.5F * (left.y + right.y) - to.y) < 2.0F;
}

std::set<int> idsIn(const XmlNode& check, const char* key) {
    std::istringstream in(check.text(key));
    return {std::istream_iterator<int>(in), std::istream_iterator<int>()};
}

class SuperTuxKart : public testing::Test {
protected:
    void make(const Layout& layout) {
        track = smoothFor(target, layout).track;
        std::vector<Warning> list;
        files.clear();
        for (PackedFile& file : target.simulator->filesOf(layout, track, raceMarksOf(track), "id", list)) {
            files[file.name] = std::move(file.bytes);
        }
        warnings.clear();
        for (const Warning& warning : list) {
            warnings += warning.message + '\n';
        }
    }

    void make(const std::string& text) { make(layoutFrom(text)); }

    [[nodiscard]] XmlNode xml(const std::string& name) const { return parseXml(files.at(name)); }

    [[nodiscard]] XmlNode materialOf(const std::string& picture) const {
        const XmlNode materials = xml("materials.xml");
        const auto isIt = [&](const XmlNode& material) { return material.text("name") == picture; };
        return materials.children.at(std::ranges::find_if(materials.children, isIt) - materials.children.begin());
    }

    /// The middles of the quads once round, by the first way at each fork or by the last.
    [[nodiscard]] std::vector<glm::vec3> wayRound(bool byBranches) const {
        const XmlNode quads = xml("quads.xml");
        std::map<int, std::vector<int>> next;
        for (const XmlNode& edge : xml("graph.xml").children) {
            const int from = static_cast<int>(edge.number("from"));
            const int to = static_cast<int>(edge.number("to"));
            for (int quad = from; quad < to && edge.name != "edge"; ++quad) {
                next[quad].push_back(quad + 1);
            }
            if (edge.name == "edge" || edge.name == "edge-loop") {
                next[edge.name == "edge" ? from : to].push_back(edge.name == "edge" ? to : from);
            }
        }
        std::vector<glm::vec3> way;
        for (int quad = 0; (way.empty() || quad != 0) && way.size() <= quads.children.size();) {
            way.push_back(middleOfQuad(quads.children.at(quad)));
            quad = byBranches ? next.at(quad).back() : next.at(quad).front();
        }
        EXPECT_LE(way.size(), quads.children.size()) << "it never comes back to the start line";
        return way;
    }

    /// How often a lap is counted, the start included, for a kart that leaves the grid and goes this way twice.
    [[nodiscard]] int lapsCountedOn(const std::vector<glm::vec3>& way) const {
        const std::vector<XmlNode> checks = xml("scene.xml").all("checks").at(0)->children;
        std::set<int> armed = idsIn(checks.at(0), "same-group");
        int laps = 0;
        for (std::size_t step = 0; step <= 2 * way.size(); ++step) {
            for (const int id : std::set(armed)) {
                const XmlNode& line = checks.at(id);
                if (armed.contains(id) && line.name == "check-line" &&
                    movesAcross(line, way[(step + way.size() - 1) % way.size()], way[step % way.size()])) {
                    laps += line.text("kind") == "lap" ? 1 : 0;
                    armed.merge(idsIn(line, "other-ids"));
                    std::erase_if(armed, [&](int other) { return idsIn(line, "same-group").contains(other); });
                }
            }
        }
        return laps;
    }

    const ExportTarget& target = *exportTargetNamed("supertuxkart");
    Track track;
    std::map<std::string, std::string> files;
    std::string warnings;
};

TEST_F(SuperTuxKart, TheDriveLineAndItemsLieOnRoadThatFacesUpInTheGamesAxes) {
    make("walls: both\n" + kKartLap);
    EXPECT_EQ(warnings, "");
    std::vector<KartTriangle> road = parseSpm(files.at("track.spm"));
    std::erase_if(road, [](const KartTriangle& triangle) { return !triangle.picture.ends_with("_road.png"); });
    EXPECT_EQ(road.size(), track.road.triangles.size());
    for (const KartTriangle& triangle : road) {
        const auto& [a, b, c] = triangle.corners;
        ASSERT_GT(glm::dot(glm::normalize(glm::cross(b - a, c - a)), triangle.normal), 0.95F);
        ASSERT_LT(triangle.largestUv, 4.0F);
    }
    const auto isOnRoad = [&road](const glm::vec3& point) {
        return std::ranges::any_of(road, [&](const KartTriangle& triangle) {
            const auto& [a, b, c] = triangle.corners;
            return std::max({leftnessOf(point, a, b), leftnessOf(point, b, c), leftnessOf(point, c, a)}) <= 0.0F &&
                   std::abs(glm::dot(point - a, triangle.normal)) < 0.6F;
        });
    };
    for (const XmlNode& quad : xml("quads.xml").children) {
        EXPECT_TRUE(isOnRoad(pointIn(quad, "p0")) && isOnRoad(pointIn(quad, "p1")));
        EXPECT_GT(leftnessOf(pointIn(quad, "p0"), pointIn(quad, "p1"), pointIn(quad, "p2")), 0.0F);
    }
    const XmlNode scene = xml("scene.xml");
    EXPECT_GE(scene.all("item").size(), 6U);
    for (const XmlNode* item : scene.all("item")) {
        EXPECT_TRUE(isOnRoad(glm::dvec3(item->number("x"), item->number("y"), item->number("z"))));
    }
    const glm::vec3 north = track.centre(3 * track.stepsPerSpan());
    EXPECT_TRUE(isOnRoad({north.x + 0.01F, north.y, -north.z}));
}

TEST_F(SuperTuxKart, ALapCountsByEitherWayAndNotByACutAcross) {
    int forked = 0;
    for (unsigned seed = 2; seed <= 5; ++seed) {
        make(layoutWithBranch(seed));
        std::vector<glm::vec3> way = wayRound(false);
        forked += way != wayRound(true) ? 1 : 0;
        EXPECT_EQ(way == wayRound(true), warnings.find("cannot take in the branch") != std::string::npos) << seed;
        EXPECT_EQ(lapsCountedOn(way), 3) << seed;
        EXPECT_EQ(lapsCountedOn(wayRound(true)), 3) << seed;
        way.erase(way.begin() + 2, way.end() - 2);
        EXPECT_EQ(lapsCountedOn(way), 1) << seed;
    }
    EXPECT_GE(forked, 2);
}

TEST_F(SuperTuxKart, LandSlowsAKartPadsPushItAndPaintDoesNeither) {
    make("camber: 2\nground: flat\ntheme: bare\nscenery: none\nverge: grass\n0 0 0 surface=boost\n20 0 0\n" +
         kKartLap.substr(6));
    std::map<std::string, XmlNode> byKind;
    for (const KartTriangle& triangle : parseSpm(files.at("track.spm"))) {
        const std::string kind = triangle.picture.substr(triangle.picture.find('_', 7) + 1);
        if (!byKind.contains(kind)) {
            byKind[kind] = materialOf(triangle.picture);
        }
        ASSERT_TRUE(files.contains(triangle.picture));
    }
    EXPECT_EQ(byKind.at("asphalt_road.png").number("max-speed"), 1.0);
    EXPECT_EQ(byKind.at("asphalt_road.png").text("ignore"), "N");
    EXPECT_TRUE(byKind.at("asphalt_road.png").all("zipper").empty());
    EXPECT_EQ(byKind.at("boost_road.png").all("zipper").size(), 1U);
    EXPECT_LT(byKind.at("grass_land.png").number("max-speed"), 0.7);
    EXPECT_EQ(byKind.at("look.png").text("ignore"), "Y");
    EXPECT_EQ(byKind.at("wall.png").text("ignore"), "N");
}

TEST_F(SuperTuxKart, CannonsCrossGapsAndCloseAStage) {
    make("closed: no\n0 0 0\n200 0 0 gap\n220 0 0 surface=ice\n400 0 0\n");
    EXPECT_THAT(warnings,
                testing::AllOf(HasSubstr("stage"), HasSubstr("gap"), HasSubstr("ice"), HasSubstr("fall off")));
    const XmlNode scene = xml("scene.xml");
    ASSERT_EQ(scene.all("cannon").size(), 2U);
    const auto eastOf = [&](std::size_t cannon, const char* key) {
        return pointIn(*scene.all("cannon")[cannon], key).x + track.origin.x;
    };
    EXPECT_NEAR(eastOf(0, "p1"), 195.0, 5.0);
    EXPECT_NEAR(eastOf(0, "target-p1"), 225.0, 5.0);
    EXPECT_NEAR(eastOf(1, "p1"), 395.0, 5.0);
    EXPECT_NEAR(eastOf(1, "target-p1"), 5.0, 5.0);
    EXPECT_EQ(lapsCountedOn(wayRound(false)), 3);
}

TEST_F(SuperTuxKart, KeepsANameAsTextAndNamesWhatItCannotHold) {
    const std::string name = "<Côte> \"&amp;\" ]]>";
    make("name: " + name + '\n' + kKartLap);
    EXPECT_EQ(xml("track.xml").text("name"), name);
    EXPECT_THAT([&] { make("0 0 0\n12000 0 0\n0 0 9000\n"); }, ThrowsMessage<Error>(HasSubstr("30 km")));
    EXPECT_THAT([&] { make("closed: no\n0 0 0\n60 0 0\n"); }, ThrowsMessage<Error>(HasSubstr("too short")));
    EXPECT_THAT(
        [&] { make("closed: no\n0 0 0\n25 0 0 gap\n35 0 0\n50 0 0 gap\n60 0 0\n85 0 0 gap\n95 0 0\n120 0 0\n"); },
        ThrowsMessage<Error>(HasSubstr("behind the start line")));
    EXPECT_THAT([&] { make("closed: no\nstart: 64\n0 0 0 gap\n64 0 0\n128 0 0\n192 0 0\n"); },
                ThrowsMessage<Error>(HasSubstr("behind the start line")));
}

TEST_F(SuperTuxKart, AFailedExportLeavesTheOldOneWhole) {
    const Sandbox sandbox;
    sandbox.write("lap.data", kKartLap);
    sandbox.write("short.data", "closed: no\n0 0 0\n60 0 0\n");
    ASSERT_EQ(sandbox.run("smoother", {"lap.data", "lap", "--to", "supertuxkart"}).status, 0);
    ASSERT_EQ(sandbox.shell("cp -r lap before").status, 0);
    EXPECT_EQ(sandbox.run("smoother", {"short.data", "lap", "--to", "supertuxkart", "--no-check"}).status, 1);
    // No file may pass 50 kB, so the first few are written and a later one is not.
    const Outcome full =
        sandbox.shell("trap '' XFSZ; ulimit -f 50; smoother lap.data lap --to supertuxkart --set width=9");
    EXPECT_EQ(full.status, 1) << full.err;
    EXPECT_EQ(sandbox.shell("diff -r before lap").status, 0);
}

} // namespace
} // namespace camber::test
