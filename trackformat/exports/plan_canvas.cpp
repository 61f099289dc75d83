#include "trackformat/exports/plan_canvas.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

constexpr double kPlanPixels = 1000.0;

} // namespace

PlanCanvas::PlanCanvas(const Box& bounds)
    : low(bounds.low.x, bounds.low.z), high(bounds.high.x, bounds.high.z), xml_(&text_) {
    const glm::dvec2 shown = high - low;
    pixel = std::max(shown.x, shown.y) / kPlanPixels;
    high = low + glm::max(shown, glm::dvec2(400.0 * pixel, 0.0)) + pixel * glm::dvec2(40.0, 80.0);
    low -= pixel * glm::dvec2(40.0, 80.0);
    const glm::dvec2 size = high - low;
    xml_.setAutoFormatting(true);
    xml_.writeStartDocument();
    open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                 {"width", number(size.x / pixel)},
                 {"height", number(size.y / pixel)},
                 {"viewBox", pair(low) + ' ' + pair(size)},
                 {"font-family", "sans-serif"}});
}

void PlanCanvas::open(const char* tag, Attributes attributes) {
    xml_.writeStartElement(tag);
    for (const Attribute& attribute : attributes) {
        xml_.writeAttribute(attribute.first, QString::fromStdString(attribute.second));
    }
}

void PlanCanvas::close() {
    xml_.writeEndElement();
}

void PlanCanvas::leaf(const char* tag, Attributes attributes, const std::string& text) {
    open(tag, attributes);
    if (!text.empty()) {
        xml_.writeCharacters(QString::fromStdString(text)); // Drops the characters that XML forbids.
    }
    close();
}

std::string PlanCanvas::finish() {
    xml_.writeEndDocument();
    return text_.toStdString();
}

std::string PlanCanvas::number(double value) {
    return fmt::format("{:.3f}", value);
}

std::string PlanCanvas::pair(glm::dvec2 point) {
    return fmt::format("{:.2f},{:.2f}", point.x, point.y);
}

std::string PlanCanvas::points(std::span<const glm::vec3> positions) {
    std::string text;
    for (const glm::vec3& position : positions) {
        text.append(pair({position.x, position.z})).push_back(' ');
    }
    return text;
}

std::string PlanCanvas::colour(std::uint32_t rgb) {
    return fmt::format("#{:06x}", rgb);
}

} // namespace camber
