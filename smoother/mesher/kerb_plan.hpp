#pragma once

#include "course/route.hpp"

namespace camber::mesher {

/// Metres along one side of a road. On a lap either end may lie past the first corner.
struct KerbRun {
    double from = 0.0;
    double to = 0.0;
    std::size_t side = kRightSide;
};

/// Where the racing line meets the road's edge in a bend: inside at the apex, and outside at the exit.
[[nodiscard]] std::vector<KerbRun> kerbRunsOf(const Route& lap);

} // namespace camber::mesher
