#pragma once

#include "course/road_place.hpp"
#include "trackformat/track.hpp"

#include <vector>

namespace camber {

/// m along the lap from where a branch leaves it to `lapDistance`. On a closed track it is negative for the nearer
/// half of the road that leads to the branch, and otherwise runs on past bypassLength().
[[nodiscard]] double metresIntoBypass(const Track& track, const Branch& branch, double lapDistance);

/// m of the lap that a branch stands in for.
[[nodiscard]] double bypassLength(const Track& track, const Branch& branch);

/// Whether one lap cannot take both.
[[nodiscard]] bool areAlternatives(const Track& track, const Branch& one, const Branch& other);

/// Gives each point of a branch the point of the lap that it stands for: the one beside it where the two run side by
/// side, and elsewhere an even share of the lap between. So every route from one place to another gains the same
/// metres. The track must outlive it.
class BranchMap {
public:
    explicit BranchMap(const Track& track);

    [[nodiscard]] const Track& track() const { return track_; }

    /// m from the lap's first corner.
    [[nodiscard]] double lapDistance(const RoadPlace& place) const;
    /// m of the lap from one place to another; negative backwards.
    [[nodiscard]] double metresGained(const RoadPlace& from, const RoadPlace& to) const;

private:
    struct Knot {
        double along = 0.0;  ///< m along the branch.
        double gained = 0.0; ///< m of the lap, from where the branch leaves it.
    };

    [[nodiscard]] std::vector<Knot> knotsOf(const Branch& branch) const;
    [[nodiscard]] double gainedOnBranch(const RoadPlace& place) const;

    const Track& track_;
    std::vector<std::vector<Knot>> knots_; ///< For each branch; both numbers grow.
};

} // namespace camber
