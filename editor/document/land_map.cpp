#include "editor/document/land_map.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace camber::editor {
namespace {

constexpr std::size_t kRunLength = 16;
constexpr double kSectionSpacingMetres = 2.0;
constexpr double kMaxSectionSteps = 20'000.0;
/// A point on an edge belongs to both triangles, however the rounding falls.
constexpr double kEdgeWeight = -1e-9;

template <typename BoxOf>
std::vector<PlanBox> boxesOfRuns(std::size_t count, const BoxOf& boxOf) {
    std::vector<PlanBox> runs;
    for (std::size_t index = 0; index < count; ++index) {
        const PlanBox box = boxOf(index);
        if (index % kRunLength == 0) {
            runs.push_back(box);
        }
        runs.back() = {glm::min(runs.back().low, box.low), glm::max(runs.back().high, box.high)};
    }
    return runs;
}

bool overlap(const PlanBox& one, const PlanBox& other) {
    return one.low.x <= other.high.x && other.low.x <= one.high.x && one.low.y <= other.high.y &&
           other.low.y <= one.high.y;
}

} // namespace

LandMap::LandMap(std::shared_ptr<const Track> track) : track_(std::move(track)) {
    const Mesh& ground = track_->ground;
    levels_.push_back(boxesOfRuns(ground.triangles.size(), [&ground](std::size_t index) {
        const glm::vec3& a = ground.positions[ground.triangles[index].x];
        const glm::vec3& b = ground.positions[ground.triangles[index].y];
        const glm::vec3& c = ground.positions[ground.triangles[index].z];
        return PlanBox{{std::min({a.x, b.x, c.x}), std::min({a.z, b.z, c.z})},
                       {std::max({a.x, b.x, c.x}), std::max({a.z, b.z, c.z})}};
    }));
    while (levels_.back().size() > 1) {
        levels_.push_back(
            boxesOfRuns(levels_.back().size(), [this](std::size_t index) { return levels_.back()[index]; }));
    }
    measureSection();
}

void LandMap::measureSection() {
    const Track& road = track();
    const std::size_t steps =
        static_cast<std::size_t>(std::clamp(road.length() / kSectionSpacingMetres, 1.0, kMaxSectionSteps));
    std::size_t row = 0;
    for (std::size_t step = 0; step <= steps; ++step) {
        const double distance = road.length() * static_cast<double>(step) / static_cast<double>(steps);
        while (row + 1 < road.stepCount() && road.distances[row + 1] < distance) {
            ++row;
        }
        const double fraction =
            (distance - road.distances[row]) / std::max(road.distances[row + 1] - road.distances[row], 1e-9);
        const glm::dvec3 place =
            road.origin + glm::mix(glm::dvec3(road.centre(row)), glm::dvec3(road.centre(row + 1)), fraction);
        const bool isAloft = road.spanOfStep(row).gap || std::ranges::any_of(road.bridges, [row](const RowRange& rows) {
                                 return row >= rows.first && row < rows.last;
                             });
        // Under a bridge, an opening is another road, at about the height of the land beside it.
        section_.push_back(heightAt(place).value_or(isAloft && step > 0 ? section_.back() : place.y));
    }
}

std::optional<double> LandMap::heightAt(const glm::dvec3& place) const {
    const Mesh& ground = track_->ground;
    const glm::dvec2 point = {place.x - track_->origin.x, place.z - track_->origin.z};
    std::optional<double> height;
    visitTrianglesNear({point, point}, [&](const glm::uvec3& triangle) {
        const glm::dvec3 weights = weightsOnPlan(ground, triangle, point);
        if (weights.x >= kEdgeWeight && weights.y >= kEdgeWeight && weights.z >= kEdgeWeight) {
            height = track_->origin.y +
                     glm::dot(weights, glm::dvec3(ground.positions[triangle.x].y, ground.positions[triangle.y].y,
                                                  ground.positions[triangle.z].y));
        }
    });
    return height;
}

std::vector<Structure> structuresOf(const Track& built, const Track& road) {
    std::vector<Structure> structures;
    if (road.spans.size() != built.spans.size()) {
        return structures;
    }
    const auto rowOnRoad = [&](std::size_t row) { return row * road.stepsPerSpan() / built.stepsPerSpan(); };
    for (const StructureKind kind : {StructureKind::Bridge, StructureKind::Tunnel}) {
        for (const RowRange& rows : kind == StructureKind::Bridge ? built.bridges : built.tunnels) {
            if (rowOnRoad(rows.first) < rowOnRoad(rows.last)) {
                structures.push_back({kind, {rowOnRoad(rows.first), rowOnRoad(rows.last)}});
            }
        }
    }
    std::ranges::sort(structures, {}, [](const Structure& structure) { return structure.rows.first; });
    return structures;
}

void LandMap::visitTrianglesNear(const PlanBox& box, const std::function<void(const glm::uvec3&)>& visit) const {
    const Buffer<glm::uvec3>& triangles = track_->ground.triangles;
    std::vector<std::pair<std::size_t, std::size_t>> pending = {{levels_.size() - 1, 0}};
    while (!pending.empty()) {
        const auto [level, run] = pending.back();
        pending.pop_back();
        const std::size_t end =
            std::min((run + 1) * kRunLength, level == 0 ? triangles.size() : levels_[level - 1].size());
        for (std::size_t index = run * kRunLength; index < end; ++index) {
            if (level == 0) {
                visit(triangles[index]);
            } else if (overlap(levels_[level - 1][index], box)) {
                pending.emplace_back(level - 1, index);
            }
        }
    }
}

glm::dvec3 weightsOnPlan(const Mesh& mesh, const glm::uvec3& triangle, const glm::dvec2& point) {
    const auto area = [&](unsigned from, unsigned to) {
        const glm::vec3& a = mesh.positions[from];
        const glm::vec3& b = mesh.positions[to];
        return (a.x - point.x) * (b.z - point.y) - (a.z - point.y) * (b.x - point.x);
    };
    const glm::dvec3 areas = {area(triangle.y, triangle.z), area(triangle.z, triangle.x), area(triangle.x, triangle.y)};
    const double whole = areas.x + areas.y + areas.z;
    return whole != 0.0 ? areas / whole : glm::dvec3(-1.0);
}

} // namespace camber::editor
