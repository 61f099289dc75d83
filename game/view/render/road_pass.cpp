#include "game/view/render/road_pass.hpp"

namespace camber {

RoadPass::RoadPass(const Quality& quality, const QByteArray& defines)
    : anisotropic_(quality.anisotropic), program_({"road.vert", "road.frag"}, defines) {}

void RoadPass::useMaterial(Material material) {
    const std::size_t index = static_cast<std::size_t>(material);
    GpuTexture& texture = textures_[index];
    if (!texture) {
        texture = upload(makeTexture(material), Mipmaps::Made);
        filterForSlant(*texture, anisotropic_);
        if (propertiesOf(material).texture.repeatsInU) {
            texture->setWrapMode(QOpenGLTexture::Repeat);
        }
    }
    texture->bind();
    program_.set("gloss", propertiesOf(material).gloss);
    program_.set("glow", propertiesOf(material).glow);
    program_.set("emission", propertiesOf(material).emission);
}

void RoadPass::draw(TrackMeshes& meshes, const Frustum& frustum) {
    const auto use = [this](Material material) { useMaterial(material); };
    program_.use();
    meshes.structures.draw(frustum, use);
    meshes.walls.draw(frustum, use);
    if (meshes.underside.empty()) {
        gl().glDisable(GL_CULL_FACE);
    }
    meshes.road.draw(frustum, use);
    gl().glEnable(GL_CULL_FACE);
    meshes.underside.draw(frustum, use);

    // Kerbs leave the road's depth as it is, so that marks and shadows on the road fall on them too.
    gl().glEnable(GL_POLYGON_OFFSET_FILL);
    gl().glDepthMask(GL_FALSE);
    meshes.kerbs.draw(frustum, use);
    gl().glDepthMask(GL_TRUE);
    gl().glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace camber
