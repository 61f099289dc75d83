#pragma once

#include "smoother/fit/trace.hpp"

#include <glm/ext/vector_double1.hpp>

#include <span>
#include <vector>

// The model of a road: along it, its heading and its slope change at random, and seldom fast.
namespace camber {

/// A stiffness is the distance in metres over which a slope or a heading wanders by one. A road's slope wanders by 3%
/// in 100 m.
inline constexpr double kProfileStiffness = 100'000.0;

/// A place along a road, and what was measured there: a height, or the two coordinates of the plan.
template <glm::length_t Axes>
struct LineNode {
    glm::vec<Axes, double> measured = {};
    double weight = 0.0;    ///< 1/m²; one over the variance of the measurement.
    double step = 0.0;      ///< m to the next node; the last one's leads to the first.
    double stiffness = 0.0; ///< m
};

/// Finds the likeliest road through measurements: Whittaker's smoother (Eilers, "A perfect smoother", 2003), on
/// uneven steps. That alone pulls bends and crests inward, so what it leaves over is smoothed too, and added back
/// (Tukey's twicing). Takes linear time.
template <glm::length_t Axes>
[[nodiscard]] std::vector<glm::vec<Axes, double>> fitStiffLine(const std::vector<LineNode<Axes>>& nodes, bool closed);

/// Makes that fit robust: takes the weight from each measurement that lies wildly far from the road that the others
/// give.
template <glm::length_t Axes>
void discountWildNodes(std::vector<LineNode<Axes>>& nodes, bool closed);

/// A node for each point, seen from above, with its weight.
[[nodiscard]] std::vector<LineNode<2>> planNodesOf(const Trace& trace, std::span<const double> weights);

/// Moves each point to its node's place on the likeliest road.
void smoothPlan(Trace& trace, const std::vector<LineNode<2>>& nodes, bool closed);

} // namespace camber
