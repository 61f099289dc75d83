#pragma once

#include "smoother/mesher/rows.hpp"

namespace camber::mesher {

/// Decides which way is up: sets each row's `right`, bank included, and completes its `twist`.
void orientRows(std::span<Row> rows, bool closed, unsigned threads);

/// A direction square to one tangent, moved to another with the least rotation.
[[nodiscard]] glm::vec3 parallelTransport(const glm::vec3& direction, const glm::vec3& fromTangent,
                                          const glm::vec3& toTangent);

} // namespace camber::mesher
