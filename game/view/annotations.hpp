#pragma once

#include <QColor>
#include <QString>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace camber {

enum class Overlay : std::uint8_t { Normals, Segments, Forces, Collision, RacingLine };

/// A dot on the screen, in front of everything, that can be clicked. Those with no label shrink and thin out where they
/// crowd, so as not to hide what they mark.
struct Marker {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m, in the layout's coordinates.
    QColor colour = Qt::white;
    bool selected = false;
    QString label = {};
    glm::vec2 labelSide = {1.0F, 0.0F}; ///< A unit vector on the screen, with y downward.
};

/// A line through space, such as a jump's flight or the line that was driven.
struct Guide {
    std::vector<glm::dvec3> points = {}; ///< m, in the layout's coordinates.
    std::vector<QColor> colours = {};    ///< One for the whole line, or one for each point.
};

/// From the eye through a point of the view, in the layout's coordinates.
struct SightLine {
    glm::dvec3 origin = {0.0, 0.0, 0.0};
    glm::dvec3 direction = {0.0, 0.0, -1.0}; ///< Unit length.
};

} // namespace camber
