#pragma once

#include "game/physics/facet.hpp"
#include "game/physics/step_tree.hpp"

namespace camber {

struct RoadHit {
    double distance = 0.0;              ///< m along the ray.
    Vec3 normal = {0.0, 1.0, 0.0};      ///< Smooth, and on the ray's side of the road.
    Surface surface = Surface::Asphalt; ///< Boost: the ray passed through a pad on its way to the asphalt.
};

/// Where on one road a ray last hit. Whoever casts much the same ray again and again keeps one.
struct RoadCursor {
    std::uint32_t step = 0;
    std::uint32_t column = 0;
    Facet facet = {}; ///< Empty where another stretch of road is near.
};

/// Answers rays against a track's road. The track must outlive it.
class Road {
public:
    /// Throws Error if the road is not a grid.
    explicit Road(const Track& track);

    /// The nearest hit, from either side. No ray slips between two triangles. The search starts at `cursor`, which
    /// follows the hit; where it starts changes only how long it takes.
    [[nodiscard]] bool cast(const Ray& ray, RoadCursor& cursor, RoadHit& hit) const;

    [[nodiscard]] const Track& track() const { return track_; }
    [[nodiscard]] const StepTree& tree() const { return tree_; }
    [[nodiscard]] bool isCrowded(std::size_t step) const { return crowded_[step]; }
    [[nodiscard]] bool hasWalls() const { return hasWalls_; }

private:
    [[nodiscard]] unsigned trianglesAt(std::size_t step, std::size_t column) const {
        return triangles_[step * columns_ + column];
    }
    [[nodiscard]] bool walk(const Ray& ray, RoadCursor& cursor) const;
    [[nodiscard]] bool searchTree(const Ray& ray, RoadCursor& cursor, RoadHit& hit) const;

    const Track& track_;
    std::uint32_t steps_;
    std::uint32_t columns_;
    /// For each cell, bit k is set if it has the triangle that leaves out its corner k.
    std::vector<std::uint8_t> triangles_;
    StepTree tree_;
    std::vector<bool> crowded_;
    bool hasWalls_;
};

} // namespace camber
