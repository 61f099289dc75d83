#pragma once

#include <glm/vec3.hpp>

namespace camber {

/// A point of the line that a car took, or would take.
struct DrivenPoint {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m, in the layout's coordinates.
    double distance = 0.0;                 ///< m along the centre line.
    double speed = 0.0;                    ///< m/s
};

} // namespace camber
