#include "smoother/land/hillside.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace camber::land {
namespace {

/// A road that spreads less than this in some direction says little of the slope that way.
constexpr double kTellingSpreadMetres = 50.0;
/// The slope is ignored below the first grade, so that on an ordinary circuit an edit moves no distant land.
constexpr double kSlightGrade = 0.03;
constexpr double kMarkedGrade = 0.08;
/// Beyond the road, the slope levels out over about this distance.
constexpr double kRunOutMetres = 700.0;

} // namespace

Hillside::Hillside(const std::vector<HeightSample>& road) {
    double length = 0.0;
    for (const HeightSample& sample : road) {
        length += sample.length;
        middle_ += (sample.position - middle_) * sample.length / length;
    }
    // A plane by least squares, with ridge regression.
    glm::dmat2 spread(kTellingSpreadMetres * kTellingSpreadMetres);
    glm::dvec2 lean = {0.0, 0.0};
    for (const HeightSample& sample : road) {
        const glm::dvec2 offset = sample.position - middle_;
        spread += glm::outerProduct(offset, offset) * (sample.length / length);
        lean += offset * sample.height * (sample.length / length);
    }
    gradient_ = glm::inverse(spread) * lean;
    gradient_ *= glm::smoothstep(kSlightGrade, kMarkedGrade, glm::length(gradient_));
    for (const HeightSample& sample : road) {
        lowest_ = std::min(lowest_, glm::dot(gradient_, sample.position - middle_));
        highest_ = std::max(highest_, glm::dot(gradient_, sample.position - middle_));
    }
}

double Hillside::riseAt(const glm::dvec2& point) const {
    const double rise = glm::dot(gradient_, point - middle_);
    const double within = std::clamp(rise, lowest_, highest_);
    const double beyond = rise - within;
    const double limit = kRunOutMetres * glm::length(gradient_);
    return beyond == 0.0 ? rise : within + beyond * limit / (limit + std::abs(beyond));
}

} // namespace camber::land
