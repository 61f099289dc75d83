#include "trackformat/models/model_limits.hpp"

#include "trackformat/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {

void UnpackBudget::countBytes(std::size_t bytes) {
    if (bytes > kMaxUnpackedBytes - bytes_) {
        throw Error("the models and pictures together unpack to over the limit of 1 GiB; use fewer or smaller ones");
    }
    bytes_ += bytes;
}

void UnpackBudget::countPicture(std::size_t width, std::size_t height) {
    if (std::max(width, height) > kMaxPictureSide || width * height > kMaxPictureTexels) {
        throw Error(fmt::format("the picture is {} by {} pixels, over the limit of 8,192 by 8,192 in area or 16,384 a "
                                "side; scale it down",
                                width, height));
    }
    countBytes(4 * width * height);
}

void requireTrianglesInLimits(std::size_t count) {
    if (count > kMaxModelTriangles) {
        throw Error("the model is over the limit of 2,000,000 triangles; simplify it");
    }
}

void requirePartsInLimits(std::size_t count) {
    if (count > kMaxModelParts) {
        throw Error("the model is over the limit of 100,000 parts or materials; join some of them");
    }
}

} // namespace camber
