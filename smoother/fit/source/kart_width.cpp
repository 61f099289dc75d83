#include "smoother/fit/source/kart_width.hpp"

#include "smoother/fit/trace.hpp"
#include "smoother/smooth.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// A longer lap is a circuit for cars, which has room for the default width.
constexpr double kMaxKartLapMetres = 2000.0;
/// Tight bends alone make no road narrower than this.
constexpr double kUsualKartWidthMetres = 7.0;
/// Stretches that come nearer than the narrowest kart track is wide cross or merge, and no width would part them.
constexpr double kMinKartWidthMetres = 4.0;
constexpr double kMinVergeMetres = 1.0;
/// Stretches this far apart in height pass over one another.
constexpr double kOtherLevelMetres = 4.0;
/// Two stretches are side by side where the way from one to the other is this square to both.
constexpr double kAbreastCosine = 0.3;
constexpr double kProbeStepMetres = 1.0;

} // namespace

std::optional<double> widthThatFits(const Layout& layout, bool wasDriven) {
    double perimeter = 0.0;
    for (std::size_t k = 1; k < layout.corners.size(); ++k) {
        perimeter += glm::distance(layout.corners[k - 1].position, layout.corners[k].position);
    }
    if (!layout.closed || perimeter > kMaxKartLapMetres) {
        return {};
    }
    const SmoothedRoad road = smooth(layout, {.roadOnly = true});
    const Track& track = road.track;
    Trace line;
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        line.points.push_back({track.centre(row)});
    }
    line = {evenlyAlong(line, true, static_cast<std::size_t>(std::max(3.0, lengthOf(line.points) / kProbeStepMetres))),
            true};
    double room = layout.width + kMinVergeMetres;
    for (std::size_t i = 0; i < line.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const glm::dvec3 across = line.at(j) - line.at(i);
            const double apart = glm::length(across);
            const auto isAbreast = [&](std::size_t k) {
                return std::abs(glm::dot(line.step(k), across)) < kAbreastCosine * apart * glm::length(line.step(k));
            };
            if (apart < room && isAbreast(i) && isAbreast(j) &&
                std::abs(line.points[i].position.y - line.points[j].position.y) < kOtherLevelMetres) {
                room = apart;
            }
            // The line cannot come near before it has covered the straight way here.
            j += static_cast<std::size_t>(std::max(apart - room, 0.0) / (2.0 * kProbeStepMetres));
        }
    }
    const double forBends = wasDriven ? std::max(road.minRadius, kUsualKartWidthMetres) : HUGE_VAL;
    const double width = std::floor(2.0 * std::min(room - kMinVergeMetres, forBends)) / 2.0; // In half metres.
    return width >= kMinKartWidthMetres && width < layout.width ? std::optional(width) : std::nullopt;
}

} // namespace camber
