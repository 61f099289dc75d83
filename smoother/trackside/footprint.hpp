// What things take up, as seen from above. Points are x and z in the track's coordinates.
#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

namespace camber::trackside {

/// The convex hull of four points, between two heights.
struct Footprint {
    std::array<glm::dvec2, 4> corners = {};
    double low = -HUGE_VAL; ///< m
    double high = HUGE_VAL; ///< m

    [[nodiscard]] glm::dvec2 middle() const { return (corners[0] + corners[1] + corners[2] + corners[3]) / 4.0; }
    [[nodiscard]] bool overlaps(const Footprint& other) const;
};

/// The square round a circle, at every height.
[[nodiscard]] Footprint squareAround(const glm::dvec2& middle, double radius);

/// Tells a cell of a grid from all others.
[[nodiscard]] std::uint64_t keyOfCell(int x, int z);

/// Finds the footprints that overlap another, in a time that does not grow with their number. Each lies in a grid
/// whose cells are at least its own size.
class FootprintMap {
public:
    /// Returns its index.
    std::size_t add(const Footprint& footprint);

    [[nodiscard]] const Footprint& operator[](std::size_t index) const { return footprints_[index]; }

    /// Whether `accepts` is true for the index of any that overlaps. It may be asked about one more than once.
    [[nodiscard]] bool anyOverlaps(const Footprint& footprint, const std::function<bool(std::size_t)>& accepts) const;
    [[nodiscard]] bool overlaps(const Footprint& footprint) const;

private:
    using Cells = std::unordered_map<std::uint64_t, std::vector<std::uint32_t>>;

    std::vector<Footprint> footprints_;
    std::map<double, Cells> grids_; ///< By the side of a cell, in metres.
};

} // namespace camber::trackside
