#include "trackformat/exports/opendrive/opendrive.hpp"

#include "trackformat/exports/losses.hpp"
#include "trackformat/exports/opendrive/network.hpp"
#include "trackformat/exports/xml_writer.hpp"
#include "trackformat/row_geometry.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace opendrive {
namespace {

/// Heights are given over the plan, which a road tilted by more than about 84 degrees hardly has.
constexpr float kLeastUpward = 0.1F;

void addCubic(XmlWriter& xml, const char* name, const char* startName, double start, const Cubic& cubic) {
    xml.add(name, {{startName, start}, {"a", cubic[0]}, {"b", cubic[1]}, {"c", cubic[2]}, {"d", cubic[3]}});
}

std::string idOf(std::size_t index) {
    return std::to_string(index + 1);
}

/// A road's pieces, and the metres in plan to each of its sections.
struct Plan {
    std::vector<Piece> pieces = {};
    std::vector<double> starts = {0.0};
};

Plan planOf(const Road& road) {
    Plan plan;
    for (std::size_t index = 0; index + 1 < road.sections.size(); ++index) {
        plan.pieces.push_back(pieceBetween(road.sections[index], road.sections[index + 1]));
        plan.starts.push_back(plan.starts.back() + plan.pieces.back().length);
    }
    return plan;
}

void addLink(XmlWriter& xml, const char* name, const std::optional<Link>& link, std::string_view contact) {
    if (link && link->isJunction) {
        xml.add(name, {{"elementType", "junction"}, {"elementId", idOf(link->index)}});
    } else if (link) {
        xml.add(name, {{"elementType", "road"}, {"elementId", idOf(link->index)}, {"contactPoint", contact}});
    }
}

void addPlanView(XmlWriter& xml, const Road& road, const Plan& plan) {
    const XmlWriter::Element view = xml.open("planView");
    for (std::size_t index = 0; index < plan.pieces.size(); ++index) {
        const Piece& piece = plan.pieces[index];
        const glm::dvec3& start = road.sections[index].centre;
        const XmlWriter::Element geometry = xml.open("geometry", {{"s", plan.starts[index]},
                                                                  {"x", start.x},
                                                                  {"y", start.y},
                                                                  {"hdg", piece.heading},
                                                                  {"length", piece.length}});
        xml.add("paramPoly3", {{"aU", piece.u[0]},
                               {"bU", piece.u[1]},
                               {"cU", piece.u[2]},
                               {"dU", piece.u[3]},
                               {"aV", piece.v[0]},
                               {"bV", piece.v[1]},
                               {"cV", piece.v[2]},
                               {"dV", piece.v[3]},
                               {"pRange", "normalized"}});
    }
}

void addHeights(XmlWriter& xml, const Road& road, const Plan& plan) {
    const auto gradient = [](const Section& at) { return at.forward.z / std::hypot(at.forward.x, at.forward.y); };
    const XmlWriter::Element profile = xml.open("elevationProfile");
    for (std::size_t index = 0; index < plan.pieces.size(); ++index) {
        const Section& from = road.sections[index];
        const Section& to = road.sections[index + 1];
        addCubic(xml, "elevation", "s", plan.starts[index],
                 cubicBetween(from.centre.z, gradient(from), to.centre.z, gradient(to), plan.pieces[index].length));
    }
}

/// A multiple of a quantity that changes evenly from each section to the next.
void addRamps(XmlWriter& xml, const char* name, const char* startName, const Road& road, const Plan& plan,
              double Section::*quantity, double factor = 1.0) {
    for (std::size_t index = 0; index < plan.pieces.size(); ++index) {
        const double from = factor * (road.sections[index].*quantity);
        const double to = factor * (road.sections[index + 1].*quantity);
        addCubic(xml, name, startName, plan.starts[index], {from, (to - from) / plan.pieces[index].length, 0.0, 0.0});
    }
}

void addLane(XmlWriter& xml, const Road& road, const Plan& plan) {
    const XmlWriter::Element lane = xml.open("lane", {{"id", "-1"}, {"type", "driving"}, {"level", "false"}});
    {
        const XmlWriter::Element link = xml.open("link");
        if (road.before && !road.before->isJunction) {
            xml.add("predecessor", {{"id", "-1"}});
        }
        if (road.after && !road.after->isJunction) {
            xml.add("successor", {{"id", "-1"}});
        }
    }
    addRamps(xml, "width", "sOffset", road, plan, &Section::width);
    for (std::size_t index = 0; index < plan.pieces.size(); ++index) {
        const Surface surface = road.sections[index].surface;
        if (index == 0 || surface != road.sections[index - 1].surface) {
            xml.add("material", {{"sOffset", plan.starts[index]},
                                 {"surface", nameOf(surface)},
                                 {"friction", propertiesOf(surface).grip},
                                 {"roughness", 0.0}});
        }
    }
    if (road.speedLimit) {
        xml.add("speed", {{"sOffset", 0.0}, {"max", *road.speedLimit}, {"unit", "m/s"}});
    }
}

/// The one lane lies right of the centre lane, which is therefore moved to the road's left edge.
void addLanes(XmlWriter& xml, const Road& road, const Plan& plan) {
    const XmlWriter::Element lanes = xml.open("lanes");
    addRamps(xml, "laneOffset", "s", road, plan, &Section::width, 0.5);
    const XmlWriter::Element section = xml.open("laneSection", {{"s", 0.0}});
    {
        const XmlWriter::Element centre = xml.open("center");
        xml.add("lane", {{"id", "0"}, {"type", "none"}, {"level", "false"}});
    }
    const XmlWriter::Element right = xml.open("right");
    addLane(xml, road, plan);
}

void addRoad(XmlWriter& xml, const Road& road, std::size_t index) {
    const Plan plan = planOf(road);
    const XmlWriter::Element element = xml.open("road", {{"name", road.name},
                                                         {"length", plan.starts.back()},
                                                         {"id", idOf(index)},
                                                         {"junction", road.junction ? idOf(*road.junction) : "-1"}});
    {
        const XmlWriter::Element link = xml.open("link");
        addLink(xml, "predecessor", road.before, "end");
        addLink(xml, "successor", road.after, "start");
    }
    addPlanView(xml, road, plan);
    addHeights(xml, road, plan);
    {
        const XmlWriter::Element profile = xml.open("lateralProfile");
        addRamps(xml, "superelevation", "s", road, plan, &Section::roll);
    }
    addLanes(xml, road, plan);
}

void addJunction(XmlWriter& xml, const Network& network, std::size_t junction) {
    const XmlWriter::Element element =
        xml.open("junction", {{"name", network.junctions[junction]}, {"id", idOf(junction)}});
    std::size_t count = 0;
    for (std::size_t index = 0; index < network.roads.size(); ++index) {
        const Road& road = network.roads[index];
        if (road.junction == junction && road.before) {
            const XmlWriter::Element connection = xml.open("connection", {{"id", idOf(count++)},
                                                                          {"incomingRoad", idOf(road.before->index)},
                                                                          {"connectingRoad", idOf(index)},
                                                                          {"contactPoint", "start"}});
            xml.add("laneLink", {{"from", "-1"}, {"to", "-1"}});
        }
    }
}

void addHeader(XmlWriter& xml, const Track& track, const std::optional<Location>& location) {
    const XmlWriter::Element header =
        xml.open("header", {{"revMajor", "1"}, {"revMinor", "4"}, {"name", track.name}, {"vendor", "Camber"}});
    if (location) {
        xml.addCharacterData(
            "geoReference",
            fmt::format("+proj=tmerc +lat_0={} +lon_0={} +k=1 +x_0=0 +y_0=0 +datum=WGS84 +units=m +no_defs",
                        location->latitude, location->longitude));
    }
}

std::string placeOnRoad(const Track& track, std::size_t road, std::size_t row) {
    return fmt::format("at {:.0f} m along {}", track.roadAt(road).distances[row],
                       road == 0 ? "the road" : inQuotes(track.branches[road - 1].name));
}

void requireDescribable(const Track& track) {
    if (track.level == 0) {
        throw Error("OpenDRIVE cannot hold the sharp corners of level 0; use a higher level");
    }
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        for (std::size_t row = 0; row < road.rowCount(); ++row) {
            if (road.up(row).y < kLeastUpward) {
                throw Error(fmt::format("OpenDRIVE cannot hold the loop, corkscrew or wall ride {}; "
                                        "take it out, or write a .glb",
                                        placeOnRoad(track, index, row)));
            }
        }
    }
}

/// A lane's edge keeps its distance from the middle, so inside a hairpin it runs backwards.
void warnOfFolds(const Track& track, std::vector<Warning>& warnings) {
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        for (std::size_t row = 0; row < road.rowCount(); ++row) {
            if (0.5 * widthAt(road, row) * std::abs(curvatureAt(road, row)) > 1.0) {
                warnOfLossIf(warnings, true,
                             fmt::format("OpenDRIVE cannot trim the inside of the hairpin {}, so its lane folds there",
                                         placeOnRoad(track, index, row)),
                             "ease the bend, or narrow the road");
                break;
            }
        }
    }
}

} // namespace
} // namespace opendrive

std::string formatOpenDrive(const Track& track, const std::optional<Location>& location) {
    opendrive::requireDescribable(track);
    const opendrive::Network network = opendrive::networkOf(track);
    XmlWriter xml("OpenDRIVE");
    opendrive::addHeader(xml, track, location);
    for (std::size_t index = 0; index < network.roads.size(); ++index) {
        opendrive::addRoad(xml, network.roads[index], index);
    }
    for (std::size_t index = 0; index < network.junctions.size(); ++index) {
        opendrive::addJunction(xml, network, index);
    }
    return xml.finish();
}

std::vector<Warning> lossesInOpenDrive(const Layout& layout, const Track& track) {
    std::vector<Warning> warnings;
    warnOfLossIf(warnings, anySpanOfAnyRoad(track, [](const Span& span) { return span.gap; }),
                 "OpenDRIVE has no jumps, so the road is written across each gap");
    warnOfLossIf(warnings,
                 anySpanOfAnyRoad(track, [](const Span& span) { return propertiesOf(span.surface).boost > 0.0; }),
                 "OpenDRIVE has no boost pads, so they push no car");
    warnOfLossIf(warnings, anySpanOfAnyRoad(track, [](const Span& span) { return span.walls != Walls::None; }),
                 "the .xodr leaves out the walls", "write a .glb too if you need them");
    warnOfLossIf(warnings, groundKindOf(layout) != GroundKind::Sky || !layout.objects.empty(),
                 "the .xodr leaves out the land, barriers and objects", "write a .glb too if you need them");
    opendrive::warnOfFolds(track, warnings);
    return warnings;
}

} // namespace camber
