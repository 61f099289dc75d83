#include "game/view/land/land_light.hpp"

#include "game/physics/ray.hpp"
#include "game/view/scene/daylight.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kSunRayLiftMetres = 0.4F; ///< Keeps a surface out of its own shadow.
constexpr double kLongestShadowMetres = 3000.0;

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
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        for (const auto& [first, last] : piecesOf(road, road.bridges)) {
            if (!road.spanOfStep(first).gap) {
                addTriangle(mesh, {road.left(first), road.right(first), road.right(last)});
                addTriangle(mesh, {road.left(first), road.right(last), road.left(last)});
            }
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

LandLight::LandLight(const Track& track) : casters_(castersOf(track)) {
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        if (!track.roadAt(road).tunnels.empty()) {
            tunnels_.emplace_back(track, road);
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

std::optional<float> LandLight::heightInTunnel(const glm::vec3& point) const {
    for (const TunnelLight& tunnels : tunnels_) {
        if (const std::optional<float> height = tunnels.heightInTunnel(point)) {
            return height;
        }
    }
    return std::nullopt;
}

Shelter LandLight::at(const glm::vec3& point, const glm::vec3& normal) const {
    Shelter shelter;
    for (const TunnelLight& tunnels : tunnels_) {
        shelter = tunnels.at(point).value_or(shelter);
    }
    shelter.sun *= isSunlit(point + kSunRayLiftMetres * normal) ? 1.0F : 0.0F;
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
