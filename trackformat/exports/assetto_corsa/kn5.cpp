#include "trackformat/exports/assetto_corsa/parts.hpp"
#include "trackformat/exports/assetto_corsa/surfaces.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/textures/png.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <cmath>

namespace camber::assetto {
namespace {

constexpr std::int32_t kKn5Version = 5;
constexpr std::int32_t kMarkerNode = 1;
constexpr std::int32_t kMeshNode = 2;
/// The game drops a car from its marker.
constexpr float kMarkerHeightMetres = 1.0F;

void putText(std::string& bytes, std::string_view text) {
    putCount(bytes, text.size());
    bytes += text;
}

std::string pictureFileName(std::size_t index) {
    return fmt::format("camber_{}.png", index);
}

void putMaterial(std::string& bytes, std::size_t index, bool hasHoles) {
    const std::array<std::pair<std::string_view, float>, 6> properties = {{{"ksAmbient", 0.4F},
                                                                           {"ksDiffuse", 0.4F},
                                                                           {"ksSpecular", 0.0F},
                                                                           {"ksSpecularEXP", 10.0F},
                                                                           {"ksEmissive", 0.0F},
                                                                           {"ksAlphaRef", hasHoles ? 0.5F : 0.0F}}};
    putText(bytes, fmt::format("material_{}", index));
    putText(bytes, hasHoles ? "ksPerPixelAT" : "ksPerPixel");
    put(bytes, std::uint8_t{0}, hasHoles, std::int32_t{0}); // Not blended; alpha-tested; the usual depth test.
    putCount(bytes, properties.size());
    for (const auto& [name, value] : properties) {
        putText(bytes, name);
        put(bytes, std::array<float, 10>{value});
    }
    putCount(bytes, 1);
    putText(bytes, "txDiffuse");
    putCount(bytes, 0);
    putText(bytes, pictureFileName(index));
}

void putNodeHead(std::string& bytes, std::int32_t kind, std::string_view name, std::size_t children) {
    put(bytes, kind);
    putText(bytes, name);
    putCount(bytes, children);
    put(bytes, true);
}

void putMarker(std::string& bytes, const NamedMark& marker) {
    const RaceMark& mark = marker.mark;
    const glm::vec3 left = glm::normalize(glm::cross(mark.up, mark.forward));
    putNodeHead(bytes, kMarkerNode, marker.name, 0);
    put(bytes, left, 0.0F, glm::cross(mark.forward, left), 0.0F, mark.forward, 0.0F,
        mark.position + glm::vec3(0.0F, kMarkerHeightMetres, 0.0F), 1.0F);
}

void putBatch(std::string& bytes, const SceneBatch& batch, std::size_t number) {
    const BatchKind& kind = batch.kind;
    const std::string_view key = surfaceKeyOf(kind);
    putNodeHead(bytes, kMeshNode, key.empty() ? fmt::format("look_{}", number) : fmt::format("1{}_{}", key, number), 0);
    put(bytes, kind.castsShadow, true, false); // Visible; not transparent.
    putCount(bytes, batch.vertices.size());
    Box box;
    for (const SceneVertex& vertex : batch.vertices) {
        // No material has a normal map, so any tangent will do.
        const glm::vec3 axis = std::abs(vertex.normal.x) < 0.7F ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
        put(bytes, vertex, glm::normalize(axis - vertex.normal * glm::dot(axis, vertex.normal)));
        box.add(vertex.position);
    }
    putCount(bytes, batch.indices.size());
    for (const std::uint16_t index : batch.indices) {
        put(bytes, index);
    }
    putCount(bytes, kind.texture);
    put(bytes, std::int32_t{0}, 0.0F, 0.0F); // The first layer, at any distance.
    put(bytes, 0.5F * (box.low + box.high), 0.5F * glm::distance(box.low, box.high), kind.drawn);
}

} // namespace

std::string formatKn5(const Scene& scene, const std::vector<NamedMark>& marks) {
    static_assert(sizeof(SceneVertex) == 8 * sizeof(float) && sizeof(bool) == 1);
    std::string bytes = "sc6969";
    put(bytes, kKn5Version);
    putCount(bytes, scene.textures.size());
    for (std::size_t index = 0; index < scene.textures.size(); ++index) {
        put(bytes, std::int32_t{1}); // In use.
        putText(bytes, pictureFileName(index));
        putText(bytes, formatPng(scene.textures[index]));
    }
    putCount(bytes, scene.textures.size());
    for (std::size_t index = 0; index < scene.textures.size(); ++index) {
        putMaterial(bytes, index, hasTransparency(scene.textures[index]));
    }
    putNodeHead(bytes, kMarkerNode, "track", marks.size() + scene.batches.size());
    put(bytes, glm::mat4(1.0F));
    for (const NamedMark& marker : marks) {
        putMarker(bytes, marker);
    }
    for (std::size_t index = 0; index < scene.batches.size(); ++index) {
        putBatch(bytes, scene.batches[index], index);
    }
    return bytes;
}

} // namespace camber::assetto
