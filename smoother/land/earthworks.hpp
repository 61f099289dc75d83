#pragma once

#include "smoother/land/natural_land.hpp"
#include "smoother/land/runoffs.hpp"

namespace camber::land {

/// The land after the digging: it meets the edges of the road that stands on it, runs on as a run-off, and then rises
/// or falls to the natural land as a cutting or an embankment. It stays under bridges and over tunnels.
class Earthworks {
public:
    /// The arguments must outlive this, and the footings stay as they are.
    Earthworks(const Site& site, const NaturalLand& land, const Runoffs& runoffs);

    [[nodiscard]] double heightAt(const glm::dvec2& point) const; ///< m

    /// The road that stands on the ground.
    [[nodiscard]] const PanelTree& groundedRoad() const { return grounded_; }
    [[nodiscard]] const Runoffs& runoffs() const { return runoffs_; }

private:
    [[nodiscard]] double besideRoad(const glm::dvec2& point, const NearestPoint& road, double natural) const;
    [[nodiscard]] double overTunnels(const glm::dvec2& point, double height, double fromRoad) const;
    [[nodiscard]] double underBridges(const glm::dvec2& point, double height, double fromRoad) const;

    const Site& site_;
    const NaturalLand& land_;
    const Runoffs& runoffs_;
    PanelTree grounded_;
    PanelTree tunnels_;
    PanelTree aloft_; ///< Bridges and gaps.
    HeightBlend verges_;
};

} // namespace camber::land
