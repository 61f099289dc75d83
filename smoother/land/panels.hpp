#pragma once

#include "trackformat/from_above.hpp"
#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

namespace camber::land {

/// A line across the road: a row, or a blend of two.
struct Transect {
    std::array<glm::dvec3, 2> edges; ///< m; left and right.
    glm::dvec3 centre;               ///< m
    glm::dvec3 up;

    /// Level and of unit length: the way from the centre to an edge.
    [[nodiscard]] glm::dvec3 outward(std::size_t side) const;
    /// Metres that the road rises in a metre toward an edge.
    [[nodiscard]] double crossfall(std::size_t side) const;
    /// Level with an edge, and this many metres beyond it.
    [[nodiscard]] glm::dvec3 beyond(std::size_t side, double metres) const {
        return edges[side] + metres * outward(side);
    }
};

[[nodiscard]] Transect transectAt(const Track& track, std::size_t row);
[[nodiscard]] Transect transectBetween(const Transect& from, const Transect& to, double share);

/// The point of a panel that is nearest to another, as seen from above.
struct NearestPoint {
    double distance = 0.0;  ///< m; 0 over or under the panel.
    double height = 0.0;    ///< m
    double crossfall = 0.0; ///< Of the road toward the other point.
    bool isOnSide = false;  ///< On the left or right edge, and not at an end or within.
    std::size_t panel = 0;  ///< Set by PanelTree.
    std::size_t side = 0;   ///< The nearer of the two.
    double share = 0.0;     ///< Of the way along that side.
};

/// A few metres of road: several short steps, or a part of a long one. So the land is much the same at every level.
struct Panel {
    static constexpr double kMinUprightness = 0.3;

    std::array<Transect, 2> ends;
    std::size_t firstStep = 0;
    std::size_t endStep = 0; ///< One past the last.
    double distance = 0.0;   ///< m along the road to its start.
    double length = 0.0;     ///< m
    double turned = 0.0;     ///< Radians that the road has turned since its start, whichever way.
    std::size_t road = 0;    ///< As in Track::roadAt().
    /// On a branch, where it overlaps the lap: the side that does not lie on the lap.
    std::optional<std::size_t> joinSide = {};

    [[nodiscard]] bool showsSide(std::size_t side) const { return joinSide.value_or(side) == side; }

    [[nodiscard]] glm::dvec3 middle() const { return (ends[0].centre + ends[1].centre) / 2.0; }
    /// The upward part of the road's normal: 1 on the level, 0 on a wall, -1 upside down.
    [[nodiscard]] double uprightness() const { return std::min(ends[0].up.y, ends[1].up.y); }
    /// Within about 70° of level. Steeper road has no clear outline from above, nor one height at a point.
    [[nodiscard]] bool isUpright() const { return uprightness() > kMinUprightness; }
    [[nodiscard]] double lowestHeight() const {
        return std::min({ends[0].edges[0].y, ends[0].edges[1].y, ends[1].edges[0].y, ends[1].edges[1].y});
    }
    [[nodiscard]] NearestPoint nearestTo(const glm::dvec2& point) const;
};

inline constexpr double kLongestPanelMetres = 5.0;
/// In a bend, the road's edge lies less than this beyond the straight side of its panel.
inline constexpr double kPanelBulgeMetres = 0.3;

/// The panels of a branch that overlap the lap, and those of the lap that they lie on.
struct JoinedPanels {
    std::vector<std::size_t> ofBranch;
    std::vector<std::size_t> ofLap;
};

/// The lap and then each branch as panels, gaps included, in driving order. None runs past a corner or a nose.
class Panels {
public:
    explicit Panels(const Track& track);

    [[nodiscard]] std::size_t size() const { return panels_.size(); }
    [[nodiscard]] const Panel& operator[](std::size_t index) const { return panels_[index]; }

    /// The next panel, if `direction` is 1, or the one before, if it is -1; none past an open end.
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t index, int direction) const;

    /// Whether the road between two panels is too short and straight for them to be in each other's way.
    [[nodiscard]] bool areOneStretch(std::size_t first, std::size_t second) const;

    /// m along the road from the start of one panel to another's, the short way round; infinite on different roads.
    [[nodiscard]] double metresBetween(std::size_t first, std::size_t second) const;

    [[nodiscard]] std::vector<std::size_t> ofRoad(std::size_t road) const;
    [[nodiscard]] const std::vector<JoinedPanels>& joins() const { return joins_; }
    /// Whether one is a branch's where it lies on the lap, and the other is the lap's there or close by.
    [[nodiscard]] bool overlapInJoin(std::size_t first, std::size_t second) const;

    /// Calls carry(from, to, metres) for each two neighbours, forward along each road and then backward, when `metres`
    /// is negative. A lap is gone round twice each way, so that what is carried crosses its start.
    void sweep(const std::function<void(std::size_t, std::size_t, double)>& carry) const;

    /// Moves one side of a panel outward by so many metres at each end.
    void widen(std::size_t index, std::size_t side, const std::array<double, 2>& metres);

private:
    void addRoad(const Track& track, std::size_t index, const Branch* branch);
    void addJoin(const Branch& branch, std::size_t road, bool isExit);

    std::vector<Panel> panels_;
    std::vector<std::size_t> firstOfRoad_; ///< And one past the last road's last.
    std::vector<JoinedPanels> joins_;
    bool closed_;
    double length_; ///< m, of the lap.
};

} // namespace camber::land
