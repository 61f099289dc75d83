#pragma once

#include "game/view/render/gl.hpp"
#include "game/view/scene/panorama.hpp"
#include "game/view/scene/viewpoint.hpp"

namespace camber {

/// Draws the panorama on a sphere round the eye, wherever nothing else has been drawn.
class SkyPass {
public:
    explicit SkyPass(Backdrop backdrop);

    void draw(const Viewpoint& viewpoint, const Projection& projection);

private:
    Program program_{{"flat.vert", "sky.frag"}};
    Geometry sphere_;
    GpuTexture texture_;
};

} // namespace camber
