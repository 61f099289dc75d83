// Reads the files as another program would, with none of the writer's geometry.
#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/seeded_branches.hpp"
#include "tests/trackformat/exports/xml_tree.hpp"
#include "trackformat/exports/opendrive/opendrive.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace camber::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

XmlNode openDriveOf(const Track& track) {
    return parseXml(formatOpenDrive(track, {}));
}

/// A lane's left and right edges, in the layout's axes.
using LaneEdges = std::array<glm::dvec3, 2>;

/// The value of a record's cubic, and its slope.
glm::dvec2 cubicOf(const XmlNode& record, double p, const std::string& suffix = "") {
    const auto term = [&](char letter) { return record.number((letter + suffix).c_str()); };
    return {term('a') + p * (term('b') + p * (term('c') + p * term('d'))),
            term('b') + p * (2 * term('c') + 3 * p * term('d'))};
}

/// For each piece of a road, its edges at its start, its middle and its end.
std::vector<std::array<LaneEdges, 3>> piecesOf(const XmlNode& road) {
    std::map<std::string, std::vector<const XmlNode*>> records;
    for (const char* name : {"geometry", "elevation", "superelevation", "laneOffset", "width"}) {
        records[name] = road.all(name);
    }
    std::vector<std::array<LaneEdges, 3>> pieces(records["geometry"].size());
    double s = 0.0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const XmlNode& geometry = *records["geometry"][index];
        EXPECT_NEAR(geometry.number("s"), s, 1e-6);
        for (const int half : {0, 1, 2}) {
            const auto profile = [&](const std::string& name) {
                const XmlNode& record = *records[name].at(index);
                const double start = record.number(name == "width" ? "sOffset" : "s");
                return cubicOf(record, s + 0.5 * half * geometry.number("length") - start);
            };
            const glm::dvec3 along(std::cos(geometry.number("hdg")), 0, -std::sin(geometry.number("hdg")));
            const glm::dvec3 up(0, 1, 0);
            const glm::dvec2 u = cubicOf(geometry.children.at(0), 0.5 * half, "U");
            const glm::dvec2 v = cubicOf(geometry.children.at(0), 0.5 * half, "V");
            const glm::dvec3 centre = glm::dvec3(geometry.number("x"), profile("elevation").x, -geometry.number("y")) +
                                      u.x * along + v.x * glm::cross(up, along);
            const glm::dvec3 heading = glm::normalize(u.y * along + v.y * glm::cross(up, along));
            const glm::dvec3 forward = glm::normalize(heading + profile("elevation").y * up);
            const glm::dvec3 level = glm::cross(up, heading);
            const double roll = profile("superelevation").x;
            const glm::dvec3 left = std::cos(roll) * level + std::sin(roll) * glm::cross(forward, level);
            const double offset = profile("laneOffset").x;
            pieces[index][half] = {centre + offset * left, centre + (offset - profile("width").x) * left};
        }
        s += geometry.number("length");
    }
    EXPECT_NEAR(road.number("length"), s, 1e-6);
    return pieces;
}

double gapBetween(const LaneEdges& one, const LaneEdges& other) {
    return std::max(glm::distance(one[0], other[0]), glm::distance(one[1], other[1]));
}

/// m, at worst, within roads and across the links between them.
double widestJoint(const XmlNode& file) {
    std::map<std::string, std::vector<std::array<LaneEdges, 3>>> roads;
    for (const XmlNode* road : file.all("road")) {
        roads[road->text("id")] = piecesOf(*road);
    }
    double widest = 0.0;
    for (const XmlNode* road : file.all("road")) {
        const std::vector<std::array<LaneEdges, 3>>& pieces = roads.at(road->text("id"));
        for (std::size_t index = 1; index < pieces.size(); ++index) {
            widest = std::max(widest, gapBetween(pieces[index - 1][2], pieces[index][0]));
        }
        for (const XmlNode& link : road->children.at(0).children) {
            if (link.text("elementType") == "road") {
                const std::vector<std::array<LaneEdges, 3>>& other = roads.at(link.text("elementId"));
                widest = std::max(widest, link.name == "successor" ? gapBetween(pieces.back()[2], other.front()[0])
                                                                   : gapBetween(pieces.front()[0], other.back()[2]));
            }
        }
    }
    return widest;
}

/// m from one side of a lane to that side of a road's step.
double gapToStep(const Track& road, std::size_t row, const LaneEdges& edges, std::size_t side) {
    const glm::dvec3 from = side == kLeftSide ? road.left(row) : road.right(row);
    const glm::dvec3 step = glm::dvec3(side == kLeftSide ? road.left(row + 1) : road.right(row + 1)) - from;
    const glm::dvec3 offset = edges[side] - road.origin - from;
    return glm::distance(offset, std::clamp(glm::dot(offset, step) / glm::dot(step, step), 0.0, 1.0) * step);
}

/// m, at worst, from the edges of a file's road to those of ours.
double furthestAlong(const Track& road, const XmlNode& written) {
    const std::vector<std::array<LaneEdges, 3>> pieces = piecesOf(written);
    double furthest = 0.0;
    for (const std::size_t side : kLeftAndRight) {
        const auto gapAt = [&](std::size_t row, const LaneEdges& edges) {
            return gapToStep(road, row % road.stepCount(), edges, side);
        };
        std::size_t row = 0;
        for (std::size_t other = 0; other < road.stepCount(); other += 4) {
            row = gapAt(other, pieces[0][0]) < gapAt(row, pieces[0][0]) ? other : row;
        }
        row += road.stepCount() - (road.closed || row > 0 ? 4 : 0);
        for (const std::array<LaneEdges, 3>& piece : pieces) {
            for (const LaneEdges& edges : {piece[0], piece[1]}) {
                while (gapAt(row + 1, edges) < gapAt(row, edges)) {
                    ++row;
                }
                furthest = std::max(furthest, gapAt(row, edges));
            }
        }
    }
    return furthest;
}

/// Slip roads are left out, since they widen to meet the lap's lane.
double furthestFrom(const Track& track, const XmlNode& file) {
    double furthest = 0.0;
    for (const XmlNode* road : file.all("road")) {
        if (road->text("name") == track.name) {
            furthest = std::max(furthest, furthestAlong(track, *road));
        } else if (road->text("junction") == "-1") {
            furthest = std::max(furthest, furthestAlong(*track.branches.at(0).way, *road));
        }
    }
    return furthest;
}

Track roadAtLevel(Layout layout, int level) {
    layout.level = level;
    return smooth(layout, {.roadOnly = true}).track;
}

const std::string kHillyLap = "0 0 0\n300 8 0 bank=-12 width=16\n340 14 -200\n120 5 -160 bank=6\n-40 2 -260 width=9\n";

TEST(OpenDrive, FollowsAHillyBankedRoadBetweenItsRowsToo) {
    for (const char* keys : {"", "closed: no\n"}) {
        const Layout layout = layoutFrom(keys + kHillyLap);
        const XmlNode file = openDriveOf(roadAtLevel(layout, 6));
        EXPECT_EQ(file.all("road").size(), 1U);
        EXPECT_EQ(file.all("successor").empty(), !layout.closed);
        EXPECT_LT(widestJoint(file), 0.001);
        EXPECT_LT(furthestFrom(roadAtLevel(layout, 9), file), 0.02) << keys;
    }
}

TEST(OpenDrive, JoinsEachEndOfABranchAtAJunction) {
    for (unsigned seed = 1; seed <= 5; ++seed) {
        const XmlNode file = openDriveOf(roadAtLevel(layoutWithBranch(seed), 3));
        EXPECT_EQ(file.all("junction").size(), 2U);
        EXPECT_EQ(file.all("connection").size(), 4U);
        EXPECT_LT(widestJoint(file), 0.001) << seed;
    }
}

TEST(OpenDrive, FollowsABranchThatIsDishedBesideTheLap) {
    const Track track = roadAtLevel(layoutWithBranch(4), 7);
    EXPECT_LT(furthestFrom(track, openDriveOf(track)), 0.02);
}

TEST(OpenDrive, KeepsANameAsTextAndSaysWhereTheTrackIs) {
    Track track = roadAtLevel(layoutFrom(kHillyLap), 2);
    track.name = "<Côte> \"&amp;\" ]]>";
    EXPECT_EQ(openDriveOf(track).all("header").at(0)->text("name"), track.name);
    EXPECT_THAT(formatOpenDrive(track, Location{50.25, -5.5}), HasSubstr("+lat_0=50.25 +lon_0=-5.5 "));
}

TEST(OpenDrive, AWarningNamesItsOutput) {
    const Sandbox sandbox;
    sandbox.write("a.data", "walls: both\n0 0\n200 0\n200 200\n0 200\n");
    EXPECT_THAT(sandbox.run("smoother", {"a.data", "a.xodr"}).err,
                HasSubstr("a.xodr: warning: the .xodr leaves out the walls"));
}

TEST(OpenDrive, NamesWhatItCannotHold) {
    const Layout plain = layoutFrom(kHillyLap);
    Track track = roadAtLevel(plain, 3);
    EXPECT_TRUE(lossesInOpenDrive(plain, track).empty());
    track.spans[1].gap = true;
    EXPECT_THAT(lossesInOpenDrive(plain, track).at(0).message, HasSubstr("gap"));

    track.road.normals[track.vertexAt(5, track.across / 2)] = {0.0F, -1.0F, 0.0F};
    EXPECT_THAT([&] { return formatOpenDrive(track, {}); }, ThrowsMessage<Error>(HasSubstr("loop")));
    EXPECT_THAT([&] { return formatOpenDrive(roadAtLevel(plain, 0), {}); }, ThrowsMessage<Error>(HasSubstr("level 0")));

    const Layout hairpin = layoutWithBranch(2);
    EXPECT_THAT(lossesInOpenDrive(hairpin, roadAtLevel(hairpin, 5)).at(0).message, HasSubstr("hairpin"));

    Track crowded = roadAtLevel(layoutWithBranch(1), 4);
    crowded.branches.push_back(crowded.branches.front());
    EXPECT_THAT([&] { return formatOpenDrive(crowded, {}); }, ThrowsMessage<Error>(HasSubstr("another join")));
}

} // namespace
} // namespace camber::test
