#pragma once

#include "game/view/scene/viewpoint.hpp"
#include "trackformat/track.hpp"

#include <span>

namespace camber {

/// Finds the nearest point of some stretches of a road.
class RoadFinder {
public:
    enum class Measure : std::uint8_t { InPlan, InSpace };

    struct Nearest {
        float fromEdge = 0.0F; ///< m in plan; negative over the road.
        float height = 0.0F;   ///< m; the road's, across from the point.
        double distance = 0.0; ///< m along the centre line.
        std::size_t side = kLeftSide;
    };

    RoadFinder(const Track& track, std::span<const RowRange> stretches, Measure measure);

    /// None if no centre line is within `reach` metres. From far off, it may settle for a point that is nearly as near.
    [[nodiscard]] std::optional<Nearest> nearestTo(const glm::vec3& point, float reach) const;

private:
    struct Search;

    /// A node holds the pieces from `first` up to `end`, and its children 2n + 1 and 2n + 2 hold half each.
    Box addNode(std::size_t node, std::size_t first, std::size_t end);
    void visit(std::size_t node, std::size_t first, std::size_t end, Search& search) const;

    const Track& track_;
    glm::vec3 scale_; ///< Flattens what is measured in plan.
    std::vector<RowRange> pieces_;
    std::vector<Box> boxes_;
};

/// Finds the nearest point, in plan, of a track's lap and branches.
class RoadsFinder {
public:
    enum class Stretches : std::uint8_t { All, Grounded };

    struct Nearest {
        const Track* road = nullptr;
        RoadFinder::Nearest place = {};
    };

    RoadsFinder(const Track& track, Stretches stretches);

    /// As RoadFinder's.
    [[nodiscard]] std::optional<Nearest> nearestTo(const glm::vec3& point, float reach) const;

private:
    const Track& track_;
    std::vector<RoadFinder> roads_;
};

/// The rows that are neither on a bridge, in a tunnel nor in a gap.
[[nodiscard]] std::vector<RowRange> groundedStretchesOf(const Track& track);

/// Whether one of the stretches, which are in driving order, holds the step from this row to the next.
[[nodiscard]] bool holdsStep(std::span<const RowRange> stretches, std::size_t step);

/// The stretches, cut into pieces of a few metres where their steps are shorter than that.
[[nodiscard]] std::vector<RowRange> piecesOf(const Track& track, std::span<const RowRange> stretches);

} // namespace camber
