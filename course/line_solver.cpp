#include "course/line_solver.hpp"

#include "course/band_matrix.hpp"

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

/// How the line's point moves for each metre of offset.
Vec3 acrossAt(const Station& station) {
    return station.road.pointAt(station.place.offset + 0.5) - station.road.pointAt(station.place.offset - 0.5);
}

} // namespace

LineSolver::LineSolver(Route& route)
    : route_(route), slopes_(route.stations.size()), touches_(route.stations.size(), Touch::None) {
    measure();
}

void LineSolver::measure() {
    std::vector<Vec3> across;
    across.reserve(route_.stations.size());
    for (long i = 0; i < route_.size(); ++i) {
        route_[i].length = std::max(glm::distance(route_[i].point, route_[i + 1].point), kShortestStepMetres);
        across.push_back(acrossAt(route_[i]));
    }
    for (long i = 0; i < (route_.closed ? route_.size() : route_.size() - 1); ++i) {
        Station& station = route_[i];
        const Vec3 out = (route_[i + 1].point - station.point) / station.length;
        const Vec3& ahead = across[route_.wrap(i + 1)];
        slopes_[i].length = {-glm::dot(across[i], out), glm::dot(ahead, out)};
        if (!route_.closed && i == 0) {
            continue;
        }
        const double before = route_[i - 1].length;
        const double span = 0.5 * (before + station.length);
        const Vec3 in = (station.point - route_[i - 1].point) / before;
        const Vec3& behind = across[route_.wrap(i - 1)];
        const Vec3 rightOfIn = glm::cross(in, station.road.up);
        const Vec3 rightOfOut = glm::cross(out, station.road.up);
        const double curvature = std::atan2(glm::dot(out, rightOfIn), glm::dot(out, in)) / span;
        station.path.curvature = curvature;
        // Each offset turns the steps that it ends, and stretches the span that the turn is shared over.
        slopes_[i].curvature = {
            (glm::dot(behind, rightOfIn) / before + 0.5 * curvature * glm::dot(behind, in)) / span,
            -glm::dot(across[i], rightOfIn / before + rightOfOut / station.length + 0.5 * curvature * (in - out)) /
                span,
            (glm::dot(ahead, rightOfOut) / station.length - 0.5 * curvature * glm::dot(ahead, out)) / span};
    }
    nodes_.clear();
    for (const Station& station : route_.stations) {
        nodes_.push_back(
            {station.place.offset, station.minOffset, station.maxOffset, station.length, station.path.curvature});
    }
}

std::vector<double> LineSolver::solve(std::span<const LineWeights> weights) const {
    const std::size_t count = route_.stations.size();
    RingBandMatrix matrix(count);
    std::vector<double> moves(count);
    for (long i = 0; i < route_.size(); ++i) {
        const Node& node = nodes_[i];
        const Slopes& slopes = slopes_[i];
        const double bending = weights[i].bending * (nodes_[route_.wrap(i - 1)].length + node.length);
        const std::size_t before = route_.wrap(i - 1);
        matrix.addSquare(before, slopes.curvature, bending);
        for (long at = 0; at < 3; ++at) {
            moves[route_.wrap(i - 1 + at)] -= bending * node.curvature * slopes.curvature[at];
        }
        if (route_.closed || i + 1 < route_.size()) {
            matrix.addSquare(i, std::array{1.0, -1.0},
                             std::max(weights[i].length, kLeastLengthStiffness) / node.length);
            moves[i] -= weights[i].length * slopes.length[0];
            moves[route_.wrap(i + 1)] -= weights[i].length * slopes.length[1];
        }
        // An open route starts and ends where it is told to.
        const bool isEnd = !route_.closed && (i == 0 || i + 1 == route_.size());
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
    const auto offsetAt = [&](long i) { return nodes_[i].offset + moves[i]; };
    const auto excessAt = [&](long index) {
        const long i = route_.wrap(index);
        return std::max(offsetAt(i) - nodes_[i].maxOffset, nodes_[i].minOffset - offsetAt(i));
    };
    bool changed = false;
    for (long i = 0; i < route_.size(); ++i) {
        const Touch beyond = offsetAt(i) > nodes_[i].maxOffset   ? Touch::Right
                             : offsetAt(i) < nodes_[i].minOffset ? Touch::Left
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
    for (long i = 0; i < route_.size(); ++i) {
        Station& station = route_[i];
        station.place.offset += moves[i];
        station.point = station.road.pointAt(station.place.offset);
    }
    measure();
}

} // namespace camber
