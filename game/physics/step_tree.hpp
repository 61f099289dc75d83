#pragma once

#include "game/physics/pose.hpp"
#include "trackformat/box.hpp"
#include "trackformat/track.hpp"

#include <bit>
#include <limits>

namespace camber {

/// A tree of boxes over the road's steps. Neighbours along the road are neighbours in space, so pairing them off
/// in order gives a good tree with no sorting.
class StepTree {
public:
    explicit StepTree(const Track& track);

    [[nodiscard]] const Box& boxOf(std::size_t step) const { return nodes_[steps_ + step]; }

    /// Calls visit(step) for each step whose box, like every box above it, passes wanted(box).
    template <typename Wanted, typename Visit>
    void search(Wanted wanted, Visit visit) const {
        for (std::size_t node = 1; node != 0;) {
            if (wanted(nodes_[node])) {
                if (node < steps_) {
                    node *= 2;
                    continue;
                }
                visit(node - steps_);
            }
            // Climb while this is a second child, and go on to the sibling. The root climbs out to 0.
            node >>= static_cast<unsigned>(std::countr_one(node));
            node += node != 0 ? 1 : 0;
        }
    }

private:
    std::size_t steps_;
    std::vector<Box> nodes_; ///< Node n has the children 2n and 2n + 1. The second half are the steps.
};

} // namespace camber
