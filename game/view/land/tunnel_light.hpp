#pragma once

#include "game/view/land/road_finder.hpp"

namespace camber {

/// The light at one point, as the shaders take it.
struct Shelter {
    float sun = 1.0F;        ///< 0 in the shadow of the land or of a bridge.
    float indoors = 0.0F;    ///< 1 deep in a tunnel.
    float lampPhase = 0.0F;  ///< Whole abreast of each of a tunnel's lamps.
    float lampSpread = 1.0F; ///< The half-length of a lamp's pool of light, in spaces between lamps.
};

/// Where the lamps of one road's tunnels take over from the day.
class TunnelLight {
public:
    /// The track must outlive it. `road` is as in Track::roadAt().
    TunnelLight(const Track& track, std::size_t road);

    /// m over a tunnel's road, if the point is inside it or in its lining.
    [[nodiscard]] std::optional<float> heightInTunnel(const glm::vec3& point) const;
    /// None outside the tunnels. Its `sun` is the share that gets in at the portal.
    [[nodiscard]] std::optional<Shelter> at(const glm::vec3& point) const;

private:
    /// Its `distance` runs on past the start of a lap, in a tunnel that crosses it.
    [[nodiscard]] std::optional<RoadFinder::Nearest> placeInTunnel(const glm::vec3& point) const;
    void addLampsOf(const Mesh& mesh);

    const Track& road_;
    RoadFinder tunnels_;
    float tunnelReach_ = 0.0F;    ///< m from a centre line to the furthest of its lining.
    double wrapsBefore_ = -1.0;   ///< m; the end of a tunnel that crosses the start.
    std::vector<double> portals_; ///< m along the road, in order, as are the lamps.
    std::vector<double> lamps_;
};

} // namespace camber
