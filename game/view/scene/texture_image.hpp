#pragma once

#include "trackformat/model.hpp"

#include <QImage>

namespace camber {

/// A picture that Qt has read or painted, as a model's texture.
[[nodiscard]] inline SharedTexture textureFrom(const QImage& image) {
    const QImage texels = image.convertToFormat(QImage::Format_RGBA8888);
    const std::uint8_t* first = texels.constBits();
    return std::make_shared<const Texture>(
        Texture{texels.width(), texels.height(), {first, first + texels.sizeInBytes()}});
}

/// It shares the texture's bytes, and so must not outlive it.
[[nodiscard]] inline QImage imageOf(const Texture& texture) {
    return {texture.rgba.data(), texture.width, texture.height, QImage::Format_RGBA8888};
}

} // namespace camber
