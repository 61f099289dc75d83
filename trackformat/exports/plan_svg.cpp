#include "trackformat/exports/writers.hpp"
#include "trackformat/row_geometry.hpp"

#include <QXmlStreamWriter>
#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numeric>

namespace camber {
namespace {

constexpr double kPlanPixels = 1000.0;

class PlanWriter {
public:
    explicit PlanWriter(const Track& track) : track_(track), xml_(&text_) {
        for (const glm::vec3& position : track.road.positions) {
            low_ = glm::min(low_, glm::dvec2(position.x, position.z));
            high_ = glm::max(high_, glm::dvec2(position.x, position.z));
        }
        const glm::dvec2 size = high_ - low_;
        pixel_ = std::max(size.x, size.y) / kPlanPixels;
        high_ = low_ + glm::max(size, glm::dvec2(400.0 * pixel_, 0.0)) + pixel_ * glm::dvec2(40.0, 80.0);
        low_ -= pixel_ * glm::dvec2(40.0, 80.0);
    }

    std::string write() {
        const glm::dvec2 size = high_ - low_;
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", number(size.x / pixel_)},
                     {"height", number(size.y / pixel_)},
                     {"viewBox", pair(low_) + ' ' + pair(size)},
                     {"font-family", "sans-serif"}});
        leaf("title", {}, track_.name);
        leaf("path", {{"id", "background"},
                      {"fill", "#f4f2ea"},
                      {"d", fmt::format("M{}H{:.2f}V{:.2f}H{:.2f}Z", pair(low_), high_.x, high_.y, low_.x)}});
        drawSpans();
        drawCentreLine();
        drawStart();
        drawCaptions();
        xml_.writeEndDocument();
        return text_.toStdString();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

    /// Lowest first, so that a bridge covers the road under it.
    void drawSpans() {
        const std::size_t steps = track_.stepsPerSpan();
        std::vector<std::size_t> order(track_.spans.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t span) { return track_.centre(span * steps + steps / 2).y; });
        for (const std::size_t index : order) {
            const Span& span = track_.spans[index];
            if (span.gap) {
                continue;
            }
            const std::string left = lineAlong(0, index * steps, (index + 1) * steps);
            const std::string right = lineAlong(track_.across - 1, (index + 1) * steps, index * steps);
            const std::string colour = fmt::format("#{:06x}", propertiesOf(span.surface).mapColour);
            // The thin outline hides the seams between spans.
            leaf("polygon", {{"points", left + right}, {"fill", colour}, {"stroke", colour}, width(1.0)});
            drawEdge(left, span.hasLeftWall());
            drawEdge(right, span.hasRightWall());
        }
    }

    void drawEdge(const std::string& points, bool walled) {
        leaf(
            "polyline",
            {{"points", points}, {"fill", "none"}, {"stroke", walled ? "#c62828" : "#111"}, width(walled ? 2.5 : 0.8)});
    }

    void drawCentreLine() {
        leaf(track_.closed ? "polygon" : "polyline", {{"id", "centre-line"},
                                                      {"points", lineAlong(track_.across / 2, 0, track_.stepCount())},
                                                      {"fill", "none"},
                                                      {"stroke", "#ddd"},
                                                      {"stroke-dasharray", number(5.0 * pixel_)},
                                                      width(0.8)});
    }

    void drawStart() {
        const glm::vec3 forward = forwardAt(track_, 0);
        const double degrees = glm::degrees(std::atan2(forward.z, forward.x));
        const double size = std::max<double>(widthAt(track_, 0) / 2.0, 9.0 * pixel_);
        leaf("polygon",
             {{"id", "start"},
              {"points", "0 -1 1.6 0 0 1"},
              {"fill", "#1fa24a"},
              {"transform", fmt::format("translate({}) rotate({:.1f}) scale({})",
                                        pair({track_.centre(0).x, track_.centre(0).z}), degrees, number(size))}});
    }

    void drawCaptions() {
        const double left = low_.x + 40.0 * pixel_;
        const double foot = high_.y - 30.0 * pixel_;
        const double bar = std::pow(10.0, std::floor(std::log10(300.0 * pixel_)));
        const std::string title =
            fmt::format("{}{}{:.0f} m", track_.name, track_.name.empty() ? "" : ", ", track_.length());
        drawText({left, low_.y + 45.0 * pixel_}, 24.0, title);
        drawText({left + bar + 8.0 * pixel_, foot + 5.0 * pixel_}, 14.0, fmt::format("{:g} m", bar));
        leaf("path", {{"d", fmt::format("M{}h{}", pair({left, foot}), number(bar))}, {"stroke", "#111"}, width(3.0)});
    }

    void drawText(glm::dvec2 at, double pixels, const std::string& text) {
        leaf("text", {{"x", number(at.x)}, {"y", number(at.y)}, {"font-size", number(pixels * pixel_)}}, text);
    }

    [[nodiscard]] std::string lineAlong(int column, std::size_t from, std::size_t to) const {
        std::string points;
        for (std::size_t i = 0; i <= std::max(from, to) - std::min(from, to); ++i) {
            const glm::vec3& vertex = track_.road.positions[track_.vertexAt(from < to ? from + i : from - i, column)];
            points += pair({vertex.x, vertex.z}) + ' ';
        }
        return points;
    }

    void open(const char* tag, Attributes attributes) {
        xml_.writeStartElement(tag);
        for (const std::pair<const char*, std::string>& attribute : attributes) {
            xml_.writeAttribute(attribute.first, QString::fromStdString(attribute.second));
        }
    }

    void leaf(const char* tag, Attributes attributes, const std::string& text = {}) {
        open(tag, attributes);
        if (!text.empty()) {
            xml_.writeCharacters(QString::fromStdString(text)); // Drops the characters that XML forbids.
        }
        xml_.writeEndElement();
    }

    [[nodiscard]] std::pair<const char*, std::string> width(double pixels) const {
        return {"stroke-width", number(pixels * pixel_)};
    }
    static std::string number(double value) { return fmt::format("{:.3f}", value); }
    static std::string pair(glm::dvec2 point) { return fmt::format("{:.2f},{:.2f}", point.x, point.y); }

    const Track& track_;
    QByteArray text_;
    QXmlStreamWriter xml_;
    glm::dvec2 low_ = glm::dvec2(HUGE_VAL);
    glm::dvec2 high_ = glm::dvec2(-HUGE_VAL);
    double pixel_ = 1.0; ///< m
};

} // namespace

std::string formatPlanSvg(const Track& track) {
    return PlanWriter(track).write();
}

} // namespace camber
