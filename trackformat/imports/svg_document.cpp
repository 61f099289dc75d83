#include "trackformat/imports/svg_document.hpp"

#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/message_parts.hpp"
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
    return trimmed(piece, kWhitespace);
}

void setPaint(SvgPaint& paint, std::string_view property, std::string_view value) {
    if (value.empty() || value == "inherit") {
        return;
    }
    if (property == "fill") {
        paint.filled = value != "none" && value != "transparent";
    } else if (property == "stroke") {
        paint.stroked = value != "none";
    } else if ((property == "display" && value == "none") || (property == "opacity" && parseLoneNumber(value) == 0.0)) {
        paint.hidden = true;
    } else if (property == "visibility") {
        paint.invisible = value != "visible";
    }
}

std::string withoutCssComments(std::string_view css) {
    std::string text;
    for (std::size_t open = css.find("/*"); open != std::string_view::npos; open = css.find("/*")) {
        text += css.substr(0, open);
        const std::size_t close = css.find("*/", open + 2);
        css.remove_prefix(close == std::string_view::npos ? css.size() : close + 2);
    }
    return text.append(css);
}

SvgPaint paintOfStyle(std::string_view style) {
    SvgPaint paint;
    while (!style.empty()) {
        const std::string_view property = takeUpTo(style, ':');
        std::string_view value = takeUpTo(style, ';');
        setPaint(paint, property, takeUpTo(value, '!')); // As in !important.
    }
    return paint;
}

class SvgReader {
public:
    explicit SvgReader(std::string_view bytes) : xml_(bytes, "svg") {}

    SvgDocument read() {
        readElement();
        if (worstFault_ && longestMalformed_ >= longestSound_) {
            throw Error(worstFault_->what(), worstFault_->place());
        }
        if (worstFault_) {
            document_.warnings.push_back(
                makeWarning("bad-shape",
                            fmt::format("left out {} malformed shape{} ({})", malformedCount_,
                                        malformedCount_ == 1 ? "" : "s", splitMessage(worstFault_->what()).fault),
                            "if the road is missing, save the drawing again as plain SVG", worstFault_->place()));
        }
        return std::move(document_);
    }

private:
    std::size_t readElement() {
        budget_.countSvgElement();
        const std::size_t index = document_.elements.size();
        const glm::dvec2 outerViewport = viewport_;
        document_.elements.push_back(describeElement());
        while (xml_.nextChild()) {
            if (std::ranges::find(kDrawingTags, xml_.name()) != kDrawingTags.end()) {
                const std::size_t child = readElement();
                document_.elements[index].children.push_back(child);
            } else if (xml_.is("style")) {
                readStyleSheet(withoutCssComments(xml_.text()));
            } else if (xml_.is("title")) {
                document_.elements[index].label = oneLine(xml_.text());
            } else {
                xml_.skip();
            }
        }
        viewport_ = outerViewport;
        return index;
    }

    SvgElement describeElement() {
        SvgElement element = {.tag = xml_.name(),
                              .id = oneLine(xml_.attribute("id")),
                              .label = oneLine(xml_.attribute("label")),
                              .classes = oneLine(xml_.attribute("class")),
                              .stylePaint = paintOfStyle(withoutCssComments(xml_.attribute("style"))),
                              .line = xml_.line()};
        readGeometry(element);
        for (const std::string_view property : {"fill", "stroke", "display", "visibility", "opacity"}) {
            setPaint(element.attributePaint, property, xml_.attribute(property));
        }
        if (const std::string link = xml_.attribute("href"); xml_.is("use") && link.starts_with('#')) {
            element.link = oneLine(link.substr(1));
        }
        if (xml_.is("use") || xml_.is("svg") || xml_.is("symbol")) {
            readViewport(element);
        }
        return element;
    }

    /// A malformed shape is left out, unless it has the most data of all and so may be the road.
    void readGeometry(SvgElement& element) {
        const std::string data = pathData();
        const std::size_t size = xml_.is("path") || xml_.is("polyline") || xml_.is("polygon") ? data.size() : 0;
        try {
            element.transform = parseSvgTransform(xml_.attribute("transform"), xml_.line());
            const std::optional<Outline> own = ownCentreLine();
            element.outlines = own ? std::vector<Outline>{*own} : parseSvgPath(data, xml_.line(), budget_);
            longestSound_ = std::max(longestSound_, size);
        } catch (const MalformedSvg& fault) {
            if (data.empty()) { // A group, which may hold anything.
                throw;
            }
            ++malformedCount_;
            if (size >= longestMalformed_) {
                longestMalformed_ = size;
                worstFault_ = fault;
            }
        }
    }

    /// Nothing if the element is no such thing, or another program has changed its number of points.
    std::optional<Outline> ownCentreLine() {
        const std::string widthsText = xml_.attribute("data-widths");
        if (widthsText.empty()) {
            return {};
        }
        const std::string pointsText = xml_.attribute("points");
        NumberList widths(widthsText);
        NumberList points(pointsText);
        Outline outline = {.closed = xml_.is("polygon")};
        while (!widths.atEnd() || !points.atEnd()) {
            const std::optional<double> x = points.number();
            const std::optional<double> y = points.number();
            const std::optional<double> width = widths.number();
            if (!x || !y || !width || !isWidthInLimits(*width)) {
                return {};
            }
            budget_.countPoints();
            outline.points.emplace_back(*x, *y);
            outline.widths.push_back(*width);
        }
        return outline.points.empty() ? std::nullopt : std::optional(std::move(outline));
    }

    void readViewport(SvgElement& element) {
        element.transform *= glm::dmat3(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, length("x"), length("y"), 1.0);
        element.stretches = xml_.attribute("preserveAspectRatio") == "none";
        const glm::dvec2 size = {sizeIn("width", viewport_.x), sizeIn("height", viewport_.y)};
        if (size.x > 0.0 && size.y > 0.0 && (!xml_.is("use") || length("width") > 0.0)) {
            element.size = size;
        }
        const std::string box = xml_.attribute("viewBox");
        NumberList list(box);
        const glm::dvec4 view = {list.number().value_or(0.0), list.number().value_or(0.0), list.number().value_or(0.0),
                                 list.number().value_or(0.0)};
        if (view.z > 0.0 && view.w > 0.0) {
            element.viewBox = view;
        }
        viewport_ = element.viewBox ? glm::dvec2(view.z, view.w) : size;
    }

    [[nodiscard]] double sizeIn(std::string_view name, double whole) const {
        return xml_.attribute(name).ends_with('%') ? whole * length(name) / 100.0 : length(name, whole);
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
            // What ends in a semicolon or a brace before them is a rule such as @import, or the end of an @media.
            selectors.remove_prefix(selectors.find_last_of(";}") + 1);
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
    glm::dvec2 viewport_ = {0.0, 0.0}; ///< The size that a percentage is of.
    std::size_t longestSound_ = 0;     ///< Bytes of path data.
    std::size_t longestMalformed_ = 0;
    std::size_t malformedCount_ = 0;
    std::optional<Error> worstFault_; ///< The longest malformed shape's.
};

} // namespace

void SvgPaint::overrideWith(const SvgPaint& other) {
    filled = other.filled ? other.filled : filled;
    stroked = other.stroked ? other.stroked : stroked;
    hidden = other.hidden ? other.hidden : hidden;
    invisible = other.invisible ? other.invisible : invisible;
}

SvgPaint SvgDocument::paintOf(const SvgElement& element) const {
    SvgPaint paint = element.attributePaint;
    const auto apply = [&](const std::string& selector) {
        if (rules.contains(selector)) {
            paint.overrideWith(rules.at(selector));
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
