#include "game/view/land/tunnel_light.hpp"

#include "game/physics/pose.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {
namespace {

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

} // namespace

TunnelLight::TunnelLight(const Track& track, std::size_t road)
    : road_(track.roadAt(road)), tunnels_(road_, road_.tunnels, RoadFinder::Measure::InSpace) {
    for (const RowRange& tunnel : road_.tunnels) {
        portals_.insert(portals_.end(), {road_.distances[tunnel.first], road_.distances[tunnel.last]});
        for (std::size_t row = tunnel.first; row <= tunnel.last; ++row) {
            tunnelReach_ = std::max(tunnelReach_, glm::distance(road_.left(row), road_.right(row)) + kTunnelRoofMetres);
        }
    }
    if (road_.closed && !portals_.empty() && portals_.front() == 0.0 && portals_.back() == road_.length()) {
        portals_.pop_back();
        portals_.erase(portals_.begin());
        if (!portals_.empty()) {
            wrapsBefore_ = portals_.front();
            portals_.push_back(wrapsBefore_ + road_.length());
        }
    }
    addLampsOf(track.structures);
    if (road > 0) {
        addLampsOf(road_.structures);
    }
    std::ranges::sort(lamps_);
}

void TunnelLight::addLampsOf(const Mesh& mesh) {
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

std::optional<RoadFinder::Nearest> TunnelLight::placeInTunnel(const glm::vec3& point) const {
    std::optional<RoadFinder::Nearest> place = tunnels_.nearestTo(point, tunnelReach_);
    if (!place || place->fromEdge > kTunnelSideMetres || point.y > place->height + kTunnelRoofMetres ||
        point.y < place->height + kTunnelFloorMetres) {
        return std::nullopt;
    }
    place->distance += place->distance <= wrapsBefore_ ? road_.length() : 0.0;
    return place;
}

std::optional<float> TunnelLight::heightInTunnel(const glm::vec3& point) const {
    const std::optional<RoadFinder::Nearest> place = placeInTunnel(point);
    return place ? std::optional(point.y - place->height) : std::nullopt;
}

std::optional<Shelter> TunnelLight::at(const glm::vec3& point) const {
    const std::optional<RoadFinder::Nearest> place = placeInTunnel(point);
    if (!place) {
        return std::nullopt;
    }
    double depth = kSkyReachMetres;
    for (const double portal : portals_) {
        depth = std::min(depth, std::abs(portal - place->distance));
    }
    Shelter shelter;
    shelter.sun = static_cast<float>(1.0 - glm::smoothstep(0.0, kSunReachMetres, depth));
    shelter.indoors = static_cast<float>(1.0 - squared(1.0 - depth / kSkyReachMetres));
    shelter.lampSpread = glm::mix(kSpreadOnRoad, kSpreadOnRoof, (point.y - place->height) / kTunnelRoofMetres);
    const auto next = std::ranges::upper_bound(lamps_, place->distance);
    shelter.lampPhase = static_cast<float>(std::max<std::ptrdiff_t>(next - lamps_.begin(), 1));
    if (next != lamps_.begin() && next != lamps_.end()) {
        shelter.lampPhase += static_cast<float>((place->distance - *(next - 1)) / (*next - *(next - 1)));
    }
    return shelter;
}

} // namespace camber
