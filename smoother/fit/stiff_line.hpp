#pragma once

#include "course/band_matrix.hpp"
#include "smoother/fit/trace.hpp"

#include <span>
#include <vector>

// The model of a road: along it, its heading and its slope change at random, and seldom fast.
namespace camber {

/// m in which a road's heading wanders by a radian.
inline constexpr double kPlanStiffness = 400.0;
/// The same for its slope, which wanders by 3% in 100 m.
inline constexpr double kProfileStiffness = 100'000.0;

/// Finds the likeliest road through measurements: Whittaker's smoother (Eilers, "A perfect smoother", 2003), on
/// uneven steps. Takes linear time.
class StiffLine {
public:
    struct Node {
        double weight = 0.0;    ///< 1/m²; one over the variance of its measurement.
        double step = 0.0;      ///< m to the next node; the last one's leads to the first.
        double stiffness = 0.0; ///< m
    };

    StiffLine(std::span<const Node> nodes, bool closed);

    /// One coordinate of each node, from its measurements.
    [[nodiscard]] std::vector<double> fit(std::vector<double> measured);

private:
    std::vector<double> weights_;
    RingBandMatrix matrix_;
};

/// Moves the points onto the likeliest road, seen from above. Their weights are as a Node's.
void smoothPlan(Trace& trace, std::span<const double> weights, bool closed);

} // namespace camber
