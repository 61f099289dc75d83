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

    void setTrack(const std::shared_ptr<const Track>& track);
    /// The bound framebuffer holds a copy of `picture`. `models` are those that were drawn, and `size` is in
    /// device-independent pixels.
    void smooth(GLuint picture, const Viewpoint& viewpoint, std::span<const Sphere> models, glm::vec2 size);

private:
    Program program_{{"flat.vert", "line.geom", "smooth.frag"}};
    std::shared_ptr<const Track> pendingTrack_; ///< Its edges are traced when they are first needed.
    Geometry edges_;
    std::size_t edgeVertices_ = 0;
    Geometry patches_;
};

} // namespace camber
