#include "trackformat/models/gltf_geometry.hpp"

#include "trackformat/trk/glb.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace camber {
namespace {

// Those of the format's codes that Camber's own files do not use.
constexpr std::size_t kGltfUnsignedByte = 5121;
constexpr std::size_t kGltfUnsignedShort = 5123;
constexpr std::size_t kGltfTriangles = 4;
constexpr std::size_t kGltfTriangleFan = 6;

constexpr int kMaxNodeDepth = 200;

[[noreturn]] void refusePackedGltf() {
    throw Error(
        "the glTF's meshes are compressed, quantised or sparse, as by Draco or gltfpack; export it without that");
}

/// What an accessor may hold, for one use.
struct AccessorRule {
    std::vector<std::size_t> componentTypes;
    std::vector<std::string> types;
};

class GltfSifter {
public:
    GltfSifter(GltfDocument& document, ModelContext& context) : document_(document), context_(context) {}

    GltfGeometry sift() {
        nlohmann::json roots = nlohmann::json::array();
        for (const std::size_t node : rootNodes()) {
            roots.push_back(addNode(node, {}, 0));
        }
        context_.countTriangles(geometry_.triangles);
        out_["asset"]["version"] = "2.0";
        out_["scene"] = 0;
        out_["scenes"][0]["nodes"] = std::move(roots);
        out_["buffers"][0]["byteLength"] = binary_.size();
        geometry_.glb = glbHeadOf(out_.dump(), binary_.size()) + binary_;
        return std::move(geometry_);
    }

private:
    struct SiftedMesh {
        std::size_t index = 0;
        std::size_t triangles = 0;
        std::vector<std::optional<std::size_t>> materials = {};
    };

    /// The scene's, or in a file without scenes every node that has no parent.
    [[nodiscard]] std::vector<std::size_t> rootNodes() const {
        const nlohmann::json& root = document_.root();
        std::vector<std::size_t> nodes;
        if (!gltfMember(root, "scenes").empty()) {
            for (const nlohmann::json& node :
                 gltfMember(document_.item("scenes", gltfCount(root, "scene", 0)), "nodes")) {
                nodes.push_back(gltfCount(node));
            }
            return nodes;
        }
        std::set<std::size_t> children;
        for (const nlohmann::json& node : gltfMember(root, "nodes")) {
            for (const nlohmann::json& child : gltfMember(node, "children")) {
                children.insert(gltfCount(child));
            }
        }
        for (std::size_t node = 0; node < gltfMember(root, "nodes").size(); ++node) {
            if (!children.contains(node)) {
                nodes.push_back(node);
            }
        }
        return nodes;
    }

    std::size_t addNode(std::size_t index, std::optional<std::size_t> parent, int depth) {
        if (!nodesSeen_.insert(index).second) {
            refuseGltf("a node has two parents, or lies inside itself");
        }
        if (depth > kMaxNodeDepth) {
            throw Error("the glTF's nodes are nested over the limit of 200 deep; join some of them");
        }
        requirePartsInLimits(nodesSeen_.size());
        const nlohmann::json& source = document_.item("nodes", index);
        const std::size_t group = geometry_.groups.size();
        geometry_.groups.push_back({oneLine(source.value("name", std::string())), parent});
        geometry_.materials.emplace_back();
        nlohmann::json node;
        node["name"] = std::to_string(group);
        for (const std::pair<const char*, std::size_t>& transform :
             {std::pair<const char*, std::size_t>("matrix", 16), {"translation", 3}, {"rotation", 4}, {"scale", 3}}) {
            if (source.contains(transform.first)) {
                node[transform.first] = gltfNumbers(source, transform.first, std::vector<float>(transform.second));
            }
        }
        if (source.contains("mesh")) {
            if (const SiftedMesh& mesh = meshAt(gltfCount(source["mesh"])); mesh.triangles > 0) {
                node["mesh"] = mesh.index;
                geometry_.materials[group] = mesh.materials;
                requireTrianglesInLimits(geometry_.triangles += mesh.triangles);
                requirePartsInLimits(parts_ += mesh.materials.size());
            }
        }
        for (const nlohmann::json& child : gltfMember(source, "children")) {
            const std::size_t added = addNode(gltfCount(child), group, depth + 1);
            node["children"].push_back(added);
        }
        out_["nodes"][group] = std::move(node);
        return group;
    }

    const SiftedMesh& meshAt(std::size_t index) {
        if (meshes_.contains(index)) {
            return meshes_[index];
        }
        SiftedMesh& mesh = meshes_[index];
        nlohmann::json sifted;
        for (const nlohmann::json& primitive : document_.item("meshes", index).at("primitives")) {
            if (const std::size_t triangles = trianglesOf(primitive); triangles > 0) {
                requireTrianglesInLimits(mesh.triangles += triangles);
                requirePartsInLimits(mesh.materials.size() + 1);
                mesh.materials.push_back(
                    primitive.contains("material") ? std::optional(gltfCount(primitive["material"])) : std::nullopt);
                sifted["primitives"].push_back(siftPrimitive(primitive, mesh.materials.back()));
            }
        }
        if (mesh.triangles > 0) {
            mesh.index = out_["meshes"].size();
            out_["meshes"].push_back(std::move(sifted));
        }
        return mesh;
    }

    [[nodiscard]] std::size_t countOfAccessor(const nlohmann::json& index) const {
        return gltfCount(document_.item("accessors", gltfCount(index)).at("count"));
    }

    /// None for points and lines.
    [[nodiscard]] std::size_t trianglesOf(const nlohmann::json& primitive) const {
        const std::size_t mode = gltfCount(primitive, "mode", kGltfTriangles);
        const nlohmann::json& attributes = primitive.at("attributes");
        if (mode < kGltfTriangles || mode > kGltfTriangleFan || !attributes.contains("POSITION")) {
            return 0;
        }
        const std::size_t corners =
            countOfAccessor(primitive.contains("indices") ? primitive["indices"] : attributes["POSITION"]);
        return mode == kGltfTriangles ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }

    nlohmann::json siftPrimitive(const nlohmann::json& source, std::optional<std::size_t> material) {
        const nlohmann::json& attributes = source.at("attributes");
        const std::size_t vertices = countOfAccessor(attributes.at("POSITION"));
        context_.budget().countBytes(vertices * sizeof(ModelVertex));
        nlohmann::json primitive;
        primitive["mode"] = gltfCount(source, "mode", kGltfTriangles);
        const auto keep = [&](const std::string& from, const char* to, const AccessorRule& rule) {
            if (!attributes.contains(from)) {
                return;
            }
            if (countOfAccessor(attributes[from]) != vertices) {
                refuseGltf("a mesh's attributes differ in length");
            }
            primitive["attributes"][to] = addAccessor(attributes[from], rule);
        };
        keep("POSITION", "POSITION", {{kGltfFloat}, {"VEC3"}});
        keep("NORMAL", "NORMAL", {{kGltfFloat}, {"VEC3"}});
        keep("COLOR_0", "COLOR_0", {{kGltfFloat, kGltfUnsignedByte, kGltfUnsignedShort}, {"VEC3", "VEC4"}});
        if (material) {
            const nlohmann::json& texture = colourTextureOf(document_.item("materials", *material));
            const std::size_t set =
                gltfCount(textureTransformOf(texture), "texCoord", gltfCount(texture, "texCoord", 0));
            if (!texture.empty()) {
                keep(fmt::format("TEXCOORD_{}", set), "TEXCOORD_0", {{kGltfFloat}, {"VEC2"}});
            }
        }
        if (source.contains("indices")) {
            primitive["indices"] =
                addAccessor(source["indices"], {{kGltfUnsignedByte, kGltfUnsignedShort, kGltfUnsignedInt}, {"SCALAR"}});
        }
        return primitive;
    }

    /// Copies its elements side by side, into a view of their own.
    std::size_t addAccessor(const nlohmann::json& index, const AccessorRule& rule) {
        const nlohmann::json& source = document_.item("accessors", gltfCount(index));
        const std::size_t componentType = gltfCount(source.at("componentType"));
        const std::string type = source.at("type").get<std::string>();
        if (!source.contains("bufferView") || source.contains("sparse") ||
            std::ranges::count(rule.componentTypes, componentType) == 0) {
            refusePackedGltf();
        }
        const std::size_t viewIndex = gltfCount(source["bufferView"]);
        const nlohmann::json& view = document_.item("bufferViews", viewIndex);
        if (gltfMember(view, "extensions").contains("EXT_meshopt_compression")) {
            refusePackedGltf();
        }
        if (std::ranges::count(rule.types, type) == 0) {
            refuseGltf("an accessor is of the wrong type");
        }
        const std::size_t componentBytes = componentType == kGltfUnsignedByte    ? 1
                                           : componentType == kGltfUnsignedShort ? 2
                                                                                 : 4;
        const std::size_t size = componentBytes * (type == "SCALAR" ? 1 : type.back() - '0');
        const std::size_t stride = std::max(gltfCount(view, "byteStride", 0), size);
        const std::size_t offset = gltfCount(source, "byteOffset", 0);
        const std::size_t count = gltfCount(source.at("count"));
        const std::string_view bytes = document_.bufferView(viewIndex);
        if (count == 0 || offset + (count - 1) * stride + size > bytes.size()) {
            refuseGltf("an accessor is empty, or reaches past its buffer");
        }
        context_.budget().countBytes(count * size);
        const std::size_t added = out_["accessors"].size();
        out_["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", count * size}});
        out_["accessors"].push_back(
            {{"bufferView", added}, {"componentType", componentType}, {"type", type}, {"count", count}});
        for (std::size_t i = 0; i < count; ++i) {
            binary_ += bytes.substr(offset + i * stride, size);
        }
        binary_.resize((binary_.size() + 3) / 4 * 4);
        return added;
    }

    GltfDocument& document_;
    ModelContext& context_;
    GltfGeometry geometry_;
    nlohmann::json out_;
    std::string binary_;
    std::set<std::size_t> nodesSeen_;
    std::map<std::size_t, SiftedMesh> meshes_;
    std::size_t parts_ = 0;
};

} // namespace

GltfGeometry geometryOf(GltfDocument& document, ModelContext& context) {
    return GltfSifter(document, context).sift();
}

const nlohmann::json& colourTextureOf(const nlohmann::json& material) {
    const nlohmann::json& texture = gltfMember(gltfMember(material, "pbrMetallicRoughness"), "baseColorTexture");
    return texture.empty() ? gltfMember(specularGlossinessOf(material), "diffuseTexture") : texture;
}

const nlohmann::json& textureTransformOf(const nlohmann::json& texture) {
    return gltfMember(gltfMember(texture, "extensions"), "KHR_texture_transform");
}

const nlohmann::json& specularGlossinessOf(const nlohmann::json& material) {
    return gltfMember(gltfMember(material, "extensions"), "KHR_materials_pbrSpecularGlossiness");
}

} // namespace camber
