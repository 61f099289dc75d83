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

} // namespace

SpeedScale::SpeedScale(const RobotReport& robot) {
    const double top = robot.rowSpeeds.empty() ? 50.0 : robot.topSpeed;
    topKmh_ = 20.0 * std::ceil(std::max(top, 1.0) * kKmhPerMetreASecond / 20.0);
}

QColor SpeedScale::colourOf(double metresPerSecond) const {
    return heatColour(metresPerSecond * kKmhPerMetreASecond / topKmh_);
}

Legend SpeedScale::legend() const {
    return {"0", QObject::tr("%1 km/h").arg(topKmh_)};
}

RoadColours::RoadColours(Colouring colouring, const BuiltRoad& road, const RobotReport& robot)
    : colouring_(colouring), road_(road), speeds_(robot.rowSpeeds), speedScale_(robot) {
    for (std::size_t surface = 0; surface < surfaces_.size(); ++surface) {
        surfaces_[surface] = theme().colourOf(static_cast<Surface>(surface));
    }
}

QColor RoadColours::between(std::size_t row, std::size_t later) const {
    const Track& track = road_.track();
    if (colouring_ == Colouring::Curvature) {
        const double curvature = std::abs(curvatureAt(track, row) + curvatureAt(track, later)) / 2.0;
        return heatColour(std::sqrt(curvature * kHottestRadiusMetres));
    }
    if (colouring_ == Colouring::Slope) {
        const glm::dvec3 step = track.centre(later) - track.centre(row);
        return heatColour(0.5 + 0.5 * step.y / std::max(glm::length(flattened(step)), 1e-6) / kHottestGradient);
    }
    if (colouring_ == Colouring::Speed && !speeds_.empty() && road_.number() == 0) {
        // During a drag, the speeds are still those of the road before, which may have had more rows.
        return speedScale_.colourOf(speeds_[row * (speeds_.size() - 1) / track.stepCount()]);
    }
    return surfaces_[static_cast<std::size_t>(track.spanOfStep(row).surface)];
}

std::optional<Legend> RoadColours::legend() const {
    const QString gradient = QString::number(100.0 * kHottestGradient);
    switch (colouring_) {
    case Colouring::Curvature:
        return Legend{QObject::tr("straight"), QObject::tr("radius %1 m").arg(kHottestRadiusMetres)};
    case Colouring::Slope:
        return Legend{QObject::tr("%1% down").arg(gradient), QObject::tr("%1% up").arg(gradient)};
    case Colouring::Speed:
        return speedScale_.legend();
    default:
        return std::nullopt;
    }
}

} // namespace camber::editor
