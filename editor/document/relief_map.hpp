#pragma once

#include "editor/document/land_map.hpp"

#include <QColor>
#include <QImage>

namespace camber::editor {

struct ReliefColours {
    QColor beyond = {}; ///< Where the land ends.
    QColor lowland = {};
    QColor highland = {};
    QColor light = {}; ///< Slopes that face the north-west lean toward this, and the others toward `shade`.
    QColor shade = {};
    QColor contour = {};
    QColor sea = {};

    bool operator==(const ReliefColours&) const = default;
};

/// What a map shows. North is up.
struct MapFrame {
    glm::dvec3 northWest = {0.0, 0.0, 0.0}; ///< m, in the layout's coordinates.
    double metresPerPixel = 1.0;
    QSize size = {};         ///< Pixels.
    double pixelRatio = 1.0; ///< Pixels in the width of a thin line.
};

struct ReliefMap {
    QImage image = {};
    double contourMetres = 0.0; ///< Between contours; 0 if the land shown is level.
};

/// The land from above: tinted by height, shaded, and with as many contours as are easy on the eye.
[[nodiscard]] ReliefMap drawRelief(const LandMap& land, const MapFrame& frame, const ReliefColours& colours);

} // namespace camber::editor
