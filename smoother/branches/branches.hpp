// Roads that leave the lap and rejoin it. docs/branches.md says how they are made.
#pragma once

#include "smoother/mesher/roadside.hpp"
#include "smoother/smooth.hpp"

namespace camber::branches {

/// A message about a branch, with its name in front.
[[nodiscard]] std::string ofBranch(std::string_view name, std::string_view message);

/// A branch as an open layout of its own, with the lap's defaults for what its corners leave unset.
[[nodiscard]] Layout layoutOfBranch(const Layout& lap, const BranchLayout& branch);

/// Adds the layout's branches to a road that has its lap and its timing lines. Gives the places where the lap's kerbs
/// and walls must open. Throws an Error that names a branch.
[[nodiscard]] std::vector<mesher::Opening> addBranches(const Layout& layout, const SmoothOptions& options,
                                                       SmoothedRoad& road);

} // namespace camber::branches
