#include "game/physics/proximity.hpp"

#include <algorithm>

namespace camber {
namespace {

/// A run of steps that is at least half as long as the road is wide.
struct Section {
    std::size_t first = 0;
    std::size_t end = 0;
    glm::vec3 direction = {0.0F, 0.0F, 0.0F};
    Box box = {};
    bool isPinched = false;
};

/// Inside a hairpin on a slope, the edge climbs on the spot like a spiral stair, and the road winds over itself.
bool isPinched(const Track& track, std::size_t step) {
    const auto climbsSteeply = [&](const glm::vec3& edge) {
        const float rise = glm::dot(edge, track.up(step));
        return 2.0F * rise * rise > glm::dot(edge, edge); // Over 45°.
    };
    return climbsSteeply(track.left(step + 1) - track.left(step)) ||
           climbsSteeply(track.right(step + 1) - track.right(step));
}

std::vector<Section> cutIntoSections(const Track& track, const StepTree& tree) {
    std::vector<Section> sections;
    for (std::size_t step = 0; step < track.stepCount();) {
        Section section = {.first = step};
        const double until = track.distances[step] + 0.5 * glm::distance(track.left(step), track.right(step));
        do {
            section.isPinched = section.isPinched || isPinched(track, step);
            section.box.add(tree.boxOf(step++));
        } while (step < track.stepCount() && track.distances[step] < until);
        section.end = step;
        section.direction = track.centre(step) - track.centre(section.first);
        sections.push_back(section);
    }
    return sections;
}

/// The farthest section one way that is still the same stretch: road that has not turned back cannot lie on itself.
const Section& endOfStretch(const std::vector<Section>& sections, std::size_t from, bool forwards, bool closed) {
    constexpr int kMaxSections = 16;
    const std::size_t count = sections.size();
    std::size_t last = from;
    for (int taken = 0; taken < kMaxSections && (closed || last != (forwards ? count - 1 : 0)); ++taken) {
        const std::size_t next = forwards ? (last + 1 == count ? 0 : last + 1) : (last == 0 ? count : last) - 1;
        if (glm::dot(sections[next].direction, sections[from].direction) <= 0.0F) {
            break;
        }
        last = next;
    }
    return sections[last];
}

} // namespace

std::vector<bool> findStepsNearOtherRoad(const Track& track, const StepTree& tree) {
    const std::vector<Section> sections = cutIntoSections(track, tree);
    std::vector<bool> nearSteps(track.stepCount());
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const std::size_t first = endOfStretch(sections, i, false, track.closed).first;
        const std::size_t end = endOfStretch(sections, i, true, track.closed).end;
        const Box around = sections[i].box.grown(kClearanceMetres);
        bool isNear = sections[i].isPinched;
        tree.search([&](const Box& box) { return !isNear && box.overlaps(around); },
                    [&](std::size_t step) {
                        isNear = first < end ? step < first || step >= end : step < first && step >= end;
                    });
        for (std::size_t step = sections[i].first; isNear && step < sections[i].end; ++step) {
            nearSteps[step] = true;
        }
    }
    return nearSteps;
}

} // namespace camber
