#pragma once

#include "smoother/fit/cleaning/receiver.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <vector>

namespace camber {

/// A point of a recording, seen from above.
struct Fix {
    glm::dvec2 place = {0.0, 0.0}; ///< m
    double seconds = 0.0;          ///< Since the recording began.
};

/// For each fix, the station of a lap at which it was most likely taken, or none if the car was off the lap. The car
/// goes forwards and the error changes slowly, which tells apart stretches that are nearer than the error is large.
/// The stations are `spacing` metres apart. Takes linear time.
[[nodiscard]] std::vector<std::optional<std::size_t>> matchToLap(std::span<const Fix> fixes,
                                                                 std::span<const glm::dvec2> stations, double spacing,
                                                                 const ReceiverError& error);

} // namespace camber
