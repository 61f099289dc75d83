#include "course/line_solver.hpp"

#include "course/band_matrix.hpp"

#include <utility>

namespace camber {
namespace {

/// s/m². Holds back a step that goes beyond where the slopes are true.
constexpr double kDamping = 5e-4;
/// s/m². So stiff that a station stays on its bound, and which side it ends on tells whether the bound holds it.
constexpr double kBoundStiffness = 1e7;
/// s/m. Length can be worth having, where it gives room to gain speed, but a zigzag never is.
constexpr double kLeastLengthStiffness = 0.005;
constexpr double kOverBoundMetres = 1e-3;
constexpr double kShortestStepMetres = 1e-3;

/// The line's point at a station, and how that moves for each metre of offset.
struct Bead {
    Vec3 point;
    Vec3 across;
};

} // namespace

LineSolver::LineSolver(const Route& route)
    : line_(route), slopes_(route.stations.size()), touches_(route.stations.size(), Touch::None) {
    slices_.reserve(route.stations.size());
    nodes_.reserve(route.stations.size());
    for (const Station& station : route.stations) {
        slices_.push_back({station.road.row(), station.road.up});
        nodes_.push_back({station.place.offset, station.minOffset, station.maxOffset, 0.0, station.path.curvature});
    }
    measure();
}

void LineSolver::measure() {
    const auto beadAt = [this](long index) {
        const RoadRow& row = slices_[line_.wrap(index)].row;
        const double offset = nodes_[line_.wrap(index)].offset;
        return Bead{row.pointAt(offset), row.pointAt(offset + 0.5) - row.pointAt(offset - 0.5)};
    };
    const auto lengthOf = [](const Bead& from, const Bead& to) {
        return std::max(glm::distance(from.point, to.point), kShortestStepMetres);
    };
    Bead here = beadAt(-1);
    Bead ahead = beadAt(0);
    double length = lengthOf(here, ahead);
    for (long i = 0; i < line_.size(); ++i) {
        const Bead behind = std::exchange(here, std::exchange(ahead, beadAt(i + 1)));
        const double before = std::exchange(length, lengthOf(here, ahead));
        line_[i].length = nodes_[i].length = length;
        const Vec3 out = (ahead.point - here.point) / length;
        slopes_[i].length = {-glm::dot(here.across, out), glm::dot(ahead.across, out)};
        if (!line_.closed && (i == 0 || i + 1 == line_.size())) {
            continue;
        }
        const double span = 0.5 * (before + length);
        const Vec3 in = (here.point - behind.point) / before;
        const Vec3 rightOfIn = glm::cross(in, slices_[i].up);
        const Vec3 rightOfOut = glm::cross(out, slices_[i].up);
        const double curvature = std::atan2(glm::dot(out, rightOfIn), glm::dot(out, in)) / span;
        line_[i].path.curvature = nodes_[i].curvature = curvature;
        // Each offset turns the steps that it ends, and stretches the span that the turn is shared over.
        slopes_[i].curvature = {
            (glm::dot(behind.across, rightOfIn) / before + 0.5 * curvature * glm::dot(behind.across, in)) / span,
            -glm::dot(here.across, rightOfIn / before + rightOfOut / length + 0.5 * curvature * (in - out)) / span,
            (glm::dot(ahead.across, rightOfOut) / length - 0.5 * curvature * glm::dot(ahead.across, out)) / span};
    }
}

std::vector<double> LineSolver::solve(std::span<const LineWeights> weights) const {
    const std::size_t count = nodes_.size();
    RingBandMatrix matrix(count);
    std::vector<double> moves(count);
    for (long i = 0; i < line_.size(); ++i) {
        const Node& node = nodes_[i];
        const Slopes& slopes = slopes_[i];
        const double bending = weights[i].bending * (nodes_[line_.wrap(i - 1)].length + node.length);
        const std::size_t before = line_.wrap(i - 1);
        matrix.addSquare(before, slopes.curvature, bending);
        for (long at = 0; at < 3; ++at) {
            moves[line_.wrap(i - 1 + at)] -= bending * node.curvature * slopes.curvature[at];
        }
        if (line_.closed || i + 1 < line_.size()) {
            matrix.addSquare(i, std::array{1.0, -1.0},
                             std::max(weights[i].length, kLeastLengthStiffness) / node.length);
            moves[i] -= weights[i].length * slopes.length[0];
            moves[line_.wrap(i + 1)] -= weights[i].length * slopes.length[1];
        }
        // An open route starts and ends where it is told to.
        const bool isEnd = !line_.closed && (i == 0 || i + 1 == line_.size());
        matrix.addSquare(i, std::array{1.0}, isEnd || touches_[i] != Touch::None ? kBoundStiffness : kDamping);
        if (touches_[i] != Touch::None) {
            moves[i] +=
                kBoundStiffness * ((touches_[i] == Touch::Left ? node.minOffset : node.maxOffset) - node.offset);
        }
    }
    matrix.factorise();
    matrix.solve(moves);
    return moves;
}

bool LineSolver::updateTouches(std::span<const double> moves) {
    const auto movedAt = [&](long i) { return nodes_[i].offset + moves[i]; };
    const auto excessAt = [&](long index) {
        const long i = line_.wrap(index);
        return std::max(movedAt(i) - nodes_[i].maxOffset, nodes_[i].minOffset - movedAt(i));
    };
    bool changed = false;
    for (long i = 0; i < line_.size(); ++i) {
        const Touch beyond = movedAt(i) > nodes_[i].maxOffset   ? Touch::Right
                             : movedAt(i) < nodes_[i].minOffset ? Touch::Left
                                                                : Touch::None;
        // Of a stretch that is out of bounds only the furthest station is taken, since the rest mostly follow it in.
        const bool isWorst =
            excessAt(i) > kOverBoundMetres && excessAt(i) >= std::max(excessAt(i - 1), excessAt(i + 1));
        const bool isPinned = nodes_[i].minOffset == nodes_[i].maxOffset;
        const Touch touch = isPinned ? Touch::Left : beyond == touches_[i] || isWorst ? beyond : Touch::None;
        changed = changed || touch != touches_[i];
        touches_[i] = touch;
    }
    return changed;
}

void LineSolver::step(std::span<const LineWeights> weights, int maxRounds) {
    std::vector<double> moves = solve(weights);
    for (int round = 1; updateTouches(moves) && round < maxRounds; ++round) {
        moves = solve(weights);
    }
    for (long i = 0; i < line_.size(); ++i) {
        nodes_[i].offset += moves[i];
    }
    measure();
}

} // namespace camber
