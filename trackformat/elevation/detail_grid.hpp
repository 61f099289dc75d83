#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace camber {

/// What a coarse grid misses, kept only in tiles along a road, so that its cost follows the road's length and not the
/// area of its box. It fades to zero across the outermost tiles.
class DetailGrid {
public:
    static constexpr int kTileCells = 64; ///< Along a side.
    static constexpr std::size_t kNowhere = SIZE_MAX;

    /// A grid of `size` cells, all void, with tiles wherever the line through `road` comes within `reach`. All are in
    /// cells. Nothing if that would take over `maxCells`.
    [[nodiscard]] static std::optional<DetailGrid> along(std::span<const glm::dvec2> road, glm::dvec2 reach,
                                                         glm::ivec2 size, std::size_t maxCells);

    /// Into values(); kNowhere outside the tiles. A row's cells follow each other up to the end of a tile.
    [[nodiscard]] std::size_t indexOf(int column, int row) const;
    [[nodiscard]] glm::ivec2 cellOf(std::size_t index) const;
    [[nodiscard]] std::span<float> values() { return values_; } ///< m

    /// Carries each void's edge inward, dying away over `reach` cells.
    void fillVoids(int reach);

    [[nodiscard]] double at(glm::dvec2 point) const;
    /// Whether nothing has faded there.
    [[nodiscard]] bool isWholeAt(glm::dvec2 point) const;

private:
    [[nodiscard]] int tileAt(int column, int row) const; ///< By the tile's own column and row; -1 if there is none.
    [[nodiscard]] double strengthAt(glm::dvec2 point) const;
    [[nodiscard]] float meanRound(std::size_t index) const;

    glm::ivec2 tileCounts_ = {0, 0};
    std::vector<int> tileNumbers_;
    std::vector<glm::ivec2> tiles_;
    /// For each tile, a bit for each of its corners that four tiles share: north-west first, row by row.
    std::vector<std::uint8_t> innerCorners_;
    std::vector<float> values_;
};

} // namespace camber
