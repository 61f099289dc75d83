#pragma once

#include "game/physics/facet.hpp"
#include "game/physics/ray_space.hpp"
#include "trackformat/track.hpp"

#include <array>

namespace camber {

/// One cell of the grid, seen along a ray. Its corners are 0 back left, 1 back right, 2 front left, 3 front right.
/// Its triangle k is the one that leaves out corner k.
class RayCell {
public:
    RayCell(const Track& track, const RaySpace& space, std::size_t step, std::size_t column)
        : road_(track.road), back_(track.vertexAt(step, static_cast<int>(column))),
          front_(back_ + track.across), corners_{space(road_.positions[back_]), space(road_.positions[back_ + 1]),
                                                 space(road_.positions[front_]), space(road_.positions[front_ + 1])} {}

    /// Positive if the ray passes to the left of the edge from one corner to another.
    [[nodiscard]] double side(int from, int to) const { return RaySpace::side(corners_[from], corners_[to]); }

    /// Whether the ray's line passes through a triangle, from either side.
    [[nodiscard]] bool pierces(int triangle) const {
        const std::array<int, 3>& at = kTriangles[triangle];
        return RaySpace::pierces(corners_[at[0]], corners_[at[1]], corners_[at[2]]);
    }

    [[nodiscard]] Facet facet(int triangle) const {
        const auto vertex = [&](int corner) { return (corner < 2 ? back_ : front_) + corner % 2; };
        const std::array<int, 3>& at = kTriangles[triangle];
        return {road_, {vertex(at[0]), vertex(at[1]), vertex(at[2])}};
    }

private:
    static constexpr std::array<std::array<int, 3>, 4> kTriangles = {{{1, 3, 2}, {0, 3, 2}, {0, 1, 3}, {0, 1, 2}}};

    const Mesh& road_;
    std::size_t back_;
    std::size_t front_;
    std::array<glm::dvec2, 4> corners_;
};

} // namespace camber
