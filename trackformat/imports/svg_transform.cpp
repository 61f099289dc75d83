// SVG 1.1, section 7.6.

#include "trackformat/error.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/svg_geometry.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

namespace camber {
namespace {

glm::dmat3 affine(double a, double b, double c, double d, double e, double f) {
    return {a, b, 0.0, c, d, 0.0, e, f, 1.0};
}

glm::dmat3 shiftBy(double x, double y) {
    return affine(1.0, 0.0, 0.0, 1.0, x, y);
}

std::optional<glm::dmat3> transformNamed(const std::string& name, const std::vector<double>& v) {
    const std::size_t count = v.size();
    const double angle = count > 0 ? glm::radians(v[0]) : 0.0;
    if (name == "matrix" && count == 6) {
        return affine(v[0], v[1], v[2], v[3], v[4], v[5]);
    }
    if (name == "translate" && (count == 1 || count == 2)) {
        return shiftBy(v[0], count == 2 ? v[1] : 0.0);
    }
    if (name == "scale" && (count == 1 || count == 2)) {
        return affine(v[0], 0.0, 0.0, v.back(), 0.0, 0.0);
    }
    if (name == "rotate" && (count == 1 || count == 3)) {
        const glm::dmat3 turn = affine(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), 0.0, 0.0);
        return count == 1 ? turn : shiftBy(v[1], v[2]) * turn * shiftBy(-v[1], -v[2]);
    }
    if (name == "skewX" && count == 1) {
        return affine(1.0, 0.0, std::tan(angle), 1.0, 0.0, 0.0);
    }
    if (name == "skewY" && count == 1) {
        return affine(1.0, std::tan(angle), 0.0, 1.0, 0.0, 0.0);
    }
    return {};
}

} // namespace

glm::dmat3 parseSvgTransform(std::string_view text, int line) {
    glm::dmat3 product(1.0);
    for (NumberList list(text); !list.atEnd() && list.rest() != "none";) {
        const std::string_view start = list.rest();
        const std::size_t bracket = start.find('(');
        list.pass(bracket == std::string_view::npos ? 0 : bracket + 1);
        std::vector<double> values;
        while (const std::optional<double> value = list.number()) {
            values.push_back(*value);
        }
        const std::optional<glm::dmat3> matrix = transformNamed(oneLine(start.substr(0, bracket)), values);
        if (!matrix || !list.rest().starts_with(')')) {
            throw MalformedSvg(
                fmt::format("cannot read the transform {}; save the drawing again as plain SVG", inQuotes(start)),
                {.line = line});
        }
        list.pass();
        product *= *matrix;
    }
    return product;
}

} // namespace camber
