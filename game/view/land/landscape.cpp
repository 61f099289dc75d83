#include "game/view/land/landscape.hpp"

#include "game/view/land/drawn_meshes.hpp"

#include <glm/geometric.hpp>

namespace camber {
namespace {

constexpr double kAboveAllLandMetres = 20'000.0;
constexpr double kHighestRoofMetres = 10.0;
/// From a centre line; an opening in the land is never wider than the widest road.
constexpr float kOpeningReachMetres = 600.0F;

std::vector<const Mesh*> structuresOf(const Track& track) {
    std::vector<const Mesh*> meshes(track.roadCount());
    for (std::size_t road = 0; road < meshes.size(); ++road) {
        meshes[road] = &track.roadAt(road).structures;
    }
    return meshes;
}

} // namespace

Landscape::Landscape(std::shared_ptr<const Track> track)
    : track_(std::move(track)), light_(*track_), groundedRoads_(*track_, RoadsFinder::Stretches::Grounded),
      scenery_(track_->scenery, &light_),
      ground_(groundLookOf(*track_, light_, groundedRoads_, Canopy(track_->scenery, scenery_))),
      farWoods_(farWoodsOf(*track_, ground_, scenery_)), land_({&track_->ground}), structures_(structuresOf(*track_)),
      barriers_({&track_->barriers}), buildings_(track_->scenery, scenery_) {
    for (const auto& [role, mesh] : meshesWithRolesOf(*track_)) {
        std::vector<Shelter>& shelters = shelters_[mesh];
        shelters.resize(mesh->positions.size());
        for (std::size_t vertex = 0; vertex < shelters.size(); ++vertex) {
            shelters[vertex] = light_.at(mesh->positions[vertex], mesh->normals[vertex]);
        }
    }
}

std::optional<float> Landscape::heightAt(const glm::vec3& point) const {
    const Ray down{{point.x, kAboveAllLandMetres, point.z}, {0.0, -1.0, 0.0}, 2.0 * kAboveAllLandMetres};
    if (const std::optional<TriangleHit> hit = land_.findNearest(down)) {
        return static_cast<float>(kAboveAllLandMetres - hit->distance);
    }
    const std::optional<RoadsFinder::Nearest> road = groundedRoads_.nearestTo(point, kOpeningReachMetres);
    return road ? std::optional(road->place.height) : std::nullopt;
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
    for (const MeshCollider* collider : {&land_, &structures_, &barriers_}) {
        if (const std::optional<TriangleHit> hit = collider->findNearest({point, direction, reach})) {
            reach = static_cast<float>(hit->distance);
        }
    }
    return buildings_.roomFrom(point, direction, reach);
}

std::shared_ptr<const Landscape> landscapeOf(const std::shared_ptr<const Track>& track) {
    return track && track->hasGround() && track->rowCount() > 0 ? std::make_shared<const Landscape>(track) : nullptr;
}

} // namespace camber
