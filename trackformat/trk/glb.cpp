#include "trackformat/trk/glb.hpp"

#include "trackformat/error.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/textures/png.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <iterator>
#include <limits>

namespace camber {
namespace {

using nlohmann::json;

static_assert(std::endian::native == std::endian::little, "glTF is little-endian, and arrays are written as they are");

constexpr int kGltfLinear = 9729;
constexpr int kGltfLinearMipmapLinear = 9987;
constexpr int kGltfClampToEdge = 33071;
constexpr int kGltfRepeat = 10497;

/// Its index, after adding it if it is new.
std::size_t samplerFor(json& samplers, bool repeatsInU) {
    const json sampler = {{"magFilter", kGltfLinear},
                          {"minFilter", kGltfLinearMipmapLinear},
                          {"wrapS", repeatsInU ? kGltfRepeat : kGltfClampToEdge},
                          {"wrapT", kGltfRepeat}};
    const std::size_t index = std::distance(samplers.begin(), std::find(samplers.begin(), samplers.end(), sampler));
    samplers[index] = sampler;
    return index;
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

std::string glbHeadOf(std::string document, std::size_t binaryBytes) {
    document.append(paddingAfter(document.size()), ' ');
    constexpr std::size_t kHeadersBytes = 28;
    const std::size_t size = kHeadersBytes + document.size() + binaryBytes;
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        throw Error("the road is over glTF's limit of 4 GiB; use a lower --level");
    }
    std::string head;
    appendWords(head, {kGlbMagic, 2, size, document.size(), kGlbJsonChunk});
    head += document;
    appendWords(head, {binaryBytes, kGlbBinaryChunk});
    return head;
}

std::string formatJson(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

glm::vec3 linearColourOf(const glm::vec3& srgb) {
    return glm::clamp(glm::convertSRGBToLinear(glm::clamp(srgb, 0.0F, 1.0F)), 0.0F, 1.0F);
}

Glb::Glb() {
    document_["asset"] = {{"version", "2.0"}, {"generator", "Camber"}};
    document_["scene"] = 0;
}

std::size_t Glb::addView(std::string bytes) {
    return borrowView(owned_.emplace_back(std::move(bytes)));
}

std::vector<std::string_view> Glb::pieces() {
    document_["buffers"][0]["byteLength"] = binarySize_;
    head_ = glbHeadOf(formatDocument(), binarySize_);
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
std::size_t Glb::addAccessor(std::span<const Element> elements) {
    const std::size_t count = elements.size();
    constexpr bool kIndices = std::is_same_v<Element, glm::uvec3>;
    const std::size_t view = borrowView(bytesOf(elements));
    document_["bufferViews"][view]["target"] = kIndices ? kGltfIndexTarget : kGltfVertexTarget;
    json& accessors = document_["accessors"];
    accessors.push_back({{"bufferView", view},
                         {"componentType", kIndices ? kGltfUnsignedInt : kGltfFloat},
                         {"count", kIndices ? 3 * count : count},
                         {"type", kIndices ? "SCALAR" : (Element::length() == 2 ? "VEC2" : "VEC3")}});
    return accessors.size() - 1;
}

std::size_t Glb::materialIndex(Material material) {
    json& materials = document_["materials"];
    for (const std::pair<Material, std::size_t>& known : materials_) {
        if (known.first == material) {
            return known.second;
        }
    }
    materials_.emplace_back(material, materials.size());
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

std::size_t Glb::addMesh(std::string_view name, const Mesh& mesh) {
    const std::size_t positions = addAccessor(std::span(mesh.positions));
    setBounds(document_["accessors"][positions], mesh.positions);
    const std::size_t normals = addAccessor(std::span(mesh.normals));
    const std::size_t uvs = addAccessor(std::span(mesh.uvs));
    json primitives = json::array();
    for (const MeshPart& part : mesh.parts) {
        const std::size_t indices =
            addAccessor(std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount));
        primitives.push_back({{"attributes", {{"POSITION", positions}, {"NORMAL", normals}, {"TEXCOORD_0", uvs}}},
                              {"indices", indices},
                              {"material", materialIndex(part.material)}});
    }
    document_["meshes"].push_back({{"name", name}, {"primitives", primitives}});
    return document_["meshes"].size() - 1;
}

void Glb::addNode(json node) {
    document_["scenes"][0]["nodes"].push_back(document_["nodes"].size());
    document_["nodes"].push_back(std::move(node));
}

void Glb::setNodeGroup(std::string name, std::size_t count, std::string nodes) {
    group_ = {std::move(name), count, std::move(nodes)};
}

std::size_t Glb::addImage(const SharedTexture& picture, std::string_view name) {
    const auto [entry, isNew] = images_.try_emplace(picture, images_.size());
    if (isNew) {
        const std::size_t view = addView(formatPng(*picture));
        document_["images"].push_back({{"name", name}, {"mimeType", "image/png"}, {"bufferView", view}});
    }
    return entry->second;
}

void Glb::setTexture(json& material, const SharedTexture& picture, bool repeatsInU) {
    const std::size_t image = addImage(picture, material["name"].get<std::string>());
    const std::size_t sampler = samplerFor(document_["samplers"], repeatsInU);
    material["pbrMetallicRoughness"].erase("baseColorFactor");
    material["pbrMetallicRoughness"]["baseColorTexture"]["index"] = document_["textures"].size();
    document_["textures"].push_back({{"sampler", sampler}, {"source", image}});
    if (hasTransparency(*picture)) {
        material["alphaMode"] = "MASK";
    }
}

void Glb::setTexture(Material material, const SharedTexture& picture) {
    for (const std::pair<Material, std::size_t>& known : materials_) {
        json& stored = document_["materials"][known.second];
        if (known.first == material && !stored["pbrMetallicRoughness"].contains("baseColorTexture")) {
            setTexture(stored, picture, propertiesOf(material).texture.repeatsInU);
        }
    }
}

std::vector<Material> Glb::materialsInUse() const {
    std::vector<Material> materials(materials_.size());
    std::ranges::transform(materials_, materials.begin(), &std::pair<Material, std::size_t>::first);
    return materials;
}

std::string Glb::formatDocument() const {
    if (group_.count == 0) {
        return formatJson(document_);
    }
    json rest = document_;
    const std::size_t parent = rest["nodes"].size();
    rest["scenes"][0]["nodes"].push_back(parent);
    std::string nodes = formatJson(rest["nodes"]);
    rest.erase("nodes");
    std::string text = formatJson(rest);
    // Both are opened again at their ends.
    text.pop_back();
    nodes.pop_back();
    const std::back_insert_iterator<std::string> out(text);
    fmt::format_to(out, R"(,"nodes":{},{{"name":{},"children":[)", nodes, formatJson(group_.name));
    for (std::size_t child = 1; child <= group_.count; ++child) {
        fmt::format_to(out, "{}{}", parent + child, child < group_.count ? "," : "]}");
    }
    text.append(group_.nodes).append("]}");
    return text;
}

} // namespace camber
