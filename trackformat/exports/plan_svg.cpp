#include "trackformat/exports/plan_canvas.hpp"
#include "trackformat/exports/writers.hpp"
#include "trackformat/row_geometry.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

constexpr std::uint32_t kPaperColour = 0xF4F2EA;
/// In the order of LandTheme; pale, so that what stands on the land shows.
constexpr std::array<std::uint32_t, kLandThemeNames.size()> kLandPlanColours = {0xDCE8C8, 0xCFE0C0, 0xF0E2C0, 0xF4F7FA,
                                                                                0xE2E8D4};

/// Round the roads, their run-offs and the user's own objects.
Box planBoundsOf(const Track& track) {
    Box bounds;
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        for (const glm::vec3& position : track.roadAt(road).road.positions) {
            bounds.add(position);
        }
        for (const std::vector<RunoffSlice>& slices : track.roadAt(road).runoffs) {
            std::ranges::for_each(slices, [&bounds](const RunoffSlice& slice) { bounds.add(slice.rim); });
        }
    }
    for (const SceneryObject& object : track.scenery.objects) {
        if (object.source) {
            bounds.add(object.position);
        }
    }
    return bounds;
}

std::string lineAlong(const Track& road, int column, std::size_t from, std::size_t to) {
    std::string points;
    for (std::size_t i = 0; i <= std::max(from, to) - std::min(from, to); ++i) {
        points += PlanCanvas::points({&road.road.positions[road.vertexAt(from < to ? from + i : from - i, column)], 1});
    }
    return points;
}

class PlanWriter {
public:
    explicit PlanWriter(const Track& track) : track_(track), canvas_(planBoundsOf(track)) {}

    std::string write() {
        const glm::dvec2& low = canvas_.low;
        const std::uint32_t land =
            track_.hasGround() ? kLandPlanColours[static_cast<std::size_t>(track_.theme)] : kPaperColour;
        canvas_.xml.addText("title", {}, track_.name);
        canvas_.xml.add("path", {{"id", "background"},
                                 {"fill", PlanCanvas::colour(land)},
                                 {"d", fmt::format("M{}H{:.2f}V{:.2f}H{:.2f}Z", PlanCanvas::pair(low), canvas_.high.x,
                                                   canvas_.high.y, low.x)}});
        for (std::size_t road = 0; road < track_.roadCount(); ++road) {
            drawRunoffs(canvas_, track_.roadAt(road));
        }
        drawBarriers(canvas_, track_);
        drawSpans();
        for (std::size_t road = 0; road < track_.roadCount(); ++road) {
            drawKerbs(canvas_, track_.roadAt(road));
        }
        drawScenery(canvas_, track_.scenery);
        drawCentreLine();
        drawTimingLines();
        drawStart();
        drawCaptions();
        return canvas_.xml.finish();
    }

private:
    struct SpanOfRoad {
        float height;
        std::size_t road;
        std::size_t span;
    };

    /// Lowest first, so that a bridge covers the road under it. A branch counts as a little lower, to go under the lap
    /// at its joins.
    void drawSpans() {
        constexpr float kBranchDropMetres = 3.0F;
        std::vector<SpanOfRoad> order;
        for (std::size_t index = 0; index < track_.roadCount(); ++index) {
            const Track& road = track_.roadAt(index);
            for (std::size_t span = 0; span < road.spans.size(); ++span) {
                const float height = road.centre(span * road.stepsPerSpan() + road.stepsPerSpan() / 2).y;
                order.push_back({height - (index > 0 ? kBranchDropMetres : 0.0F), index, span});
            }
        }
        std::ranges::stable_sort(order, {}, &SpanOfRoad::height);
        for (const SpanOfRoad& each : order) {
            drawSpan(track_.roadAt(each.road), each.span);
        }
    }

    void drawSpan(const Track& road, std::size_t index) {
        const Span& span = road.spans[index];
        if (span.gap) {
            return;
        }
        const std::size_t steps = road.stepsPerSpan();
        const std::string left = lineAlong(road, 0, index * steps, (index + 1) * steps);
        const std::string right = lineAlong(road, road.across - 1, (index + 1) * steps, index * steps);
        const std::string colour = PlanCanvas::colour(propertiesOf(span.surface).mapColour);
        // The thin outline hides the seams between spans.
        canvas_.xml.add("polygon", {XmlWriter::Attribute::verbatim("points", left + right),
                                    {"fill", colour},
                                    {"stroke", colour},
                                    canvas_.width(1.0)});
        drawEdge(left, span.hasLeftWall());
        drawEdge(right, span.hasRightWall());
    }

    void drawEdge(const std::string& points, bool walled) {
        canvas_.xml.add("polyline", {XmlWriter::Attribute::verbatim("points", points),
                                     {"fill", "none"},
                                     {"stroke", walled ? "#3b6ea5" : "#111"},
                                     canvas_.width(walled ? 2.5 : 0.8)});
    }

    /// It carries the road's width at each point, so that an import gets it back.
    void drawCentreLine() {
        std::string widths;
        for (std::size_t row = 0; row < track_.rowCount(); ++row) {
            widths += fmt::format("{}{:.2f}", row == 0 ? "" : " ", widthAt(track_, row));
        }
        canvas_.xml.add(
            track_.closed ? "polygon" : "polyline",
            {{"id", "centre-line"},
             XmlWriter::Attribute::verbatim("points", lineAlong(track_, track_.across / 2, 0, track_.stepCount())),
             XmlWriter::Attribute::verbatim("data-widths", widths),
             {"fill", "none"},
             {"stroke", "#ddd"},
             {"stroke-dasharray", PlanCanvas::number(5.0 * canvas_.pixel)},
             canvas_.width(0.8)});
    }

    /// A shape at a marker, with +x along the road and a unit to half of its width.
    void drawAt(const RoadMarker& marker, const XmlWriter::Attribute& name, const char* points, const char* fill) {
        const double degrees = glm::degrees(std::atan2(marker.forward.z, marker.forward.x));
        const double size = std::max<double>(marker.width / 2.0, 9.0 * canvas_.pixel);
        canvas_.xml.add("polygon", {name,
                                    XmlWriter::Attribute::verbatim("points", points),
                                    {"fill", fill},
                                    {"transform", fmt::format("translate({}) rotate({:.1f}) scale({})",
                                                              PlanCanvas::pair({marker.position.x, marker.position.z}),
                                                              degrees, PlanCanvas::number(size))}});
    }

    void drawStart() { drawAt(startMarkerOf(track_), {"id", "start"}, "0 -1 1.6 0 0 1", "#1fa24a"); }

    void drawTimingLines() {
        for (const double line : track_.timing ? track_.timing->sectors : std::vector<double>()) {
            drawAt(markerAt(track_, line), {"class", "sector"}, "-0.15 -1 0.15 -1 0.15 1 -0.15 1", "#f2b600");
        }
    }

    void drawCaptions() {
        const double pixel = canvas_.pixel;
        const double left = canvas_.low.x + 40.0 * pixel;
        const double foot = canvas_.high.y - 30.0 * pixel;
        const double bar = std::pow(10.0, std::floor(std::log10(300.0 * pixel)));
        const std::string title =
            fmt::format("{}{}{:.0f} m", track_.name, track_.name.empty() ? "" : ", ", track_.length());
        drawText({left, canvas_.low.y + 45.0 * pixel}, 24.0, title);
        drawText({left + bar + 8.0 * pixel, foot + 5.0 * pixel}, 14.0, fmt::format("{:g} m", bar));
        canvas_.xml.add("path", {{"d", fmt::format("M{}h{}", PlanCanvas::pair({left, foot}), PlanCanvas::number(bar))},
                                 {"stroke", "#111"},
                                 canvas_.width(3.0)});
        for (const Branch& branch : track_.branches) {
            const RoadMarker middle = markerAt(*branch.way, branch.way->length() / 2.0);
            // On the side away from the lap, which may run close by.
            const float toRight = branch.joins[0].side == kRightSide ? 1.0F : -1.0F;
            const glm::dvec2 outward = toRight * glm::vec2(-middle.forward.z, middle.forward.x);
            const glm::dvec2 at =
                glm::dvec2(middle.position.x, middle.position.z) + (middle.width + 30.0 * pixel) * outward;
            const XmlWriter::Element group = canvas_.xml.open("g", {{"text-anchor", "middle"}});
            drawText(at, 13.0, branch.name);
        }
    }

    void drawText(glm::dvec2 at, double pixels, const std::string& text) {
        canvas_.xml.addText("text",
                            {{"x", PlanCanvas::number(at.x)},
                             {"y", PlanCanvas::number(at.y)},
                             {"font-size", PlanCanvas::number(pixels * canvas_.pixel)}},
                            text);
    }

    const Track& track_;
    PlanCanvas canvas_;
};

} // namespace

std::string formatPlanSvg(const Track& track) {
    return PlanWriter(track).write();
}

} // namespace camber
