// Wavefront OBJ and its MTL files, through tinyobjloader.

#include "trackformat/files.hpp"
#include "trackformat/models/model_context.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

// Under a name of our own, so that a program that links to Camber may have its own copy.
#define tinyobj camber_tinyobj
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

namespace camber {
namespace {

constexpr std::string_view kBadObjFace = "a face names a vertex that the file does not have";

[[noreturn]] void refuseObj(std::string_view fault) {
    throw Error(fmt::format("{}; export the model again as a Wavefront OBJ", fault));
}

/// Calls `take` with each line's first word, and the rest of it.
template <typename Take>
void forEachStatement(std::string_view text, const Take& take) {
    while (!text.empty()) {
        const std::string_view line = trimmed(table::takeLine(text));
        const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
        take(line.substr(0, space), trimmed(line.substr(space)));
    }
}

std::size_t countFaceCorners(std::string_view face) {
    std::size_t corners = 0;
    bool inWord = false;
    for (const char c : face) {
        const bool isSpace = c == ' ' || c == '\t';
        corners += !isSpace && !inWord ? 1 : 0;
        inWord = !isSpace;
    }
    if (corners > kMaxFaceCorners) {
        throw Error("a face is over the limit of 2,000 corners; export the model as triangles");
    }
    return corners;
}

/// The statements that make faces, counted before the library spends time and memory on them.
struct ObjText {
    std::string text = {};
    /// Each `mtllib` has its index here in place of its name, which the library would cut at spaces and backslashes.
    std::vector<std::string> materialFiles = {};
};

ObjText siftObj(std::string_view whole, ModelContext& context) {
    ObjText obj;
    std::size_t triangles = 0;
    std::size_t groups = 0;
    std::size_t vectors = 0;
    forEachStatement(whole, [&](std::string_view word, std::string_view rest) {
        if (word == "mtllib") {
            if (std::ranges::find(obj.materialFiles, rest) == obj.materialFiles.end() &&
                obj.materialFiles.size() <= kMaxNamedFiles) {
                obj.text += fmt::format("mtllib {}\n", obj.materialFiles.size());
                obj.materialFiles.emplace_back(rest);
            }
            return;
        }
        if (word == "f") {
            rest = rest.substr(0, rest.find('#'));
            triangles += std::max<std::size_t>(countFaceCorners(rest), 3) - 2;
            requireTrianglesInLimits(triangles);
        } else if (word == "g" || word == "o") {
            requirePartsInLimits(++groups);
        } else if (word == "v" || word == "vn" || word == "vt") {
            constexpr std::size_t kMaxVectorsPerTriangle = 9;
            requireTrianglesInLimits(++vectors / kMaxVectorsPerTriangle);
        } else if (word != "usemtl") {
            return;
        }
        obj.text.append(word).append(" ").append(rest).append("\n");
    });
    context.countTriangles(triangles);
    return obj;
}

class MtlReader : public tinyobj::MaterialReader {
public:
    MtlReader(const std::vector<std::string>& names, ModelContext& context) : names_(names), context_(context) {}

    bool operator()(const std::string& index, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* indices, std::string* warnings, std::string* errors) override {
        const std::string& name = names_.at(std::stoul(index));
        const std::filesystem::path& obj = context_.path();
        // The line may list several files. Exporters call the MTL after the OBJ, and people rename both.
        std::optional<std::filesystem::path> path;
        for (const std::string& guess : {name, name.substr(0, name.find(' ')), obj.stem().string() + ".mtl"}) {
            path = path ? path : context_.find(guess, obj);
        }
        if (!path) {
            context_.warnings().push_back(context_.notFound("material file", name, obj));
            return true;
        }
        std::istringstream stream(withKdUnset(decodeText(context_.readBytes(*path))));
        tinyobj::LoadMtl(indices, materials, &stream, warnings, errors);
        files_.resize(materials->size(), *path);
        return true;
    }

    /// The file that a material came from.
    [[nodiscard]] const std::filesystem::path& fileOf(std::size_t material) const { return files_[material]; }

private:
    /// Starts each material with a negative colour. The library does not tell a missing Kd from a dark one.
    std::string withKdUnset(std::string_view mtl) {
        std::string text;
        forEachStatement(mtl, [&](std::string_view word, std::string_view rest) {
            if (word == "newmtl") {
                requirePartsInLimits(++materialCount_);
                text.append("newmtl ").append(rest).append("\nKd -1 -1 -1\n");
            } else if (word == "Kd" || word == "Ks" || word == "map_Kd") {
                text.append(word).append(" ").append(rest).append("\n");
            }
        });
        return text;
    }

    const std::vector<std::string>& names_;
    ModelContext& context_;
    std::vector<std::filesystem::path> files_;
    std::size_t materialCount_ = 0;
};

ModelMaterial materialOfMtl(const tinyobj::material_t& source, const std::filesystem::path& mtl,
                            ModelContext& context) {
    const auto share = [](float value) { return value > 0.0F ? std::min(value, 1.0F) : 0.0F; };
    ModelMaterial material = {.name = source.name, .gloss = share(source.specular[1])};
    const glm::vec3 colour = {share(source.diffuse[0]), share(source.diffuse[1]), share(source.diffuse[2])};
    const bool namesTexture = !source.diffuse_texname.empty();
    material.texture = namesTexture ? context.textureNamed(source.diffuse_texname, mtl) : nullptr;
    // Beside a texture, Blender leaves the colour out and Maya writes black.
    if (namesTexture ? colour != glm::vec3(0.0F) : source.diffuse[0] >= 0.0F) {
        material.colour = colour;
    } else if (material.texture) {
        material.colour = glm::vec3(1.0F);
    }
    return material;
}

template <int Size>
glm::vec<Size, float> objElement(const std::vector<float>& numbers, int index) {
    if (index < 0 || static_cast<std::size_t>(index) >= numbers.size() / Size) {
        refuseObj(kBadObjFace);
    }
    glm::vec<Size, float> element;
    std::copy_n(&numbers[static_cast<std::size_t>(index) * Size], Size, glm::value_ptr(element));
    return element;
}

ModelVertex objVertex(const tinyobj::attrib_t& data, const tinyobj::index_t& corner,
                      const tinyobj::material_t* material) {
    ModelVertex vertex = {objElement<3>(data.vertices, corner.vertex_index)};
    vertex.normal = corner.normal_index == -1 ? glm::vec3(0.0F) : objElement<3>(data.normals, corner.normal_index);
    if (data.colors.size() == data.vertices.size()) {
        vertex.colour = objElement<3>(data.colors, corner.vertex_index);
    }
    glm::vec2 uv = corner.texcoord_index == -1 ? glm::vec2(0.0F) : objElement<2>(data.texcoords, corner.texcoord_index);
    if (material != nullptr && !material->diffuse_texname.empty()) {
        const tinyobj::texture_option_t& options = material->diffuse_texopt;
        uv = uv * glm::make_vec2(options.scale) + glm::make_vec2(options.origin_offset);
    }
    vertex.uv = {uv.x, 1.0F - uv.y};
    return vertex;
}

void requireSoundObj(bool loaded, const std::string& warnings, const std::string& errors) {
    if (!loaded) {
        refuseObj("the OBJ is broken: a face is garbled, or names a vertex that the file does not have");
    }
    // Such a face is dropped with no more than a warning.
    const std::string said = warnings + errors;
    if (said.find("out of bounds") != std::string::npos || said.find("invalid vertex index") != std::string::npos) {
        refuseObj(kBadObjFace);
    }
}

} // namespace

ModelFile parseObj(std::string_view bytes, ModelContext& context) {
    ObjText obj = siftObj(decodeText(bytes), context);
    tinyobj::attrib_t data;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    std::istringstream stream(std::move(obj.text));
    MtlReader mtlReader(obj.materialFiles, context);
    const bool loaded = tinyobj::LoadObj(&data, &shapes, &materials, &warnings, &errors, &stream, &mtlReader);
    requireSoundObj(loaded, warnings, errors);

    ModelFile file;
    const std::size_t plain = materials.size();
    std::vector<bool> isUsed(plain + 1, false);
    std::map<std::string, std::size_t> groups;
    for (const tinyobj::shape_t& shape : shapes) {
        const std::size_t group = groups.try_emplace(shape.name, groups.size()).first->second;
        file.groups.resize(groups.size(), {shape.name});
        std::map<std::size_t, ModelPart> parts;
        for (std::size_t corner = 0; corner < shape.mesh.indices.size(); ++corner) {
            const std::size_t material = std::min<std::size_t>(shape.mesh.material_ids.at(corner / 3), plain);
            isUsed[material] = true;
            parts.try_emplace(material, ModelPart{group, material})
                .first->second.vertices.push_back(
                    objVertex(data, shape.mesh.indices[corner], material == plain ? nullptr : &materials[material]));
        }
        for (std::pair<const std::size_t, ModelPart>& entry : parts) {
            file.parts.push_back(std::move(entry.second));
        }
    }
    // A whole kit may share one MTL, so only the textures in use are read.
    file.materials.resize(plain + 1);
    for (std::size_t i = 0; i < plain; ++i) {
        file.materials[i] = isUsed[i] ? materialOfMtl(materials[i], mtlReader.fileOf(i), context) : ModelMaterial();
    }
    return file;
}

} // namespace camber
