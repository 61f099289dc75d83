#pragma once

#include <QRectF>

namespace camber::editor {

/// Which stretch of a road, and which heights, the profile shows.
struct ProfileCamera {
    QRectF plot = {};    ///< Pixels.
    double length = 1.0; ///< m; the whole road's.
    // The stretch is a fraction of that, so that it stays put while a drag changes the length.
    double firstFraction = 0.0;
    double shownFraction = 1.0;
    double lowest = 0.0;  ///< m
    double highest = 1.0; ///< m

    [[nodiscard]] double pixelsPerMetreAlong() const { return plot.width() / (shownFraction * length); }
    [[nodiscard]] double pixelsPerMetreUp() const { return plot.height() / (highest - lowest); }
    [[nodiscard]] QPointF pixelOf(double distance, double height) const;
    [[nodiscard]] double distanceAt(double x) const;

    void pan(double pixels);
    void zoom(double factor, double fixedX);
};

} // namespace camber::editor
