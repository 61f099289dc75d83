#include "trackformat/trk/writer.hpp"

#include "trackformat/files.hpp"
#include "trackformat/side_names.hpp"
#include "trackformat/textures/track_textures.hpp"
#include "trackformat/track_meshes.hpp"
#include "trackformat/trk/records.hpp"
#include "trackformat/trk_file.hpp"

#include <algorithm>

namespace camber::trk {
namespace {

using nlohmann::json;

/// Equal spans in a row are stored once, with their count.
json runsOf(const std::vector<Span>& spans) {
    json runs = json::array();
    for (auto first = spans.begin(); first != spans.end();) {
        const auto end = std::find_if(first, spans.end(), [first](const Span& span) { return span != *first; });
        runs.push_back({{"count", end - first},
                        {"surface", nameOf(first->surface)},
                        {"walls", nameOf(first->walls)},
                        {"gap", first->gap}});
        first = end;
    }
    return runs;
}

json pairsOf(const std::vector<RowRange>& ranges) {
    json pairs = json::array();
    for (const RowRange& range : ranges) {
        pairs.push_back({range.first, range.last});
    }
    return pairs;
}

/// The oldest that holds the track, so that older programs still open what they can.
int versionOf(const Track& track) {
    constexpr Surface kLastOfVersion1 = Surface::Boost;
    const bool hasNewSurface =
        std::ranges::any_of(track.spans, [](const Span& span) { return span.surface > kLastOfVersion1; });
    const bool hasNewLook = track.theme != LandTheme::Meadow || track.markings != Markings::Road ||
                            !track.textures.empty() || !track.paint.triangles.empty() || !track.scenery.models.empty();
    const bool hasNewParts = track.hasGround() || track.timing || !track.branches.empty() ||
                             !track.barrierLines.empty() || !track.barriers.triangles.empty();
    return hasNewSurface || hasNewLook || hasNewParts ? 2 : 1;
}

json addRunoff(Glb& glb, const std::vector<RunoffSlice>& slices) {
    std::vector<RunoffRecord> records;
    records.reserve(slices.size());
    for (const RunoffSlice& slice : slices) {
        records.push_back({slice.distance, slice.edge, slice.rim, static_cast<std::uint32_t>(slice.verge),
                           static_cast<std::uint32_t>(slice.barrier)});
    }
    return addRecords(glb, Glb::bytesOf(records));
}

json addBarrierLines(Glb& glb, const std::vector<BarrierLine>& barrierLines) {
    json lines = json::array();
    std::vector<glm::vec3> points;
    for (const BarrierLine& line : barrierLines) {
        lines.push_back({{"kind", kBarrierNames[static_cast<std::size_t>(line.kind)]}, {"count", line.points.size()}});
        points.insert(points.end(), line.points.begin(), line.points.end());
    }
    return {{"lines", lines}, {"points", addRecords(glb, Glb::bytesOf(points))}};
}

/// What the lap and a branch's way both have.
json addRoad(Glb& glb, const Track& track, int version) {
    json info = {{"name", track.name},          {"closed", track.closed},
                 {"level", track.level},        {"across", track.across},
                 {"length", track.length()},    {"origin", {track.origin.x, track.origin.y, track.origin.z}},
                 {"spans", runsOf(track.spans)}};
    if (version == 1) {
        return info;
    }
    info["bridges"] = pairsOf(track.bridges);
    info["tunnels"] = pairsOf(track.tunnels);
    info["theme"] = kLandThemeNames[static_cast<std::size_t>(track.theme)];
    info["markings"] = kMarkingsNames[static_cast<std::size_t>(track.markings)];
    if (const std::optional<TimingLines>& timing = track.timing) {
        info["timing"] = {{"start", timing->start}, {"sectors", timing->sectors}, {"grid", timing->gridSlots}};
    }
    for (const std::vector<RunoffSlice>& slices : track.runoffs) {
        info["runoffs"].push_back(addRunoff(glb, slices));
    }
    if (!track.barrierLines.empty()) {
        info["barriers"] = addBarrierLines(glb, track.barrierLines);
    }
    return info;
}

json addBranch(Glb& glb, const Branch& branch) {
    json info = {{"name", branch.name},
                 {"kind", kBranchKindNames[static_cast<std::size_t>(branch.kind)]},
                 {"length", branch.way->length()},
                 {"from", branch.from},
                 {"to", branch.to},
                 {"way", addRoad(glb, *branch.way, kTrkVersion)}};
    // No node shows it, since its ends lie on the lap.
    info["way"]["mesh"] = glb.addMesh("way", branch.way->road);
    for (const Join& join : branch.joins) {
        info["joins"].push_back(
            {{"side", kSideNames[join.side]}, {"nose_row", join.noseRow}, {"nose", join.noseDistance}});
    }
    if (const std::optional<PitLane>& pit = branch.pitLane) {
        info["pit"] = {{"speed_limit", pit->speedLimit},
                       {"limit_from", pit->limitFrom},
                       {"limit_to", pit->limitTo},
                       {"box_side", kSideNames[pit->boxSide]},
                       {"boxes", pit->boxes}};
    }
    return info;
}

json addCustomTextures(Glb& glb, const Track& track) {
    json textures = json::array();
    for (const CustomTexture& custom : track.textures) {
        const std::string_view name = nameOf(custom.material);
        textures.push_back({{"material", name}, {"image", glb.addImage(custom.texture, name)}});
        glb.setTexture(custom.material, custom.texture);
    }
    return textures;
}

} // namespace

json addRecords(Glb& glb, std::string_view bytes) {
    return bytes.empty() ? json() : json(glb.addView(std::string(bytes)));
}

Glb glbOf(const Track& track, std::string_view solidSuffix) {
    Glb glb;
    for (const NamedMesh& drawn : drawnMeshesOf(track)) {
        const std::size_t mesh = glb.addMesh(drawn.name, *drawn.mesh);
        glb.addNode({{"name", drawn.name + std::string(drawn.solid ? solidSuffix : "")}, {"mesh", mesh}});
    }
    const int version = versionOf(track);
    json info = addRoad(glb, track, version);
    info["version"] = version;
    if (version > 1) {
        info["branches"] = json::array();
        for (const Branch& branch : track.branches) {
            info["branches"].push_back(addBranch(glb, branch));
        }
        info["scenery"] = addScenery(glb, track.scenery, solidSuffix);
        info["textures"] = addCustomTextures(glb, track);
    }
    // Without its holes, a fence would be a wall.
    if (std::ranges::count(glb.materialsInUse(), Material::Fence) > 0) {
        glb.setTexture(Material::Fence, textureOf(track, Material::Fence));
    }
    glb.document()["extras"]["camber"] = std::move(info);
    return glb;
}

} // namespace camber::trk

namespace camber {

std::string formatTrk(const Track& track) {
    Glb glb = trk::glbOf(track);
    std::string bytes;
    for (const std::string_view piece : glb.pieces()) {
        bytes += piece;
    }
    return bytes;
}

void writeTrk(const Track& track, const std::filesystem::path& path) {
    Glb glb = trk::glbOf(track);
    saveFile(path, glb.pieces());
}

} // namespace camber
