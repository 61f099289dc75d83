#include "editor/tools/sight.hpp"

#include "editor/document/roadside.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// A ray that is nearer the horizon would send an object out of sight with one pixel's move.
constexpr double kFlattestRaySine = 0.01;
constexpr double kFarthestGroundMetres = 30'000.0;
constexpr double kStepPerMetreOfRange = 0.01;

double roadHeightNear(const BuiltRoad& road, const glm::dvec3& place) {
    return road.pointAt(distanceNearest(road.track(), place)).position.y;
}

std::optional<glm::dvec3> firstLandAlong(const SightLine& ray, const LandMap& land) {
    std::optional<double> height; // The last that was known, which bridges the road's opening in the land.
    double clearance = 0.0;
    double step = 0.0;
    for (double range = 0.0; range < kFarthestGroundMetres; range += step) {
        const glm::dvec3 place = ray.origin + range * ray.direction;
        if (const std::optional<double> here = land.heightAt(place)) {
            height = here;
        }
        if (height && place.y < *height && clearance > 0.0) {
            return place - step * (*height - place.y) / (*height - place.y + clearance) * ray.direction;
        }
        clearance = height ? place.y - *height : 0.0;
        step = std::max(kStepPerMetreOfRange * range, 0.5);
    }
    return std::nullopt;
}

} // namespace

std::optional<glm::dvec3> Sight::placeAt(const QPointF& pixel, double height) const {
    const SightLine ray = rayThrough(pixel);
    const double rise = height - ray.origin.y;
    if (std::abs(ray.direction.y) < kFlattestRaySine || rise * ray.direction.y <= 0.0) {
        return std::nullopt;
    }
    return ray.origin + rise / ray.direction.y * ray.direction;
}

std::optional<glm::dvec3> Sight::groundAt(const QPointF& pixel, const Document& document) const {
    const BuiltRoad& road = document.dressedRoad();
    if (!road.exists()) {
        return std::nullopt;
    }
    const SightLine ray = rayThrough(pixel);
    if (road.land() && flattened(ray.direction) != glm::dvec3(0.0)) {
        return firstLandAlong(ray, *road.land());
    }
    const std::optional<glm::dvec3> guess = placeAt(pixel, road.centre(0).y);
    if (!guess) {
        return std::nullopt;
    }
    const std::optional<double> height = road.land() ? road.land()->heightAt(*guess) : std::nullopt;
    return placeAt(pixel, height ? *height : roadHeightNear(road, *guess));
}

double Sight::metresPerPixelAt(const glm::dvec3& place) const {
    const SightLine beside = rayThrough(pixelOf(place).value_or(QPointF()) + QPointF(1.0, 0.0));
    return glm::length(glm::cross(place - beside.origin, beside.direction));
}

} // namespace camber::editor
