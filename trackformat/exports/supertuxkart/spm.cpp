#include "trackformat/exports/games/little_endian.hpp"
#include "trackformat/exports/supertuxkart/parts.hpp"

#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>
#include <glm/vec4.hpp>

#include <algorithm>

namespace camber::stk {
namespace {

constexpr std::uint8_t kStillMeshOfVersion1 = 0x0A;
constexpr std::uint8_t kHasNormals = 1;
constexpr std::size_t kMostVerticesForByteIndices = 255;

/// The game joins buffers that come to at most 65,536 vertices, and then draws only one of each material in the result.
/// So no two of one material may be that small.
std::vector<SceneBatch> buffersOf(const Scene& scene, bool drawn) {
    std::vector<SceneBatch> buffers;
    for (const SceneBatch& batch : scene.batches) {
        if (batch.kind.drawn != drawn) {
            continue;
        }
        const std::string picture = pictureNameOf(batch.kind);
        const auto roomy = std::ranges::find_if(buffers, [&](const SceneBatch& buffer) {
            return buffer.vertices.size() + batch.vertices.size() <= kMaxBatchVertices &&
                   pictureNameOf(buffer.kind) == picture;
        });
        if (roomy == buffers.end()) {
            buffers.push_back(batch);
            if (batch.vertices.size() < kMaxBatchVertices) {
                buffers.back().vertices.push_back(batch.vertices.back()); // In case it failed to fit by just one.
            }
            continue;
        }
        for (const std::uint16_t index : batch.indices) {
            roomy->indices.push_back(static_cast<std::uint16_t>(roomy->vertices.size() + index));
        }
        roomy->vertices.insert(roomy->vertices.end(), batch.vertices.begin(), batch.vertices.end());
    }
    return buffers;
}

void putBuffer(std::string& bytes, const SceneBatch& batch, std::size_t material) {
    putCount(bytes, batch.vertices.size());
    putCount(bytes, batch.indices.size());
    put(bytes, static_cast<std::uint16_t>(material));
    for (const SceneVertex& vertex : batch.vertices) {
        put(bytes, inGameAxes(vertex.position), glm::packSnorm3x10_1x2(glm::vec4(inGameAxes(vertex.normal), 0.0F)),
            glm::packHalf2x16(vertex.uv));
    }
    for (std::size_t first = 0; first < batch.indices.size(); first += 3) {
        for (const std::size_t corner : {2, 1, 0}) { // Mirrored, a triangle would face the other way.
            const std::uint16_t index = batch.indices[first + corner];
            if (batch.vertices.size() > kMostVerticesForByteIndices) {
                put(bytes, index);
            } else {
                put(bytes, static_cast<std::uint8_t>(index));
            }
        }
    }
}

} // namespace

std::string formatSpm(const Scene& scene, bool drawn) {
    std::vector<std::string> pictures;
    std::string buffers;
    std::uint16_t bufferCount = 0;
    Box box;
    for (const SceneBatch& batch : buffersOf(scene, drawn)) {
        const std::string picture = pictureNameOf(batch.kind);
        const std::size_t material = std::ranges::find(pictures, picture) - pictures.begin();
        if (material == pictures.size()) {
            pictures.push_back(picture);
        }
        putBuffer(buffers, batch, material);
        ++bufferCount;
        for (const SceneVertex& vertex : batch.vertices) {
            box.add(inGameAxes(vertex.position));
        }
    }
    std::string bytes = "SP";
    put(bytes, kStillMeshOfVersion1, kHasNormals, box.low, box.high, static_cast<std::uint16_t>(pictures.size()));
    for (const std::string& picture : pictures) {
        put(bytes, static_cast<std::uint8_t>(picture.size()));
        bytes += picture;
        put(bytes, std::uint8_t{0}); // No second picture.
    }
    put(bytes, std::uint16_t{1}, bufferCount); // One sector holds them all.
    return bytes + buffers;
}

} // namespace camber::stk
