#pragma once

#include "smoother/branches/plan.hpp"
#include "trackformat/track.hpp"

#include <vector>

namespace camber::branches {

/// A stretch of one of the lap's edges, facet by facet, and the surface that carries the lap on beyond it. Its
/// distances are metres along the lap, and run on past a closed lap's start line in either direction.
class LapEdge {
public:
    struct Point {
        Vec3 position = {};
        Vec3 normal = {};
        Vec3 outward = {}; ///< Along the lap's row; unit length.
        double distance = 0.0;
        Vec3 normalRate = {};   ///< 1/m: how the normal changes outward, as it does where the lap twists.
        bool isKink = false;    ///< One of the lap's own vertices, where the edge changes direction.
        bool isJoinable = true; ///< From here to the next point: upright road, and no hairpin's inside.
    };

    /// The nearest place on the edge, in plan.
    struct Foot {
        Vec3 position = {};
        Vec2 ahead = {}; ///< The facet's direction; unit length.
        double distance = 0.0;
        double clearance = 0.0; ///< m outside the lap; negative on it.
    };

    struct Level {
        double height = 0.0;
        Vec3 normal = {};
    };

    /// Stops at an open road's ends.
    LapEdge(const Track& lap, std::size_t side, double from, double to);

    [[nodiscard]] std::size_t side() const { return side_; }
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] bool isJoinable(double from, double to) const;

    [[nodiscard]] Foot footAt(double distance) const;
    [[nodiscard]] Foot footOf(const Vec2& point) const;
    /// The lap's plane, carried on sideways. It meets the facets exactly, and is the smoother the further from them.
    [[nodiscard]] Level levelAt(const Vec2& point) const;

private:
    void addStep(const Track& lap, std::size_t step, double lapsBefore, double from, double to);
    [[nodiscard]] double shareNearest(std::size_t piece, const Vec2& point) const;
    [[nodiscard]] Foot footOn(std::size_t piece, double share) const;

    std::size_t side_;
    std::vector<Point> points_;
};

} // namespace camber::branches
