#pragma once

#include "trackformat/imports/collect.hpp"

#include <glm/mat3x3.hpp>

namespace camber {

struct Outline {
    std::vector<glm::dvec2> points = {};
    bool closed = false;
};

/// The subpaths of a `d` attribute, their curves cut into short steps. Throws Error, with `line`, if it is malformed.
[[nodiscard]] std::vector<Outline> parseSvgPath(std::string_view data, int line, PointBudget& budget);

/// The matrix of a `transform` attribute. Throws likewise.
[[nodiscard]] glm::dmat3 parseSvgTransform(std::string_view text, int line);

} // namespace camber
