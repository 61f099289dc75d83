#pragma once

#include "game/view/render/gl.hpp"
#include "game/view/scene/scene.hpp"

#include <list>
#include <map>

namespace camber {

/// Keeps a copy of each model in the graphics card's memory, for as long as anyone else holds the model.
class ModelStore {
public:
    /// Draws the instances that are in sight, with model.vert and model.frag, and returns their boxes.
    std::vector<glm::mat4> draw(const std::vector<Instance>& instances, Program& program, const Frustum& frustum,
                                const Scene& scene);
    /// Draws their bare triangles, with caster.vert. `transform` takes points relative to `origin`.
    void drawShapes(const std::vector<Instance>& instances, Program& program, const glm::mat4& transform,
                    const glm::vec3& origin);
    /// Call before each frame.
    void dropUnused();

private:
    struct Batch {
        Geometry geometry;
        std::size_t triangles = 0;
        GpuTexture texture;
    };
    struct Copy {
        std::list<Batch> batches;
        Sphere bounds;
        glm::mat4 box;
    };

    Copy& copyOf(const std::shared_ptr<const Model>& model);

    std::map<std::shared_ptr<const Model>, Copy> copies_;
};

/// The transform that gives points relative to `origin`.
[[nodiscard]] glm::mat4 relativeTo(glm::mat4 transform, const glm::vec3& origin);

} // namespace camber
