#include "trackformat/exports/writers.hpp"
#include "trackformat/glb.hpp"
#include "trackformat/row_geometry.hpp"
#include "trackformat/words.hpp"

#include <glm/gtc/quaternion.hpp>

namespace camber {
namespace {

constexpr int kGltfLinear = 9729;
constexpr int kGltfLinearMipmapLinear = 9987;
constexpr int kGltfClampToEdge = 33071;
constexpr int kGltfRepeat = 10497;

/// Its index, after adding it if it is new.
std::size_t samplerFor(nlohmann::json& samplers, const TextureRecipe& texture) {
    const nlohmann::json sampler = {{"magFilter", kGltfLinear},
                                    {"minFilter", kGltfLinearMipmapLinear},
                                    {"wrapS", texture.repeatsInU ? kGltfRepeat : kGltfClampToEdge},
                                    {"wrapT", kGltfRepeat}};
    const std::size_t index = std::distance(samplers.begin(), std::find(samplers.begin(), samplers.end(), sampler));
    samplers[index] = sampler;
    return index;
}

void addTextures(Glb& glb) {
    nlohmann::json& document = glb.document();
    for (nlohmann::json& material : document["materials"]) {
        const std::string name = material["name"];
        const MaterialProperties& properties = kMaterials[*indexOfWord(kMaterialNames, name)];
        const std::size_t view = glb.addView(texturePng(properties.material));
        const std::size_t index = document["textures"].size();
        document["images"].push_back({{"name", name}, {"mimeType", "image/png"}, {"bufferView", view}});
        document["textures"].push_back(
            {{"sampler", samplerFor(document["samplers"], properties.texture)}, {"source", index}});
        material["pbrMetallicRoughness"].erase("baseColorFactor");
        material["pbrMetallicRoughness"]["baseColorTexture"]["index"] = index;
    }
}

void addStartMarker(nlohmann::json& document, const Track& track) {
    const glm::vec3 place = track.centre(0);
    const glm::quat turn = glm::normalize(glm::quatLookAtRH(forwardAt(track, 0), track.up(0)));
    document["scenes"][0]["nodes"].push_back(document["nodes"].size());
    document["nodes"].push_back({{"name", "start"},
                                 {"translation", {place.x, place.y, place.z}},
                                 {"rotation", {turn.x, turn.y, turn.z, turn.w}}});
}

void nameForGodot(nlohmann::json& document) {
    for (nlohmann::json& node : document["nodes"]) {
        if (node["name"] == "road" || node["name"] == "walls" || node["name"] == "ground" ||
            node["name"] == "structures") {
            node["name"] = node["name"].get<std::string>() + std::string(kGodotSolidSuffix);
        }
    }
}

} // namespace

void prepareForEngines(Glb& glb, const Track& track, const ExportOptions& options) {
    addTextures(glb);
    addStartMarker(glb.document(), track);
    if (options.godotCollision) {
        nameForGodot(glb.document());
    }
}

} // namespace camber
