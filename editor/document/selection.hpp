#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace camber::editor {

/// Ascending, and without repeats.
using Indices = std::vector<std::size_t>;

[[nodiscard]] Indices indexRange(std::size_t first, std::size_t count);
[[nodiscard]] Indices united(const Indices& first, const Indices& second);

/// What can be selected. A new list in Layout gets an enumerator here.
enum class ItemKind : std::uint8_t { Corner, GroundPoint, Object, TimingLine };

/// One of a layout's lists of items. The default is Layout::corners.
struct ItemList {
    ItemKind kind = ItemKind::Corner;
    std::size_t road = 0; ///< Numbered as in roads.hpp; 0 for a kind that belongs to no road.

    bool operator==(const ItemList&) const = default;
    bool operator<(const ItemList& other) const { return std::pair(kind, road) < std::pair(other.kind, other.road); }
};

struct Item {
    ItemList list = {};
    std::size_t index = 0;

    bool operator==(const Item&) const = default;
};

[[nodiscard]] inline Item cornerItem(std::size_t index, std::size_t road = 0) {
    return {{ItemKind::Corner, road}, index};
}

/// A line of Layout::objects, with all its copies.
[[nodiscard]] inline Item objectItem(std::size_t index) {
    return {{ItemKind::Object}, index};
}

/// Numbered as in timing_edits.hpp.
[[nodiscard]] inline Item timingLineItem(std::size_t index) {
    return {{ItemKind::TimingLine}, index};
}

[[nodiscard]] inline Item groundPointItem(std::size_t index) {
    return {{ItemKind::GroundPoint}, index};
}

/// A set of items, of any kinds. An edit of one list sets that list's indices, and leaves the others selected.
class Selection {
public:
    Selection() = default;
    explicit Selection(const Item& item);
    [[nodiscard]] static Selection ofCorners(Indices corners, std::size_t road = 0);

    [[nodiscard]] bool empty() const { return lists_.empty(); }
    [[nodiscard]] bool contains(const Item& item) const;
    [[nodiscard]] const Indices& indicesIn(const ItemList& list) const;
    void setIndicesIn(const ItemList& list, Indices indices);

    // One road's corners; by default, as indices into Layout::corners.
    [[nodiscard]] const Indices& corners(std::size_t road = 0) const { return indicesIn({ItemKind::Corner, road}); }
    void setCorners(Indices indices, std::size_t road = 0);
    /// On all roads.
    [[nodiscard]] std::size_t cornerCount() const;
    [[nodiscard]] std::vector<Item> allCorners() const;
    /// The first that has a selected corner, or else the lap.
    [[nodiscard]] std::size_t road() const;
    [[nodiscard]] std::optional<Item> firstCorner() const;
    // Likewise into Layout::groundPoints.
    [[nodiscard]] const Indices& groundPoints() const { return indicesIn({ItemKind::GroundPoint}); }
    void setGroundPoints(Indices indices) { setIndicesIn({ItemKind::GroundPoint}, std::move(indices)); }

    [[nodiscard]] const Indices& objects() const { return indicesIn({ItemKind::Object}); }
    void setObjects(Indices indices) { setIndicesIn({ItemKind::Object}, std::move(indices)); }
    [[nodiscard]] const Indices& timingLines() const { return indicesIn({ItemKind::TimingLine}); }

    [[nodiscard]] Selection united(const Selection& other) const;
    [[nodiscard]] Selection toggled(const Item& item) const;

    bool operator==(const Selection&) const = default;

private:
    std::map<ItemList, Indices> lists_; ///< None is empty, so that equal sets compare equal.
};

} // namespace camber::editor
