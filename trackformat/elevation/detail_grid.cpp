#include "trackformat/elevation/detail_grid.hpp"

#include "trackformat/elevation/bicubic.hpp"
#include "trackformat/elevation/height_grid.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr int kCellsInTile = DetailGrid::kTileCells * DetailGrid::kTileCells;
constexpr std::array<glm::ivec2, 4> kNeighbourCells = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
/// Enough to take out the streaks that filling ring by ring leaves.
constexpr int kDetailSweeps = 4;
/// A road that crosses more tiles than this is a scribble, and walking it would take too long.
constexpr double kMaxTileCrossings = 4e6;

/// The tiles that the line passes through, each once.
std::optional<std::vector<glm::ivec2>> tilesUnder(std::span<const glm::dvec2> road, glm::ivec2 tileCounts) {
    std::vector<bool> isTaken(static_cast<std::size_t>(tileCounts.x) * tileCounts.y);
    std::vector<glm::ivec2> tiles;
    double crossings = 0.0;
    for (std::size_t i = 0; i < road.size(); ++i) {
        const glm::dvec2 from = road[i == 0 ? 0 : i - 1] / double{DetailGrid::kTileCells};
        const glm::dvec2 to = road[i] / double{DetailGrid::kTileCells};
        crossings += glm::distance(from, to);
        if (crossings > kMaxTileCrossings) {
            return std::nullopt;
        }
        const int steps = 1 + static_cast<int>(2.0 * glm::distance(from, to));
        for (int step = 1; step <= steps; ++step) {
            const glm::dvec2 point = glm::mix(from, to, static_cast<double>(step) / steps);
            const glm::ivec2 tile(glm::clamp(point, glm::dvec2(0.0), glm::dvec2(tileCounts - 1)));
            if (!isTaken[tile.y * tileCounts.x + tile.x]) {
                isTaken[tile.y * tileCounts.x + tile.x] = true;
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

} // namespace

std::optional<DetailGrid> DetailGrid::along(std::span<const glm::dvec2> road, glm::dvec2 reach, glm::ivec2 size,
                                            std::size_t maxCells) {
    DetailGrid grid;
    grid.tileCounts_ = (size + kTileCells - 1) / kTileCells;
    const std::size_t places = static_cast<std::size_t>(grid.tileCounts_.x) * grid.tileCounts_.y;
    const std::optional<std::vector<glm::ivec2>> underRoad =
        places > maxCells ? std::nullopt : tilesUnder(road, grid.tileCounts_);
    if (!underRoad) {
        return std::nullopt;
    }
    grid.tileNumbers_.assign(places, -1);
    const glm::ivec2 margin = glm::ivec2(glm::ceil(reach / double{kTileCells})) + 1; // One more to fade across.
    for (const glm::ivec2& middle : *underRoad) {
        const glm::ivec2 first = glm::max(middle - margin, 0);
        const glm::ivec2 last = glm::min(middle + margin, grid.tileCounts_ - 1);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                if (int& number = grid.tileNumbers_[row * grid.tileCounts_.x + column]; number < 0) {
                    number = static_cast<int>(grid.tiles_.size());
                    grid.tiles_.emplace_back(column, row);
                }
            }
        }
        if (grid.tiles_.size() * kCellsInTile > maxCells) {
            return std::nullopt;
        }
    }
    for (const glm::ivec2& tile : grid.tiles_) {
        unsigned bits = 0;
        for (unsigned corner = 0; corner < 4; ++corner) {
            const glm::ivec2 other = tile + 2 * glm::ivec2(corner % 2, corner / 2) - 1;
            const bool isInner = grid.tileAt(other.x, tile.y) >= 0 && grid.tileAt(tile.x, other.y) >= 0 &&
                                 grid.tileAt(other.x, other.y) >= 0;
            bits |= isInner ? 1U << corner : 0U;
        }
        grid.innerCorners_.push_back(bits);
    }
    grid.values_.assign(grid.tiles_.size() * kCellsInTile, kVoid);
    return grid;
}

int DetailGrid::tileAt(int column, int row) const {
    const bool isInside = column >= 0 && row >= 0 && column < tileCounts_.x && row < tileCounts_.y;
    return isInside ? tileNumbers_[row * tileCounts_.x + column] : -1;
}

std::size_t DetailGrid::indexOf(int column, int row) const {
    const int tile = column < 0 || row < 0 ? -1 : tileAt(column / kTileCells, row / kTileCells);
    return tile < 0 ? kNowhere : tile * kCellsInTile + row % kTileCells * kTileCells + column % kTileCells;
}

glm::ivec2 DetailGrid::cellOf(std::size_t index) const {
    return tiles_[index / kCellsInTile] * kTileCells +
           glm::ivec2(index % kTileCells, index % kCellsInTile / kTileCells);
}

/// Of the cell's known neighbours; void if it has none.
float DetailGrid::meanRound(std::size_t index) const {
    const glm::ivec2 cell = cellOf(index);
    float sum = 0.0F;
    float count = 0.0F;
    for (const glm::ivec2& way : kNeighbourCells) {
        const std::size_t other = indexOf(cell.x + way.x, cell.y + way.y);
        if (other != kNowhere && !std::isnan(values_[other])) {
            sum += values_[other];
            count += 1.0F;
        }
    }
    return count > 0.0F ? sum / count : kVoid;
}

void DetailGrid::fillVoids(int reach) {
    std::vector<bool> isListed(values_.size());
    std::vector<std::size_t> filled; // Ring after ring, from the voids' edges inward.
    const auto listVoidsRound = [&](std::size_t index) {
        const glm::ivec2 cell = cellOf(index);
        for (const glm::ivec2& way : kNeighbourCells) {
            const std::size_t other = indexOf(cell.x + way.x, cell.y + way.y);
            if (other != kNowhere && std::isnan(values_[other]) && !isListed[other]) {
                isListed[other] = true;
                filled.push_back(other);
            }
        }
    };
    for (std::size_t index = 0; index < values_.size(); ++index) {
        if (std::isnan(values_[index]) && !std::isnan(meanRound(index))) {
            isListed[index] = true;
            filled.push_back(index);
        }
    }
    std::size_t first = 0;
    for (int left = reach; left > 0; --left) {
        const float kept = static_cast<float>(left) / static_cast<float>(left + 1);
        const std::size_t end = filled.size();
        std::vector<float> ring;
        for (std::size_t i = first; i < end; ++i) {
            ring.push_back(kept * meanRound(filled[i]));
        }
        for (std::size_t i = first; i < end; ++i) {
            values_[filled[i]] = ring[i - first];
            listVoidsRound(filled[i]);
        }
        first = end;
    }
    std::ranges::replace_if(
        values_, [](float value) { return std::isnan(value); }, 0.0F);
    for (int sweep = 0; sweep < kDetailSweeps; ++sweep) {
        for (const std::size_t index : filled) {
            values_[index] = meanRound(index);
        }
    }
}

double DetailGrid::strengthAt(glm::dvec2 point) const {
    const glm::dvec2 tiles = point / double{kTileCells};
    if (!(tiles.x >= 0.0 && tiles.y >= 0.0 && tiles.x < tileCounts_.x && tiles.y < tileCounts_.y)) {
        return 0.0;
    }
    const glm::ivec2 tile(tiles);
    const int number = tileNumbers_[tile.y * tileCounts_.x + tile.x];
    const unsigned bits = number < 0 ? 0U : innerCorners_[number];
    if (bits == 0U || bits == 0b1111U) {
        return bits == 0U ? 0.0 : 1.0;
    }
    const glm::dvec2 share = glm::smoothstep(0.0, 1.0, tiles - glm::dvec2(tile));
    const auto corner = [bits](unsigned index) { return static_cast<double>(bits >> index & 1U); };
    return std::lerp(std::lerp(corner(0), corner(1), share.x), std::lerp(corner(2), corner(3), share.x), share.y);
}

bool DetailGrid::isWholeAt(glm::dvec2 point) const {
    return strengthAt(point) == 1.0;
}

double DetailGrid::at(glm::dvec2 point) const {
    const double strength = strengthAt(point);
    if (strength == 0.0) {
        return 0.0;
    }
    const glm::ivec2 cell(point);
    const glm::ivec2 inTile = cell % kTileCells;
    if (std::min(inTile.x, inTile.y) >= 1 && std::max(inTile.x, inTile.y) < kTileCells - 2) {
        const float* const own = &values_[indexOf(cell.x, cell.y)];
        return strength *
               bicubic(point, [&](int column, int row) { return own[(row - cell.y) * kTileCells + column - cell.x]; });
    }
    return strength * bicubic(point, [this](int column, int row) {
               const std::size_t index = indexOf(column, row);
               return index == kNowhere ? 0.0F : values_[index];
           });
}

} // namespace camber
