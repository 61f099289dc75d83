#include "editor/views/colouring.hpp"

#include "editor/document/geometry.hpp"
#include "editor/style/theme.hpp"
#include "game/physics/constants.hpp"
#include "trackformat/row_geometry.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kHottestRadiusMetres = 15.0;
constexpr double kHottestGradient = 0.2;
constexpr double kScaleStepKmh = 20.0;
constexpr double kTopSpeedIfUnknown = 50.0; ///< m/s

} // namespace

SpeedScale::SpeedScale(double topSpeed) {
    const double kmh = (topSpeed > 0.0 ? topSpeed : kTopSpeedIfUnknown) * kKmhPerMetreASecond;
    topKmh_ = kScaleStepKmh * std::ceil(kmh / kScaleStepKmh);
}

QColor SpeedScale::colourOf(double metresPerSecond) const {
    return heatColour(metresPerSecond * kKmhPerMetreASecond / topKmh_);
}

Legend SpeedScale::legend() const {
    return {"0", QObject::tr("%1 km/h").arg(topKmh_)};
}

ColourKey colourKeyOf(Colouring colouring, const Review& review) {
    const std::optional<StudiedLine>& line = review.study().line();
    return {colouring, review.robot().rowSpeeds,
            SpeedScale(std::max(review.robot().topSpeed, line ? line->topSpeed : 0.0))};
}

RoadColours::RoadColours(const ColourKey& key, const BuiltRoad& road) : key_(key), road_(road) {
    for (std::size_t surface = 0; surface < surfaces_.size(); ++surface) {
        surfaces_[surface] = theme().colourOf(static_cast<Surface>(surface));
    }
}

QColor RoadColours::between(std::size_t row, std::size_t later) const {
    const Track& track = road_.track();
    if (key_.colouring == Colouring::Curvature) {
        const double curvature = std::abs(curvatureAt(track, row) + curvatureAt(track, later)) / 2.0;
        return heatColour(std::sqrt(curvature * kHottestRadiusMetres));
    }
    if (key_.colouring == Colouring::Slope) {
        const glm::dvec3 step = track.centre(later) - track.centre(row);
        return heatColour(0.5 + 0.5 * step.y / std::max(glm::length(flattened(step)), 1e-6) / kHottestGradient);
    }
    if (key_.colouring == Colouring::Speed && !key_.rowSpeeds.empty() && road_.number() == 0) {
        // During a drag, the speeds are still those of the road before, which may have had more rows.
        return key_.speeds.colourOf(key_.rowSpeeds[row * (key_.rowSpeeds.size() - 1) / track.stepCount()]);
    }
    return surfaces_[static_cast<std::size_t>(track.spanOfStep(row).surface)];
}

std::optional<Legend> ColourKey::legend() const {
    const QString gradient = QString::number(100.0 * kHottestGradient);
    switch (colouring) {
    case Colouring::Curvature:
        return Legend{QObject::tr("straight"), QObject::tr("radius %1 m").arg(kHottestRadiusMetres)};
    case Colouring::Slope:
        return Legend{QObject::tr("%1% down").arg(gradient), QObject::tr("%1% up").arg(gradient)};
    case Colouring::Speed:
        return speeds.legend();
    default:
        return std::nullopt;
    }
}

} // namespace camber::editor
