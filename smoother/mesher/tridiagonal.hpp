#pragma once

#include <glm/vec3.hpp>

#include <span>

namespace camber::mesher {

/// previous·x[i-1] + own·x[i] + next·x[i+1] = value
struct Equation {
    double previous;
    double own;
    double next;
    glm::dvec3 value;
};

/// Leaves x[i] in each `value`. Indices wrap round. There must be at least two equations, and the system must be
/// diagonally dominant.
void solveCyclicTridiagonal(std::span<Equation> equations);

} // namespace camber::mesher
