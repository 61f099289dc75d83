#pragma once

#include "trackformat/box.hpp"
#include "trackformat/track.hpp"

#include <QXmlStreamWriter>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>

namespace camber {

/// An SVG page whose units are the track's x and z.
class PlanCanvas {
public:
    using Attribute = std::pair<const char*, std::string>;
    using Attributes = std::initializer_list<Attribute>;

    /// Shows `bounds`, with room round them for captions.
    explicit PlanCanvas(const Box& bounds);

    void open(const char* tag, Attributes attributes);
    void close();
    void leaf(const char* tag, Attributes attributes, const std::string& text = {});
    [[nodiscard]] std::string finish();

    [[nodiscard]] Attribute width(double pixels) const { return {"stroke-width", number(pixels * pixel)}; }
    [[nodiscard]] static std::string number(double value);
    [[nodiscard]] static std::string pair(glm::dvec2 point);
    [[nodiscard]] static std::string points(std::span<const glm::vec3> positions);
    [[nodiscard]] static std::string colour(std::uint32_t rgb);

    glm::dvec2 low;
    glm::dvec2 high;
    double pixel = 1.0; ///< m

private:
    QByteArray text_;
    QXmlStreamWriter xml_;
};

// What lies beside the roads, in plan_trackside.cpp.
void drawRunoffs(PlanCanvas& canvas, const Track& road);
void drawKerbs(PlanCanvas& canvas, const Track& road);
void drawBarriers(PlanCanvas& canvas, const Track& track);
void drawScenery(PlanCanvas& canvas, const Scenery& scenery);

} // namespace camber
