#pragma once

#include "game/view/render/gl.hpp"
#include "game/view/scene/scene.hpp"

#include <span>

namespace camber {

/// Anti-aliasing that a software renderer can afford. A filter over the whole picture would cost more than drawing
/// it, so this one runs only where hard edges are known to be: along the road's sides and over the models.
class EdgeSmoother {
public:
    EdgeSmoother();

    /// The bound framebuffer holds a copy of `picture`. `models` are the boxes of those that were drawn, as from
    /// transformOf(), and `size` is in device-independent pixels.
    void smooth(GLuint picture, const Scene& scene, std::span<const glm::mat4> models, glm::vec2 size);

private:
    void draw(const glm::mat4& transform, const glm::vec3& origin);

    Program program_{{"flat.vert", "line.geom", "smooth.frag"}};
    Geometry geometry_;
    FlatVertices lines_;
};

} // namespace camber
