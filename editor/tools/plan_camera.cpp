#include "editor/tools/plan_camera.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kSmallestScale = 0.002;
constexpr double kLargestScale = 80.0;
constexpr double kLargestFittedScale = 4.0;
constexpr double kFitMarginPixels = 56.0;
constexpr double kMinGridPixels = 12.0;

} // namespace

glm::dvec3 PlanCamera::placeOf(const QPointF& pixel) const {
    const QPointF offset = (pixel - viewport().center()) / scale;
    return {centre.x + offset.x(), 0.0, centre.z + offset.y()};
}

double PlanCamera::gridSpacing() const {
    return niceInterval(kMinGridPixels / scale);
}

void PlanCamera::pan(const QPointF& pixels) {
    centre = placeOf(viewport().center() - pixels);
}

void PlanCamera::zoom(double factor, const QPointF& fixedPixel) {
    const glm::dvec3 fixedPlace = placeOf(fixedPixel);
    scale = std::clamp(scale * factor, kSmallestScale, kLargestScale);
    pan(fixedPixel - pixelOf(fixedPlace));
}

void PlanCamera::fit(const Bounds& bounds) {
    centre = flattened(bounds.middle());
    if (flattened(bounds.size()) == glm::dvec3(0.0)) {
        scale = PlanCamera().scale;
        return;
    }
    const glm::dvec3 extent = glm::max(bounds.size(), 1.0);
    const auto room = [](double pixels) { return std::max(pixels - 2.0 * kFitMarginPixels, pixels / 2.0); };
    scale = std::clamp(std::min(room(size.width()) / extent.x, room(size.height()) / extent.z), kSmallestScale,
                       kLargestFittedScale);
}

} // namespace camber::editor
