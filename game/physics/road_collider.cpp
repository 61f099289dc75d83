#include "game/physics/road_collider.hpp"

#include "game/physics/proximity.hpp"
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

} // namespace

RoadCollider::RoadCollider(const Track& track)
    : track_(track), steps_(track.stepCount()), columns_(track.across - 1), triangles_(trianglesOfCells(track)),
      tree_(track), nearOtherRoad_(findStepsNearOtherRoad(track, tree_)) {}

// Flattened, since a call on the way to the normal costs a third of the whole cast.
[[gnu::flatten]] bool RoadCollider::cast(const Ray& ray, RoadCursor& cursor, RayHit& hit) const {
    // A wheel is nearly always on the triangle that it was on a time step ago, or on one close by.
    Facet::Intersection intersection = cursor.facet.intersect(ray);
    bool found = intersection.isWellInside();
    if (!found && walk(ray, cursor)) {
        intersection = cursor.facet.intersect(ray);
        found = true;
    }
    // The hit is surely the nearest if the ray is short, and too square on to meet the same stretch twice.
    constexpr double kSquareOn = 0.7;
    if (found && intersection.distance >= 0.0 &&
        intersection.distance <= std::min<double>(ray.length, kClearanceMetres)) {
        if (const Vec3 normal = cursor.facet.normalAt(intersection); glm::dot(normal, ray.direction) < -kSquareOn) {
            record(cursor.step, intersection.distance, normal, hit);
            return true;
        }
    }
    return searchTree(ray, cursor, hit);
}

bool RoadCollider::mayEnter(const Box& region) const {
    bool found = false;
    tree_.search([&](const Box& box) { return !found && box.overlaps(region); },
                 [&](std::size_t /*step*/) { found = true; });
    return found;
}

/// Goes from cell to cell towards the ray's line. True if it finds a triangle there, with no other road near.
[[gnu::noinline]] bool RoadCollider::walk(const Ray& ray, RoadCursor& cursor) const {
    constexpr int kMaxMoves = 16;
    const RaySpace space(ray);
    std::uint32_t step = cursor.step;
    std::uint32_t column = cursor.column;
    for (int move = 0; move < kMaxMoves && !nearOtherRoad_[step]; ++move) {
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

[[gnu::noinline]] bool RoadCollider::searchTree(const Ray& ray, RoadCursor& cursor, RayHit& hit) const {
    const RaySpace space(ray);
    const RayBoxTest boxes(ray);
    double reach = ray.length;
    bool found = false;
    const auto intersectCell = [&](std::uint32_t step, std::uint32_t column) {
        const RayCell cell(track_, space, step, column);
        for (unsigned rest = trianglesAt(step, column); rest != 0; rest &= rest - 1) {
            if (!cell.pierces(std::countr_zero(rest))) {
                continue;
            }
            const Facet facet = cell.facet(std::countr_zero(rest));
            if (const Facet::Intersection intersection = facet.intersect(ray);
                intersection.distance >= 0.0 && intersection.distance <= reach) {
                reach = intersection.distance;
                record(step, reach, facet.normalAt(intersection), hit);
                cursor = {step, column, nearOtherRoad_[step] ? Facet() : facet};
                found = true;
            }
        }
    };
    tree_.search([&](const Box& box) { return boxes.mayEnter(box, reach); },
                 [&](std::size_t step) {
                     for (std::uint32_t column = 0; column < columns_; ++column) {
                         intersectCell(static_cast<std::uint32_t>(step), column);
                     }
                 });
    return found;
}

/// Member by member: building a whole RayHit and copying it stalls on its small fields.
void RoadCollider::record(std::uint32_t step, double distance, const Vec3& normal, RayHit& hit) const {
    hit.distance = distance;
    hit.normal = normal;
    hit.surface = track_.spanOfStep(step).surface;
    hit.road.emplace(RoadStep{0, step});
}

} // namespace camber
