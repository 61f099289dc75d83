#include "game/physics/step_tree.hpp"

namespace camber {
namespace {

Box boxOfRow(const Track& track, std::size_t row) {
    Box box;
    for (int column = 0; column < track.across; ++column) {
        const glm::vec3& vertex = track.road.positions[track.vertexAt(row, column)];
        box.add(vertex);
    }
    return box;
}

} // namespace

StepTree::StepTree(const Track& track) : steps_(track.stepCount()), nodes_(2 * steps_) {
    Box behind = boxOfRow(track, 0);
    for (std::size_t step = 0; step < steps_; ++step) {
        const Box ahead = boxOfRow(track, step + 1);
        if (!track.spanOfStep(step).gap) {
            nodes_[steps_ + step] = behind;
            nodes_[steps_ + step].add(ahead);
        }
        behind = ahead;
    }
    for (std::size_t node = steps_ - 1; node >= 1; --node) {
        nodes_[node] = nodes_[2 * node];
        nodes_[node].add(nodes_[2 * node + 1]);
    }
}

} // namespace camber
