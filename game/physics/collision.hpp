#pragma once

#include "game/physics/hull.hpp"

#include <bitset>
#include <optional>

namespace camber {

/// The parts of a hull that are in a collision, by their numbers in Hull::edges and Hull::faces.
struct TouchedParts {
    std::bitset<kMaxHullEdges> edges = {};
    std::bitset<kMaxHullFaces> faces = {};
};

/// A car's hull against another's, a wall or the road, in the last time step.
struct Collision {
    std::size_t car = 0;
    std::optional<std::size_t> otherCar = {}; ///< None for the road or a wall.
    Vec3 point = {0.0, 0.0, 0.0};
    Vec3 normal = {0.0, 1.0, 0.0}; ///< The way that `car` was pushed.
    double impulse = 0.0;          ///< N·s
    TouchedParts parts = {};       ///< Of `car`.
    TouchedParts otherParts = {};  ///< Of `otherCar`.
};

} // namespace camber
