#pragma once

#include "smoother/mesher/road_curve.hpp"

#include <glm/geometric.hpp>

namespace camber::mesher {

/// Work is handed to threads in chunks of this many rows. Smaller tracks start none.
inline constexpr std::size_t kRowsPerChunk = 8192;

/// The road's cross-section at one place.
struct Row {
    glm::vec3 centre;  ///< m
    glm::vec3 tangent; ///< Unit; the way ahead.
    glm::vec3 bending; ///< 1/m; how the tangent changes along the road.
    glm::vec3 right;   ///< Unit; set by orientRows().
    float halfWidth;   ///< m
    float bank;        ///< Radians
    float twist;       ///< Radians a metre; positive while the right edge rises. orientRows() adds the frame's own.

    [[nodiscard]] glm::vec3 up() const { return glm::cross(right, tangent); }
    /// 1/m, in the road's own plane; positive to the right.
    [[nodiscard]] float curvature() const { return glm::dot(bending, right); }
};

/// 2^level rows for each span, and one to end on, which on a closed track repeats the first. Throws Error.
[[nodiscard]] Buffer<Row> placeRows(const RoadCurve& curve, int level, unsigned threads);

/// The error for a road that twists by 90° or more in one step after corner k.
[[nodiscard]] Error twistError(const KeptCorners& corners, std::size_t k);

} // namespace camber::mesher
