#include "game/files/obj_file.hpp"

#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

namespace camber {
namespace {

bool isFile(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(path, unreadable);
}

/// Models made on Windows have its separators in their paths.
std::filesystem::path besideFile(const std::filesystem::path& file, std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return file.parent_path() / name;
}

/// Reads each MTL that the OBJ names, and finds its textures.
class MtlReader : public tinyobj::MaterialReader {
public:
    explicit MtlReader(std::filesystem::path obj) : obj_(std::move(obj)) {}

    bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* indices, std::string* warnings, std::string* errors) override {
        // A name with spaces arrives in pieces; exporters call the MTL after the OBJ.
        const std::filesystem::path named = besideFile(obj_, name);
        const std::filesystem::path path =
            isFile(named) ? named : std::filesystem::path(obj_).replace_extension(".mtl");
        if (!isFile(path)) {
            throw Error(fmt::format("the material file {} is missing; put it beside the OBJ", inQuotes(name)),
                        {obj_.string()});
        }
        std::istringstream stream(decodeText(readFile(path)));
        const std::size_t first = materials->size();
        tinyobj::LoadMtl(indices, materials, &stream, warnings, errors);
        for (std::size_t i = first; i < materials->size(); ++i) {
            std::string& texture = (*materials)[i].diffuse_texname;
            if (!texture.empty() && !isFile(besideFile(path, texture))) {
                throw Error(fmt::format("the texture {} is missing; put it there, or correct the map_Kd line",
                                        inQuotes(texture)),
                            {path.string()});
            }
            texture = texture.empty() ? "" : besideFile(path, texture).string();
        }
        return true;
    }

private:
    std::filesystem::path obj_;
};

[[noreturn]] void refuseObj(std::string_view fault, const std::filesystem::path& path) {
    throw Error(fmt::format("{}; export the model again as a Wavefront OBJ", fault), {path.string()});
}

constexpr std::string_view kBadFace = "a face names a vertex that the file does not have";

template <int Size>
glm::vec<Size, float> elementOf(const std::vector<float>& numbers, int index, const std::filesystem::path& path) {
    constexpr float kLargest = 1e9F;
    if (index < 0 || static_cast<std::size_t>(index) >= numbers.size() / Size) {
        refuseObj(kBadFace, path);
    }
    glm::vec<Size, float> element;
    for (int i = 0; i < Size; ++i) {
        element[i] = numbers[static_cast<std::size_t>(index) * Size + i];
        if (!(std::abs(element[i]) < kLargest)) {
            refuseObj("a vertex has a number that is far too large", path);
        }
    }
    return element;
}

void addTriangle(const tinyobj::attrib_t& data, const tinyobj::index_t* corners, const std::filesystem::path& path,
                 ModelPart& part) {
    std::array<Vec3, 3> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = elementOf<3>(data.vertices, corners[i].vertex_index, path);
    }
    const Vec3 flat = unitOr(glm::cross(points[1] - points[0], points[2] - points[0]), {0.0, 1.0, 0.0});
    for (std::size_t i = 0; i < points.size(); ++i) {
        const int normal = corners[i].normal_index;
        const int uv = corners[i].texcoord_index;
        part.vertices.push_back({points[i],
                                 normal == -1 ? flat : unitOr(elementOf<3>(data.normals, normal, path), flat),
                                 uv == -1 ? glm::vec2(0.0F) : elementOf<2>(data.texcoords, uv, path)});
    }
}

ModelMaterial materialFrom(const tinyobj::material_t& material) {
    return {material.name, glm::make_vec3(material.diffuse), glm::make_vec3(material.specular),

            material.diffuse_texname};
}

} // namespace

CarModel parseObj(std::string_view bytes, const std::filesystem::path& path) {
    tinyobj::attrib_t data;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    std::istringstream stream(decodeText(bytes));
    MtlReader mtlReader(path);
    if (!tinyobj::LoadObj(&data, &shapes, &materials, &warnings, &errors, &stream, &mtlReader)) {
        // Newer releases of the library give one error for both.
        if (errors.find("invalid relative vertex index") != std::string::npos) {
            refuseObj("the OBJ is broken: a face is garbled, or names a vertex that the file does not have", path);
        }
        refuseObj(fmt::format("the OBJ is broken: {}", trimmed(errors.substr(0, errors.find('\n')), " .")), path);
    }
    // Such a face is dropped with no more than a warning.
    if (warnings.find("out of bounds") != std::string::npos ||
        warnings.find("invalid vertex index") != std::string::npos) {
        refuseObj(kBadFace, path);
    }

    CarModel model;
    std::transform(materials.begin(), materials.end(), std::back_inserter(model.materials), materialFrom);
    const std::size_t plain = model.materials.size();
    for (const tinyobj::shape_t& shape : shapes) {
        std::map<std::size_t, ModelPart> parts;
        for (std::size_t face = 0; face < shape.mesh.indices.size() / 3; ++face) {
            const std::size_t material = std::min<std::size_t>(shape.mesh.material_ids[face], plain);
            model.materials.resize(std::max(model.materials.size(), material + 1));
            ModelPart& part = parts.try_emplace(material, ModelPart{shape.name, material}).first->second;
            addTriangle(data, &shape.mesh.indices[3 * face], path, part);
        }
        for (std::pair<const std::size_t, ModelPart>& entry : parts) {
            model.parts.push_back(std::move(entry.second));
        }
    }
    if (model.parts.empty()) {
        refuseObj("the file has no faces", path);
    }
    return model;
}

} // namespace camber
