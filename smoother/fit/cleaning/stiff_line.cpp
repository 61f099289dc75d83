#include "smoother/fit/cleaning/stiff_line.hpp"

#include "course/band_matrix.hpp"
#include "smoother/fit/cleaning/receiver.hpp"
#include "trackformat/from_above.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

/// A road's heading wanders by a radian in this many metres, or in this many fixes if that is further: where they lie
/// far apart the car was fast, and so the road bends gently.
constexpr double kPlanStiffnessMetres = 600.0;
constexpr double kPlanStiffnessInSteps = 40.0;

// These keep the equations well conditioned where nothing was measured, or two nodes all but coincide.
constexpr double kMinNodeWeight = 1e-6;
constexpr double kMinNodeStepMetres = 0.1;

/// Each pass smooths what those before it left over.
template <glm::length_t Axes>
std::vector<glm::vec<Axes, double>> smoothNodes(const std::vector<LineNode<Axes>>& nodes, bool closed, int passes) {
    RingBandMatrix matrix(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        matrix.addSquare(i, std::array{1.0}, std::max(nodes[i].weight, kMinNodeWeight));
        if (closed || i + 2 < nodes.size()) {
            const LineNode<Axes>& middle = nodes[(i + 1) % nodes.size()];
            const double in = std::max(nodes[i].step, kMinNodeStepMetres);
            const double out = std::max(middle.step, kMinNodeStepMetres);
            const std::array changeOfSlope = {1.0 / in, -1.0 / in - 1.0 / out, 1.0 / out};
            matrix.addSquare(i, changeOfSlope, 2.0 * middle.stiffness / (in + out));
        }
    }
    matrix.factorise();
    // Map coordinates run to millions of metres, so starting from zero would cost digits.
    std::vector<glm::vec<Axes, double>> line(nodes.size(), nodes.front().measured);
    std::vector<double> values(nodes.size());
    for (int pass = 0; pass < passes; ++pass) {
        for (glm::length_t axis = 0; axis < Axes; ++axis) {
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                values[i] = (nodes[i].measured[axis] - line[i][axis]) * std::max(nodes[i].weight, kMinNodeWeight);
            }
            matrix.solve(values);
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                line[i][axis] += values[i];
            }
        }
    }
    return line;
}

} // namespace

template <glm::length_t Axes>
std::vector<glm::vec<Axes, double>> fitStiffLine(const std::vector<LineNode<Axes>>& nodes, bool closed) {
    return smoothNodes(nodes, closed, 2);
}

// A wild measurement pulls the line away from its sound neighbours too. So the errors are first taken to be as large as
// the worst needs, and halved each round: graduated non-convexity (Blake and Zisserman, 1987).
template <glm::length_t Axes>
void discountWildNodes(std::vector<LineNode<Axes>>& nodes, bool closed) {
    std::vector<double> statedWeights(nodes.size());
    std::ranges::transform(nodes, statedWeights.begin(), &LineNode<Axes>::weight);
    std::vector<double> deviations(nodes.size());
    for (double scale = HUGE_VAL; scale > 1.0;) {
        const std::vector<glm::vec<Axes, double>> line = smoothNodes(nodes, closed, 1); // Twicing would follow them.
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            deviations[i] = glm::distance(line[i], nodes[i].measured) * std::sqrt(statedWeights[i]);
        }
        scale = std::max(1.0, std::min(scale / 2.0, std::ranges::max(deviations) / kWildDeviations));
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            nodes[i].weight = statedWeights[i] * robustWeight(deviations[i] / scale);
        }
    }
}

template std::vector<glm::dvec1> fitStiffLine(const std::vector<LineNode<1>>&, bool);
template void discountWildNodes(std::vector<LineNode<1>>&, bool);
template void discountWildNodes(std::vector<LineNode<2>>&, bool);

std::vector<LineNode<2>> planNodesOf(const Trace& trace, std::span<const double> weights) {
    std::vector<LineNode<2>> nodes(trace.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const double step = glm::length(trace.step(i));
        const double pace = i > 0 ? std::min(step, nodes[i - 1].step) : step; // One long step is a loss of signal.
        nodes[i] = {planOf(trace.points[i].position), weights[i], step,
                    std::max(kPlanStiffnessMetres, kPlanStiffnessInSteps * pace)};
    }
    return nodes;
}

void smoothPlan(Trace& trace, const std::vector<LineNode<2>>& nodes, bool closed) {
    const std::vector<glm::dvec2> line = fitStiffLine(nodes, closed);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        trace.points[i].position.x = line[i].x;
        trace.points[i].position.z = line[i].y;
    }
}

} // namespace camber
