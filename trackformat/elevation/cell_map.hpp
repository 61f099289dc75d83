#pragma once

#include <glm/vec2.hpp>

#include <functional>
#include <vector>

namespace camber {

/// A rectangle in plan.
struct Area {
    glm::dvec2 low = {0.0, 0.0};
    glm::dvec2 high = {0.0, 0.0};

    [[nodiscard]] Area grown(double margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool contains(glm::dvec2 point) const {
        return point.x >= low.x && point.y >= low.y && point.x <= high.x && point.y <= high.y;
    }
};

/// From the layout's x and z to a file's column and row, which are whole numbers at the middles of its cells.
using CellFunction = std::function<glm::dvec2(glm::dvec2 xz)>;

/// A CellFunction as a table, since a map projection is slow and not for several threads.
class CellMap {
public:
    /// Throws Error if the function has no value somewhere in the area (m).
    CellMap(const Area& area, const CellFunction& exact);

    /// Carries straight on beyond the area.
    [[nodiscard]] glm::dvec2 cellAt(glm::dvec2 xz) const;

    /// The columns and rows that the area reaches.
    [[nodiscard]] Area reach() const;

    /// m from one column to the next and from one row to the next, in the middle of the area.
    [[nodiscard]] glm::dvec2 cellMetres() const { return cellMetres_; }

private:
    glm::dvec2 low_;
    glm::ivec2 steps_;
    glm::dvec2 stepsPerMetre_;
    std::vector<glm::dvec2> cells_;
    glm::dvec2 cellMetres_;
};

} // namespace camber
