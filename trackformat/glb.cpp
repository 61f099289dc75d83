#include "trackformat/glb.hpp"

#include "trackformat/error.hpp"
#include "trackformat/trk_file.hpp"

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <bit>
#include <cstring>
#include <limits>

namespace camber {
namespace {

using nlohmann::json;

static_assert(std::endian::native == std::endian::little, "glTF is little-endian, and arrays are written as they are");

constexpr int kVertexTarget = 34962;
constexpr int kIndexTarget = 34963;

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
    return track.hasGround() || hasNewSurface ? 2 : 1;
}

json infoOf(const Track& track) {
    json info = {{"version", versionOf(track)},
                 {"name", track.name},
                 {"closed", track.closed},
                 {"level", track.level},
                 {"across", track.across},
                 {"length", track.length()},
                 {"origin", {track.origin.x, track.origin.y, track.origin.z}},
                 {"spans", runsOf(track.spans)}};
    if (versionOf(track) > 1) {
        info["bridges"] = pairsOf(track.bridges);
        info["tunnels"] = pairsOf(track.tunnels);
    }
    return info;
}

void setBounds(json& accessor, const Buffer<glm::vec3>& positions) {
    // Four vertices at a time fill whole vector registers.
    constexpr std::size_t kBatch = 4;
    using Lanes = std::array<float, 3 * kBatch>;
    const glm::vec3& first = positions[0];
    Lanes lows = std::bit_cast<Lanes>(std::array{first, first, first, first});
    Lanes highs = lows;
    for (std::size_t at = 0; at + kBatch <= positions.size(); at += kBatch) {
        Lanes batch;
        std::memcpy(batch.data(), &positions[at], sizeof batch);
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            lows[lane] = batch[lane] < lows[lane] ? batch[lane] : lows[lane];
            highs[lane] = batch[lane] > highs[lane] ? batch[lane] : highs[lane];
        }
    }
    glm::vec3 low = first;
    glm::vec3 high = first;
    for (std::size_t index = 0; index < kBatch; ++index) {
        const glm::vec3& leftOver = positions[positions.size() - 1 - index % positions.size()];
        low = glm::min(glm::min(low, leftOver), glm::make_vec3(&lows[3 * index]));
        high = glm::max(glm::max(high, leftOver), glm::make_vec3(&highs[3 * index]));
    }
    accessor["min"] = {low.x, low.y, low.z};
    accessor["max"] = {high.x, high.y, high.z};
}

void appendWords(std::string& bytes, std::initializer_list<std::size_t> words) {
    for (const std::size_t word : words) {
        const std::array<char, 4> littleEndian = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(word));
        bytes.append(littleEndian.data(), littleEndian.size());
    }
}

constexpr std::size_t paddingAfter(std::size_t bytes) {
    return (4 - bytes % 4) % 4;
}

} // namespace

Glb::Glb(const Track& track) {
    document_["asset"] = {{"version", "2.0"}, {"generator", "Camber"}};
    document_["scene"] = 0;
    document_["extras"]["camber"] = infoOf(track);
    for (const TrackNode& node : kTrackNodes) {
        if (!(track.*node.mesh).triangles.empty()) {
            addNode(node.name, track.*node.mesh);
        }
    }
}

std::size_t Glb::addView(std::string bytes) {
    return borrowView(owned_.emplace_back(std::move(bytes)));
}

std::vector<std::string_view> Glb::pieces() {
    document_["buffers"][0]["byteLength"] = binarySize_;
    std::string text = document_.dump(-1, ' ', false, json::error_handler_t::replace);
    text.append(paddingAfter(text.size()), ' ');
    constexpr std::size_t kHeadersBytes = 28;
    const std::size_t size = kHeadersBytes + text.size() + binarySize_;
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        throw Error("the road is over glTF's limit of 4 GiB; use a lower --level");
    }
    head_.clear();
    appendWords(head_, {kGlbMagic, 2, size, text.size(), kGlbJsonChunk});
    head_ += text;
    appendWords(head_, {binarySize_, kGlbBinaryChunk});

    std::vector<std::string_view> all = binary_;
    all.insert(all.begin(), head_);
    return all;
}

std::size_t Glb::borrowView(std::string_view bytes) {
    json& views = document_["bufferViews"];
    views.push_back({{"buffer", 0}, {"byteOffset", binarySize_}, {"byteLength", bytes.size()}});
    binary_.push_back(bytes);
    binary_.emplace_back("\0\0\0", paddingAfter(bytes.size()));
    binarySize_ += bytes.size() + binary_.back().size();
    return views.size() - 1;
}

template <typename Element>
std::size_t Glb::addAccessor(const Element* elements, std::size_t count) {
    constexpr bool kIndices = std::is_same_v<Element, glm::uvec3>;
    const std::size_t view = borrowView({reinterpret_cast<const char*>(elements), count * sizeof(Element)});
    document_["bufferViews"][view]["target"] = kIndices ? kIndexTarget : kVertexTarget;
    json& accessors = document_["accessors"];
    accessors.push_back({{"bufferView", view},
                         {"componentType", kIndices ? kGltfUnsignedInt : kGltfFloat},
                         {"count", kIndices ? 3 * count : count},
                         {"type", kIndices ? "SCALAR" : (Element::length() == 2 ? "VEC2" : "VEC3")}});
    return accessors.size() - 1;
}

std::size_t Glb::materialIndex(Material material) {
    json& materials = document_["materials"];
    for (std::size_t index = 0; index < materials.size(); ++index) {
        if (materials[index]["name"] == nameOf(material)) {
            return index;
        }
    }
    const MaterialProperties& look = propertiesOf(material);
    materials.push_back({{"name", look.name},
                         {"pbrMetallicRoughness",
                          {{"baseColorFactor", {look.colour[0], look.colour[1], look.colour[2], 1.0}},
                           {"metallicFactor", 0.0},
                           {"roughnessFactor", look.roughness}}}});
    if (look.emission > 0.0F) {
        materials.back()["emissiveFactor"] = {look.emission * look.colour[0], look.emission * look.colour[1],
                                              look.emission * look.colour[2]};
    }
    return materials.size() - 1;
}

void Glb::addNode(std::string_view name, const Mesh& mesh) {
    const std::size_t positions = addAccessor(mesh.positions.data(), mesh.positions.size());
    setBounds(document_["accessors"][positions], mesh.positions);
    const std::size_t normals = addAccessor(mesh.normals.data(), mesh.normals.size());
    const std::size_t uvs = addAccessor(mesh.uvs.data(), mesh.uvs.size());
    json primitives = json::array();
    for (const MeshPart& part : mesh.parts) {
        const std::size_t indices = addAccessor(mesh.triangles.data() + part.firstTriangle, part.triangleCount);
        primitives.push_back({{"attributes", {{"POSITION", positions}, {"NORMAL", normals}, {"TEXCOORD_0", uvs}}},
                              {"indices", indices},
                              {"material", materialIndex(part.material)}});
    }
    const std::size_t index = document_["nodes"].size();
    document_["meshes"].push_back({{"name", name}, {"primitives", primitives}});
    document_["nodes"].push_back({{"name", name}, {"mesh", index}});
    document_["scenes"][0]["nodes"].push_back(index);
}

} // namespace camber
