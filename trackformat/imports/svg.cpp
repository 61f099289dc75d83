// Which lines an SVG document draws, and how much each looks like a road.

#include "trackformat/error.hpp"
#include "trackformat/imports/svg_document.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

/// Enough to outweigh any barrier or run-off round it, however short the road.
constexpr int kMeritOfOwnCentreLine = 10;
/// Each point of merit doubles a path's claim. A frame is often the longest line, and so is a hidden guide.
constexpr int kMeritOfPlainShape = -2;
constexpr int kMeritOfHiddenShape = -4;

/// What an element takes from those round it.
struct SvgContext {
    glm::dmat3 transform = glm::dmat3(1.0);
    SvgPaint paint = {.filled = true, .stroked = false, .hidden = false, .invisible = false};
    std::string_view label = {};
    std::size_t depth = 0;
    std::optional<glm::dvec2> size = {}; ///< That a `use` gives to what it draws.
};

/// Roads are drawn as lines. Backgrounds, frames, badges and lettering are filled or plain shapes.
int meritOfLook(const SvgElement& element, const SvgPaint& paint) {
    const bool plainShape = element.tag == "rect" || element.tag == "circle" || element.tag == "ellipse";
    // As in Camber's own plans, where barriers are longer lines.
    const bool isCentreLine = element.id == "centre-line";
    return (isCentreLine ? 1 : 0) + (*paint.stroked ? 1 : 0) - (*paint.filled ? 1 : 0) +
           (plainShape ? kMeritOfPlainShape : 0) + (*paint.hidden || *paint.invisible ? kMeritOfHiddenShape : 0);
}

/// Fits what an element shows into a size, and centres it there. The whole drawing's size does not matter, so the
/// root keeps only an uneven stretch.
glm::dmat3 viewTransform(const SvgElement& element, std::optional<glm::dvec2> size, bool isRoot) {
    if (!element.viewBox || !size) {
        return glm::identity<glm::dmat3>();
    }
    const glm::dvec2 corner = {element.viewBox->x, element.viewBox->y};
    const glm::dvec2 shown = {element.viewBox->z, element.viewBox->w};
    glm::dvec2 scale = *size / shown;
    scale = element.stretches ? scale : glm::dvec2(std::min(scale.x, scale.y));
    const glm::dvec2 shift = isRoot ? glm::dvec2(0.0) : (*size - scale * shown) / 2.0 - scale * corner;
    scale /= isRoot ? scale.x : 1.0;
    return {scale.x, 0.0, 0.0, 0.0, scale.y, 0.0, shift.x, shift.y, 1.0};
}

class SvgCollector {
public:
    explicit SvgCollector(std::string_view bytes) : document_(parseSvgDocument(bytes)) {
        for (const SvgElement& element : document_.elements) {
            byId_.emplace(element.id, &element);
        }
    }

    SourceFile collect() {
        file_.isDrawing = true;
        file_.warnings = document_.warnings;
        file_.name = document_.elements.front().label;
        visit(document_.elements.front(), {});
        finishPaths(file_, "draw the road's centre line as a path");
        return std::move(file_);
    }

private:
    void visit(const SvgElement& element, SvgContext context) {
        budget_.countSvgElement();
        if (++context.depth > kMaxNesting) {
            throw Error("a <use> element draws itself without end, or is nested over the limit of 200 deep; remove it",
                        {.line = element.line});
        }
        context.transform *=
            element.transform * viewTransform(element, context.size ? context.size : element.size, context.depth == 1);
        context.size = element.tag == "use" ? element.size : std::nullopt;
        context.paint.overrideWith(document_.paintOf(element));
        context.label = element.label.empty() ? context.label : element.label;
        for (const Outline& outline : element.outlines) {
            add(element, outline, context);
        }
        if (!element.link.empty() && byId_.contains(element.link)) {
            visit(*byId_.at(element.link), context);
        }
        for (const std::size_t index : element.children) {
            if (const SvgElement& child = document_.elements[index]; child.tag != "defs" && child.tag != "symbol") {
                visit(child, context);
            }
        }
    }

    void add(const SvgElement& element, const Outline& outline, const SvgContext& context) {
        budget_.countPath();
        budget_.countPoints(outline.points.size());
        SourcePath path = {.name = std::string(context.label),
                           .id = element.id,
                           .closed = outline.closed ? std::optional(true) : std::nullopt,
                           .merit = meritOfLook(element, context.paint),
                           .line = element.line};
        if (!outline.widths.empty()) {
            path.closed = outline.closed;
            path.merit += kMeritOfOwnCentreLine;
        }
        glm::dvec3 sum(0.0);
        for (const glm::dvec2 point : outline.points) {
            // Down the page is south, which is +z.
            const glm::dvec3 placed = context.transform * glm::dvec3(point, 1.0);
            path.points.push_back(
                {{placed.x, 0.0, placed.y}, outline.widths.empty() ? 0.0 : outline.widths[path.points.size()]});
            sum += placed;
        }
        if (!std::isfinite(sum.x + sum.y)) {
            throw Error("a path's numbers are too large; save the drawing again as plain SVG", {.line = element.line});
        }
        // A road is often drawn twice, wide and then narrow, to give it an edge.
        const glm::dvec3 start = path.points.front().position;
        const std::size_t index =
            indexByShape_.try_emplace({sum.x, sum.y, start.x, start.z}, file_.paths.size()).first->second;
        if (index == file_.paths.size()) {
            file_.paths.push_back(std::move(path));
        } else if (path.merit > file_.paths[index].merit) {
            file_.paths[index] = std::move(path);
        }
    }

    SvgDocument document_;
    std::map<std::string_view, const SvgElement*> byId_;
    std::map<std::array<double, 4>, std::size_t> indexByShape_;
    PointBudget budget_;
    SourceFile file_;
};

} // namespace

SourceFile parseSvg(std::string_view bytes) {
    // Path data needs no separator that could be counted beforehand, so its size stands in for its points.
    constexpr std::size_t kMaxSvgBytes = std::size_t{32} << 20U;
    if (bytes.size() > kMaxSvgBytes) {
        throw Error("the drawing is over the limit of 32 MiB; save the road in a file of its own, without pictures");
    }
    return SvgCollector(bytes).collect();
}

} // namespace camber
