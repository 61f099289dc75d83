#pragma once

#include "game/view/render/quality.hpp"
#include "game/view/render/track_meshes.hpp"

#include <map>

namespace camber {

/// Draws the land.
class GroundPass {
public:
    GroundPass(const Quality& quality, QByteArray defines);

    /// `origin` is the track's, which keeps the fields in their places when an edit moves it.
    void draw(GroundMesh& mesh, const Frustum& frustum, const glm::vec3& eye, const glm::dvec3& origin);

private:
    struct Map {
        const char* sampler;
        GpuTexture texture;
    };

    void setUniforms(Program& program, const glm::dvec3& origin);

    QByteArray defines_;
    std::map<QByteArray, Program> programs_; ///< By their own defines.
    std::vector<Map> maps_;
    glm::vec3 meanGrass_;
    glm::vec3 meanRock_;
};

} // namespace camber
