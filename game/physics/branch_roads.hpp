#pragma once

#include "game/physics/ray.hpp"
#include "game/physics/step_tree.hpp"

namespace camber {

/// A branch's surface is trimmed where it joins the lap, so it is no grid, and is hit as a mesh. This tells which
/// step of the branch each of its triangles belongs to.
class BranchRoads {
public:
    explicit BranchRoads(const Track& track);

    [[nodiscard]] std::size_t size() const { return trees_.size(); }
    [[nodiscard]] const StepTree& treeOf(std::size_t branch) const { return trees_[branch]; }
    [[nodiscard]] RoadStep stepOf(std::uint32_t branch, std::size_t triangle) const {
        return {branch + 1, steps_[branch][triangle]};
    }

private:
    std::vector<StepTree> trees_;
    std::vector<std::vector<std::uint32_t>> steps_;
};

} // namespace camber
