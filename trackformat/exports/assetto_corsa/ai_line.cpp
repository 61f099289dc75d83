#include "trackformat/exports/assetto_corsa/parts.hpp"
#include "trackformat/exports/games/nearest_points.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber::assetto {
namespace {

constexpr std::int32_t kAiVersion = 7;
constexpr std::size_t kPointsInCell = 10;
constexpr float kLookupCellMetres = 10.0F;
constexpr float kLookupReachMetres = 350.0F;
/// A vast track gets larger cells, to keep the file under about 45 MB.
constexpr float kMostLookupCells = 1e6F;

void putDetails(std::string& bytes, const LinePoint& point, const LinePoint& next) {
    constexpr double kFullBrake = 9.0;      // m/s²
    constexpr double kCoasting = 0.5;       // m/s² that a car loses with neither pedal.
    constexpr double kStraightRadius = 1e4; // m
    const RaceMark& mark = point.mark;
    const float length = glm::distance(mark.position, next.mark.position);
    const double slowing = (point.speed * point.speed - next.speed * next.speed) / std::max(2.0 * length, 1e-3);
    const double direction = point.curvature > 0.0 ? -1.0 : 1.0;
    const double rightEdgeRaised = std::asin(std::clamp(glm::cross(mark.forward, mark.up).y, -1.0F, 1.0F));
    for (const double value :
         {point.speed, slowing < kCoasting ? 1.0 : 0.0, std::clamp((slowing - kCoasting) / kFullBrake, 0.0, 1.0), 0.0,
          1.0 / std::max(std::abs(point.curvature), 1.0 / kStraightRadius), point.roomLeft, point.roomRight,
          direction * rightEdgeRaised, direction}) {
        put(bytes, static_cast<float>(value));
    }
    put(bytes, mark.up, length, mark.forward, 0.0F, mark.forward.y);
}

void putLookupGrid(std::string& bytes, const DrivingLine& line) {
    Box box;
    for (const LinePoint& point : line.points) {
        box.add(point.mark.position * glm::vec3(1.0F, 0.0F, 1.0F));
    }
    const glm::vec3 reach(kLookupReachMetres, 0.0F, kLookupReachMetres);
    const glm::vec3 low = box.low - reach;
    const glm::vec3 size = box.high + reach - low;
    const float cell = std::max(kLookupCellMetres, std::ceil(std::sqrt(size.x * size.z / kMostLookupCells)));
    const glm::ivec3 cells(glm::ceil(size / cell));
    put(bytes, std::int32_t{1}, low + glm::vec3(cells) * cell, low, static_cast<std::int32_t>(kPointsInCell), cell);
    NearestPoints nearest(line, kPointsInCell);
    putCount(bytes, cells.x);
    for (int column = 0; column < cells.x; ++column) {
        putCount(bytes, cells.z);
        for (int row = 0; row < cells.z; ++row) {
            const std::vector<NearestPoints::Found>& found =
                nearest.to(glm::vec2(low.x, low.z) + (glm::vec2(column, row) + 0.5F) * cell);
            putCount(bytes, found.size());
            for (const NearestPoints::Found& point : found) {
                put(bytes, point.second);
            }
        }
    }
}

} // namespace

std::string formatAiLine(const DrivingLine& line) {
    const std::vector<LinePoint>& points = line.points;
    std::string bytes;
    put(bytes, kAiVersion, static_cast<std::int32_t>(points.size()), std::int32_t{0}, std::int32_t{0});
    for (std::size_t index = 0; index < points.size(); ++index) {
        put(bytes, points[index].mark.position, static_cast<float>(points[index].distance));
        putCount(bytes, index);
    }
    putCount(bytes, points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const std::size_t next = line.closed ? (index + 1) % points.size() : std::min(index + 1, points.size() - 1);
        putDetails(bytes, points[index], points[next]);
    }
    putLookupGrid(bytes, line);
    return bytes;
}

} // namespace camber::assetto
