#pragma once

#include "trackformat/box.hpp"
#include "trackformat/exports/xml_writer.hpp"
#include "trackformat/track.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace camber {

/// An SVG page whose units are the track's x and z.
class PlanCanvas {
public:
    /// Shows `bounds`, with room round them for captions.
    explicit PlanCanvas(const Box& bounds);

    [[nodiscard]] XmlWriter::Attribute width(double pixels) const { return {"stroke-width", number(pixels * pixel)}; }
    [[nodiscard]] static std::string number(double value);
    [[nodiscard]] static std::string pair(glm::dvec2 point);
    [[nodiscard]] static std::string points(std::span<const glm::vec3> positions);
    [[nodiscard]] static std::string colour(std::uint32_t rgb);

    double pixel; ///< m
    glm::dvec2 low;
    glm::dvec2 high;
    XmlWriter xml;
};

// What lies beside the roads, in plan_trackside.cpp.
void drawRunoffs(PlanCanvas& canvas, const Track& road);
void drawKerbs(PlanCanvas& canvas, const Track& road);
void drawBarriers(PlanCanvas& canvas, const Track& track);
void drawScenery(PlanCanvas& canvas, const Scenery& scenery);

} // namespace camber
