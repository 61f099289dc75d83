#pragma once

#include "editor/document/geometry.hpp"

#include <QRectF>

namespace camber::editor {

/// Which part of the world the plan shows. North is up.
struct PlanCamera {
    glm::dvec3 centre = {0.0, 0.0, 0.0}; ///< m
    double scale = 1.25;                 ///< Pixels a metre.
    QSizeF size = {};                    ///< Pixels.

    [[nodiscard]] QRectF viewport() const { return {QPointF(), size}; }

    [[nodiscard]] QPointF pixelOf(const glm::dvec3& place) const {
        return {size.width() / 2.0 + scale * (place.x - centre.x), size.height() / 2.0 + scale * (place.z - centre.z)};
    }

    [[nodiscard]] bool shows(const Bounds& bounds) const {
        return viewport().contains(pixelOf(bounds.low)) && viewport().contains(pixelOf(bounds.high));
    }
    /// At height 0.
    [[nodiscard]] glm::dvec3 placeOf(const QPointF& pixel) const;

    /// Metres between the grid's fine lines.
    [[nodiscard]] double gridSpacing() const;

    void pan(const QPointF& pixels);
    void zoom(double factor, const QPointF& fixedPixel);
    void fit(const Bounds& bounds);

    bool operator==(const PlanCamera&) const = default;
};

/// A direction on the ground as a direction on the plan.
[[nodiscard]] inline QPointF onPlan(const glm::dvec3& direction) {
    return {direction.x, direction.z};
}

} // namespace camber::editor
