#pragma once

#include "game/physics/mesh_collider.hpp"
#include "game/view/land/ground_look.hpp"

#include <memory>

namespace camber {

/// All that the view works out from a track's land: its look, its light, and where a camera may go. It never
/// changes, and needs no OpenGL, so any thread may make it.
class Landscape {
public:
    /// The light at each vertex of the track's other meshes.
    struct Shelters {
        std::vector<Shelter> road = {};
        std::vector<Shelter> kerbs = {};
        std::vector<Shelter> walls = {};
        std::vector<Shelter> underside = {};
        std::vector<Shelter> structures = {};
    };

    explicit Landscape(std::shared_ptr<const Track> track);

    [[nodiscard]] const LandLight& light() const { return light_; }
    [[nodiscard]] const GroundLook& ground() const { return ground_; }
    [[nodiscard]] const Shelters& shelters() const { return shelters_; }

    /// Of the land over or under a point, or of the road where that lies in it. None beyond the land's rim.
    [[nodiscard]] std::optional<float> heightAt(const glm::vec3& point) const;
    /// Whether a point is in the open air of a tunnel: over its road and under its lining.
    [[nodiscard]] bool isInTunnel(const glm::vec3& point) const;
    /// m up to the top of a low structure, such as a portal, that the point is inside; none if it is in the open.
    [[nodiscard]] std::optional<float> depthInStructure(const glm::vec3& point) const;
    /// m in a direction of unit length, if the land is within `reach`.
    [[nodiscard]] std::optional<float> distanceToLand(const glm::vec3& point, const glm::vec3& direction,
                                                      float reach) const;
    /// m from a point to the land or a structure, in a direction of unit length; `reach` if neither is that near.
    [[nodiscard]] float roomFrom(const glm::vec3& point, const glm::vec3& direction, float reach) const;

private:
    std::shared_ptr<const Track> track_;
    LandLight light_;
    RoadFinder groundedRoad_;
    GroundLook ground_;
    Shelters shelters_;
    MeshCollider land_;
    MeshCollider structures_;
};

/// Null for no track, and for one in the sky.
[[nodiscard]] std::shared_ptr<const Landscape> landscapeOf(const std::shared_ptr<const Track>& track);

} // namespace camber
