#include "smoother/fit/stiff_line.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

// These keep the equations well conditioned where nothing was measured, or two nodes all but coincide.
constexpr double kMinNodeWeight = 1e-6;
constexpr double kMinNodeStepMetres = 0.1;

} // namespace

StiffLine::StiffLine(std::span<const Node> nodes, bool closed) : matrix_(nodes.size()) {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        weights_.push_back(std::max(nodes[i].weight, kMinNodeWeight));
        matrix_.addSquare(i, std::array{1.0}, weights_.back());
        if (closed || i + 2 < nodes.size()) {
            const Node& middle = nodes[(i + 1) % nodes.size()];
            const double in = std::max(nodes[i].step, kMinNodeStepMetres);
            const double out = std::max(middle.step, kMinNodeStepMetres);
            const std::array changeOfSlope = {1.0 / in, -1.0 / in - 1.0 / out, 1.0 / out};
            matrix_.addSquare(i, changeOfSlope, 2.0 * middle.stiffness / (in + out));
        }
    }
    matrix_.factorise();
}

std::vector<double> StiffLine::fit(std::vector<double> measured) {
    // Map coordinates run to millions of metres, which would cost digits.
    const double origin = measured.front();
    for (std::size_t i = 0; i < measured.size(); ++i) {
        measured[i] = (measured[i] - origin) * weights_[i];
    }
    matrix_.solve(measured);
    for (double& value : measured) {
        value += origin;
    }
    return measured;
}

void smoothPlan(Trace& trace, std::span<const double> weights, bool closed) {
    std::vector<StiffLine::Node> nodes(trace.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i] = {weights[i], glm::length(trace.step(i)), kPlanStiffness};
    }
    StiffLine line(nodes, closed);
    for (const int axis : {0, 2}) {
        std::vector<double> values(nodes.size());
        std::ranges::transform(trace.points, values.begin(),
                               [axis](const SourcePoint& at) { return at.position[axis]; });
        values = line.fit(std::move(values));
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            trace.points[i].position[axis] = values[i];
        }
    }
}

} // namespace camber
