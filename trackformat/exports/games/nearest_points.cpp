#include "trackformat/exports/games/nearest_points.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr std::size_t kPointsInRun = 64;

float squaredGap(const glm::vec2& one, const glm::vec2& other) {
    return glm::dot(one - other, one - other);
}

} // namespace

NearestPoints::NearestPoints(const DrivingLine& line, std::size_t count) {
    points_.reserve(line.points.size());
    for (const LinePoint& point : line.points) {
        points_.emplace_back(point.mark.position.x, point.mark.position.z);
    }
    for (std::size_t first = 0; first < points_.size(); first += kPointsInRun) {
        const std::size_t end = std::min(first + kPointsInRun, points_.size());
        const glm::vec2 centre = points_[(first + end) / 2];
        float radius = 0.0F;
        for (std::size_t index = first; index < end; ++index) {
            radius = std::max(radius, glm::distance(centre, points_[index]));
        }
        discs_.emplace_back(centre, radius);
    }
    for (std::size_t index = 0; index < std::min(count, points_.size()); ++index) {
        found_.emplace_back(0.0F, static_cast<std::int32_t>(index));
    }
}

const std::vector<NearestPoints::Found>& NearestPoints::to(const glm::vec2& place) {
    constexpr float kRoundingMetres = 0.1F;
    // The last answer's points are enough in number, so none further than those is wanted.
    float bound = 0.0F;
    for (const Found& last : found_) {
        bound = std::max(bound, squaredGap(place, points_[last.second]));
    }
    const float reach = std::sqrt(bound) + kRoundingMetres;
    const std::ptrdiff_t count = std::ssize(found_);
    found_.clear();
    for (std::size_t run = 0; run < discs_.size(); ++run) {
        const auto& [centre, radius] = discs_[run];
        if (squaredGap(place, centre) > (reach + radius) * (reach + radius)) {
            continue;
        }
        for (std::size_t at = run * kPointsInRun; at < std::min((run + 1) * kPointsInRun, points_.size()); ++at) {
            if (const float gap = squaredGap(place, points_[at]); gap <= reach * reach) {
                found_.emplace_back(gap, static_cast<std::int32_t>(at));
            }
        }
    }
    std::nth_element(found_.begin(), found_.begin() + count - 1, found_.end());
    found_.resize(count);
    std::ranges::sort(found_);
    return found_;
}

} // namespace camber
