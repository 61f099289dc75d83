#include "trackformat/imports/svg_document.hpp"

#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 14> kDrawingTags = {"svg",     "g",    "a",      "switch", "defs",
                                                           "symbol",  "use",  "path",   "line",   "polyline",
                                                           "polygon", "rect", "circle", "ellipse"};

/// Cuts the text up to `mark` off the front of `rest`, and returns it without the spaces round it.
std::string_view takeUpTo(std::string_view& rest, char mark) {
    const std::string_view piece = rest.substr(0, rest.find(mark));
    rest.remove_prefix(std::min(rest.size(), piece.size() + 1));
    return trimmed(piece, " \t\r\n");
}

void setPaint(SvgPaint& paint, std::string_view property, std::string_view value) {
    if (value.empty() || value == "inherit") {
        return;
    }
    if (property == "fill") {
        paint.filled = value != "none" && value != "transparent";
    } else if (property == "stroke") {
        paint.stroked = value != "none";
    } else if (property == "display" && value == "none") {
        paint.hidden = true;
    }
}

SvgPaint paintOfStyle(std::string_view style) {
    SvgPaint paint;
    while (!style.empty()) {
        const std::string_view property = takeUpTo(style, ':');
        setPaint(paint, property, takeUpTo(style, ';'));
    }
    return paint;
}

class SvgReader {
public:
    explicit SvgReader(std::string_view bytes) : xml_(bytes, "svg") {}

    SvgDocument read() {
        readElement();
        return std::move(document_);
    }

private:
    std::size_t readElement() {
        budget_.countSvgElement();
        const std::size_t index = document_.elements.size();
        document_.elements.push_back(describeElement());
        while (xml_.nextChild()) {
            if (std::ranges::find(kDrawingTags, xml_.name()) != kDrawingTags.end()) {
                const std::size_t child = readElement();
                document_.elements[index].children.push_back(child);
            } else if (xml_.is("style")) {
                readStyleSheet(xml_.text());
            } else if (xml_.is("title")) {
                document_.elements[index].label = oneLine(xml_.text());
            } else {
                xml_.skip();
            }
        }
        return index;
    }

    SvgElement describeElement() {
        SvgElement element = {.tag = xml_.name(),
                              .id = oneLine(xml_.attribute("id")),
                              .label = oneLine(xml_.attribute("label")),
                              .classes = oneLine(xml_.attribute("class")),
                              .stylePaint = paintOfStyle(xml_.attribute("style")),
                              .transform = parseSvgTransform(xml_.attribute("transform"), xml_.line()),
                              .outlines = parseSvgPath(pathData(), xml_.line(), budget_),
                              .line = xml_.line()};
        for (const std::string_view property : {"fill", "stroke", "display"}) {
            setPaint(element.attributePaint, property, xml_.attribute(property));
        }
        if (const std::string link = xml_.attribute("href"); xml_.is("use") && link.starts_with('#')) {
            element.link = oneLine(link.substr(1));
        }
        if (xml_.is("use") || xml_.is("svg")) {
            element.transform *= viewport();
        }
        return element;
    }

    /// The drawing's size does not matter, so only a shift and an uneven stretch are kept.
    [[nodiscard]] glm::dmat3 viewport() const {
        glm::dmat3 matrix(1.0);
        matrix[2] = {length("x"), length("y"), 1.0};
        const std::string box = xml_.attribute("viewBox");
        NumberList list(box);
        const std::array<double, 4> view = {list.number().value_or(0.0), list.number().value_or(0.0),
                                            list.number().value_or(0.0), list.number().value_or(0.0)};
        const double stretch = length("height") * view[2] / (length("width") * view[3]);
        if (xml_.attribute("preserveAspectRatio") == "none" && !xml_.attribute("width").ends_with('%') &&
            std::isnormal(stretch)) {
            matrix[1][1] = stretch;
        }
        return matrix;
    }

    /// The path that draws the same as the element, as section 10 of SVG 2 gives it.
    [[nodiscard]] std::string pathData() const {
        if (xml_.is("path")) {
            const std::string data = xml_.attribute("d");
            return data == "none" ? "" : data;
        }
        if (xml_.is("polyline") || xml_.is("polygon")) {
            const std::string points = xml_.attribute("points");
            return NumberList(points).atEnd() ? "" : "M" + points + (xml_.is("polygon") ? "Z" : "");
        }
        if (xml_.is("line")) {
            return fmt::format("M{} {}L{} {}", length("x1"), length("y1"), length("x2"), length("y2"));
        }
        const double rx = length(xml_.is("circle") ? "r" : "rx", length("ry"));
        const double ry = length("ry", rx);
        if (xml_.is("circle") || xml_.is("ellipse")) {
            return fmt::format("M{0} {1}A{3} {4} 0 0 1 {2} {1}A{3} {4} 0 0 1 {0} {1}Z", length("cx") + rx, length("cy"),
                               length("cx") - rx, rx, ry);
        }
        if (xml_.is("rect")) {
            const glm::dvec2 size = glm::abs(glm::dvec2(length("width"), length("height")));
            const glm::dvec2 radii = glm::min(glm::abs(glm::dvec2(rx, ry)), size / 2.0);
            return fmt::format("M{0} {1}h{2}a{4} {5} 0 0 1 {4} {5}v{3}a{4} {5} 0 0 1 -{4} {5}"
                               "h-{2}a{4} {5} 0 0 1 -{4} -{5}v-{3}a{4} {5} 0 0 1 {4} -{5}Z",
                               length("x") + radii.x, length("y"), size.x - 2.0 * radii.x, size.y - 2.0 * radii.y,
                               radii.x, radii.y);
        }
        return {};
    }

    [[nodiscard]] double length(std::string_view name, double fallback = 0.0) const {
        return NumberList(xml_.attribute(name)).number().value_or(fallback);
    }

    void readStyleSheet(std::string_view sheet) {
        while (!sheet.empty()) {
            std::string_view selectors = takeUpTo(sheet, '{');
            const SvgPaint paint = paintOfStyle(takeUpTo(sheet, '}'));
            while (!selectors.empty()) {
                budget_.countSvgElement();
                document_.rules[std::string(takeUpTo(selectors, ','))].overrideWith(paint);
            }
        }
    }

    XmlReader xml_;
    PointBudget budget_;
    SvgDocument document_;
};

} // namespace

void SvgPaint::overrideWith(const SvgPaint& other) {
    filled = other.filled ? other.filled : filled;
    stroked = other.stroked ? other.stroked : stroked;
    hidden = other.hidden ? other.hidden : hidden;
}

SvgPaint SvgDocument::paintOf(const SvgElement& element) const {
    SvgPaint paint = element.attributePaint;
    const auto apply = [&](const std::string& selector) {
        if (const auto rule = rules.find(selector); rule != rules.end()) {
            paint.overrideWith(rule->second);
        }
    };
    apply(element.tag);
    for (std::string_view classes = element.classes; !classes.empty();) {
        apply('.' + std::string(takeUpTo(classes, ' ')));
    }
    apply('#' + element.id);
    paint.overrideWith(element.stylePaint);
    return paint;
}

SvgDocument parseSvgDocument(std::string_view bytes) {
    return SvgReader(bytes).read();
}

} // namespace camber
