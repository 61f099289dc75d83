#pragma once

#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {

/// The checks look at a span in at most 2^kCheckLevel steps.
inline constexpr int kCheckLevel = 4;

/// They look at every so many rows.
[[nodiscard]] inline std::size_t checkStride(const Track& track) {
    return std::size_t{1} << static_cast<unsigned>(std::max(0, track.level - kCheckLevel));
}

/// A car's wheels bridge whatever is shorter.
inline constexpr double kShortestSegmentMetres = 2.0;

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
    std::uint32_t row; ///< Where it starts.
    Surface surface;
    bool leftWall;
    bool rightWall;
    bool gap;
    bool inStunt; ///< Part of a loop, a corkscrew or a wall ride. Set by markStunts().

    [[nodiscard]] glm::vec3 left() const { return glm::cross(up, forward); }
    [[nodiscard]] glm::vec3 end() const { return start + length * forward; }
};

struct SegmentedRoad {
    Buffer<Segment> segments;
    bool closed = false;
};

/// m/s² down the bank or off the road that tyres with this grip cannot supply, at the best speed up to `maxSpeed`.
[[nodiscard]] float unheldAcceleration(const Segment& segment, float maxSpeed, float grip);

/// How far a car is carried from its line while the tyres cannot hold it.
struct Drift {
    float speed = 0.0F; ///< m/s
    float metres = 0.0F;

    /// Starts afresh once they hold.
    void add(float unheld, float seconds) {
        metres = unheld > 0.0F ? metres + seconds * (speed + 0.5F * unheld * seconds) : 0.0F;
        speed = unheld > 0.0F ? speed + unheld * seconds : 0.0F;
    }
};

/// Cuts the road into segments no shorter than a car can feel, except at a gap's two ends and before a long step.
[[nodiscard]] SegmentedRoad segmentsOf(const Track& track);

} // namespace camber
