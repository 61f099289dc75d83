#pragma once

#include "trackformat/box.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace camber {

/// A bounding volume hierarchy over boxes, sorted along a Morton curve. It takes linear time to build.
/// After Lauterbach and others, "Fast BVH Construction on GPUs", 2009.
class BoxTree {
public:
    BoxTree() = default;
    /// `order` gets the boxes' indices in the tree's order. Searches tell of places in that.
    BoxTree(std::span<const Box> boxes, std::vector<std::uint32_t>& order);

    [[nodiscard]] const Box& bounds() const { return nodes_.front().box; }

    /// Calls visit(place), in rising order, for the few boxes of each leaf that passes wanted(box), as does every
    /// node above it.
    template <typename Wanted, typename Visit>
    void search(Wanted wanted, Visit visit) const {
        const std::size_t end = nodes_.size() - 1;
        for (std::size_t index = 0; index < end;) {
            const Node& node = nodes_[index];
            if (!wanted(node.box)) {
                index = node.next;
                continue;
            }
            // A branch starts at the same place as its first child, and so has none of its own.
            const std::uint32_t last = nodes_[++index].firstPlace;
            for (std::uint32_t place = node.firstPlace; place < last; ++place) {
                visit(place);
            }
        }
    }

private:
    struct Node {
        Box box = {};
        std::uint32_t firstPlace = 0;
        std::uint32_t next = 0; ///< The first node that is not under this one.
    };

    struct Item {
        std::uint64_t code = 0;
        std::uint32_t index = 0;
    };

    [[nodiscard]] static std::vector<Item> mortonOrder(std::span<const Box> boxes);
    /// Appends the nodes for the places from `first` up to `end`, and returns their box.
    Box addNodes(std::span<const Box> boxes, std::span<const Item> items, std::uint32_t first, std::uint32_t end);

    std::vector<Node> nodes_ = {Node()}; ///< Depth first, and then one more that only marks the end.
};

} // namespace camber
