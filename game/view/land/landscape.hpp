#pragma once

#include "game/physics/mesh_collider.hpp"
#include "game/view/land/far_woods.hpp"
#include "game/view/land/ground_look.hpp"
#include "game/view/scenery/buildings.hpp"

#include <map>
#include <memory>

namespace camber {

/// All that the view works out from a track's land: its look, its light, and where a camera may go. It never
/// changes, and needs no OpenGL, so any thread may make it.
class Landscape {
public:
    explicit Landscape(std::shared_ptr<const Track> track);

    [[nodiscard]] const std::shared_ptr<const Track>& track() const { return track_; }
    [[nodiscard]] const SceneryLook& scenery() const { return scenery_; }
    [[nodiscard]] const LandLight& light() const { return light_; }
    [[nodiscard]] const GroundLook& ground() const { return ground_; }
    [[nodiscard]] const FarWoods& farWoods() const { return farWoods_; }
    /// The light at each vertex of one of meshesWithRolesOf() the track.
    [[nodiscard]] const std::vector<Shelter>& sheltersOf(const Mesh& mesh) const { return shelters_.at(&mesh); }

    /// Of the land over or under a point, or of the road where that lies in it. None beyond the land's rim.
    [[nodiscard]] std::optional<float> heightAt(const glm::vec3& point) const;
    /// Whether a point is in the open air of a tunnel: over its road and under its lining.
    [[nodiscard]] bool isInTunnel(const glm::vec3& point) const;
    /// m up to the top of a low structure, such as a portal, that the point is inside; none if it is in the open.
    [[nodiscard]] std::optional<float> depthInStructure(const glm::vec3& point) const;
    /// m in a direction of unit length, if the land is within `reach`.
    [[nodiscard]] std::optional<float> distanceToLand(const glm::vec3& point, const glm::vec3& direction,
                                                      float reach) const;
    /// m from a point to the land, a structure, a barrier or a building, in a direction of unit length; `reach` if none
    /// is that near.
    [[nodiscard]] float roomFrom(const glm::vec3& point, const glm::vec3& direction, float reach) const;

private:
    std::shared_ptr<const Track> track_;
    LandLight light_;
    RoadsFinder groundedRoads_;
    SceneryLook scenery_;
    GroundLook ground_;
    FarWoods farWoods_;
    std::map<const Mesh*, std::vector<Shelter>> shelters_;
    MeshCollider land_;
    MeshCollider structures_;
    MeshCollider barriers_;
    Buildings buildings_;
};

/// Null for no track, and for one in the sky.
[[nodiscard]] std::shared_ptr<const Landscape> landscapeOf(const std::shared_ptr<const Track>& track);

} // namespace camber
