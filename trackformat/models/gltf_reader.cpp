// glTF 2.0, through assimp. Materials are read here, since the library's releases differ on what they make of them.

#include "trackformat/lazy_library.hpp"
#include "trackformat/models/gltf_geometry.hpp"
#include "trackformat/words.hpp"

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace camber {
namespace {

struct LibAssimp {
    LazyLibrary library = {CAMBER_LIBASSIMP, "glTF models"};
    CAMBER_LAZY_FUNCTION(library, aiImportFileFromMemory);
    CAMBER_LAZY_FUNCTION(library, aiReleaseImport);
};

using AssimpScene = std::unique_ptr<const aiScene, void (*)(const aiScene*)>;

/// Null if the library refuses it.
AssimpScene importGlb(const std::string& glb) {
    static const LibAssimp lib;
    static std::mutex oneAtATime; // The library keeps its last error in a global.
    const std::lock_guard<std::mutex> lock(oneAtATime);
    return {lib.aiImportFileFromMemory(glb.data(), static_cast<unsigned>(glb.size()), 0, "glb"), lib.aiReleaseImport};
}

glm::vec3 srgbOfGltfColour(const glm::vec3& linear) {
    constexpr float kExactExponent = 2.4F;
    const glm::vec3 srgb = glm::convertLinearToSRGB(linear, kExactExponent);
    return glm::mix(srgb, glm::vec3(1.0F), glm::greaterThanEqual(linear, glm::vec3(1.0F)));
}

/// KHR_texture_transform's matrix.
glm::mat3 uvTransformOf(const nlohmann::json& material) {
    const nlohmann::json& transform = textureTransformOf(colourTextureOf(material));
    const std::vector<float> offset = gltfNumbers(transform, "offset", {0.0F, 0.0F});
    const std::vector<float> scale = gltfNumbers(transform, "scale", {1.0F, 1.0F});
    const float angle = gltfNumbers(transform, "rotation", {0.0F})[0];
    return {scale[0] * glm::vec3(std::cos(angle), -std::sin(angle), 0.0F),
            scale[1] * glm::vec3(std::sin(angle), std::cos(angle), 0.0F), glm::vec3(offset[0], offset[1], 1.0F)};
}

void addGltfTriangles(ModelPart& part, const aiMesh& mesh, const glm::dmat4& transform, const glm::mat3& uvTransform) {
    const glm::dmat3 normalTransform = glm::transpose(glm::inverse(glm::dmat3(transform)));
    const bool isMirrored = glm::determinant(transform) < 0.0;
    const auto vectorOf = [](const aiVector3D& vector) { return glm::dvec3(vector.x, vector.y, vector.z); };
    part.vertices.reserve(std::size_t{3} * mesh.mNumFaces);
    for (unsigned face = 0; face < mesh.mNumFaces; ++face) {
        for (unsigned corner = 0; mesh.mFaces[face].mNumIndices == 3 && corner < 3; ++corner) {
            const unsigned index = mesh.mFaces[face].mIndices[isMirrored ? 2 - corner : corner];
            if (index >= mesh.mNumVertices) {
                refuseGltf("a face names a vertex that the file does not have");
            }
            ModelVertex& vertex = part.vertices.emplace_back();
            vertex.position = transform * glm::dvec4(vectorOf(mesh.mVertices[index]), 1.0);
            vertex.normal =
                mesh.mNormals == nullptr ? glm::dvec3(0.0) : normalTransform * vectorOf(mesh.mNormals[index]);
            if (const aiVector3D* const uvs = mesh.mTextureCoords[0]) {
                // The library turns v over.
                vertex.uv = uvTransform * glm::vec3(uvs[index].x, 1.0F - uvs[index].y, 1.0F);
            }
            if (const aiColor4D* const colours = mesh.mColors[0]) {
                vertex.colour = srgbOfGltfColour({colours[index].r, colours[index].g, colours[index].b});
            }
        }
    }
}

class GltfReader {
public:
    GltfReader(std::string_view bytes, ModelContext& context)
        : context_(context), document_(bytes, context), geometry_(geometryOf(document_, context)) {}

    ModelFile read() {
        if (geometry_.triangles == 0) {
            return {};
        }
        if (const AssimpScene scene = importGlb(geometry_.glb); scene && scene->mRootNode != nullptr) {
            addNode(*scene, *scene->mRootNode, glm::dmat4(1.0));
        }
        // The library drops such a face, and refuses a mesh that has no others.
        if (triangles_ != geometry_.triangles) {
            refuseGltf("a face names a vertex that the file does not have");
        }
        file_.groups = std::move(geometry_.groups);
        return std::move(file_);
    }

private:
    void addNode(const aiScene& scene, const aiNode& node, const glm::dmat4& parent) {
        const aiMatrix4x4& m = node.mTransformation;
        const glm::dmat4 transform = parent * glm::dmat4(m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3,
                                                         m.c3, m.d3, m.a4, m.b4, m.c4, m.d4);
        for (unsigned i = 0; i < node.mNumMeshes; ++i) {
            const std::size_t group = std::stoul(node.mName.C_Str());
            const std::optional<std::size_t> source = geometry_.materials.at(group).at(i);
            ModelPart part = {group, materialFor(source)};
            addGltfTriangles(part, *scene.mMeshes[node.mMeshes[i]], transform,
                             source ? uvTransformOf(document_.item("materials", *source)) : glm::mat3(1.0F));
            triangles_ += part.vertices.size() / 3;
            file_.parts.push_back(std::move(part));
        }
        for (unsigned i = 0; i < node.mNumChildren; ++i) {
            addNode(scene, *node.mChildren[i], transform);
        }
    }

    std::size_t materialFor(std::optional<std::size_t> source) {
        const std::size_t index = materials_.try_emplace(source, file_.materials.size()).first->second;
        if (index == file_.materials.size()) {
            file_.materials.push_back(source ? materialOf(document_.item("materials", *source))
                                             : ModelMaterial{.colour = glm::vec3(1.0F)});
        }
        return index;
    }

    ModelMaterial materialOf(const nlohmann::json& source) {
        const nlohmann::json& pbr = gltfMember(source, "pbrMetallicRoughness");
        const std::vector<float> colour = gltfNumbers(
            pbr, "baseColorFactor", gltfNumbers(specularGlossinessOf(source), "diffuseFactor", {1.0F, 1.0F, 1.0F}));
        const float smoothness = 1.0F - std::clamp(gltfNumbers(pbr, "roughnessFactor", {1.0F})[0], 0.0F, 1.0F);
        ModelMaterial material = {.name = oneLine(source.value("name", std::string())),
                                  .colour = srgbOfGltfColour(glm::make_vec3(colour.data())),
                                  .gloss = smoothness * smoothness,
                                  .twoSided = source.value("doubleSided", false)};
        const nlohmann::json& info = colourTextureOf(source);
        if (info.empty()) {
            return material;
        }
        const nlohmann::json& texture = document_.item("textures", gltfCount(info.at("index")));
        if (!texture.contains("source")) {
            context_.warnings().push_back(makeWarning(
                "bad-picture", fmt::format("the material {} has no PNG or JPEG texture", inQuotes(material.name)),
                "export the model with one of them", {context_.path().string()}));
            return material;
        }
        material.texture = document_.image(gltfCount(texture["source"]));
        if (source.value("alphaMode", std::string("OPAQUE")) == "OPAQUE" && material.name != kPaintMaterial) {
            material.texture = context_.opaque(material.texture);
        }
        return material;
    }

    ModelContext& context_;
    GltfDocument document_;
    GltfGeometry geometry_;
    ModelFile file_;
    std::map<std::optional<std::size_t>, std::size_t> materials_;
    std::size_t triangles_ = 0;
};

} // namespace

ModelFile parseGltf(std::string_view bytes, ModelContext& context) {
    try {
        return GltfReader(bytes, context).read();
    } catch (const nlohmann::json::exception&) {
        refuseGltf("a field is missing, or of the wrong type");
    }
}

} // namespace camber
