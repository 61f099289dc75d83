#include "smoother/checks/steps.hpp"

#include "trackformat/row_geometry.hpp"

#include <algorithm>

namespace camber {
namespace {

/// A car's wheels bridge whatever is shorter.
constexpr double kShortestStepMetres = 2.0;

Step stepBetween(const Track& track, std::size_t from, std::size_t to) {
    Step step = {};
    step.start = track.centre(from);
    step.row = static_cast<std::uint32_t>(from);
    step.gap = track.spanOfStep(from).gap;
    step.halfWidth = widthAt(track, from) / 2.0F;
    const glm::vec3 chord = track.centre(to) - step.start;
    step.length = std::max(glm::length(chord), 1e-3F);
    step.forward = chord / step.length;
    const glm::vec3 upSum = track.up(from) + track.up(to);
    step.up = upSum / std::max(glm::length(upSum), 1e-3F);
    const glm::vec3 tilting = (track.up(to) - track.up(from)) / step.length;
    step.sag = -glm::dot(tilting, step.forward);
    step.twist = std::abs(glm::dot(tilting, step.left()));
    return step;
}

void measureTurn(const Step& before, Step& step) {
    const glm::vec3 turn = step.forward - before.forward;
    step.turned = before.turned + glm::length(turn);
    if (!before.gap && !step.gap) {
        step.bend = glm::dot(turn, before.left() + step.left()) / (before.length + step.length);
    }
}

} // namespace

RoadSteps stepsOf(const Track& track) {
    RoadSteps road = {.steps = {}, .closed = track.closed};
    const std::size_t stride = std::size_t{1} << static_cast<unsigned>(std::max(0, track.level - kCheckLevel));
    const std::size_t last = track.stepCount();
    road.steps.resize(last / stride);
    std::size_t count = 0;
    for (std::size_t from = 0, to = stride; to <= last; to += stride) {
        if (to == last || track.distances[to] - track.distances[from] >= kShortestStepMetres ||
            track.spanOfStep(to).gap != track.spanOfStep(from).gap) {
            road.steps[count] = stepBetween(track, from, to);
            if (count > 0) {
                measureTurn(road.steps[count - 1], road.steps[count]);
            }
            ++count;
            from = to;
        }
    }
    road.steps.resize(count);
    if (track.closed) {
        measureTurn(road.steps.back(), road.steps.front());
        road.steps.front().turned = 0.0F;
    }
    return road;
}

} // namespace camber
