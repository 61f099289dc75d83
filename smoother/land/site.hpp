#pragma once

#include "smoother/land/panels.hpp"
#include "smoother/smooth.hpp"

#include <functional>
#include <span>

namespace camber::land {

/// What carries the road.
enum class Footing : std::uint8_t { Ground, Bridge, Tunnel, Gap };

/// A finished road that is to get land. Everything here is in the track's coordinates.
class Site {
public:
    /// The arguments must outlive this. At first, all road stands on the ground.
    Site(const Layout& layout, const SmoothedRoad& road);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Track& track() const { return road_.track; } ///< The lap.
    [[nodiscard]] const Panels& panels() const { return panels_; }

    [[nodiscard]] const Track& roadOf(std::size_t panel) const { return track().roadAt(panels_[panel].road); }
    [[nodiscard]] const Span& spanOf(std::size_t panel) const {
        return roadOf(panel).spanOfStep(panels_[panel].firstStep);
    }
    [[nodiscard]] bool hasWall(std::size_t panel, std::size_t side) const {
        return side == kLeftSide ? spanOf(panel).hasLeftWall() : spanOf(panel).hasRightWall();
    }
    [[nodiscard]] bool isPitLane(std::size_t panel) const {
        return panels_[panel].road != 0 && track().branches[panels_[panel].road - 1].kind == BranchKind::Pit;
    }

    /// The corner whose span holds a panel.
    [[nodiscard]] const Corner& cornerOf(std::size_t panel) const;
    [[nodiscard]] Place placeOf(std::size_t panel) const;
    /// That corner, for messages: "corner 3", or "corner 3 of the branch ...".
    [[nodiscard]] std::string cornerNameOf(std::size_t panel) const;
    [[nodiscard]] Roadside sideOf(std::size_t panel, std::size_t side) const {
        return layout_.sideFrom(cornerOf(panel), side);
    }

    [[nodiscard]] Footing footingOf(std::size_t panel) const {
        return footings_[panels_[panel].road][panels_[panel].firstStep];
    }
    /// Of the next panel, if `direction` is 1, or the one before, if it is -1. Past an open end it is Gap.
    [[nodiscard]] Footing footingBeside(std::size_t panel, int direction) const;
    /// A step has one footing, so this sets that of the other panels in its step too.
    void setFooting(std::size_t panel, Footing footing);

    /// Each longest run of panels that pass the test, in driving order. On a lap, one may cross the start.
    [[nodiscard]] std::vector<std::vector<std::size_t>> runsOf(const std::function<bool(std::size_t)>& includes) const;
    [[nodiscard]] std::vector<std::vector<std::size_t>> runsOf(Footing footing) const;
    [[nodiscard]] double lengthOf(std::span<const std::size_t> run) const; ///< m
    [[nodiscard]] std::vector<RowRange> rowsOn(std::size_t road, Footing footing) const;

    /// m; how far under a bridge or a gap the land must stay.
    [[nodiscard]] double clearanceUnder(std::size_t panel) const { return clearances_[panel]; }
    void setClearanceUnder(std::size_t panel, double metres) { clearances_[panel] = metres; }

private:
    [[nodiscard]] std::size_t cornerIndexOf(std::size_t panel) const;

    const Layout& layout_;
    const SmoothedRoad& road_;
    Panels panels_;
    std::vector<std::vector<Footing>> footings_; ///< For each step of each road.
    std::vector<double> clearances_;
};

/// Beside the road, the land keeps the road's own level and bank for this far, whatever else is near.
inline constexpr double kShoulderMetres = 1.0;
/// A parapet's end flares out this far from the road's edge, and the barrier meets it there.
inline constexpr double kParapetFlareOutMetres = 0.8;
/// A tunnel's walls stand at the shoulders' far sides. From the road to its roof, and to the land over it:
inline constexpr double kTunnelHeightMetres = 5.8;
inline constexpr double kTunnelCoverMetres = 6.6;
/// From the road's edge to the outside of a tunnel's wall.
inline constexpr double kTunnelSideMetres = kShoulderMetres + 0.3;
/// The land closes over a tunnel this far in from its mouth. The portal hides the opening up to there.
inline constexpr double kTunnelMouthMetres = 1.2;

} // namespace camber::land
