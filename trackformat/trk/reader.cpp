#include "trackformat/files.hpp"
#include "trackformat/side_names.hpp"
#include "trackformat/track_meshes.hpp"
#include "trackformat/trk/circuit_reader.hpp"
#include "trackformat/trk/records.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/format.h>
#include <glm/vector_relational.hpp>

#include <algorithm>

namespace camber::trk {
namespace {

using nlohmann::json;

constexpr std::size_t kMaxAcross = 255;
constexpr double kMaxPitSpeedLimit = 1000.0; ///< m/s

void checkSurfaces(const Mesh& mesh) {
    for (const MeshPart& part : mesh.parts) {
        expect(std::ranges::count(kSurfaces, part.material, &SurfaceProperties::material) > 0,
               "the road's material is no surface");
    }
}

/// The game walks the road as a grid, and must be able to rely on it.
void checkGrid(const Track& track) {
    expect(track.across % 2 == 1 && track.across >= 3 && !track.spans.empty() &&
               track.road.positions.size() == track.rowCount() * track.across,
           "the road's vertices are not whole rows");
    const std::uint32_t across = track.across;
    checkSurfaces(track.road);
    for (const glm::uvec3& triangle : track.road.triangles) {
        const std::uint32_t row = std::min({triangle.x, triangle.y, triangle.z}) / across;
        const glm::uvec3 fromRow = triangle - row * across;
        const glm::uvec3 onNextRow = glm::greaterThanEqual(fromRow, glm::uvec3(across));
        const glm::uvec3 columns = fromRow - onNextRow * across;
        const std::uint32_t lastColumn = std::max({columns.x, columns.y, columns.z});
        expect(onNextRow != glm::uvec3(0) && lastColumn < across &&
                   lastColumn == std::min({columns.x, columns.y, columns.z}) + 1,
               "a triangle of the road leaves its cell");
    }
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        expect(track.centre(row) != track.centre(row + 1) && track.left(row) != track.right(row),
               "a row has no width or no length");
    }
    expect(!track.closed || track.centre(0) == track.centre(track.stepCount()), "the lap does not close");
}

std::vector<Span> spansOf(const json& runs, std::size_t max) {
    std::vector<Span> spans;
    for (const json& run : runs) {
        const Span span = {static_cast<Surface>(choiceOf(run.at("surface"), kSurfaceNames)),
                           static_cast<Walls>(choiceOf(run.at("walls"), kWallsNames)), run.at("gap").get<bool>()};
        spans.insert(spans.end(), wholeNumber(run.at("count"), max - spans.size()), span);
    }
    return spans;
}

std::vector<RowRange> rangesOf(const json& pairs, std::size_t lastRow) {
    std::vector<RowRange> ranges;
    for (const json& pair : pairs) {
        const RowRange range = {wholeNumber(pair.at(0), lastRow), wholeNumber(pair.at(1), lastRow)};
        expect(range.first < range.last && (ranges.empty() || ranges.back().last <= range.first),
               "its bridges or tunnels are out of order");
        ranges.push_back(range);
    }
    return ranges;
}

/// The lap is road 0.
Track roadOf(GlbReader& glb, const json& info, std::size_t road) {
    Track track;
    for (const TrackMesh& kind : kTrackMeshes) {
        const bool isWay = road > 0 && kind.mesh == &Track::road;
        track.*kind.mesh = isWay ? glb.meshAt(info.at("mesh")) : glb.meshNamed(nameOfMesh(kind, road));
    }
    track.name = info.at("name").get<std::string>();
    track.closed = info.at("closed").get<bool>();
    track.level = static_cast<int>(wholeNumber(info.at("level"), kMaxLevel));
    track.across = static_cast<int>(wholeNumber(info.at("across"), kMaxAcross));
    const std::array<double, 3> origin = info.value("origin", std::array<double, 3>{});
    track.origin = {origin[0], origin[1], origin[2]};
    track.spans = spansOf(info.at("spans"), track.road.positions.size());
    checkGrid(track);
    track.bridges = rangesOf(listOf(info, "bridges"), track.stepCount());
    track.tunnels = rangesOf(listOf(info, "tunnels"), track.stepCount());
    track.measureRows();
    readCircuit(glb, info, track);
    return track;
}

PitLane pitLaneOf(const json& info, const Track& way) {
    PitLane pit = {.speedLimit = info.at("speed_limit").get<double>(),
                   .limitFrom = distanceOn(way, info.at("limit_from")),
                   .limitTo = distanceOn(way, info.at("limit_to")),
                   .boxSide = choiceOf(info.at("box_side"), kSideNames)};
    expect(pit.speedLimit > 0.0 && pit.speedLimit <= kMaxPitSpeedLimit, "a speed limit is not a sensible number");
    for (const json& box : listOf(info, "boxes")) {
        pit.boxes.push_back(distanceOn(way, box));
    }
    return pit;
}

/// The one after those that the lap has.
Branch branchOf(GlbReader& glb, const json& info, const Track& lap) {
    const std::size_t road = lap.roadCount();
    Branch branch = {.name = info.at("name").get<std::string>(),
                     .kind = static_cast<BranchKind>(choiceOf(info.at("kind"), kBranchKindNames)),
                     .from = distanceOn(lap, info.at("from")),
                     .to = distanceOn(lap, info.at("to")),
                     .way = std::make_shared<const Track>(roadOf(glb, info.at("way"), road)),
                     .surface = glb.meshNamed(nameOfMesh(kTrackMeshes[0], road))};
    const Track& way = *branch.way;
    expect(!way.closed && way.origin == lap.origin && (lap.closed || branch.from < branch.to),
           "a branch does not fit its lap");
    checkSurfaces(branch.surface);
    for (std::size_t end = 0; end < branch.joins.size(); ++end) {
        const json& join = info.at("joins").at(end);
        branch.joins[end] = {choiceOf(join.at("side"), kSideNames), wholeNumber(join.at("nose_row"), way.stepCount()),
                             distanceOn(lap, join.at("nose"))};
    }
    expect(branch.joins[0].noseRow <= branch.joins[1].noseRow, "a branch's joins are out of order");
    if (info.contains("pit")) {
        branch.pitLane = pitLaneOf(info["pit"], way);
    }
    return branch;
}

Track trackOf(GlbReader& glb) {
    const json& info = glb.document().at("extras").at("camber");
    const std::size_t version = wholeNumber(info.at("version"));
    if (version > kTrkVersion) {
        throw Error(fmt::format("the track is of format version {}, newer than this program's {}; update Camber",
                                version, kTrkVersion));
    }
    expect(version > 0, "its version is 0");
    Track track = roadOf(glb, info, 0);
    for (const json& branch : listOf(info, "branches", kMaxBranches)) {
        track.branches.push_back(branchOf(glb, branch, track));
    }
    return track;
}

} // namespace
} // namespace camber::trk

namespace camber {

Track parseTrk(std::string_view bytes, const std::string& file) {
    try {
        try {
            trk::GlbReader glb(bytes);
            return trk::trackOf(glb);
        } catch (const nlohmann::json::exception&) {
            trk::refuseDamage("its header is incomplete or not JSON");
        }
    } catch (const Error& error) {
        throw Error(error.what(), {file});
    }
}

Track readTrk(const std::filesystem::path& path) {
    return parseTrk(readFile(path, "make it again with smoother, at a lower --level or from fewer corners"),
                    path.string());
}

} // namespace camber
