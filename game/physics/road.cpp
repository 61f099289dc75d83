#include "game/physics/road.hpp"

#include "game/physics/crowding.hpp"
#include "game/physics/ray_cell.hpp"
#include "trackformat/error.hpp"

namespace camber {
namespace {

[[noreturn]] void refuseMesh() {
    throw Error("the road is not a grid of rows; make the track again with smoother");
}

std::vector<std::uint8_t> trianglesOfCells(const Track& track) {
    const std::uint32_t across = track.across;
    if (track.stepCount() == 0 || track.across < 2 || !(track.length() > 0.0)) {
        refuseMesh();
    }
    std::vector<std::uint8_t> cells(track.stepCount() * (across - 1));
    for (const glm::uvec3& triangle : track.road.triangles) {
        const glm::uvec3 rows = triangle / across;
        const glm::uvec3 columns = triangle - rows * across;
        const std::uint32_t step = std::min({rows.x, rows.y, rows.z});
        const std::uint32_t column = std::min({columns.x, columns.y, columns.z});
        if (std::max({rows.x, rows.y, rows.z}) != step + 1 ||
            std::max({columns.x, columns.y, columns.z}) != column + 1) {
            refuseMesh();
        }
        const glm::uvec3 corners = glm::uvec3(1U) << (2U * (rows - step) + columns - column);
        cells[std::size_t{step} * (across - 1) + column] |= 15U ^ (corners.x | corners.y | corners.z);
    }
    return cells;
}

/// The slab test, with room for rounding.
bool crosses(const Box& box, const Ray& ray, const Vec3& inverse, double reach) {
    constexpr double kSlack = 1e-6;
    const Vec3 toLow = (Vec3(box.low) - kSlack - ray.origin) * inverse;
    const Vec3 toHigh = (Vec3(box.high) + kSlack - ray.origin) * inverse;
    const Vec3 enter = glm::min(toLow, toHigh);
    const Vec3 leave = glm::max(toLow, toHigh);
    return std::max({enter.x, enter.y, enter.z, 0.0}) <= std::min({leave.x, leave.y, leave.z, reach});
}

} // namespace

Road::Road(const Track& track)
    : track_(track), steps_(track.stepCount()), columns_(track.across - 1), triangles_(trianglesOfCells(track)),
      tree_(track), crowded_(findCrowdedSteps(track, tree_)),
      hasWalls_(std::any_of(track.spans.begin(), track.spans.end(),
                            [](const Span& span) { return span.walls != Walls::None; })) {}

bool Road::cast(const Ray& ray, RoadCell& cell, RoadHit& hit) const {
    if (!walk(ray, cell, hit) && !searchTree(ray, cell, hit)) {
        return false;
    }
    hit.surface = track_.spanOfStep(cell.step).surface;
    return true;
}

/// Goes from cell to cell towards the ray. True only for a hit that is surely the nearest.
[[gnu::flatten]] inline bool Road::walk(const Ray& ray, RoadCell& cell, RoadHit& hit) const {
    constexpr int kMostMoves = 16;
    constexpr double kSquareOn = 0.7; // A ray that grazes may meet the same stretch twice.
    const RaySpace space(ray);
    const double reach = std::min<double>(ray.length, kClearanceMetres);
    for (int move = 0; move < kMostMoves; ++move) {
        const RayCell view(track_, space, cell);
        if (view.side<3, 2>() < 0.0) {
            cell.step = cell.step + 1 == steps_ ? 0 : cell.step + 1;
        } else if (view.side<0, 1>() < 0.0) {
            cell.step = (cell.step == 0 ? steps_ : cell.step) - 1;
        } else if (view.side<1, 3>() < 0.0 && cell.column + 1 < columns_) {
            ++cell.column;
        } else if (view.side<2, 0>() < 0.0 && cell.column > 0) {
            --cell.column;
        } else {
            return !crowded_[cell.step] &&
                   view.meet(triangles_[std::size_t{cell.step} * columns_ + cell.column], reach, hit) &&
                   glm::dot(hit.normal, ray.direction) < -kSquareOn;
        }
    }
    return false;
}

[[gnu::noinline]] bool Road::searchTree(const Ray& ray, RoadCell& cell, RoadHit& hit) const {
    constexpr double kShortRayMetres = 4.0; // Up to here, the box around the ray is as good as the ray.
    const RaySpace space(ray);
    const Vec3 end = ray.origin + ray.direction * ray.length;
    const Box around = {glm::min(ray.origin, end), glm::max(ray.origin, end)};
    const Vec3 inverse = 1.0 / ray.direction;
    double reach = ray.length;
    bool found = false;
    tree_.search(
        [&](const Box& box) {
            return box.overlaps(around) && (ray.length < kShortRayMetres || crosses(box, ray, inverse, reach));
        },
        [&](std::size_t step) {
            for (std::uint32_t column = 0; column < columns_; ++column) {
                const RoadCell candidate = {static_cast<std::uint32_t>(step), column};
                const RayCell view(track_, space, candidate);
                // One at a time, since a grazing ray can meet both.
                for (unsigned rest = triangles_[step * columns_ + column]; rest != 0; rest &= rest - 1) {
                    if (view.meet(rest & -rest, reach, hit)) {
                        reach = hit.distance;
                        cell = candidate;
                        found = true;
                    }
                }
            }
        });
    return found;
}

} // namespace camber
