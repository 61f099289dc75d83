#include "trackformat/trk/glb_reader.hpp"

#include "trackformat/message_parts.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace camber::trk {
namespace {

using nlohmann::json;

constexpr int kMaxJsonDepth = 32;

[[noreturn]] void refuseOtherModel() {
    throw Error("this is a glTF model but not a track; make one with: smoother corners.data track.trk");
}

std::size_t wordAt(std::string_view bytes, std::size_t offset) {
    expect(offset + 4 <= bytes.size(), "it is cut short");
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

/// Just past the quote that closes the string at `open`.
std::size_t endOfString(std::string_view text, std::size_t open) {
    std::size_t at = open + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// The JSON less what a track does not need, and would take long or much stack to parse: whatever lies very deep, and
/// the nodes that have a translation or children. Those are the scenery's, whose records the binary chunk holds.
std::string withoutBulk(std::string_view text) {
    constexpr int kNodeDepth = 3;
    std::string kept;
    std::size_t copied = 0;
    const auto replace = [&](std::size_t from, std::size_t to, std::string_view with) {
        kept.append(text.substr(copied, from - copied)).append(with);
        copied = to;
    };
    int depth = 0;
    std::size_t deepStart = 0;
    std::size_t nodeStart = 0; // The comma before the node in hand; 0 for the first, which is always kept.
    bool inNodes = false;
    bool isScenery = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            const std::string_view word = text.substr(at, endOfString(text, at) - at);
            inNodes = depth == 1 ? word == "\"nodes\"" : inNodes;
            nodeStart = depth == 1 ? 0 : nodeStart;
            isScenery = isScenery || (depth == kNodeDepth && (word == "\"translation\"" || word == "\"children\""));
            at += word.size() - 1;
        } else if (c == ',' && inNodes && depth == kNodeDepth - 1) {
            nodeStart = at;
            isScenery = false;
        } else if ((c == '{' || c == '[') && ++depth == kMaxJsonDepth) {
            deepStart = at;
        } else if (c == '}' || c == ']') {
            if (depth == kMaxJsonDepth) {
                replace(deepStart, at + 1, "null");
            } else if (depth == kNodeDepth && inNodes && isScenery && nodeStart > 0 && nodeStart >= copied) {
                replace(nodeStart, at + 1, "");
            }
            expect(--depth >= 0, "its header is incomplete or not JSON");
        }
    }
    expect(depth == 0, "its header is incomplete or not JSON");
    replace(text.size(), text.size(), "");
    return kept;
}

template <typename Vector>
bool allWithin(const Buffer<Vector>& vectors, float limit) {
    bool within = true;
    for (const Vector& vector : vectors) {
        within &= isWithin(vector, limit);
    }
    return within;
}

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

} // namespace

void refuseDamage(std::string_view what) {
    throw Error(fmt::format("the track file is damaged: {}; make it again with smoother", what));
}

std::size_t wholeNumber(const json& value, std::size_t max) {
    expect(value.is_number_unsigned() && value.get<std::size_t>() <= max, "a count or an index is out of range");
    return value.get<std::size_t>();
}

std::size_t choiceOf(const json& value, std::span<const std::string_view> names) {
    const std::optional<std::size_t> index = indexOfWord(names, value.get_ref<const std::string&>());
    if (!index) {
        throw Error(
            fmt::format("the track file has an unknown surface, material or other word, {}, so it is from a newer "
                        "Camber or is damaged; update Camber, or make it again with smoother",
                        inQuotes(value.get_ref<const std::string&>())));
    }
    return *index;
}

const json& listOf(const json& object, const char* name, std::size_t maxSize) {
    static const json none = json::array();
    const json& list = object.contains(name) ? object[name] : none;
    expect(list.is_array() && list.size() <= maxSize, "a list is too long, or is no list");
    return list;
}

GlbReader::GlbReader(std::string_view bytes) {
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
    document_ = json::parse(withoutBulk(bytes.substr(20, textSize)));
    // Other models may have no binary chunk, or more chunks.
    if (!document_.contains("/extras/camber"_json_pointer)) {
        refuseOtherModel();
    }
    expect(wordAt(bytes, 24 + textSize) == kGlbBinaryChunk &&
               wordAt(bytes, 20 + textSize) == bytes.size() - 28 - textSize,
           "its parts do not add up");
    binary_ = bytes.substr(28 + textSize);
    for (const json& node : listOf(document_, "nodes")) {
        std::string name = node.value("name", "");
        name.resize(name.size() - (name.ends_with(kGodotSolidSuffix) ? kGodotSolidSuffix.size() : 0));
        nodes_.try_emplace(std::move(name), &node);
    }
}

const json& GlbReader::item(const char* list, const json& index) const {
    return document_.at(list).at(wholeNumber(index));
}

std::string_view GlbReader::viewAt(const json& index) const {
    const json& view = item("bufferViews", index);
    const std::size_t start = wholeNumber(view.value("byteOffset", json(0U)));
    const std::size_t size = wholeNumber(view.at("byteLength"));
    expect(start + size <= binary_.size(), "an array does not fit the file");
    return binary_.substr(start, size);
}

/// No byte belongs to two arrays, so a small file cannot ask for much memory.
void GlbReader::countRead(std::size_t bytes) {
    bytesRead_ += bytes;
    expect(bytesRead_ <= binary_.size(), "its arrays overlap");
}

template <typename Element>
void GlbReader::append(Buffer<Element>& elements, const json& accessorIndex) {
    constexpr bool kIndices = std::is_same_v<Element, glm::uvec3>;
    const json& accessor = item("accessors", accessorIndex);
    const json& view = accessor.at("bufferView");
    expect(accessor.at("componentType") == (kIndices ? kGltfUnsignedInt : kGltfFloat) &&
               accessor.at("type") == (kIndices ? "SCALAR" : (Element::length() == 2 ? "VEC2" : "VEC3")) &&
               item("bufferViews", view).value("byteStride", json(sizeof(Element))) == sizeof(Element),
           "an array is of the wrong kind");
    const std::string_view bytes = viewAt(view);
    const std::size_t size = wholeNumber(accessor.at("count")) * (kIndices ? 4 : sizeof(Element));
    const std::size_t start = wholeNumber(accessor.value("byteOffset", json(0U)));
    expect(size > 0 && size % sizeof(Element) == 0 && start + size <= bytes.size(), "an array does not fit the file");
    countRead(size);
    const std::size_t before = elements.size();
    elements.resize(before + size / sizeof(Element));
    std::memcpy(&elements[before], bytes.data() + start, size);
}

Mesh GlbReader::meshNamed(std::string_view name) {
    // An export for engines shows a mesh of several surfaces as a node for each.
    const json::json_pointer whole = "/extras/camber/whole_meshes"_json_pointer / std::string(name);
    if (document_.contains(whole)) {
        return meshAt(document_.at(whole));
    }
    const auto node = nodes_.find(name);
    return node == nodes_.end() ? Mesh() : meshAt(node->second->at("mesh"));
}

Mesh GlbReader::meshAt(const json& index) {
    const json& primitives = item("meshes", index).at("primitives");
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
        const std::size_t material = choiceOf(item("materials", primitive.at("material")).at("name"), kMaterialNames);
        mesh.parts.push_back({static_cast<Material>(material), first, mesh.triangles.size() - first});
    }
    checkMesh(mesh);
    return mesh;
}

SharedTexture GlbReader::imageAt(const json& index) {
    SharedTexture& picture = images_[wholeNumber(index)];
    if (!picture) {
        const std::string_view bytes = viewAt(item("images", index).at("bufferView"));
        countRead(bytes.size());
        try {
            picture = std::make_shared<const Texture>(parsePicture(bytes, unpacked_));
        } catch (const Error& error) {
            refuseDamage(splitMessage(error.what()).fault);
        }
    }
    return picture;
}

} // namespace camber::trk
