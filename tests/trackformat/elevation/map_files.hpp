#pragma once

#include "tests/support/sandbox.hpp"
#include "trackformat/elevation/elevation.hpp"

#include <cstdint>
#include <functional>
#include <map>

// Writers of small elevation files, with heights from a formula.
namespace camber::test {

using CellHeights = std::function<double(int column, int row)>;

[[nodiscard]] std::string hgtFile(int side, const CellHeights& heights);

/// `heights` are from 0 to 1.
[[nodiscard]] std::string pngFile(glm::ivec2 size, const CellHeights& heights, bool interlaced = false);

[[nodiscard]] std::string zipFile(const std::map<std::string, std::string>& entries);
[[nodiscard]] std::string gzipFile(const std::string& bytes);

struct TiffPlan {
    glm::ivec2 size = {200, 160};
    glm::dvec2 northWest = {0.0, 0.0};
    double cell = 1.0;
    std::map<int, int> keys = {}; ///< GeoKeys that are codes.
    std::map<int, double> numberKeys = {};
    bool isFloat = true; ///< Or 16-bit integers.
    int tileSide = 0;    ///< 0 for strips.
    int compression = 1;
    std::string noData = {};
    std::string gdalMetadata = {};
    /// Only the tiles up to this column and row are written.
    glm::ivec2 written = {INT32_MAX, INT32_MAX};
};

[[nodiscard]] std::string tiffFile(const TiffPlan& plan, const CellHeights& heights);

} // namespace camber::test
