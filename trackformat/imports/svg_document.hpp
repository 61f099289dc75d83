#pragma once

#include "trackformat/imports/svg_geometry.hpp"

#include <glm/vec4.hpp>

#include <map>

namespace camber {

/// What tells a road from the scenery: each is left out where the element takes it from its parent.
struct SvgPaint {
    std::optional<bool> filled = {};
    std::optional<bool> stroked = {};
    std::optional<bool> hidden = {};    ///< By `display` or `opacity`, which nothing inside can undo.
    std::optional<bool> invisible = {}; ///< By `visibility`.

    /// Takes each value that `other` sets.
    void overrideWith(const SvgPaint& other);
};

struct SvgElement {
    std::string tag = {};
    std::string id = {};
    std::string label = {};
    std::string link = {}; ///< The id of what a `use` draws.
    std::string classes = {};
    SvgPaint attributePaint = {};
    SvgPaint stylePaint = {};
    glm::dmat3 transform = glm::dmat3(1.0);
    std::vector<Outline> outlines = {};
    std::vector<std::size_t> children = {};
    int line = 0;
    /// Of an `svg` or a `symbol`: the corner and the size of what it shows.
    std::optional<glm::dvec4> viewBox = {};
    std::optional<glm::dvec2> size = {}; ///< That it is shown at. A `use` may overrule it.
    bool stretches = false;
};

struct SvgDocument {
    std::vector<SvgElement> elements = {};                   ///< The first is the root.
    std::map<std::string, SvgPaint, std::less<>> rules = {}; ///< The style sheets, by selector.
    std::vector<Warning> warnings = {};

    [[nodiscard]] SvgPaint paintOf(const SvgElement& element) const;
};

/// The groups and shapes of an SVG file, each shape as outlines in its own coordinates. Throws Error.
[[nodiscard]] SvgDocument parseSvgDocument(std::string_view bytes);

} // namespace camber
