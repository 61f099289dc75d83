#pragma once

#include "editor/document/document.hpp"
#include "game/view/annotations.hpp"

#include <QPointF>

#include <functional>
#include <optional>

namespace camber::editor {

/// How a view's pixels meet the world, so that the plan and the 3D view can share their ways of handling objects.
struct Sight {
    std::function<SightLine(const QPointF& pixel)> rayThrough;
    /// None behind the camera.
    std::function<std::optional<QPointF>(const glm::dvec3& place)> pixelOf;
    std::function<glm::dvec3(const glm::dvec3& place)> snapped;
    bool snapping = false;

    /// On the level plane at this height; none above its horizon.
    [[nodiscard]] std::optional<glm::dvec3> placeAt(const QPointF& pixel, double height) const;
    /// On the land or, for a track in the sky, level with the nearest road.
    [[nodiscard]] std::optional<glm::dvec3> groundAt(const QPointF& pixel, const Document& document) const;
    [[nodiscard]] double metresPerPixelAt(const glm::dvec3& place) const;
};

} // namespace camber::editor
