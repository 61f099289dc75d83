#include "editor/views/profile_camera.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kMinShownMetres = 20.0;

} // namespace

QPointF ProfileCamera::pixelOf(double distance, double height) const {
    return {plot.left() + pixelsPerMetreAlong() * (distance - firstFraction * length),
            plot.bottom() - pixelsPerMetreUp() * (height - lowest)};
}

double ProfileCamera::distanceAt(double x) const {
    return firstFraction * length + (x - plot.left()) / pixelsPerMetreAlong();
}

void ProfileCamera::pan(double pixels) {
    firstFraction = std::clamp(firstFraction - shownFraction * pixels / plot.width(), 0.0, 1.0 - shownFraction);
}

void ProfileCamera::zoom(double factor, double fixedX) {
    const double fixed = distanceAt(fixedX);
    shownFraction = std::min(std::max(shownFraction / factor, kMinShownMetres / length), 1.0);
    pan(fixedX - pixelOf(fixed, 0.0).x());
}

} // namespace camber::editor
