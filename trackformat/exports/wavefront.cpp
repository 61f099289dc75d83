#include "trackformat/exports/writers.hpp"
#include "trackformat/glb.hpp"
#include "trackformat/row_geometry.hpp"
#include "trackformat/words.hpp"

#include <fmt/compile.h>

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
    const glm::vec3 from = track.centre(0);
    const glm::vec3 to = from + kStartMarkerMetres * forwardAt(track, 0);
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
    for (const TrackNode& node : kTrackNodes) {
        for (const MeshPart& part : (track.*node.mesh).parts) {
            materials.insert(part.material);
        }
    }
    return materials;
}

std::filesystem::path mtlBeside(const std::filesystem::path& obj) {
    return obj.parent_path() / (sideFileStem(obj) + ".mtl");
}

std::filesystem::path textureBeside(const std::filesystem::path& obj, Material material) {
    return obj.parent_path() / fmt::format("{}-{}.png", sideFileStem(obj), nameOf(material));
}

void stageMaterials(StagedFiles& files, const Track& track, const std::filesystem::path& obj) {
    std::string text;
    for (const Material material : materialsIn(track)) {
        const std::filesystem::path image = textureBeside(obj, material);
        files.add(image, texturePng(material));
        text += fmt::format("newmtl {}\nKd 1 1 1\nKs 0.1 0.1 0.1\nNs {:.0f}\nillum 2\nmap_Kd {}\n\n", nameOf(material),
                            specularExponent(material), image.filename().string());
    }
    files.add(mtlBeside(obj), text);
}

} // namespace

std::vector<std::filesystem::path> filesOfWavefront(const Track& track, const std::filesystem::path& path) {
    std::vector<std::filesystem::path> paths;
    for (const Material material : materialsIn(track)) {
        paths.push_back(textureBeside(path, material));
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
    for (const TrackNode& node : kTrackNodes) {
        if (const Mesh& mesh = track.*node.mesh; !mesh.triangles.empty()) {
            fmt::format_to(fmt::appender(text), "o {}\n", node.name);
            appendMesh(text, mesh, firstVertex);
            firstVertex += mesh.positions.size();
        }
    }
    appendStartMarker(text, track, firstVertex);
    stageMaterials(files, track, path);
    files.add(path, std::string_view(text.data(), text.size()));
}

} // namespace camber
