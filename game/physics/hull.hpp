#pragma once

#include "game/physics/pose.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace camber {

/// So that a time step needs no memory of its own, a hull has at most this many points.
inline constexpr std::size_t kMaxHullPoints = 64;
inline constexpr std::size_t kMaxHullEdges = 3 * kMaxHullPoints;
inline constexpr std::size_t kMaxHullFaces = 2 * kMaxHullPoints;

struct HullFace {
    Vec3 normal = {0.0, 1.0, 0.0};         ///< Unit length, outward.
    double offset = 0.0;                   ///< m; the plane is dot(normal, point) = offset.
    std::vector<std::size_t> corners = {}; ///< Into Hull::points, counter-clockwise seen from outside.

    /// m; negative behind the face.
    [[nodiscard]] double heightOf(const Vec3& point) const { return glm::dot(normal, point) - offset; }
};

struct HullEdge {
    std::array<std::size_t, 2> ends = {};  ///< Into Hull::points.
    std::array<std::size_t, 2> faces = {}; ///< Into Hull::faces: the two that meet here.
};

/// The piece of a segment that lies inside a hull.
struct ClippedSegment {
    std::array<Vec3, 2> ends = {};
    std::array<std::optional<std::size_t>, 2> faces = {}; ///< That it passes through; none for an end that is inside.
};

/// A convex shape in a car's own frame, in metres.
struct Hull {
    std::vector<Vec3> points = {};
    std::vector<HullEdge> edges = {};
    std::vector<HullFace> faces = {};
    double radius = 0.0;        ///< m, from the origin to the farthest point.
    Vec3 low = {0.0, 0.0, 0.0}; ///< The corners of the box around it.
    Vec3 high = {0.0, 0.0, 0.0};

    /// Against the hull grown by `margin` metres.
    [[nodiscard]] std::optional<ClippedSegment> clip(const Vec3& from, const Vec3& to, double margin) const;
    /// The face that a point is farthest outside of, or least behind.
    [[nodiscard]] std::size_t faceNearest(const Vec3& point) const;
};

/// Each face lists its corners counter-clockwise seen from outside.
[[nodiscard]] Hull makeHull(std::vector<Vec3> points, const std::vector<std::vector<std::size_t>>& faces);
[[nodiscard]] Hull boxHull(const Vec3& low, const Vec3& high);

} // namespace camber
