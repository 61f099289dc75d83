#include "game/view/land/landscape.hpp"

#include <glm/geometric.hpp>

namespace camber {
namespace {

constexpr double kAboveAllLandMetres = 20'000.0;
constexpr double kHighestRoofMetres = 10.0;
/// From a centre line; an opening in the land is never wider than the widest road.
constexpr float kOpeningReachMetres = 600.0F;

std::vector<Shelter> sheltersOf(const Mesh& mesh, const LandLight& light) {
    std::vector<Shelter> shelters(mesh.positions.size());
    for (std::size_t vertex = 0; vertex < shelters.size(); ++vertex) {
        shelters[vertex] = light.at(mesh.positions[vertex], mesh.normals[vertex]);
    }
    return shelters;
}

} // namespace

Landscape::Landscape(std::shared_ptr<const Track> track)
    : track_(std::move(track)), light_(*track_),
      groundedRoad_(*track_, groundedStretchesOf(*track_), RoadFinder::Measure::InPlan),
      ground_(groundLookOf(*track_, light_, groundedRoad_)), shelters_{sheltersOf(track_->road, light_),
                                                                       sheltersOf(track_->kerbs, light_),
                                                                       sheltersOf(track_->walls, light_),
                                                                       sheltersOf(track_->underside, light_),
                                                                       sheltersOf(track_->structures, light_)},
      land_({&track_->ground}), structures_({&track_->structures}) {}

std::optional<float> Landscape::heightAt(const glm::vec3& point) const {
    const Ray down{{point.x, kAboveAllLandMetres, point.z}, {0.0, -1.0, 0.0}, 2.0 * kAboveAllLandMetres};
    if (const std::optional<TriangleHit> hit = land_.findNearest(down)) {
        return static_cast<float>(kAboveAllLandMetres - hit->distance);
    }
    const std::optional<RoadFinder::Nearest> road = groundedRoad_.nearestTo(point, kOpeningReachMetres);
    return road ? std::optional(road->height) : std::nullopt;
}

bool Landscape::isInTunnel(const glm::vec3& point) const {
    const std::optional<float> height = light_.heightInTunnel(point);
    return height && *height > 0.0F && structures_.findNearest({point, {0.0, 1.0, 0.0}, kHighestRoofMetres});
}

std::optional<float> Landscape::depthInStructure(const glm::vec3& point) const {
    const std::optional<TriangleHit> hit = structures_.findNearest({point, {0.0, 1.0, 0.0}, kHighestRoofMetres});
    if (!hit) {
        return std::nullopt;
    }
    const auto& [a, b, c] = hit->triangle->corners;
    return glm::cross(b - a, c - a).y > 0.0F ? std::optional(static_cast<float>(hit->distance)) : std::nullopt;
}

std::optional<float> Landscape::distanceToLand(const glm::vec3& point, const glm::vec3& direction, float reach) const {
    const std::optional<TriangleHit> hit = land_.findNearest({point, direction, reach});
    return hit ? std::optional(static_cast<float>(hit->distance)) : std::nullopt;
}

float Landscape::roomFrom(const glm::vec3& point, const glm::vec3& direction, float reach) const {
    const float toLand = distanceToLand(point, direction, reach).value_or(reach);
    const std::optional<TriangleHit> hit = structures_.findNearest({point, direction, toLand});
    return hit ? static_cast<float>(hit->distance) : toLand;
}

std::shared_ptr<const Landscape> landscapeOf(const std::shared_ptr<const Track>& track) {
    return track && track->hasGround() && track->rowCount() > 0 ? std::make_shared<const Landscape>(track) : nullptr;
}

} // namespace camber
