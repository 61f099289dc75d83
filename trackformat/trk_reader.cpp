#include "trackformat/files.hpp"
#include "trackformat/glb.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/trk_file.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <cstring>

namespace camber {
namespace {

using nlohmann::json;

constexpr int kMaxJsonDepth = 32;
constexpr std::size_t kMaxAcross = 255;
constexpr float kMaxTextureCoordinate = 1e9F;
/// A curve may swing wide of its corners, but not this far.
constexpr float kMaxVertexMetres = 5.0F * static_cast<float>(kMaxExtentMetres);

[[noreturn]] void refuseDamage(std::string_view what) {
    throw Error(fmt::format("the track file is damaged: {}; make it again with smoother", what));
}

[[noreturn]] void refuseOtherModel() {
    throw Error("this is a glTF model but not a track; make one with: smoother corners.data track.trk");
}

void expect(bool sound, std::string_view what) {
    if (!sound) {
        refuseDamage(what);
    }
}

std::size_t wholeNumber(const json& value, std::size_t max = std::numeric_limits<std::uint32_t>::max()) {
    expect(value.is_number_unsigned() && value.get<std::size_t>() <= max, "a count or an index is out of range");
    return value.get<std::size_t>();
}

std::size_t choiceOf(const json& value, std::span<const std::string_view> names) {
    const std::optional<std::size_t> index = indexOfWord(names, value.get_ref<const std::string&>());
    if (!index) {
        throw Error(fmt::format("the track file has an unknown surface, wall or material, {}, so it is from a newer "
                                "Camber or is damaged; update Camber, or make it again with smoother",
                                inQuotes(value.get_ref<const std::string&>())));
    }
    return *index;
}

std::size_t wordAt(std::string_view bytes, std::size_t offset) {
    expect(offset + 4 <= bytes.size(), "it is cut short");
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

template <typename Vector>
bool allWithin(const Buffer<Vector>& vectors, float limit) {
    bool within = true;
    for (const Vector& vector : vectors) {
        for (int axis = 0; axis < Vector::length(); ++axis) {
            within &= std::abs(vector[axis]) <= limit; // False of NaN too.
        }
    }
    return within;
}

/// The two chunks of a glTF binary, and the meshes in them.
class GlbReader {
public:
    explicit GlbReader(std::string_view bytes) {
        if (bytes.size() < 4 || wordAt(bytes, 0) != kGlbMagic) {
            throw Error("this is not a track file; make one with: smoother corners.data track.trk");
        }
        if (wordAt(bytes, 4) == 1) { // Camber has never written glTF 1.0.
            refuseOtherModel();
        }
        expect(wordAt(bytes, 4) == 2, "it is not glTF 2.0");
        expect(wordAt(bytes, 8) <= bytes.size(), "it is cut short");
        const std::size_t textSize = wordAt(bytes, 12);
        expect(wordAt(bytes, 8) == bytes.size() && wordAt(bytes, 16) == kGlbJsonChunk && 20 + textSize <= bytes.size(),
               "its parts do not add up");
        // A track has nothing so deep, and leaving it out spares the stack.
        document_ = json::parse(bytes.substr(20, textSize),
                                [](int depth, json::parse_event_t, const json&) { return depth < kMaxJsonDepth; });
        // Other models may have no binary chunk, or more chunks.
        if (!document_.contains("/extras/camber"_json_pointer)) {
            refuseOtherModel();
        }
        expect(wordAt(bytes, 24 + textSize) == kGlbBinaryChunk &&
                   wordAt(bytes, 20 + textSize) == bytes.size() - 28 - textSize,
               "its parts do not add up");
        binary_ = bytes.substr(28 + textSize);
    }

    [[nodiscard]] const json& document() const { return document_; }

    /// Empty if no node has the name.
    [[nodiscard]] Mesh meshNamed(std::string_view name) const {
        const std::string godotName = fmt::format("{}{}", name, kGodotSolidSuffix);
        for (const json& node : document_.at("nodes")) {
            if (const std::string given = node.value("name", ""); given == name || given == godotName) {
                return meshOf(item("meshes", node.at("mesh")).at("primitives"));
            }
        }
        return {};
    }

private:
    [[nodiscard]] const json& item(const char* list, const json& index) const {
        return document_.at(list).at(wholeNumber(index));
    }

    template <typename Element>
    void append(Buffer<Element>& elements, const json& accessorIndex) const {
        constexpr bool kIndices = std::is_same_v<Element, glm::uvec3>;
        const json& accessor = item("accessors", accessorIndex);
        const json& view = item("bufferViews", accessor.at("bufferView"));
        expect(accessor.at("componentType") == (kIndices ? kGltfUnsignedInt : kGltfFloat) &&
                   accessor.at("type") == (kIndices ? "SCALAR" : (Element::length() == 2 ? "VEC2" : "VEC3")) &&
                   view.value("byteStride", json(sizeof(Element))) == sizeof(Element),
               "an array is of the wrong kind");
        const std::size_t size = wholeNumber(accessor.at("count")) * (kIndices ? 4 : sizeof(Element));
        const std::size_t viewStart = wholeNumber(view.value("byteOffset", json(0U)));
        const std::size_t viewSize = wholeNumber(view.at("byteLength"));
        const std::size_t start = wholeNumber(accessor.value("byteOffset", json(0U)));
        expect(size > 0 && size % sizeof(Element) == 0 && start + size <= viewSize &&
                   viewStart + viewSize <= binary_.size(),
               "an array does not fit the file");
        const std::size_t before = elements.size();
        elements.resize(before + size / sizeof(Element));
        std::memcpy(&elements[before], binary_.data() + viewStart + start, size);
    }

    [[nodiscard]] Mesh meshOf(const json& primitives) const {
        expect(primitives.size() <= kMaterialNames.size(), "a mesh has too many parts");
        Mesh mesh;
        const json& attributes = primitives.at(0).at("attributes");
        append(mesh.positions, attributes.at("POSITION"));
        append(mesh.normals, attributes.at("NORMAL"));
        append(mesh.uvs, attributes.at("TEXCOORD_0"));
        for (const json& primitive : primitives) {
            expect(primitive.at("attributes") == attributes, "a mesh's parts do not share their vertices");
            const std::size_t first = mesh.triangles.size();
            append(mesh.triangles, primitive.at("indices"));
            const std::size_t material =
                choiceOf(item("materials", primitive.at("material")).at("name"), kMaterialNames);
            mesh.parts.push_back({static_cast<Material>(material), first, mesh.triangles.size() - first});
        }
        return mesh;
    }

    json document_;
    std::string_view binary_;
};

void checkMesh(const Mesh& mesh) {
    const std::size_t count = mesh.positions.size();
    expect(mesh.normals.size() == count && mesh.uvs.size() == count, "a mesh's arrays differ in length");
    expect(allWithin(mesh.positions, kMaxVertexMetres) && allWithin(mesh.uvs, kMaxTextureCoordinate),
           "a vertex is not a sensible number");
    expect(
        std::ranges::all_of(mesh.normals, [](const glm::vec3& n) { return std::abs(glm::dot(n, n) - 1.0F) < 0.01F; }),
        "a normal is not of unit length");
    expect(std::ranges::all_of(mesh.triangles,
                               [count](const glm::uvec3& t) { return t.x < count && t.y < count && t.z < count; }),
           "a triangle names a vertex that is not there");
}

/// The game walks the road as a grid, and must be able to rely on it.
void checkGrid(const Track& track) {
    expect(track.across % 2 == 1 && track.across >= 3 && !track.spans.empty() &&
               track.road.positions.size() == track.rowCount() * track.across,
           "the road's vertices are not whole rows");
    const std::uint32_t across = track.across;
    for (const MeshPart& part : track.road.parts) {
        expect(std::ranges::count(kSurfaces, part.material, &SurfaceProperties::material) > 0,
               "the road's material is no surface");
    }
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

Track trackOf(const GlbReader& glb) {
    const json& info = glb.document().at("extras").at("camber");
    const std::size_t version = wholeNumber(info.at("version"));
    if (version > kTrkVersion) {
        throw Error(fmt::format("the track is of format version {}, newer than this program's {}; update Camber",
                                version, kTrkVersion));
    }
    expect(version > 0, "its version is 0");
    Track track;
    for (const TrackNode& node : kTrackNodes) {
        track.*node.mesh = glb.meshNamed(node.name);
        checkMesh(track.*node.mesh);
    }
    track.name = info.at("name").get<std::string>();
    track.closed = info.at("closed").get<bool>();
    track.level = static_cast<int>(wholeNumber(info.at("level"), kMaxLevel));
    track.across = static_cast<int>(wholeNumber(info.at("across"), kMaxAcross));
    const std::array<double, 3> origin = info.value("origin", std::array<double, 3>{});
    track.origin = {origin[0], origin[1], origin[2]};
    track.spans = spansOf(info.at("spans"), track.road.positions.size());
    checkGrid(track);
    track.bridges = rangesOf(info.value("bridges", json::array()), track.stepCount());
    track.tunnels = rangesOf(info.value("tunnels", json::array()), track.stepCount());
    track.measureRows();
    return track;
}

} // namespace

Track parseTrk(std::string_view bytes, const std::string& file) {
    try {
        try {
            return trackOf(GlbReader(bytes));
        } catch (const json::exception&) {
            refuseDamage("its header is incomplete or not JSON");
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
