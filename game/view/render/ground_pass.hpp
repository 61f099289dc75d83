#pragma once

#include "game/view/render/material_textures.hpp"
#include "game/view/render/quality.hpp"
#include "game/view/render/track_meshes.hpp"

#include <map>

namespace camber {

/// Draws the land.
class GroundPass {
public:
    GroundPass(MaterialTextures& textures, const Quality& quality, QByteArray defines);

    void draw(GroundMesh& mesh, const Frustum& frustum, const Viewpoint& viewpoint, const Track& track);

private:
    void setUniforms(Program& program, const Track& track, Material material);

    MaterialTextures& textures_;
    QByteArray defines_;
    std::map<QByteArray, Program> programs_; ///< By their own defines.
    GpuTexture countryMap_;
    GpuTexture meadowMap_;
};

} // namespace camber
