#pragma once

#include "game/view/render/material_textures.hpp"
#include "game/view/render/track_meshes.hpp"

namespace camber {

/// Draws the roads, and all else of a track that shows a material's texture as it is.
class RoadPass {
public:
    RoadPass(MaterialTextures& textures, const QByteArray& defines);

    /// Barriers, kerbs and paint are left out beyond `trimMetres`, where they are a pixel or two thick.
    void draw(TrackMeshes& meshes, const Frustum& frustum, float trimMetres);
    /// Blended over what is there.
    void drawFences(TrackMeshes& meshes, const Frustum& frustum);

private:
    void useMaterial(Program& program, Material material);

    MaterialTextures& textures_;
    Program solid_;
    Program seeThrough_;
};

} // namespace camber
