#pragma once

#include "game/view/render/quality.hpp"
#include "game/view/render/track_meshes.hpp"

namespace camber {

/// Draws the road, its kerbs, its walls, its underside and its structures.
class RoadPass {
public:
    RoadPass(const Quality& quality, const QByteArray& defines);

    void draw(TrackMeshes& meshes, const Frustum& frustum);

private:
    void useMaterial(Material material);

    bool anisotropic_;
    Program program_;
    std::array<GpuTexture, kMaterialNames.size()> textures_; ///< Each is made when it first comes into sight.
};

} // namespace camber
