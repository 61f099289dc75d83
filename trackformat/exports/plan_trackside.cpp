#include "trackformat/exports/plan_canvas.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

/// In the order of Barrier.
constexpr std::array<std::uint32_t, kBarrierNames.size()> kBarrierPlanColours = {0,        0,        0x6F7A86,
                                                                                 0x1B1B1B, 0x9A968C, 0x2F5D8A};

/// How a model looks from above.
struct PlanSymbol {
    Box bounds = {};
    std::string colour = {};
    bool isRound = false;
    bool spansRoad = false;
};

PlanSymbol symbolOf(const SceneryModel& model) {
    constexpr float kTexturedShade = 0.6F; // A picture's own colours are not looked at.
    glm::vec3 sum(0.0F);
    float area = 0.0F;
    for (const ModelBatch& batch : model.model->batches) {
        for (std::size_t first = 0; first + 2 < batch.indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) {
                return batch.vertices[batch.indices[first + index]].position;
            };
            const float upward = std::max(0.0F, glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y);
            sum +=
                upward * (batch.texture ? kTexturedShade : 1.0F) * batch.vertices[batch.indices[first]].shading.colour;
            area += upward;
        }
    }
    const glm::uvec3 rgb = 255.0F * (area > 0.0F ? glm::clamp(sum / area, 0.0F, 1.0F) : glm::vec3(kTexturedShade));
    const BuiltInObject* const builtIn = findBuiltInObject(model.name);
    return {model.model->bounds(), PlanCanvas::colour(rgb.r << 16U | rgb.g << 8U | rgb.b),
            builtIn != nullptr && builtIn->category == ObjectCategory::Nature,
            builtIn != nullptr && builtIn->span > 0.0F};
}

void drawObject(PlanCanvas& canvas, const SceneryObject& object, const PlanSymbol& symbol) {
    const glm::vec3 low = symbol.bounds.low * object.scale;
    const glm::vec3 high = symbol.bounds.high * object.scale;
    if (symbol.isRound) {
        canvas.xml.add("circle", {{"cx", PlanCanvas::number(object.position.x)},
                                  {"cy", PlanCanvas::number(object.position.z)},
                                  {"r", PlanCanvas::number(std::abs(high.x - low.x + high.z - low.z) / 4.0)},
                                  {"fill", symbol.colour}});
        return;
    }
    const glm::vec3 front(std::sin(object.yaw), 0.0F, std::cos(object.yaw));
    const auto at = [&](float x, float z) {
        return object.position + x * glm::vec3(front.z, 0.0F, -front.x) + z * front;
    };
    const std::array corners = {at(low.x, low.z), at(high.x, low.z), at(high.x, high.z), at(low.x, high.z)};
    canvas.xml.add("polygon", {XmlWriter::Attribute::verbatim("points", PlanCanvas::points(corners)),
                               {"fill", symbol.colour},
                               {"fill-opacity", symbol.spansRoad ? "0.5" : "1"},
                               {"stroke", "#333"},
                               canvas.width(0.4)});
}

} // namespace

void drawRunoffs(PlanCanvas& canvas, const Track& road) {
    for (const std::vector<RunoffSlice>& slices : road.runoffs) {
        for (std::size_t first = 0, last = 1; last < slices.size(); ++last) {
            if (last + 1 < slices.size() && slices[last].verge == slices[first].verge) {
                continue;
            }
            std::vector<glm::vec3> outline(2 * (last - first + 1));
            for (std::size_t index = first; index <= last; ++index) {
                outline[index - first] = slices[index].edge;
                outline[outline.size() - 1 - (index - first)] = slices[index].rim;
            }
            canvas.xml.add("polygon", {{"class", "runoff"},
                                       XmlWriter::Attribute::verbatim("points", PlanCanvas::points(outline)),
                                       {"fill", PlanCanvas::colour(propertiesOf(slices[first].verge).mapColour)},
                                       {"fill-opacity", "0.6"}});
            first = last;
        }
    }
}

void drawKerbs(PlanCanvas& canvas, const Track& road) {
    // A kerb is thinner than a pixel, so its outer edge is drawn as a line.
    const Mesh& kerbs = road.kerbs;
    std::string path;
    glm::vec3 pen(HUGE_VALF);
    for (const glm::uvec3& triangle : kerbs.triangles) {
        std::vector<std::uint32_t> outer;
        for (int corner = 0; corner < 3; ++corner) {
            if (kerbs.uvs[triangle[corner]].x == 0.0F) {
                outer.push_back(triangle[corner]);
            }
        }
        if (outer.size() == 2) {
            const glm::vec3& from = kerbs.positions[std::min(outer[0], outer[1])];
            const glm::vec3& to = kerbs.positions[std::max(outer[0], outer[1])];
            if (from != pen) {
                path.append("M").append(PlanCanvas::points({&from, 1}));
            }
            path.append(PlanCanvas::points({&to, 1}));
            pen = to;
        }
    }
    if (!path.empty()) {
        canvas.xml.add("path", {{"class", "kerbs"},
                                XmlWriter::Attribute::verbatim("d", path),
                                {"fill", "none"},
                                {"stroke", "#e04b3c"},
                                canvas.width(1.4)});
    }
}

void drawBarriers(PlanCanvas& canvas, const Track& track) {
    for (const BarrierLine& line : track.barrierLines) {
        const std::size_t kind = static_cast<std::size_t>(line.kind);
        canvas.xml.add("polyline", {{"class", "barrier " + std::string(kBarrierNames[kind])},
                                    XmlWriter::Attribute::verbatim("points", PlanCanvas::points(line.points)),
                                    {"fill", "none"},
                                    {"stroke", PlanCanvas::colour(kBarrierPlanColours[kind])},
                                    canvas.width(line.kind == Barrier::Tyres ? 2.0 : 1.0)});
    }
}

void drawScenery(PlanCanvas& canvas, const Scenery& scenery) {
    if (scenery.objects.empty()) {
        return;
    }
    std::vector<PlanSymbol> symbols(scenery.models.size());
    std::ranges::transform(scenery.models, symbols.begin(), symbolOf);
    const XmlWriter::Element group = canvas.xml.open("g", {{"id", "scenery"}});
    for (const SceneryObject& object : scenery.objects) {
        const glm::dvec2 at(object.position.x, object.position.z);
        const PlanSymbol& symbol = symbols[object.model];
        if (glm::clamp(at, canvas.low, canvas.high) == at && symbol.bounds.low.x <= symbol.bounds.high.x) {
            drawObject(canvas, object, symbol);
        }
    }
}

} // namespace camber
