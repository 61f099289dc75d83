#include "game/physics/box_tree.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace camber {
namespace {

/// Puts two zeros between each of the low 21 bits and the next.
std::uint64_t spreadBits(std::uint64_t bits) {
    bits = (bits | bits << 32U) & 0x001f00000000ffffU;
    bits = (bits | bits << 16U) & 0x001f0000ff0000ffU;
    bits = (bits | bits << 8U) & 0x100f00f00f00f00fU;
    bits = (bits | bits << 4U) & 0x10c30c30c30c30c3U;
    return (bits | bits << 2U) & 0x1249249249249249U;
}

/// A radix sort, which keeps equal codes in their order.
template <typename Item>
void sortByCode(std::vector<Item>& items) {
    // Few passes, and one count for them all, since a long list does not stay in the cache between passes.
    constexpr unsigned kDigitBits = 11;
    constexpr unsigned kPasses = 6;
    constexpr std::uint64_t kDigits = 1U << kDigitBits;
    const auto digitOf = [](const Item& item, unsigned pass) { return (item.code >> (pass * kDigitBits)) % kDigits; };
    std::vector<std::array<std::uint32_t, kDigits>> counts(kPasses);
    for (const Item& item : items) {
        for (unsigned pass = 0; pass < kPasses; ++pass) {
            ++counts[pass][digitOf(item, pass)];
        }
    }
    std::vector<Item> sorted(items.size());
    for (unsigned pass = 0; pass < kPasses; ++pass) {
        std::array<std::uint32_t, kDigits>& places = counts[pass];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const Item& item : items) {
            sorted[places[digitOf(item, pass)]++] = item;
        }
        items.swap(sorted);
    }
}

} // namespace

BoxTree::BoxTree(std::span<const Box> boxes, std::vector<std::uint32_t>& order) {
    const std::uint32_t count = static_cast<std::uint32_t>(boxes.size());
    order.resize(count);
    if (count == 0) {
        return;
    }
    const std::vector<Item> items = mortonOrder(boxes);
    std::ranges::transform(items, order.begin(), &Item::index);
    nodes_.clear();
    nodes_.reserve(count + 1);
    addNodes(boxes, items, 0, count);
    nodes_.push_back({.firstPlace = count});
}

std::vector<BoxTree::Item> BoxTree::mortonOrder(std::span<const Box> boxes) {
    constexpr double kLastCell = (1U << 21U) - 1U; // Three coordinates share 64 bits.
    Box all;
    for (const Box& box : boxes) {
        all.add(box);
    }
    const glm::dvec3 low = all.low;
    const glm::dvec3 size = glm::dvec3(all.high) - low;
    const double cellsAMetre = kLastCell / std::max({size.x, size.y, size.z});
    std::vector<Item> items(boxes.size());
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const glm::uvec3 cell = (0.5 * (glm::dvec3(boxes[i].low) + glm::dvec3(boxes[i].high)) - low) * cellsAMetre;
        items[i] = {spreadBits(cell.x) << 2U | spreadBits(cell.z) << 1U | spreadBits(cell.y), i};
    }
    sortByCode(items);
    return items;
}

Box BoxTree::addNodes(std::span<const Box> boxes, std::span<const Item> items, std::uint32_t first, std::uint32_t end) {
    constexpr std::uint32_t kMaxLeafBoxes = 4;
    const std::size_t node = nodes_.size();
    nodes_.emplace_back();
    Box box;
    if (end - first <= kMaxLeafBoxes) {
        for (std::uint32_t place = first; place < end; ++place) {
            box.add(boxes[items[place].index]);
        }
    } else {
        // The highest bit in which the codes differ cuts their cell of space in two. Equal codes are halved by count.
        const std::uint64_t bit = std::bit_floor(items[first].code ^ items[end - 1].code);
        const std::span<const Item>::iterator upper = std::partition_point(
            items.begin() + first, items.begin() + end, [bit](const Item& item) { return (item.code & bit) == 0; });
        const std::uint32_t middle =
            bit != 0 ? static_cast<std::uint32_t>(upper - items.begin()) : first + (end - first) / 2;
        box = addNodes(boxes, items, first, middle);
        box.add(addNodes(boxes, items, middle, end));
    }
    nodes_[node] = {box, first, static_cast<std::uint32_t>(nodes_.size())};
    return box;
}

} // namespace camber
