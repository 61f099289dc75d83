#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace camber::land {

/// A height that holds along a short piece of a line.
struct HeightSample {
    glm::dvec2 position; ///< m
    double height;       ///< m
    double length;       ///< m; positive.
};

/// A smooth surface through heights given along lines: their mean, weighted by the inverse fourth power of distance
/// (Shepard, 1968). Distant samples count in groups (Barnes and Hut, 1986), so a look-up takes logarithmic time.
class HeightBlend {
public:
    struct Value {
        double height;   ///< m
        double distance; ///< m; about that to the nearest line, but with no crease midway between two.
    };

    /// Samples that follow one another should lie together. Detail finer than `softness`, in metres, is smoothed away.
    HeightBlend(const std::vector<HeightSample>& samples, double softness);

    /// With no samples, the height is 0 and the distance infinite.
    [[nodiscard]] Value at(const glm::dvec2& point) const;

private:
    struct Group {
        HeightSample mean = {{0.0, 0.0}, 0.0, 0.0};
        double radius = 0.0; ///< m
    };

    /// The sum of weights, and of weights times heights.
    [[nodiscard]] glm::dvec2 sumsOf(std::size_t node, const glm::dvec2& point) const;

    double softness_;
    std::vector<Group> groups_; ///< Node n has the halves 2n and 2n + 1.
};

} // namespace camber::land
