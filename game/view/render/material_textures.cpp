#include "game/view/render/material_textures.hpp"

#include "game/view/scene/texture_image.hpp"
#include "trackformat/textures/track_textures.hpp"

#include <algorithm>

namespace camber {
namespace {

glm::vec3 meanColourOf(const Texture& texture) {
    glm::dvec3 sum(0.0);
    for (std::size_t red = 0; red < texture.rgba.size(); red += 4) {
        sum += glm::dvec3(texture.rgba[red], texture.rgba[red + 1], texture.rgba[red + 2]);
    }
    return sum / (255.0 * texture.width * texture.height);
}

} // namespace

void MaterialTextures::follow(const std::shared_ptr<const Track>& track) {
    if (!track || track == track_) {
        return;
    }
    if (track_ && (track->markings != track_->markings || track->textures != track_->textures)) {
        entries_ = {};
    }
    track_ = track;
}

const MaterialTextures::Entry& MaterialTextures::of(Material material) {
    Entry& entry = entries_[static_cast<std::size_t>(material)];
    if (entry.texture) {
        return entry;
    }
    const SharedTexture texture = textureOf(*track_, material);
    if (material == Material::Fence) {
        // Its wires are finer than a pixel, and would shimmer under a sharper filter.
        entry.texture = upload(imageOf(*texture), Mipmaps::Made);
        entry.texture->setWrapMode(QOpenGLTexture::DirectionT, QOpenGLTexture::Repeat);
    } else {
        entry.texture = upload(*texture, Mipmaps::Made);
        filterForSlant(*entry.texture, anisotropic_);
    }
    if (propertiesOf(material).texture.repeatsInU) {
        entry.texture->setWrapMode(QOpenGLTexture::Repeat);
    }
    entry.meanColour = meanColourOf(*texture);
    entry.isCustom = std::ranges::count(track_->textures, material, &CustomTexture::material) > 0;
    return entry;
}

} // namespace camber
