#include "editor/document/selection.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace camber::editor {

Indices indexRange(std::size_t first, std::size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

Indices united(const Indices& first, const Indices& second) {
    Indices both;
    std::set_union(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(both));
    return both;
}

Selection::Selection(const Item& item) {
    setIndicesIn(item.list, {item.index});
}

Selection Selection::ofCorners(Indices corners, std::size_t road) {
    Selection selection;
    selection.setCorners(std::move(corners), road);
    return selection;
}

bool Selection::contains(const Item& item) const {
    const Indices& indices = indicesIn(item.list);
    return std::binary_search(indices.begin(), indices.end(), item.index);
}

const Indices& Selection::indicesIn(const ItemList& list) const {
    static const Indices none;
    const auto found = lists_.find(list);
    return found == lists_.end() ? none : found->second;
}

void Selection::setIndicesIn(const ItemList& list, Indices indices) {
    if (indices.empty()) {
        lists_.erase(list);
    } else {
        lists_[list] = std::move(indices);
    }
}

void Selection::setCorners(Indices indices, std::size_t road) {
    setIndicesIn({ItemKind::Corner, road}, std::move(indices));
}

std::size_t Selection::cornerCount() const {
    std::size_t count = 0;
    for (const auto& [list, indices] : lists_) {
        count += list.kind == ItemKind::Corner ? indices.size() : 0;
    }
    return count;
}

std::vector<Item> Selection::allCorners() const {
    std::vector<Item> items;
    for (const auto& [list, indices] : lists_) {
        for (std::size_t index = 0; list.kind == ItemKind::Corner && index < indices.size(); ++index) {
            items.push_back({list, indices[index]});
        }
    }
    return items;
}

std::size_t Selection::road() const {
    return firstCorner().value_or(Item()).list.road;
}

std::optional<Item> Selection::firstCorner() const {
    // Corners sort before the other kinds.
    if (lists_.empty() || lists_.begin()->first.kind != ItemKind::Corner) {
        return std::nullopt;
    }
    return Item{lists_.begin()->first, lists_.begin()->second.front()};
}

Selection Selection::united(const Selection& other) const {
    Selection both = *this;
    for (const auto& [list, indices] : other.lists_) {
        both.setIndicesIn(list, editor::united(indicesIn(list), indices));
    }
    return both;
}

Selection Selection::toggled(const Item& item) const {
    Indices indices = indicesIn(item.list);
    if (std::erase(indices, item.index) == 0) {
        return united(Selection(item));
    }
    Selection rest = *this;
    rest.setIndicesIn(item.list, std::move(indices));
    return rest;
}

} // namespace camber::editor
