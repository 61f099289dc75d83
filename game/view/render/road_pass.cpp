#include "game/view/render/road_pass.hpp"

namespace camber {

RoadPass::RoadPass(MaterialTextures& textures, const QByteArray& defines)
    : textures_(textures), solid_({"road.vert", "road.frag"}, defines),
      seeThrough_({"road.vert", "road.frag"}, defines + "#define SEE_THROUGH\n") {}

void RoadPass::useMaterial(Program& program, Material material) {
    textures_.of(material).texture->bind();
    program.use();
    program.set("gloss", propertiesOf(material).gloss);
    program.set("glow", propertiesOf(material).glow);
    program.set("emission", propertiesOf(material).emission);
}

void RoadPass::draw(TrackMeshes& meshes, const Frustum& frustum, float trimMetres) {
    const auto use = [this](Material material) { useMaterial(solid_, material); };
    meshes.draw({MeshRole::Wall}, frustum, use);
    meshes.draw({MeshRole::Barrier}, frustum.upTo(trimMetres), use);
    if (!meshes.has(MeshRole::Underside)) {
        gl().glDisable(GL_CULL_FACE);
    }
    meshes.draw({MeshRole::Road}, frustum, use);
    gl().glEnable(GL_CULL_FACE);
    meshes.draw({MeshRole::Underside}, frustum, use);

    // These leave the road's depth as it is, so that marks and shadows on the road fall on them too.
    gl().glEnable(GL_POLYGON_OFFSET_FILL);
    gl().glDepthMask(GL_FALSE);
    meshes.draw({MeshRole::Kerb, MeshRole::Paint}, frustum.upTo(trimMetres), use);
    gl().glDepthMask(GL_TRUE);
    gl().glDisable(GL_POLYGON_OFFSET_FILL);
}

void RoadPass::drawFences(TrackMeshes& meshes, const Frustum& frustum) {
    meshes.draw(
        {MeshRole::Barrier}, frustum, [this](Material material) { useMaterial(seeThrough_, material); },
        Opacity::SeeThrough);
}

} // namespace camber
