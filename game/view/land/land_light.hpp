#pragma once

#include "game/physics/triangle_tree.hpp"
#include "game/view/land/tunnel_light.hpp"

namespace camber {

/// Where the sun reaches on a track with land, and where the lamps of its tunnels take over.
class LandLight {
public:
    /// The track must outlive it.
    explicit LandLight(const Track& track);

    [[nodiscard]] bool hasTunnels() const { return !tunnels_.empty(); }
    [[nodiscard]] bool isSunlit(const glm::vec3& point) const;
    /// m over a tunnel's road, if the point is inside it or in its lining.
    [[nodiscard]] std::optional<float> heightInTunnel(const glm::vec3& point) const;
    /// `normal` is that of the surface that the point is on.
    [[nodiscard]] Shelter at(const glm::vec3& point, const glm::vec3& normal) const;
    /// For a whole thing of about a car's size, which passes into a shadow by degrees.
    [[nodiscard]] Shelter round(const glm::vec3& middle) const;

private:
    TriangleTree casters_;
    std::vector<TunnelLight> tunnels_; ///< Of each road that has any.
};

} // namespace camber
