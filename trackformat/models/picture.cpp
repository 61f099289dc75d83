#include "trackformat/models/picture.hpp"

#include "trackformat/error.hpp"

#include <png.h>

#include <algorithm>
#include <memory>

namespace camber {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG";
constexpr std::string_view kJpegSignature = "\xFF\xD8\xFF";

Texture parsePngPicture(std::string_view bytes, UnpackBudget& budget) {
    constexpr const char* kDamaged = "the PNG picture is damaged or cut short; export or copy it again";
    png_image image = {};
    image.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_imagep)> freed(&image, png_image_free);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) {
        throw Error(kDamaged);
    }
    budget.countPicture(image.width, image.height);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Texture texture = {static_cast<int>(image.width), static_cast<int>(image.height)};
    texture.rgba.resize(std::size_t{4} * image.width * image.height);
    if (png_image_finish_read(&image, nullptr, texture.rgba.data(), 0, nullptr) == 0) {
        throw Error(kDamaged);
    }
    return texture;
}

Texture halvedPicture(const Texture& large) {
    Texture half = {(large.width + 1) / 2, (large.height + 1) / 2};
    half.rgba.reserve(std::size_t{4} * half.width * half.height);
    const auto channelAt = [&](int x, int y, int channel) {
        const std::size_t row = std::min(y, large.height - 1);
        return large.rgba[4 * (row * large.width + std::min(x, large.width - 1)) + channel];
    };
    for (int y = 0; y < large.height; y += 2) {
        for (int x = 0; x < large.width; x += 2) {
            for (int channel = 0; channel < 4; ++channel) {
                const int sum = channelAt(x, y, channel) + channelAt(x + 1, y, channel) + channelAt(x, y + 1, channel) +
                                channelAt(x + 1, y + 1, channel);
                half.rgba.push_back(static_cast<std::uint8_t>((sum + 2) / 4));
            }
        }
    }
    return half;
}

} // namespace

bool isPngOrJpeg(std::string_view bytes) {
    return bytes.starts_with(kPngSignature) || bytes.starts_with(kJpegSignature);
}

Texture parsePicture(std::string_view bytes, UnpackBudget& budget) {
    if (!isPngOrJpeg(bytes)) {
        throw Error("the picture is neither PNG nor JPEG; save it as one of them");
    }
    Texture texture = bytes.starts_with(kPngSignature) ? parsePngPicture(bytes, budget) : parseJpeg(bytes, budget);
    while (std::max(texture.width, texture.height) > kMaxTextureSide) {
        texture = halvedPicture(texture);
    }
    return texture;
}

bool hasTransparency(const Texture& texture) {
    for (std::size_t alpha = 3; alpha < texture.rgba.size(); alpha += 4) {
        if (texture.rgba[alpha] != 255) {
            return true;
        }
    }
    return false;
}

} // namespace camber
