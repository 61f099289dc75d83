#pragma once

#include <cstddef>

namespace camber {

/// In one model, with each copy of a mesh counted.
inline constexpr std::size_t kMaxModelTriangles = 2'000'000;
/// Of nodes, groups, materials and primitives, each.
inline constexpr std::size_t kMaxModelParts = 100'000;
/// Cutting a face into triangles takes time that grows with the square of this.
inline constexpr std::size_t kMaxFaceCorners = 2'000;
/// That a layout names, and also that one model does.
inline constexpr std::size_t kMaxNamedFiles = 1'000;
inline constexpr std::size_t kMaxPictureTexels = std::size_t{8192} * 8192;
inline constexpr std::size_t kMaxPictureSide = 16'384;
/// A larger picture is scaled down. Every card with OpenGL 3.3 in use takes this many texels.
inline constexpr int kMaxTextureSide = 4096;
/// Of all of a layout's files, or a car's: their bytes, triangles and texels as they lie in memory.
inline constexpr std::size_t kMaxUnpackedBytes = std::size_t{1} << 30U;

/// Counts memory before it is taken, since a small file can unpack to any size. Each method throws Error.
class UnpackBudget {
public:
    void countBytes(std::size_t bytes);
    void countPicture(std::size_t width, std::size_t height);

private:
    std::size_t bytes_ = 0;
};

/// Each throws an Error that names the limit.
void requireTrianglesInLimits(std::size_t count);
void requirePartsInLimits(std::size_t count);

} // namespace camber
