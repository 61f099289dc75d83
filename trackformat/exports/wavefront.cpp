#include "trackformat/exports/wavefront_scenery.hpp"
#include "trackformat/exports/writers.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/textures/png.hpp"
#include "trackformat/textures/track_textures.hpp"
#include "trackformat/track_meshes.hpp"
#include "trackformat/words.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <map>
#include <set>

namespace camber {
namespace {

constexpr float kStartMarkerMetres = 4.0F;

/// OBJ has no quoting, so the names of the files that it refers to do without the marks that it would act on.
std::string sideFileStem(const std::filesystem::path& path) {
    std::string stem = path.stem().string();
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return letter <= ' ' || letter == '#' || letter == '\\'; }, '_');
    return stem.starts_with('-') ? '_' + stem : stem;
}

void appendMesh(fmt::memory_buffer& text, const Mesh& mesh, std::size_t firstVertex) {
    const fmt::appender out(text);
    for (const glm::vec3& position : mesh.positions) {
        fmt::format_to(out, FMT_COMPILE("v {} {} {}\n"), position.x, position.y, position.z);
    }
    for (const glm::vec2& uv : mesh.uvs) {
        fmt::format_to(out, FMT_COMPILE("vt {} {}\n"), uv.x, 1.0F - uv.y);
    }
    for (const glm::vec3& normal : mesh.normals) {
        fmt::format_to(out, FMT_COMPILE("vn {} {} {}\n"), normal.x, normal.y, normal.z);
    }
    for (const MeshPart& part : mesh.parts) {
        fmt::format_to(out, "s 1\nusemtl {}\n", nameOf(part.material));
        for (const glm::uvec3& triangle : std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount)) {
            fmt::format_to(out, FMT_COMPILE("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n"), firstVertex + triangle.x,
                           firstVertex + triangle.y, firstVertex + triangle.z);
        }
    }
}

/// OBJ has no empty objects, so the marker is a line that points along the road.
void appendStartMarker(fmt::memory_buffer& text, const Track& track, std::size_t firstVertex) {
    const RoadMarker start = startMarkerOf(track);
    const glm::vec3 from = start.position;
    const glm::vec3 to = from + kStartMarkerMetres * start.forward;
    fmt::format_to(fmt::appender(text), "o start\nv {} {} {}\nv {} {} {}\nl {} {}\n", from.x, from.y, from.z, to.x,
                   to.y, to.z, firstVertex, firstVertex + 1);
}

/// The inverse of the rule by which Blender reads a roughness from it.
double specularExponent(Material material) {
    const double smoothness = 1.0 - propertiesOf(material).roughness;
    return 1000.0 * smoothness * smoothness;
}

std::set<Material> materialsIn(const Track& track) {
    std::set<Material> materials;
    for (const NamedMesh& drawn : drawnMeshesOf(track)) {
        for (const MeshPart& part : drawn.mesh->parts) {
            materials.insert(part.material);
        }
    }
    return materials;
}

std::filesystem::path mtlBeside(const std::filesystem::path& obj) {
    return obj.parent_path() / (sideFileStem(obj) + ".mtl");
}

std::filesystem::path textureBeside(const std::filesystem::path& obj, std::string_view name) {
    return obj.parent_path() / fmt::format("{}-{}.png", sideFileStem(obj), name);
}

std::string nameOfPicture(std::size_t index) {
    return fmt::format("object-{}", index + 1);
}

/// Returns the lines by which a material uses it.
std::string stageTexture(StagedFiles& files, const std::filesystem::path& path, const Texture& texture) {
    files.add(path, formatPng(texture));
    return fmt::format(fmt::runtime(hasTransparency(texture) ? "map_Kd {0}\nmap_d {0}\n" : "map_Kd {0}\n"),
                       path.filename().string());
}

void stageMaterials(StagedFiles& files, const Track& track, std::span<const SceneryMaterial> ofScenery,
                    const std::filesystem::path& obj) {
    std::string text;
    for (const Material material : materialsIn(track)) {
        text += fmt::format("newmtl {}\nKd 1 1 1\nKs 0.1 0.1 0.1\nNs {:.0f}\nillum 2\n{}\n", nameOf(material),
                            specularExponent(material),
                            stageTexture(files, textureBeside(obj, nameOf(material)), *textureOf(track, material)));
    }
    std::map<SharedTexture, std::string> maps;
    const std::vector<SharedTexture> pictures = picturesOf(track.scenery);
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        maps[pictures[index]] = stageTexture(files, textureBeside(obj, nameOfPicture(index)), *pictures[index]);
    }
    for (const SceneryMaterial& material : ofScenery) {
        text += fmt::format("newmtl {}\nKd {:.4f} {:.4f} {:.4f}\nKs 0.1 0.1 0.1\nNs 40\nillum 2\n{}\n", material.name,
                            material.colour.r, material.colour.g, material.colour.b, maps[material.texture]);
    }
    files.add(mtlBeside(obj), text);
}

} // namespace

std::vector<std::filesystem::path> filesOfWavefront(const Track& track, const std::filesystem::path& path) {
    std::vector<std::filesystem::path> paths;
    for (const Material material : materialsIn(track)) {
        paths.push_back(textureBeside(path, nameOf(material)));
    }
    for (std::size_t index = 0, count = picturesOf(track.scenery).size(); index < count; ++index) {
        paths.push_back(textureBeside(path, nameOfPicture(index)));
    }
    paths.insert(paths.end(), {mtlBeside(path), path});
    return paths;
}

void stageWavefront(StagedFiles& files, const Track& track, const std::filesystem::path& path) {
    fmt::memory_buffer text;
    // The quotes keep a final backslash from joining the next line to the comment.
    fmt::format_to(fmt::appender(text), "# \"{}\"\n# Metres, y up, from the origin {} {} {}\nmtllib {}\n",
                   oneLine(track.name), track.origin.x, track.origin.y, track.origin.z,
                   mtlBeside(path).filename().string());
    std::size_t firstVertex = 1;
    for (const NamedMesh& drawn : drawnMeshesOf(track)) {
        fmt::format_to(fmt::appender(text), "o {}\n", drawn.name);
        appendMesh(text, *drawn.mesh, firstVertex);
        firstVertex += drawn.mesh->positions.size();
    }
    const std::vector<SceneryMaterial> ofScenery = appendScenery(text, track.scenery, firstVertex);
    appendStartMarker(text, track, firstVertex);
    stageMaterials(files, track, ofScenery, path);
    files.add(path, std::string_view(text.data(), text.size()));
}

} // namespace camber
