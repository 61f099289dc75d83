#pragma once

#include "trackformat/imports/collect.hpp"

#include <glm/mat3x3.hpp>

namespace camber {

/// Path data or a transform that breaks SVG's grammar.
class MalformedSvg : public Error {
public:
    using Error::Error;
};

struct Outline {
    std::vector<glm::dvec2> points = {};
    bool closed = false;
    std::vector<double> widths = {}; ///< m, at each point of the centre line in one of Camber's own plans; else empty.
};

/// The subpaths of a `d` attribute, their curves cut into short steps. Throws MalformedSvg, with `line`.
[[nodiscard]] std::vector<Outline> parseSvgPath(std::string_view data, int line, PointBudget& budget);

/// The matrix of a `transform` attribute. Throws likewise.
[[nodiscard]] glm::dmat3 parseSvgTransform(std::string_view text, int line);

} // namespace camber
