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

bool Road::cast(const Ray& ray, RoadCursor& cursor, RoadHit& hit) const {
    // A wheel is nearly always on the triangle that it was on a step ago, or on one close by.
    Facet::Crossing crossing = cursor.facet.cross(ray);
    bool found = crossing.isWellInside();
    if (!found && walk(ray, cursor)) {
        crossing = cursor.facet.cross(ray);
        found = true;
    }
    // The hit is surely the nearest if the ray is short, and too square on to meet the same stretch twice.
    constexpr double kSquareOn = 0.7;
    if (found && crossing.distance >= 0.0 && crossing.distance <= std::min<double>(ray.length, kClearanceMetres)) {
        hit = {crossing.distance, cursor.facet.normalAt(crossing), track_.spanOfStep(cursor.step).surface};
        if (glm::dot(hit.normal, ray.direction) < -kSquareOn) {
            return true;
        }
    }
    return searchTree(ray, cursor, hit);
}

/// Goes from cell to cell towards the ray's line. True if it finds a triangle there, with no other road near.
[[gnu::noinline]] bool Road::walk(const Ray& ray, RoadCursor& cursor) const {
    constexpr int kMostMoves = 16;
    const RaySpace space(ray);
    std::uint32_t step = cursor.step;
    std::uint32_t column = cursor.column;
    for (int move = 0; move < kMostMoves && !crowded_[step]; ++move) {
        const RayCell cell(track_, space, step, column);
        if (cell.side(3, 2) < 0.0) {
            step = step + 1 == steps_ ? 0 : step + 1;
        } else if (cell.side(0, 1) < 0.0) {
            step = (step == 0 ? steps_ : step) - 1;
        } else if (cell.side(1, 3) < 0.0 && column + 1 < columns_) {
            ++column;
        } else if (cell.side(2, 0) < 0.0 && column > 0) {
            --column;
        } else {
            for (unsigned rest = trianglesAt(step, column); rest != 0; rest &= rest - 1) {
                if (cell.pierces(std::countr_zero(rest))) {
                    cursor = {step, column, cell.facet(std::countr_zero(rest))};
                    return true;
                }
            }
            break;
        }
    }
    return false;
}

[[gnu::noinline]] bool Road::searchTree(const Ray& ray, RoadCursor& cursor, RoadHit& hit) const {
    constexpr double kShortRayMetres = 4.0; // Up to here, the box around the ray is as good as the ray.
    const RaySpace space(ray);
    const Vec3 end = ray.origin + ray.direction * ray.length;
    const Box around = {glm::min(ray.origin, end), glm::max(ray.origin, end)};
    const Vec3 inverse = 1.0 / ray.direction;
    double reach = ray.length;
    bool found = false;
    const auto meetCell = [&](std::uint32_t step, std::uint32_t column) {
        const RayCell cell(track_, space, step, column);
        for (unsigned rest = trianglesAt(step, column); rest != 0; rest &= rest - 1) {
            if (!cell.pierces(std::countr_zero(rest))) {
                continue;
            }
            const Facet facet = cell.facet(std::countr_zero(rest));
            if (const Facet::Crossing crossing = facet.cross(ray);
                crossing.distance >= 0.0 && crossing.distance <= reach) {
                reach = crossing.distance;
                hit = {reach, facet.normalAt(crossing), track_.spanOfStep(step).surface};
                cursor = {step, column, crowded_[step] ? Facet() : facet};
                found = true;
            }
        }
    };
    tree_.search(
        [&](const Box& box) {
            return box.overlaps(around) && (ray.length < kShortRayMetres || crosses(box, ray, inverse, reach));
        },
        [&](std::size_t step) {
            for (std::uint32_t column = 0; column < columns_; ++column) {
                meetCell(static_cast<std::uint32_t>(step), column);
            }
        });
    return found;
}

} // namespace camber
