#include "game/view/scene/start_lights.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kLightStandOffMetres = 0.02F;

/// A model for each light, from left to right. Triangles that overlap in x belong to one.
std::vector<std::shared_ptr<const Model>> lightsOf(const Model& model) {
    using Triangle = std::array<LitVertex, 3>;
    std::vector<Triangle> triangles;
    for (const ModelBatch& batch : model.batches) {
        for (std::size_t first = 0; first + 2 < batch.indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) -> const LitVertex& {
                return batch.vertices[batch.indices[first + index]];
            };
            if (corner(0).shading.painted > 0.0F && corner(0).shading.lamp > 0.0F) {
                triangles.push_back({corner(0), corner(1), corner(2)});
            }
        }
    }
    const auto leftOf = [](const Triangle& triangle) {
        return std::min({triangle[0].position.x, triangle[1].position.x, triangle[2].position.x});
    };
    std::ranges::sort(triangles, {}, leftOf);

    std::vector<std::shared_ptr<const Model>> lights;
    std::shared_ptr<Model> light;
    float right = 0.0F;
    for (const Triangle& triangle : triangles) {
        if (!light || leftOf(triangle) > right) {
            lights.push_back(light = std::make_shared<Model>());
            right = leftOf(triangle);
        }
        ModelBatch& batch = light->batchWith({});
        for (LitVertex vertex : triangle) {
            right = std::max(right, vertex.position.x);
            vertex.position += kLightStandOffMetres * vertex.normal;
            batch.indices.push_back(static_cast<std::uint32_t>(batch.vertices.size()));
            batch.vertices.push_back(vertex);
        }
    }
    return lights;
}

} // namespace

StartLights::StartLights(const Scene& scene) {
    const Scenery& scenery = scene.track->scenery;
    for (std::uint32_t model = 0; model < scenery.models.size(); ++model) {
        const std::vector<std::shared_ptr<const Model>> row = lightsOf(*scenery.models[model].model);
        for (std::size_t index = 0; !row.empty() && index < scenery.objects.size(); ++index) {
            if (const SceneryObject& object = scenery.objects[index]; object.model == model) {
                const glm::mat4 moved = glm::translate(glm::mat4(1.0F), object.position);
                addRow(row, glm::scale(glm::rotate(moved, object.yaw, {0.0F, 1.0F, 0.0F}), object.scale));
            }
        }
    }
    // If the view has added a start gantry, it comes first.
    if (!scene.scenery.empty()) {
        addRow(lightsOf(*scene.scenery.front().model), scene.scenery.front().transform);
    }
}

void StartLights::addRow(const std::vector<std::shared_ptr<const Model>>& row, const glm::mat4& transform) {
    for (std::size_t index = 0; index < row.size(); ++index) {
        lights_.push_back({{.model = row[index], .transform = transform, .lamps = 1.0F},
                           static_cast<double>(index) / static_cast<double>(row.size())});
    }
}

std::vector<Instance> StartLights::shining(const Race& race) const {
    const bool held = race.phase() == RacePhase::Countdown;
    std::vector<Instance> instances;
    for (const Light& light : lights_) {
        if (!held || race.countdown() <= (1.0 - light.share) * race.settings().countdownSeconds) {
            instances.emplace_back(light.instance).paint =
                held ? glm::vec3(0.9F, 0.0F, 0.0F) : glm::vec3(0.0F, 0.8F, 0.1F);
        }
    }
    return instances;
}

} // namespace camber
