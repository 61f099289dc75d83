#pragma once

#include "smoother/land/earthworks.hpp"
#include "smoother/land/outlines.hpp"
#include "smoother/land/triangulation.hpp"

namespace camber::land {

/// A line where a surface stops, and a point on the surface's side of it.
struct Border {
    glm::dvec3 from;
    glm::dvec3 to;
    glm::dvec3 inner;
};

/// The land's positions and triangles, with neighbours close together in both.
struct BareMesh {
    Mesh mesh;
    std::vector<std::optional<Surface>> verges; ///< For each triangle that is run-off.
};

/// The land as one sheet of triangles, with openings for the road that stands on it and for the mouths of tunnels.
class Ground {
public:
    Ground(const Earthworks& earthworks, const Outlines& outlines, const std::vector<LandPoint>& scattered,
           unsigned threads);

    /// A panel beside an outline that could not be laid, if there is one. The sheet is then of no use.
    [[nodiscard]] std::optional<std::size_t> tangledPanel() const { return tangledPanel_; }

    /// m; none in an opening. Quickest near the point that was last asked for.
    [[nodiscard]] std::optional<double> heightAt(const glm::dvec2& point);

    /// Round its openings.
    [[nodiscard]] std::vector<Border> borders() const;

    /// Round the road on the ground and its run-offs, which lie to the right of each.
    [[nodiscard]] std::vector<Border> bordersOfEnclosure() const;

    [[nodiscard]] BareMesh bareMesh() const;

private:
    using Index = Triangulation::Index;

    enum class Cover : std::uint8_t { Land, Opening, BeyondRim };

    /// Points in an order that keeps neighbours together, and where each of the outlines' points went in it.
    struct SortedPoints {
        std::vector<glm::vec2> positions;
        std::vector<std::optional<float>> heights;
        std::vector<Index> placeOfPoint;
    };

    Ground(const Earthworks& earthworks, const Outlines& outlines, const SortedPoints& points, unsigned threads);
    [[nodiscard]] static SortedPoints sorted(const Outlines& outlines, const std::vector<LandPoint>& scattered);
    [[nodiscard]] std::array<glm::dvec3, 3> cornersOf(Index triangle) const;
    void judgeRegions(const Outlines& outlines, const Earthworks& earthworks);
    void chooseVerges(const std::vector<bool>& isEnclosed, const Earthworks& earthworks);
    [[nodiscard]] std::vector<Border> bordersWhere(const std::function<bool(Index, Index)>& parts) const;

    Triangulation sheet_;
    std::vector<float> heights_;
    std::vector<Cover> covers_;                         ///< For each triangle.
    std::vector<Index> regionOf_;                       ///< Likewise.
    std::vector<std::optional<Surface>> vergeOfRegion_; ///< Of those in the enclosure, openings too.
    std::optional<std::size_t> tangledPanel_;
    Index lastTriangle_ = 0;
};

} // namespace camber::land
