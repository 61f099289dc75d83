#include "trackformat/exports/supertuxkart/parts.hpp"
#include "trackformat/exports/xml_writer.hpp"

namespace camber::stk {
namespace {

void addQuads(XmlWriter& xml, const std::vector<Quad>& quads, bool forPlayersOnly) {
    for (const Quad& quad : quads) {
        xml.add("quad", {{"p0", pointText(quad.entry.left)},
                         {"p1", pointText(quad.entry.right)},
                         {"p2", pointText(quad.exit.right)},
                         {"p3", pointText(quad.exit.left)},
                         {"ai-ignore", forPlayersOnly ? "Y" : "N"}});
    }
}

void addEdges(XmlWriter& xml, const char* kind, std::size_t from, std::size_t to) {
    xml.add(kind, {{"from", std::to_string(from)}, {"to", std::to_string(to)}});
}

} // namespace

std::string formatQuadsXml(const KartCourse& course) {
    XmlWriter xml("quads");
    addQuads(xml, course.lap, false);
    for (const SideLine& line : course.sideLines) {
        addQuads(xml, line.quads, line.forPlayersOnly);
    }
    return xml.finish();
}

std::string formatGraphXml(const KartCourse& course) {
    std::size_t count = course.lap.size();
    for (const SideLine& line : course.sideLines) {
        count += line.quads.size();
    }
    XmlWriter xml("graph");
    xml.add("node-list", {{"from-quad", "0"}, {"to-quad", std::to_string(count - 1)}});
    addEdges(xml, "edge-loop", 0, course.lap.size() - 1);
    std::size_t first = course.lap.size();
    for (const SideLine& line : course.sideLines) {
        const std::size_t last = first + line.quads.size() - 1;
        addEdges(xml, "edge", line.leavesFrom, first);
        addEdges(xml, "edge-line", first, last);
        addEdges(xml, "edge", last, line.leadsTo);
        first = last + 1;
    }
    return xml.finish();
}

} // namespace camber::stk
