#pragma once

#include "smoother/box_tree.hpp"
#include "smoother/branches/plan.hpp"
#include "trackformat/track.hpp"

#include <vector>

namespace camber::branches {

/// Where a point lies, as seen from the nearest place on the lap's centre line.
struct LapPlace {
    double distance = 0.0;  ///< m along the lap.
    Vec3 centre = {};       ///< That place.
    Vec2 ahead = {};        ///< Unit length.
    double offset = 0.0;    ///< m to the right, in plan.
    double halfWidth = 0.0; ///< m, in plan.
    double above = 0.0;     ///< m over the lap's nearest point across.
    bool gap = false;
};

/// Finds the nearest place on a lap in logarithmic time. The lap must outlive it.
class LapFinder {
public:
    explicit LapFinder(const Track& lap);

    [[nodiscard]] const Track& lap() const { return lap_; }
    [[nodiscard]] LapPlace nearest(const Vec3& point) const;

private:
    struct Nearest {
        double squaredDistance = HUGE_VAL;
        std::size_t step = 0;
        double share = 0.0;
    };

    void search(std::size_t level, std::size_t index, const Vec3& point, Nearest& best) const;

    const Track& lap_;
    BoxTree levels_; ///< Round runs of steps.
};

} // namespace camber::branches
