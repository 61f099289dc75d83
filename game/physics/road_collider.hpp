#pragma once

#include "game/physics/facet.hpp"
#include "game/physics/step_tree.hpp"

namespace camber {

/// Where on one road a ray last hit. Whoever casts much the same ray again and again keeps one.
struct RoadCursor {
    std::uint32_t step = 0;
    std::uint32_t column = 0;
    Facet facet = {}; ///< Empty where another stretch of road is near.
};

/// Answers rays against a track's road, by walking its grid: the collision world's fast path. The track must outlive
/// it.
class RoadCollider {
public:
    /// Throws Error if the road is not a grid.
    explicit RoadCollider(const Track& track);

    /// The nearest hit, from either side. No ray slips between two triangles. The search starts at `cursor`, which
    /// follows the hit; where it starts changes only how long it takes.
    [[nodiscard]] bool cast(const Ray& ray, RoadCursor& cursor, RayHit& hit) const;

    /// Whether some road may lie in a box.
    [[nodiscard]] bool mayEnter(const Box& region) const;

    [[nodiscard]] const Track& track() const { return track_; }
    [[nodiscard]] const StepTree& tree() const { return tree_; }
    [[nodiscard]] bool isNearOtherRoad(std::size_t step) const { return nearOtherRoad_[step]; }

private:
    [[nodiscard]] unsigned trianglesAt(std::size_t step, std::size_t column) const {
        return triangles_[step * columns_ + column];
    }
    void record(std::uint32_t step, double distance, const Vec3& normal, RayHit& hit) const;
    [[nodiscard]] bool walk(const Ray& ray, RoadCursor& cursor) const;
    [[nodiscard]] bool searchTree(const Ray& ray, RoadCursor& cursor, RayHit& hit) const;

    const Track& track_;
    std::uint32_t steps_;
    std::uint32_t columns_;
    /// For each cell, bit k is set if it has the triangle that leaves out its corner k.
    std::vector<std::uint8_t> triangles_;
    StepTree tree_;
    std::vector<bool> nearOtherRoad_;
};

} // namespace camber
