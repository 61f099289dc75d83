#pragma once

#include "trackformat/imports/svg_geometry.hpp"

#include <map>

namespace camber {

/// What tells a road from the scenery: each is left out where the element takes it from its parent.
struct SvgPaint {
    std::optional<bool> filled = {};
    std::optional<bool> stroked = {};
    std::optional<bool> hidden = {};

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
};

struct SvgDocument {
    std::vector<SvgElement> elements = {};                   ///< The first is the root.
    std::map<std::string, SvgPaint, std::less<>> rules = {}; ///< The style sheets, by selector.

    [[nodiscard]] SvgPaint paintOf(const SvgElement& element) const;
};

/// The groups and shapes of an SVG file, each shape as outlines in its own coordinates. Throws Error.
[[nodiscard]] SvgDocument parseSvgDocument(std::string_view bytes);

} // namespace camber
