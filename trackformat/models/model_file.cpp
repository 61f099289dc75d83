#include "trackformat/models/model_file.hpp"

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <array>
#include <cmath>
#include <unordered_map>

namespace camber {
namespace {

/// A back lies this share of its part's size behind its front. In one plane, ray tracers would show both black.
constexpr float kBackGapShare = 1e-4F;

template <typename Value>
std::string_view bytesOfValue(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

glm::vec3 unitNormalOr(const glm::dvec3& normal, const glm::vec3& fallback) {
    const double length = glm::length(normal);
    return length > 0.0 && std::isfinite(length) ? glm::vec3(normal / length) : fallback;
}

/// Whether each edge is also run the other way, in which case their hashes cancel.
bool isClosedPart(const ModelPart& part) {
    const auto hashOfEdge = [&](std::size_t from, std::size_t to) {
        // Adding zero turns -0 into 0.
        const std::array<glm::vec3, 2> ends = {part.vertices[from].position + 0.0F, part.vertices[to].position + 0.0F};
        return std::hash<std::string_view>()(bytesOfValue(ends));
    };
    std::size_t sum = 0;
    for (std::size_t from = 0; from < part.vertices.size(); ++from) {
        const std::size_t to = from % 3 == 2 ? from - 2 : from + 1;
        sum += hashOfEdge(from, to) - hashOfEdge(to, from);
    }
    return sum == 0;
}

std::vector<ModelVertex> backOfPart(const ModelPart& part) {
    Box box;
    for (const ModelVertex& vertex : part.vertices) {
        box.add(vertex.position);
    }
    const float gap = kBackGapShare * glm::distance(box.low, box.high);
    std::vector<ModelVertex> back(part.vertices.rbegin(), part.vertices.rend());
    for (ModelVertex& vertex : back) {
        vertex.normal = -vertex.normal;
        vertex.position += gap * vertex.normal;
    }
    return back;
}

void addSharedCorners(ModelBatch& batch, const std::vector<ModelVertex>& vertices, Shading shading) {
    const glm::vec3 colour = shading.colour;
    std::unordered_map<std::string_view, std::uint32_t> known;
    for (const ModelVertex& vertex : vertices) {
        const std::uint32_t next = static_cast<std::uint32_t>(batch.vertices.size());
        const std::uint32_t index = known.try_emplace(bytesOfValue(vertex), next).first->second;
        if (index == next) {
            shading.colour = colour * vertex.colour;
            batch.vertices.push_back({vertex.position, vertex.normal, vertex.uv, shading});
        }
        batch.indices.push_back(index);
    }
}

} // namespace

void tidyVertices(ModelPart& part) {
    constexpr float kLargest = 1e9F;
    const auto isSane = [](const glm::vec3& numbers) {
        return glm::all(glm::lessThan(glm::abs(numbers), glm::vec3(kLargest)));
    };
    for (std::size_t first = 0; first < part.vertices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return glm::dvec3(part.vertices[first + i].position); };
        const glm::vec3 flat = unitNormalOr(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), {0, 1, 0});
        for (std::size_t i = first; i < first + 3; ++i) {
            ModelVertex& vertex = part.vertices[i];
            if (!isSane(vertex.position) || !isSane(glm::vec3(vertex.uv, 0.0F)) || !isSane(vertex.colour)) {
                throw Error("a vertex has a number that is far too large; export the model again");
            }
            vertex.normal = unitNormalOr(vertex.normal, flat);
            vertex.colour = glm::clamp(vertex.colour, 0.0F, 1.0F);
        }
    }
}

Shading shadingOf(const ModelMaterial& material) {
    return {.colour = material.colour, .gloss = material.gloss};
}

void addPart(Model& model, const ModelPart& part, const ModelMaterial& material, const Shading& shading) {
    ModelBatch& batch = model.batchWith(material.texture);
    addSharedCorners(batch, part.vertices, shading);
    if (material.twoSided && !isClosedPart(part)) {
        addSharedCorners(batch, backOfPart(part), shading);
    }
}

Model modelOf(const ModelFile& file) {
    Model model;
    for (const ModelPart& part : file.parts) {
        addPart(model, part, file.materials[part.material], shadingOf(file.materials[part.material]));
    }
    return model;
}

} // namespace camber
