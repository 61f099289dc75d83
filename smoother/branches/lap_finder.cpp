#include "smoother/branches/lap_finder.hpp"

#include "course/centre_line.hpp"
#include "course/nearest_share.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace camber::branches {
namespace {

constexpr std::size_t kLapStepsInLeaf = 8;

double squaredDistanceTo(const Box& box, const Vec3& point) {
    const Vec3 outside = point - glm::clamp(point, Vec3(box.low), Vec3(box.high));
    return glm::dot(outside, outside);
}

} // namespace

LapFinder::LapFinder(const Track& lap) : lap_(lap) {
    std::vector<Box> leaves((lap.stepCount() + kLapStepsInLeaf - 1) / kLapStepsInLeaf);
    for (std::size_t step = 0; step < lap.stepCount(); ++step) {
        const glm::vec3& from = lap.centre(step);
        const glm::vec3& to = lap.centre(step + 1);
        leaves[step / kLapStepsInLeaf].add(Box{glm::min(from, to), glm::max(from, to)});
    }
    levels_ = boxTreeOver(std::move(leaves));
}

void LapFinder::search(std::size_t level, std::size_t index, const Vec3& point, Nearest& best) const {
    if (level == 0) {
        const std::size_t end = std::min((index + 1) * kLapStepsInLeaf, lap_.stepCount());
        for (std::size_t step = index * kLapStepsInLeaf; step < end; ++step) {
            const Vec3 from = lap_.centre(step);
            const Vec3 to = lap_.centre(step + 1);
            const double share = nearestShare(point, from, to);
            const Vec3 miss = point - from - share * (to - from);
            if (glm::dot(miss, miss) < best.squaredDistance) {
                best = {glm::dot(miss, miss), step, share};
            }
        }
        return;
    }
    const std::vector<Box>& children = levels_[level - 1];
    const auto reach = [&](std::size_t child) {
        return std::pair(child < children.size() ? squaredDistanceTo(children[child], point) : HUGE_VAL, child);
    };
    const std::pair<double, std::size_t> first = reach(2 * index);
    const std::pair<double, std::size_t> second = reach(2 * index + 1);
    for (const auto& [squaredDistance, child] : {std::min(first, second), std::max(first, second)}) {
        if (squaredDistance < best.squaredDistance) {
            search(level - 1, child, point, best);
        }
    }
}

LapPlace LapFinder::nearest(const Vec3& point) const {
    Nearest best;
    search(levels_.size() - 1, 0, point, best);
    const RoadFrame frame = frameInStep(lap_, best.step, best.share);
    const Vec2 ahead = headingOf(frame.forward);
    const Vec2 away = planOf(point - frame.centre);
    const double offset = std::copysign(glm::length(away), rightward(ahead, away));
    const Vec3 toEdge = (offset < 0.0 ? frame.leftEdge : frame.rightEdge) - frame.centre;
    const double halfWidth = glm::length(planOf(toEdge));
    const double shareAcross = std::abs(offset) < halfWidth ? std::abs(offset) / halfWidth : 1.0;
    return {.distance = glm::mix(lap_.distances[best.step], lap_.distances[best.step + 1], best.share),
            .centre = frame.centre,
            .ahead = ahead,
            .offset = offset,
            .halfWidth = halfWidth,
            .above = point.y - frame.centre.y - shareAcross * toEdge.y,
            .gap = frame.span.gap};
}

} // namespace camber::branches
