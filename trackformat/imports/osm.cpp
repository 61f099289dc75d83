// OpenStreetMap's XML, as its site, JOSM and Overpass write it. https://wiki.openstreetmap.org/wiki/OSM_XML

#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/street_map.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <charconv>

namespace camber {
namespace {

class OsmReader {
public:
    explicit OsmReader(std::string_view bytes) : xml_(bytes, "osm") {}

    SourceFile read() {
        while (xml_.nextChild()) {
            // JOSM keeps what its user has deleted until it is uploaded.
            if (xml_.attribute("action") == "delete" || xml_.attribute("visible") == "false") {
                xml_.skip();
            } else if (xml_.is("remark")) {
                map_.takeRemark(xml_.text());
            } else {
                readElement();
            }
        }
        return map_.finish();
    }

private:
    void readElement() {
        MapElement element = {.type = xml_.name(), .node = nodeHere("id"), .line = xml_.line()};
        while (xml_.nextChild()) {
            if (xml_.is("member")) {
                element.members.push_back(readMember());
                continue;
            }
            if (xml_.is("tag")) {
                element.takeTag(xml_.attribute("k"), xml_.attribute("v"));
            }
            readNodeInto(element.nodes);
        }
        map_.add(std::move(element));
    }

    MapMember readMember() {
        map_.countMention();
        const MapNode place = nodeHere("ref");
        MapMember member = {xml_.attribute("type"), place.id, xml_.attribute("role"), place};
        while (xml_.nextChild()) {
            readNodeInto(member.nodes);
        }
        return member;
    }

    /// Passes over anything else.
    void readNodeInto(std::vector<MapNode>& nodes) {
        if (xml_.is("nd")) {
            map_.countMention();
            nodes.push_back(nodeHere("ref"));
        }
        xml_.skip();
    }

    [[nodiscard]] MapNode nodeHere(std::string_view idName) const {
        MapNode node = {0, degreesIn("lat"), degreesIn("lon")};
        const std::string id = xml_.attribute(idName);
        std::from_chars(id.data(), id.data() + id.size(), node.id);
        return node;
    }

    [[nodiscard]] double degreesIn(std::string_view name) const {
        const std::string text = xml_.attribute(name);
        const std::optional<double> degrees = parseLoneNumber(text);
        if (!degrees && !text.empty()) {
            throw Error(fmt::format("a node's {} is {}; give a number with a decimal point", name, inQuotes(text)),
                        {.line = xml_.line()});
        }
        return degrees.value_or(kMissing);
    }

    XmlReader xml_;
    StreetMap map_;
};

} // namespace

SourceFile parseOsm(std::string_view bytes) {
    requirePointCountInLimits(countOccurrences(bytes, "<node "));
    return OsmReader(bytes).read();
}

} // namespace camber
