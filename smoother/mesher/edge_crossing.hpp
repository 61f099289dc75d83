#pragma once

#include "smoother/mesher/edge.hpp"

#include <optional>

namespace camber::mesher {

/// The rows from `first` to `last`, both included. On a lap they may run past either end.
struct EdgeRows {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t last = 0;
};

struct EdgeCrossing {
    EdgeRows loop;      ///< The rows whose edge points lie beyond the crossing.
    glm::vec3 point;    ///< Midway between the two legs.
    float apart = 0.0F; ///< m between the legs, along the normal.
};

/// Where the edge before a reversal crosses the edge after it, seen along the road's normal. Looks only nearby.
[[nodiscard]] std::optional<EdgeCrossing> findEdgeCrossing(const Edge& edge, EdgeRows reversal);

} // namespace camber::mesher
