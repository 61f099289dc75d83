#include "trackformat/exports/games/scene.hpp"
#include "trackformat/exports/writers.hpp"
#include "trackformat/track_meshes.hpp"
#include "trackformat/trk/glb.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

nlohmann::json extrasOfSurface(Material material) {
    const SurfaceProperties& surface = propertiesOf(surfaceShownBy(material));
    return {{"surface", surface.name}, {"grip", surface.grip}};
}

bool isDrivenOn(std::string_view name) {
    return name == "road" || name.starts_with("branch.") || name == "ground";
}

} // namespace

void separateSurfaces(Glb& glb, const Track& track, std::string_view solidSuffix) {
    nlohmann::json& document = glb.document();
    nlohmann::json& info = document["extras"]["camber"];
    const std::vector<NamedMesh> drawn = drawnMeshesOf(track); // The first nodes, in this order.
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        const std::vector<MeshPart>& parts = drawn[index].mesh->parts;
        if (!isDrivenOn(drawn[index].name) || (parts.size() > 1 && info["version"] == 1)) {
            continue;
        }
        if (parts.size() == 1) {
            document["nodes"][index]["extras"] = extrasOfSurface(parts.front().material);
            continue;
        }
        const std::size_t whole = document["nodes"][index]["mesh"];
        info["whole_meshes"][drawn[index].name] = whole;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const std::string name = fmt::format("{}.{}", drawn[index].name, nameOf(parts[part].material));
            nlohmann::json& meshes = document["meshes"];
            meshes.push_back(
                {{"name", name}, {"primitives", nlohmann::json::array({meshes[whole]["primitives"][part]})}});
            nlohmann::json node = {{"name", name + std::string(solidSuffix)},
                                   {"mesh", meshes.size() - 1},
                                   {"extras", extrasOfSurface(parts[part].material)}};
            if (part == 0) {
                document["nodes"][index] = std::move(node);
            } else {
                glb.addNode(std::move(node));
            }
        }
    }
}

} // namespace camber
