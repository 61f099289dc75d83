#include "smoother/land/land_points.hpp"

#include "smoother/parallel.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <numbers>

namespace camber::land {
namespace {

/// m from the road's edge: the shoulder's far side, the verge's, and a line on the slope.
constexpr std::array<double, 3> kOffsets = {kShoulderMetres, 4.5, 8.5};
/// A line of points stops where other road is nearer than this share of its offset.
constexpr double kCrowdedShare = 0.9;
/// Its points are at least this share of its offset apart.
constexpr double kSpacingShare = 0.7;

/// The lattice keeps this far from road on the ground, which leaves the rest to the lines.
constexpr double kLatticeGapMetres = 12.0;
constexpr double kFinestCellMetres = 8.0;
/// A cell is split while the road is nearer than this many of its sides.
constexpr double kCellsFromRoad = 3.0;
/// The same for a `[ground]` point's radius, if the cell is within it.
constexpr double kCellsInRadius = 4.0;
/// Points wander this share of a cell from its middle, so that no grid shows in the shading.
constexpr double kWander = 0.4;
/// The lattice is made in tiles of this size, which threads share.
constexpr double kTileMetres = 2048.0;

/// A line of points at one offset, round one run of road.
class OffsetLine {
public:
    OffsetLine(const PanelTree& road, double offset, std::vector<LandPoint>& points)
        : road_(road), offset_(offset), points_(points) {}

    void add(const glm::dvec3& from, const glm::dvec3& direction, bool mustHave = false) {
        const glm::dvec2 point = planOf(from + offset_ * direction);
        const bool isSpaced = mustHave || !last_ || glm::distance(point, *last_) >= kSpacingShare * offset_;
        if (isSpaced && !road_.nearestTo(point, kCrowdedShare * offset_)) {
            points_.push_back({point});
            last_ = point;
        }
    }

private:
    const PanelTree& road_;
    double offset_;
    std::vector<LandPoint>& points_;
    std::optional<glm::dvec2> last_;
};

void addLinesBeside(const Site& site, std::span<const std::size_t> run, std::size_t side, OffsetLine line) {
    const Panels& panels = site.panels();
    // Where the road stops, the line turns round its end. A bridge or a tunnel has outlines of its own there.
    const auto addEnd = [&](std::size_t panel, std::size_t end) {
        const Transect& row = panels[panel].ends[end];
        const Footing beyond = site.footingBeside(panel, end == 0 ? -1 : 1);
        const glm::dvec3 along = row.centre - panels[panel].ends[1 - end].centre;
        const glm::dvec3 ahead = glm::normalize(glm::dvec3(along.x, 0.0, along.z));
        if (beyond == Footing::Gap) {
            line.add(row.edges[side], (row.outward(side) + ahead) / std::numbers::sqrt2, true);
            line.add(glm::mix(row.edges[side], row.centre, 0.5), ahead, true);
        }
        line.add(row.edges[side], row.outward(side), true);
    };
    addEnd(run.front(), 0);
    for (const std::size_t panel : run.subspan(1)) {
        line.add(panels[panel].ends[0].edges[side], panels[panel].ends[0].outward(side));
    }
    addEnd(run.back(), 1);
}

/// A quadtree whose cells lie at fixed places in the layout, so that an edit changes it only nearby.
class Lattice {
public:
    Lattice(const Site& site, const PanelTree& groundedRoad)
        : site_(site), groundedRoad_(groundedRoad), road_(site.panels(), [](std::size_t /*panel*/) { return true; }) {}

    /// Those within sight of the road, by their north-west corners.
    [[nodiscard]] std::vector<glm::dvec2> tiles() const {
        constexpr int kTilesAround = static_cast<int>(kHorizonMetres / kTileMetres) + 1;
        std::vector<glm::dvec2> found;
        std::optional<glm::dvec2> last;
        for (std::size_t panel = 0; panel < site_.panels().size(); ++panel) {
            const glm::dvec2 tile = glm::floor(planOf(site_.panels()[panel].middle() + origin()) / kTileMetres);
            for (int south = -kTilesAround; south <= kTilesAround && tile != last; ++south) {
                for (int east = -kTilesAround; east <= kTilesAround; ++east) {
                    found.push_back((tile + glm::dvec2(east, south)) * kTileMetres - planOf(origin()));
                }
            }
            last = tile;
        }
        std::ranges::sort(found, {}, [](const glm::dvec2& corner) { return std::pair(corner.x, corner.y); });
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    [[nodiscard]] bool isInSight(const glm::dvec2& point) const {
        return road_.nearestTo(point, kHorizonMetres).has_value();
    }

    void fill(const glm::dvec2& corner, double side, std::span<const GroundPoint* const> nearParent,
              std::vector<LandPoint>& points) const {
        const glm::dvec2 middle = corner + side / 2.0;
        if (side > kCoarsestCellMetres && !road_.nearestTo(middle, kHorizonMetres + side / 2.0)) {
            return;
        }
        std::vector<const GroundPoint*> near;
        std::ranges::copy_if(nearParent, std::back_inserter(near), [&](const GroundPoint* point) {
            return point->radius < kCellsInRadius * side &&
                   glm::distance(planOf(point->position - origin()), middle) < point->radius + side;
        });
        if (side > kCoarsestCellMetres ||
            (side > kFinestCellMetres && (!near.empty() || road_.nearestTo(middle, kCellsFromRoad * side)))) {
            for (const glm::dvec2& quarter : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(1, 1), glm::dvec2(0, 1)}) {
                fill(corner + quarter * side / 2.0, side / 2.0, near, points);
            }
            return;
        }
        const glm::ivec2 cell = glm::mod(middle + planOf(origin()), kTileMetres);
        const glm::dvec2 wander = glm::dvec2(whiteNoise(cell.x, cell.y, 0), whiteNoise(cell.x, cell.y, 1)) - 0.5;
        const glm::dvec2 point = middle + kWander * side * wander;
        if (side > kFinestCellMetres || !groundedRoad_.nearestTo(point, kLatticeGapMetres)) {
            points.push_back({point});
        }
    }

private:
    [[nodiscard]] const glm::dvec3& origin() const { return site_.track().origin; }

    const Site& site_;
    const PanelTree& groundedRoad_;
    PanelTree road_;
};

} // namespace

std::vector<LandPoint> scatterPoints(const Site& site, const PanelTree& groundedRoad, unsigned threads) {
    const Lattice lattice(site, groundedRoad);
    const std::vector<glm::dvec2> tiles = lattice.tiles();
    std::vector<const GroundPoint*> groundPoints;
    std::vector<LandPoint> points;
    for (const GroundPoint& point : site.layout().groundPoints) {
        groundPoints.push_back(&point);
        const glm::dvec2 position = planOf(point.position - site.track().origin);
        if (lattice.isInSight(position) && !groundedRoad.nearestTo(position, kOffsets.back())) {
            points.push_back({position});
        }
    }
    const std::vector<std::vector<std::size_t>> runs = site.runsOf(Footing::Ground);
    const std::size_t lineCount = kOffsets.size() * kLeftAndRight.size();
    std::vector<std::vector<LandPoint>> lots(lineCount + tiles.size());
    parallelFor(lots.size(), 1, threads, [&](std::size_t lot, std::size_t /*end*/) {
        if (lot >= lineCount) {
            lattice.fill(tiles[lot - lineCount], kTileMetres, groundPoints, lots[lot]);
            return;
        }
        for (const std::vector<std::size_t>& run : runs) {
            addLinesBeside(site, run, lot % 2, OffsetLine(groundedRoad, kOffsets[lot / 2], lots[lot]));
        }
    });
    for (const std::vector<LandPoint>& lot : lots) {
        points.insert(points.end(), lot.begin(), lot.end());
    }
    return points;
}

} // namespace camber::land
