#pragma once

#include "trackformat/box.hpp"

#include <cstddef>
#include <utility>
#include <vector>

namespace camber {

/// Levels of boxes, from the leaves up to the root. Box n of a level holds boxes 2n and 2n + 1 of the level before.
using BoxTree = std::vector<std::vector<Box>>;

/// Leaves that follow one another should lie together, as the pieces of a road do.
[[nodiscard]] inline BoxTree boxTreeOver(std::vector<Box> leaves) {
    BoxTree levels;
    levels.push_back(std::move(leaves));
    while (levels.back().size() > 1) {
        std::vector<Box> parents((levels.back().size() + 1) / 2);
        for (std::size_t child = 0; child < levels.back().size(); ++child) {
            parents[child / 2].add(levels.back()[child]);
        }
        levels.push_back(std::move(parents));
    }
    return levels;
}

} // namespace camber
