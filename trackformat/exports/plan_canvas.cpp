#include "trackformat/exports/plan_canvas.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

constexpr double kPlanPixels = 1000.0;
constexpr glm::dvec2 kPlanMarginPixels = {40.0, 80.0};
constexpr double kCaptionPixels = 400.0; ///< The narrowest that a plan is, so that its title fits.
constexpr int kPlanIndent = 4;

glm::dvec2 planSizeOf(const Box& bounds) {
    return glm::dvec2(bounds.high.x, bounds.high.z) - glm::dvec2(bounds.low.x, bounds.low.z);
}

} // namespace

PlanCanvas::PlanCanvas(const Box& bounds)
    : pixel(std::max(planSizeOf(bounds).x, planSizeOf(bounds).y) / kPlanPixels),
      low(glm::dvec2(bounds.low.x, bounds.low.z) - pixel * kPlanMarginPixels),
      high(glm::dvec2(bounds.low.x, bounds.low.z) +
           glm::max(planSizeOf(bounds), glm::dvec2(kCaptionPixels * pixel, 0.0)) + pixel * kPlanMarginPixels),
      xml("svg",
          {{"xmlns", "http://www.w3.org/2000/svg"},
           {"width", number((high.x - low.x) / pixel)},
           {"height", number((high.y - low.y) / pixel)},
           {"viewBox", pair(low) + ' ' + pair(high - low)},
           {"font-family", "sans-serif"}},
          kPlanIndent) {}

std::string PlanCanvas::number(double value) {
    return fmt::format("{:.3f}", value);
}

std::string PlanCanvas::pair(glm::dvec2 point) {
    return fmt::format("{:.2f},{:.2f}", point.x, point.y);
}

std::string PlanCanvas::points(std::span<const glm::vec3> positions) {
    std::string text;
    for (const glm::vec3& position : positions) {
        text.append(pair({position.x, position.z})).push_back(' ');
    }
    return text;
}

std::string PlanCanvas::colour(std::uint32_t rgb) {
    return fmt::format("#{:06x}", rgb);
}

} // namespace camber
