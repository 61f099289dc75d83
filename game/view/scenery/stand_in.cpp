#include "game/view/scenery/stand_in.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber {
namespace {

constexpr float kSquareCosine = 0.999F;
constexpr ModelOutline::Cut kMiddleCut = {6, 6, 0.15F, 0.25F};
constexpr ModelOutline::Cut kFarCut = {4, 4, 0.4F, 0.5F};
/// A stand-in must have no more than this share of the triangles that it replaces.
constexpr float kWorthwhileTriangleShare = 0.7F;
/// With less surface than this share of its skin's, a model is mostly air, as a cactus or a lamp is.
constexpr float kLeastFullness = 0.7F;

template <std::size_t Count>
std::array<glm::vec2, Count> bearingsAllRound() {
    std::array<glm::vec2, Count> bearings = {};
    for (std::size_t index = 0; index < Count; ++index) {
        const float angle = 2.0F * std::numbers::pi_v<float> * static_cast<float>(index) / Count;
        bearings[index] = {std::sin(angle), std::cos(angle)};
    }
    return bearings;
}

glm::vec4 texelAt(const Texture& texture, glm::vec2 uv) {
    const glm::ivec2 size(texture.width, texture.height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(glm::fract(uv) * glm::vec2(size)), glm::ivec2(0), size - 1);
    const std::uint8_t* bytes = &texture.rgba[4 * (static_cast<std::size_t>(texel.y) * size.x + texel.x)];
    return glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.0F;
}

/// Gives each vertex the mean of its faces' normals. Returns their area.
float smoothNormals(ModelBatch& batch) {
    float area = 0.0F;
    for (std::size_t first = 0; first < batch.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) -> LitVertex& {
            return batch.vertices[batch.indices[first + index]];
        };
        const glm::vec3 face =
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        area += glm::length(face) / 2.0F;
        for (std::size_t index = 0; index < 3; ++index) {
            corner(index).normal += face;
        }
    }
    for (LitVertex& vertex : batch.vertices) {
        vertex.normal = glm::normalize(vertex.normal + glm::vec3(0.0F, 1e-6F, 0.0F));
    }
    return area;
}

} // namespace

void ModelOutline::Level::add(glm::vec2 point) {
    static const std::array<glm::vec2, kBearings> bearings = bearingsAllRound<kBearings>();
    for (std::size_t index = 0; index < kBearings; ++index) {
        if (isEmpty || glm::dot(point - furthest[index], bearings[index]) > 0.0F) {
            furthest[index] = point;
        }
    }
    isEmpty = false;
}

glm::vec2 ModelOutline::Level::middle() const {
    glm::vec2 sum(0.0F);
    for (const glm::vec2& point : furthest) {
        sum += point;
    }
    return sum / static_cast<float>(kBearings);
}

float ModelOutline::Level::radius() const {
    const glm::vec2 centre = middle();
    float sum = 0.0F;
    for (const glm::vec2& point : furthest) {
        sum += glm::distance(point, centre);
    }
    return sum / kBearings;
}

ModelOutline::ModelOutline(const Model& model) {
    const Box bounds = model.bounds();
    foot_ = bounds.low.y;
    step_ = std::max((bounds.high.y - bounds.low.y) / (kLevels - 1), 1e-4F);
    for (const ModelBatch& batch : model.batches) {
        for (std::size_t first = 0; first + 2 < batch.indices.size(); first += 3) {
            addTriangle({&batch.vertices[batch.indices[first]], &batch.vertices[batch.indices[first + 1]],
                         &batch.vertices[batch.indices[first + 2]]},
                        batch.texture.get());
        }
    }
}

void ModelOutline::addTriangle(const std::array<const LitVertex*, 3>& corners, const Texture* texture) {
    const auto& [a, b, c] = corners;
    const glm::vec3 face = glm::cross(b->position - a->position, c->position - a->position);
    const float area = glm::length(face) / 2.0F;
    if (area <= 0.0F) {
        return;
    }
    const glm::vec3 normal = face / (2.0F * area);
    area_ += area;
    squareArea_ += std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}) > kSquareCosine ? area : 0.0F;

    const auto levelOf = [&](const LitVertex* corner) {
        return std::clamp((corner->position.y - foot_) / step_, 0.0F, static_cast<float>(kLevels - 1));
    };
    const auto nearestLevel = [&](const LitVertex* corner) {
        return static_cast<std::size_t>(std::lround(levelOf(corner)));
    };
    for (std::size_t side = 0; side < 3; ++side) {
        const LitVertex* from = corners[side];
        const LitVertex* to = corners[(side + 1) % 3];
        levels_[nearestLevel(from)].add({from->position.x, from->position.z});
        const float low = std::min(levelOf(from), levelOf(to));
        const float high = std::max(levelOf(from), levelOf(to));
        for (std::size_t level = static_cast<std::size_t>(low) + 1; static_cast<float>(level) < high; ++level) {
            const float share = (static_cast<float>(level) - levelOf(from)) / (levelOf(to) - levelOf(from));
            const glm::vec3 crossing = glm::mix(from->position, to->position, share);
            levels_[level].add({crossing.x, crossing.z});
        }
    }

    const glm::vec4 texel = texture != nullptr ? texelAt(*texture, (a->uv + b->uv + c->uv) / 3.0F) : glm::vec4(1.0F);
    const glm::vec3 colour = glm::vec3(texel) * (a->shading.colour + b->shading.colour + c->shading.colour) / 3.0F;
    const auto [first, last] = std::minmax({nearestLevel(a), nearestLevel(b), nearestLevel(c)});
    // What faces down is seldom seen.
    const float weight = area * (texel.a + 0.01F) * std::clamp(1.0F + 1.5F * normal.y, 0.05F, 1.0F);
    for (std::size_t level = first; level <= last; ++level) {
        levels_[level].colour += glm::vec4(colour, 1.0F) * weight / static_cast<float>(last - first + 1);
    }
}

/// The two ends, and then one by one the level that the outline so far misses by most.
std::vector<std::size_t> ModelOutline::tellingLevels(const Cut& cut) const {
    std::vector<std::size_t> filled;
    std::array<float, kLevels> radii = {};
    for (std::size_t level = 0; level < kLevels; ++level) {
        if (!levels_[level].isEmpty) {
            filled.push_back(level);
            radii[level] = levels_[level].radius();
        }
    }
    if (filled.size() < 2) {
        return {};
    }
    std::vector<std::size_t> chosen = {filled.front(), filled.back()};
    while (chosen.size() < cut.mostRings) {
        float worstMiss = cut.toleranceShare * std::ranges::max(radii);
        std::size_t worst = 0;
        for (std::size_t index = 1; index + 1 < filled.size(); ++index) {
            const std::size_t level = filled[index];
            const auto above = std::ranges::upper_bound(chosen, level);
            const float share = static_cast<float>(level - *(above - 1)) / static_cast<float>(*above - *(above - 1));
            // A bulge counts for more than a notch, which is often hidden.
            const float bulge = radii[level] - glm::mix(radii[*(above - 1)], radii[*above], share);
            if (const float miss = std::max(bulge, -0.6F * bulge); miss > worstMiss) {
                worstMiss = miss;
                worst = level;
            }
        }
        if (worst == 0) {
            break;
        }
        chosen.insert(std::ranges::upper_bound(chosen, worst), worst);
    }
    return chosen;
}

/// A ring's colour fades out toward the next ring, and so stands for the levels between them too.
glm::vec4 ModelOutline::colourRound(std::size_t ring, const std::vector<std::size_t>& rings) const {
    const auto found = std::ranges::find(rings, ring);
    const std::size_t below = found == rings.begin() ? ring : *(found - 1);
    const std::size_t above = found + 1 == rings.end() ? ring : *(found + 1);
    glm::vec4 sum(0.0F);
    for (std::size_t level = below; level <= above; ++level) {
        const std::size_t left = level < ring ? level - below : above - level;
        const std::size_t whole = level < ring ? ring - below : above - ring;
        sum += levels_[level].colour * static_cast<float>(left + 1) / static_cast<float>(whole + 1);
    }
    return sum;
}

Model ModelOutline::skin(const Cut& cut) const {
    const std::size_t sides = cut.sides;
    const std::vector<std::size_t> chosen = tellingLevels(cut);
    float widest = 0.0F;
    for (const std::size_t level : chosen) {
        widest = std::max(widest, levels_[level].radius());
    }
    Model model;
    ModelBatch& batch = model.batchWith({});
    std::vector<std::uint32_t> below;
    for (const std::size_t index : chosen) {
        const Level& level = levels_[index];
        const bool isPoint =
            (index == chosen.front() || index == chosen.back()) && level.radius() < cut.pointedShare * widest;
        const glm::vec4 colour = colourRound(index, chosen);
        std::vector<std::uint32_t> ring(sides, static_cast<std::uint32_t>(batch.vertices.size()));
        for (std::size_t side = 0; side < (isPoint ? 1 : sides); ++side) {
            const glm::vec2 place = isPoint ? level.middle() : level.furthest[(2 * side + 1) * kBearings / (2 * sides)];
            ring[side] = static_cast<std::uint32_t>(batch.vertices.size());
            batch.vertices.push_back({{place.x, foot_ + step_ * static_cast<float>(index), place.y},
                                      {},
                                      {},
                                      {glm::vec3(colour) / std::max(colour.w, 1e-12F)}});
        }
        const auto addFace = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            if (a != b && b != c && c != a) {
                batch.indices.insert(batch.indices.end(), {a, b, c});
            }
        };
        for (std::size_t side = 0; side < below.size(); ++side) {
            addFace(below[side], below[(side + 1) % sides], ring[(side + 1) % sides]);
            addFace(below[side], ring[(side + 1) % sides], ring[side]);
        }
        for (std::size_t side = 2; side < sides && index == chosen.back(); ++side) {
            addFace(ring[0], ring[side - 1], ring[side]);
        }
        below = std::move(ring);
    }
    return model;
}

std::array<std::shared_ptr<const Model>, kDetailCount> versionsOf(const std::shared_ptr<const Model>& model,
                                                                  const ModelOutline& outline, bool isNatural) {
    const auto saves = [](const Model& skin, const Model& nearer) {
        const float triangles = static_cast<float>(triangleCountOf(skin));
        return triangles > 0.0F && triangles <= kWorthwhileTriangleShare * static_cast<float>(triangleCountOf(nearer));
    };
    std::array<std::shared_ptr<const Model>, kDetailCount> versions = {model, model, model};
    Model middle = outline.skin(kMiddleCut);
    const float fullness = outline.area() / std::max(smoothNormals(middle.batches.front()), 1e-9F);
    if (isNatural && fullness > kLeastFullness && saves(middle, *model)) {
        versions[1] = versions[2] = std::make_shared<const Model>(std::move(middle));
    }
    Model distant = outline.skin(kFarCut);
    if (saves(distant, *versions[1])) {
        // Drawn thinner, so that it covers about as many pixels as the model did.
        const float width = std::min(fullness / kLeastFullness, 1.0F);
        const Box bounds = distant.bounds();
        for (LitVertex& vertex : distant.batches.front().vertices) {
            vertex.position =
                glm::mix((bounds.low + bounds.high) / 2.0F, vertex.position, glm::vec3(width, 1.0F, width));
        }
        smoothNormals(distant.batches.front());
        versions[2] = std::make_shared<const Model>(std::move(distant));
    }
    return versions;
}

std::size_t triangleCountOf(const Model& model) {
    std::size_t count = 0;
    for (const ModelBatch& batch : model.batches) {
        count += batch.indices.size() / 3;
    }
    return count;
}

} // namespace camber
