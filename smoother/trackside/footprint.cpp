#include "smoother/trackside/footprint.hpp"

#include "trackformat/from_above.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace camber::trackside {
namespace {

constexpr double kSmallestCellMetres = 16.0;

struct PlanBox {
    glm::dvec2 low;
    glm::dvec2 high;
};

PlanBox boxAround(const Footprint& footprint) {
    const auto& [a, b, c, d] = footprint.corners;
    return {glm::min(glm::min(a, b), glm::min(c, d)), glm::max(glm::max(a, b), glm::max(c, d))};
}

/// The first and last cells that a box touches.
std::pair<glm::ivec2, glm::ivec2> cellsUnder(const PlanBox& box, double side) {
    constexpr double kLastCell = 1e9;
    return {glm::ivec2(glm::clamp(glm::floor(box.low / side), -kLastCell, kLastCell)),
            glm::ivec2(glm::clamp(glm::floor(box.high / side), -kLastCell, kLastCell))};
}

/// Whether a line through two of the first's corners has the two footprints on its two sides.
bool hasPartingSide(const Footprint& one, const Footprint& other) {
    for (std::size_t from = 0; from < 3; ++from) {
        for (std::size_t to = from + 1; to < 4; ++to) {
            const glm::dvec2 side = one.corners[to] - one.corners[from];
            const auto across = [&side](const glm::dvec2& point) { return crossOf(side, point); };
            const auto [ownFirst, ownLast] = std::ranges::minmax(one.corners, {}, across);
            const auto [first, last] = std::ranges::minmax(other.corners, {}, across);
            if (across(ownLast) < across(first) || across(last) < across(ownFirst)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool Footprint::overlaps(const Footprint& other) const {
    const PlanBox own = boxAround(*this);
    const PlanBox box = boxAround(other);
    return low <= other.high && other.low <= high && own.low.x <= box.high.x && box.low.x <= own.high.x &&
           own.low.y <= box.high.y && box.low.y <= own.high.y && !hasPartingSide(*this, other) &&
           !hasPartingSide(other, *this);
}

std::uint64_t keyOfCell(int x, int z) {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(z);
}

Footprint squareAround(const glm::dvec2& middle, double radius) {
    return {
        {middle - radius, middle + glm::dvec2(radius, -radius), middle + radius, middle + glm::dvec2(-radius, radius)}};
}

std::size_t FootprintMap::add(const Footprint& footprint) {
    const PlanBox box = boxAround(footprint);
    double side = kSmallestCellMetres;
    while (side < std::max(box.high.x - box.low.x, box.high.y - box.low.y)) {
        side *= 4.0;
    }
    Cells& cells = grids_[side];
    const auto [first, last] = cellsUnder(box, side);
    for (int x = first.x; x <= last.x; ++x) {
        for (int z = first.y; z <= last.y; ++z) {
            cells[keyOfCell(x, z)].push_back(static_cast<std::uint32_t>(footprints_.size()));
        }
    }
    footprints_.push_back(footprint);
    return footprints_.size() - 1;
}

bool FootprintMap::anyOverlaps(const Footprint& footprint, const std::function<bool(std::size_t)>& accepts) const {
    const auto holdsOne = [&](const Cells::value_type& cell) {
        return std::ranges::any_of(
            cell.second, [&](std::uint32_t index) { return footprints_[index].overlaps(footprint) && accepts(index); });
    };
    for (const auto& [side, cells] : grids_) {
        const auto [first, last] = cellsUnder(boxAround(footprint), side);
        if ((1.0 + last.x - first.x) * (1.0 + last.y - first.y) > static_cast<double>(cells.size())) {
            if (std::ranges::any_of(cells, holdsOne)) {
                return true;
            }
            continue;
        }
        for (int x = first.x; x <= last.x; ++x) {
            for (int z = first.y; z <= last.y; ++z) {
                const auto cell = cells.find(keyOfCell(x, z));
                if (cell != cells.end() && holdsOne(*cell)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool FootprintMap::overlaps(const Footprint& footprint) const {
    return anyOverlaps(footprint, [](std::size_t /*index*/) { return true; });
}

} // namespace camber::trackside
