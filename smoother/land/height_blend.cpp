#include "smoother/land/height_blend.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace camber::land {
namespace {

// A group's radius over its distance, squared. Between the two it fades into its halves, so the surface has no step.
constexpr double kCountsAsOne = 0.12;
constexpr double kCountsAsHalves = 0.24;

} // namespace

HeightBlend::HeightBlend(const std::vector<HeightSample>& samples, double softness) : softness_(softness) {
    const std::size_t firstLeaf = std::bit_ceil(samples.size());
    groups_.resize(2 * firstLeaf);
    for (std::size_t leaf = 0; leaf < samples.size(); ++leaf) {
        groups_[firstLeaf + leaf].mean = samples[leaf];
    }
    for (std::size_t node = firstLeaf - 1; node > 0; --node) {
        const Group& first = groups_[2 * node];
        const Group& second = groups_[2 * node + 1];
        if (second.mean.length == 0.0) {
            groups_[node] = first;
            continue;
        }
        const double length = first.mean.length + second.mean.length;
        const double share = second.mean.length / length;
        const double apart = glm::distance(first.mean.position, second.mean.position);
        groups_[node] = {{glm::mix(first.mean.position, second.mean.position, share),
                          glm::mix(first.mean.height, second.mean.height, share), length},
                         std::max(first.radius + share * apart, second.radius + (1.0 - share) * apart)};
    }
}

glm::dvec2 HeightBlend::sumsOf(std::size_t node, const glm::dvec2& point) const {
    const Group& group = groups_[node];
    const glm::dvec2 offset = point - group.mean.position;
    const double inverseSquare = 1.0 / (offset.x * offset.x + offset.y * offset.y + softness_ * softness_);
    const double weight = group.mean.length * inverseSquare * inverseSquare;
    const glm::dvec2 asOne = {weight, weight * group.mean.height};
    const double size = group.radius * group.radius * inverseSquare;
    if (size <= kCountsAsOne) {
        return asOne;
    }
    const glm::dvec2 asHalves = sumsOf(2 * node, point) + sumsOf(2 * node + 1, point);
    return size >= kCountsAsHalves ? asHalves
                                   : glm::mix(asOne, asHalves, glm::smoothstep(kCountsAsOne, kCountsAsHalves, size));
}

HeightBlend::Value HeightBlend::at(const glm::dvec2& point) const {
    const glm::dvec2 sums = sumsOf(1, point);
    if (sums.x == 0.0) {
        return {0.0, std::numeric_limits<double>::infinity()};
    }
    // The weights of a straight line add up to π/2 over the cube of its softened distance.
    const double softened = std::cbrt(std::numbers::pi / (2.0 * sums.x));
    return {sums.y / sums.x, std::sqrt(std::max(softened * softened - softness_ * softness_, 0.0))};
}

} // namespace camber::land
