#include "trackformat/trk/records.hpp"
#include "trackformat/trk/writer.hpp"

#include <fmt/compile.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>

namespace camber::trk {
namespace {

using nlohmann::json;

constexpr double kModelRoughness = 0.8;

class ModelWriter {
public:
    explicit ModelWriter(Glb& glb) : glb_(glb) {}

    /// Its entry in `extras.camber.scenery.models`. It has a "mesh" if it has triangles.
    json add(const SceneryModel& model) {
        json entry = {{"name", model.name}, {"batches", json::array()}};
        json primitives = json::array();
        for (const ModelBatch& batch : model.model ? std::span(model.model->batches) : std::span<const ModelBatch>()) {
            const json stored = {{"vertices", borrow(Glb::bytesOf(batch.vertices))},
                                 {"indices", borrow(Glb::bytesOf(batch.indices))},
                                 {"image", batch.texture ? json(glb_.addImage(batch.texture, model.name)) : json()}};
            if (!batch.indices.empty()) {
                primitives.push_back(primitiveOf(batch, stored, model.name));
            }
            entry["batches"].push_back(stored);
        }
        if (!primitives.empty()) {
            entry["mesh"] = glb_.document()["meshes"].size();
            glb_.document()["meshes"].push_back({{"name", model.name}, {"primitives", primitives}});
        }
        return entry;
    }

private:
    json borrow(std::string_view bytes) { return bytes.empty() ? json() : json(glb_.borrowView(bytes)); }

    std::size_t addAccessor(std::size_t view, std::size_t offset, std::size_t count, std::string_view type) {
        const bool isIndices = type == "SCALAR";
        glb_.document()["bufferViews"][view]["target"] = isIndices ? kGltfIndexTarget : kGltfVertexTarget;
        json& accessors = glb_.document()["accessors"];
        accessors.push_back({{"bufferView", view},
                             {"byteOffset", offset},
                             {"componentType", isIndices ? kGltfUnsignedInt : kGltfFloat},
                             {"count", count},
                             {"type", type}});
        return accessors.size() - 1;
    }

    /// Its attributes lie within the vertices as Camber keeps them, but for the colours, which glTF wants linear.
    json primitiveOf(const ModelBatch& batch, const json& stored, const std::string& name) {
        const std::size_t view = stored["vertices"];
        const std::size_t count = batch.vertices.size();
        glb_.document()["bufferViews"][view]["byteStride"] = sizeof(LitVertex);
        Box box;
        std::vector<glm::vec3> colours;
        colours.reserve(count);
        for (const LitVertex& vertex : batch.vertices) {
            box.add(vertex.position);
            colours.push_back(linearColourOf(vertex.shading.colour));
        }
        const std::size_t positions = addAccessor(view, offsetof(LitVertex, position), count, "VEC3");
        glb_.document()["accessors"][positions]["min"] = {box.low.x, box.low.y, box.low.z};
        glb_.document()["accessors"][positions]["max"] = {box.high.x, box.high.y, box.high.z};
        json attributes = {{"POSITION", positions}};
        attributes["NORMAL"] = addAccessor(view, offsetof(LitVertex, normal), count, "VEC3");
        attributes["COLOR_0"] = addAccessor(glb_.addView(std::string(Glb::bytesOf(colours))), 0, count, "VEC3");
        if (batch.texture) {
            attributes["TEXCOORD_0"] = addAccessor(view, offsetof(LitVertex, uv), count, "VEC2");
        }
        const std::size_t indices = addAccessor(stored["indices"], 0, batch.indices.size(), "SCALAR");
        return {{"attributes", attributes}, {"indices", indices}, {"material", materialWith(batch.texture, name)}};
    }

    std::size_t materialWith(const SharedTexture& texture, const std::string& name) {
        json& materials = glb_.document()["materials"];
        const auto [entry, isNew] = materials_.try_emplace(texture, materials.size());
        if (isNew) {
            json material = {{"name", texture ? "object." + name : "object"},
                             {"pbrMetallicRoughness", {{"metallicFactor", 0.0}, {"roughnessFactor", kModelRoughness}}}};
            if (texture) {
                glb_.setTexture(material, texture, true);
            }
            materials.push_back(std::move(material));
        }
        return entry->second;
    }

    Glb& glb_;
    std::map<SharedTexture, std::size_t> materials_;
};

/// A node's text, up to the number in its name. The prefix keeps a user's "ground.glb" from passing for land.
std::string nodeStartOf(const json& model) {
    if (!model.contains("mesh")) {
        return {};
    }
    std::string name = formatJson("object." + model["name"].get<std::string>());
    name.back() = '.';
    return fmt::format(R"(,{{"mesh":{},"name":{})", model["mesh"].get<std::size_t>(), name);
}

void addObjectNodes(Glb& glb, const Scenery& scenery, const json& models, std::string_view solidSuffix) {
    std::vector<std::string> starts(models.size());
    std::transform(models.begin(), models.end(), starts.begin(), nodeStartOf);
    fmt::memory_buffer text;
    const fmt::appender out(text);
    std::size_t count = 0;
    for (const SceneryObject& object : scenery.objects) {
        if (object.model >= starts.size() || starts[object.model].empty()) {
            continue;
        }
        const glm::vec3& at = object.position;
        fmt::format_to(out, FMT_COMPILE(R"({}{}{}","translation":[{},{},{}],"rotation":[0,{},0,{}])"),
                       starts[object.model], ++count, object.solid ? solidSuffix : std::string_view(), at.x, at.y, at.z,
                       static_cast<float>(std::sin(0.5 * object.yaw)), static_cast<float>(std::cos(0.5 * object.yaw)));
        if (object.scale != glm::vec3(1.0F)) {
            fmt::format_to(out, FMT_COMPILE(R"(,"scale":[{},{},{}])"), object.scale.x, object.scale.y, object.scale.z);
        }
        text.push_back('}');
    }
    glb.setNodeGroup("scenery", count, fmt::to_string(text));
}

} // namespace

json addScenery(Glb& glb, const Scenery& scenery, std::string_view solidSuffix) {
    ModelWriter writer(glb);
    json models = json::array();
    for (const SceneryModel& model : scenery.models) {
        models.push_back(writer.add(model));
    }
    addObjectNodes(glb, scenery, models, solidSuffix);
    std::vector<ObjectRecord> records;
    records.reserve(scenery.objects.size());
    for (const SceneryObject& object : scenery.objects) {
        records.push_back({object.model, object.position, object.yaw, object.scale, object.solid ? 1U : 0U,
                           object.source.value_or(kPlacedByCamber)});
    }
    const json objects = addRecords(glb, Glb::bytesOf(records));
    return {{"models", models}, {"objects", objects}};
}

} // namespace camber::trk
