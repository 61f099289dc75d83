#include "trackformat/textures/png.hpp"

#include "trackformat/models/picture.hpp"

#include <png.h>

namespace camber {

std::string formatPng(const Texture& texture) {
    // With an alpha channel, importers would sort the road among the transparent things.
    const bool hasAlpha = hasTransparency(texture);
    std::vector<std::uint8_t> rgb;
    rgb.reserve(hasAlpha ? 0 : texture.rgba.size());
    for (auto texel = texture.rgba.begin(); !hasAlpha && texel != texture.rgba.end(); texel += 4) {
        rgb.insert(rgb.end(), texel, texel + 3);
    }
    png_image image = {};
    image.version = PNG_IMAGE_VERSION;
    image.width = texture.width;
    image.height = texture.height;
    image.format = hasAlpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, (hasAlpha ? texture.rgba : rgb).data(), 0, nullptr) ==
        0) {
        throw std::bad_alloc(); // The image is sound and has room, so only memory can have run out.
    }
    bytes.resize(size);
    return bytes;
}

} // namespace camber
