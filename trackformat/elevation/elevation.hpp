#pragma once

#include <glm/vec2.hpp>

#include <memory>
#include <vector>

namespace camber {

/// The heights of real land round a track, in the layout's coordinates. It never changes, so threads may share it.
class Elevation {
public:
    struct Grids;

    /// Heights (m) in rows of `columns`, the northern row first; the first is at `northWest` (x, z). NaN is a void,
    /// and is filled. Throws Error unless the rows are whole and some height is known.
    Elevation(glm::dvec2 northWest, double cellMetres, int columns, std::vector<float> heights);
    explicit Elevation(std::shared_ptr<const Grids> grids);

    /// m. Passes through the file's heights with no step in slope, and levels out beyond the file's edge.
    [[nodiscard]] double heightAt(glm::dvec2 xz) const;

    /// m; the longer side of the file's own cells.
    [[nodiscard]] double cellMetres() const;

    /// Whether the file reaches this far.
    [[nodiscard]] bool covers(glm::dvec2 xz) const;

    /// Whether this is near enough to the road, as it lay when the file was read, for the file's detail to have been
    /// kept. Read the file again for a road that has moved elsewhere.
    [[nodiscard]] bool hasDetailAt(glm::dvec2 xz) const;

private:
    std::shared_ptr<const Grids> grids_;
};

} // namespace camber
