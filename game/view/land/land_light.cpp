#include "game/view/land/land_light.hpp"

#include "game/physics/ray.hpp"
#include "game/view/scene/daylight.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kSunRayLiftMetres = 0.4F; ///< Keeps a surface out of its own shadow.
constexpr double kLongestShadowMetres = 3000.0;

// A tunnel's inside, from its road, with a little to spare.
constexpr float kTunnelSideMetres = 1.6F;
constexpr float kTunnelRoofMetres = 6.3F;
constexpr float kTunnelFloorMetres = -1.0F;

// How far into a tunnel the sun reaches, and the sky.
constexpr double kSunReachMetres = 3.0;
constexpr double kSkyReachMetres = 22.0;

constexpr double kLampPartsMetres = 2.0; ///< Triangles nearer than this along the road belong to one lamp.
constexpr float kSpreadOnRoad = 0.62F;
constexpr float kSpreadOnRoof = 0.4F;

void addTriangle(Mesh& mesh, const std::array<glm::vec3, 3>& corners) {
    mesh.triangles.push_back(glm::uvec3(0, 1, 2) + static_cast<unsigned>(mesh.positions.size()));
    mesh.positions.insert(mesh.positions.end(), corners.begin(), corners.end());
}

/// Bridges' decks, and land that is turned from the sun. No other land can cast a shadow, so most tracks have few.
TriangleTree castersOf(const Track& track) {
    Mesh mesh;
    const Buffer<glm::vec3>& positions = track.ground.positions;
    for (const glm::uvec3& triangle : track.ground.triangles) {
        const std::array<glm::vec3, 3> corners = {positions[triangle.x], positions[triangle.y], positions[triangle.z]};
        if (glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), kSunDirection) < 0.0F) {
            addTriangle(mesh, corners);
        }
    }
    for (const auto& [first, last] : piecesOf(track, track.bridges)) {
        if (!track.spanOfStep(first).gap) {
            addTriangle(mesh, {track.left(first), track.right(first), track.right(last)});
            addTriangle(mesh, {track.left(first), track.right(last), track.left(last)});
        }
    }
    mesh.parts.push_back({Material::Rock, 0, mesh.triangles.size()});
    return TriangleTree(std::array<const Mesh*, 1>{&mesh});
}

/// Möller and Trumbore's test.
bool hidesSun(const StaticTriangle& triangle, const glm::vec3& point) {
    const glm::vec3 first = triangle.corners[1] - triangle.corners[0];
    const glm::vec3 second = triangle.corners[2] - triangle.corners[0];
    const glm::vec3 offset = point - triangle.corners[0];
    const glm::vec3 across = glm::cross(kSunDirection, second);
    const glm::vec3 along = glm::cross(offset, first);
    const glm::vec3 hit = glm::vec3(glm::dot(offset, across), glm::dot(kSunDirection, along), glm::dot(second, along)) /
                          glm::dot(first, across);
    return hit.x >= 0.0F && hit.y >= 0.0F && hit.x + hit.y <= 1.0F && hit.z > 0.0F;
}

} // namespace

LandLight::LandLight(const Track& track)
    : track_(track), casters_(castersOf(track)), tunnels_(track, track.tunnels, RoadFinder::Measure::InSpace) {
    for (const RowRange& tunnel : track.tunnels) {
        portals_.insert(portals_.end(), {track.distances[tunnel.first], track.distances[tunnel.last]});
        for (std::size_t row = tunnel.first; row <= tunnel.last; ++row) {
            tunnelReach_ = std::max(tunnelReach_, glm::distance(track.left(row), track.right(row)) + kTunnelRoofMetres);
        }
    }
    if (track.closed && !portals_.empty() && portals_.front() == 0.0 && portals_.back() == track.length()) {
        portals_.pop_back();
        portals_.erase(portals_.begin());
        if (!portals_.empty()) {
            wrapsBefore_ = portals_.front();
            portals_.push_back(wrapsBefore_ + track.length());
        }
    }
    findLamps();
}

void LandLight::findLamps() {
    const Mesh& mesh = track_.structures;
    std::vector<double> places;
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t index = 0; part.material == Material::Lamp && index < part.triangleCount; ++index) {
            const glm::uvec3& corners = mesh.triangles[part.firstTriangle + index];
            const glm::vec3 sum = mesh.positions[corners.x] + mesh.positions[corners.y] + mesh.positions[corners.z];
            if (const std::optional<RoadFinder::Nearest> place = placeInTunnel(sum / 3.0F)) {
                places.push_back(place->distance);
            }
        }
    }
    std::ranges::sort(places);
    for (std::size_t first = 0, last = 0; last < places.size(); ++last) {
        if (last + 1 == places.size() || places[last + 1] - places[last] > kLampPartsMetres) {
            lamps_.push_back((places[first] + places[last]) / 2.0);
            first = last + 1;
        }
    }
}

bool LandLight::isSunlit(const glm::vec3& point) const {
    const RayBoxTest ray({point, kSunDirection, kLongestShadowMetres});
    bool lit = true;
    casters_.search([&](const Box& box) { return lit && ray.mayEnter(box, kLongestShadowMetres); },
                    [&](const StaticTriangle& triangle) { lit = !hidesSun(triangle, point); });
    return lit;
}

std::optional<RoadFinder::Nearest> LandLight::placeInTunnel(const glm::vec3& point) const {
    std::optional<RoadFinder::Nearest> place = tunnels_.nearestTo(point, tunnelReach_);
    if (!place || place->fromEdge > kTunnelSideMetres || point.y > place->height + kTunnelRoofMetres ||
        point.y < place->height + kTunnelFloorMetres) {
        return std::nullopt;
    }
    place->distance += place->distance <= wrapsBefore_ ? track_.length() : 0.0;
    return place;
}

std::optional<float> LandLight::heightInTunnel(const glm::vec3& point) const {
    const std::optional<RoadFinder::Nearest> place = placeInTunnel(point);
    return place ? std::optional(point.y - place->height) : std::nullopt;
}

Shelter LandLight::at(const glm::vec3& point, const glm::vec3& normal) const {
    Shelter shelter{.sun = isSunlit(point + kSunRayLiftMetres * normal) ? 1.0F : 0.0F};
    const std::optional<RoadFinder::Nearest> place = placeInTunnel(point);
    if (!place) {
        return shelter;
    }
    double depth = kSkyReachMetres;
    for (const double portal : portals_) {
        depth = std::min(depth, std::abs(portal - place->distance));
    }
    shelter.sun *= static_cast<float>(1.0 - glm::smoothstep(0.0, kSunReachMetres, depth));
    shelter.indoors = static_cast<float>(1.0 - squared(1.0 - depth / kSkyReachMetres));
    shelter.lampSpread = glm::mix(kSpreadOnRoad, kSpreadOnRoof, (point.y - place->height) / kTunnelRoofMetres);
    const auto next = std::ranges::upper_bound(lamps_, place->distance);
    shelter.lampPhase = static_cast<float>(std::max<std::ptrdiff_t>(next - lamps_.begin(), 1));
    if (next != lamps_.begin() && next != lamps_.end()) {
        shelter.lampPhase += static_cast<float>((place->distance - *(next - 1)) / (*next - *(next - 1)));
    }
    return shelter;
}

Shelter LandLight::round(const glm::vec3& middle) const {
    const std::array<glm::vec3, 4> offsets = {{{2, 1, 0}, {-2, 1, 0}, {0, 1, 2}, {0, 1, -2}}};
    Shelter shelter = at(middle, {0.0F, 1.0F, 0.0F});
    if (shelter.indoors == 0.0F) {
        for (const glm::vec3& offset : offsets) {
            shelter.sun += isSunlit(middle + offset) ? 1.0F : 0.0F;
        }
        shelter.sun /= offsets.size() + 1;
    }
    return shelter;
}

} // namespace camber
