#pragma once

#include "trackformat/imports/source_file.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace camber::test {

/// Whether a point lies within `slack` of x, y, z.
inline testing::AssertionResult liesAt(const glm::dvec3& point, const glm::dvec3& expected, double slack = 1e-6) {
    if (glm::distance(point, expected) <= slack) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it lies at " << point.x << ", " << point.y << ", " << point.z;
}

inline testing::AssertionResult liesAt(const SourcePoint& point, const glm::dvec3& expected, double slack = 1e-6) {
    return liesAt(point.position, expected, slack);
}

} // namespace camber::test
