#pragma once

#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

namespace camber {

/// The checks look at a span in at most 2^kCheckLevel segments.
inline constexpr int kCheckLevel = 4;

/// A short, straight piece of road, as a car feels it.
struct Segment {
    glm::vec3 start;   ///< m, on the centre line.
    glm::vec3 forward; ///< Unit length.
    glm::vec3 up;      ///< Unit length.
    float length;      ///< m
    float halfWidth;   ///< m
    float bend;        ///< 1/m in the road's plane; positive turns left.
    float sag;         ///< 1/m; positive in a dip or a loop, negative on a crest.
    float twist;       ///< Radians a metre.
    float turned;      ///< Radians that the road has turned, whichever way, since its start.
    float speed;       ///< m/s; the most that a car can have here. Set by planSpeeds().
    std::uint32_t row; ///< Where it starts.
    bool gap;
    bool inStunt; ///< Part of a loop, a corkscrew or a wall ride. Set by markStunts().

    [[nodiscard]] glm::vec3 left() const { return glm::cross(up, forward); }
    [[nodiscard]] glm::vec3 end() const { return start + length * forward; }
};

struct SegmentedRoad {
    Buffer<Segment> segments;
    bool closed = false;
};

/// Cuts the road into segments no shorter than a car can feel, except at a gap's two ends.
[[nodiscard]] SegmentedRoad segmentsOf(const Track& track);

} // namespace camber
