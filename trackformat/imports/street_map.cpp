// https://wiki.openstreetmap.org/wiki/Relation:circuit

#include "trackformat/imports/street_map.hpp"

#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/join_pieces.hpp"
#include "trackformat/imports/pit_lane_labels.hpp"
#include "trackformat/imports/road_network.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

constexpr std::array<std::string_view, 4> kStartLineTags = {"start", "start-finish", "start_finish", "start/finish"};
/// A mapper's word for a lap counts for more than any that is guessed from the junctions.
constexpr int kMeritOfCircuit = 3;

MapId idOfElement(const MapElement& element) {
    return element.node.id;
}

/// The kinds of way, from the least likely to be wanted.
enum class WayKind : std::uint8_t { Other, Road, Raceway };

WayKind kindOfWay(const MapElement& way) {
    if (way.tags.isArea) {
        return WayKind::Other;
    }
    if (way.tags.isRaceway || way.isCircuit) {
        return WayKind::Raceway;
    }
    return way.tags.isRoad ? WayKind::Road : WayKind::Other;
}

} // namespace

void MapElement::takeTag(std::string_view key, std::string_view value) {
    tags.take(key, value);
    if (key == "name") {
        name = oneLine(value);
    }
    isCircuit = isCircuit || (key == "type" && value == "circuit") || (key == "route" && value == "raceway");
    isStartLine = isStartLine || (key == "raceway" && indexOfWord(kStartLineTags, value));
}

void StreetMap::add(MapElement element) {
    if (element.type == "node") {
        elements_.countPoints();
        nodes_.push_back(element.node);
        if (element.isStartLine) {
            startLines_.push_back(element.node.id);
        }
    } else if (element.type == "way") {
        elements_.countPath();
        ways_.push_back(std::move(element));
    } else if (element.type == "relation" && (element.isCircuit || element.tags.isRaceway) && !element.tags.isArea) {
        elements_.countPath();
        circuits_.push_back(std::move(element));
    }
}

void StreetMap::takeRemark(std::string_view remark) {
    constexpr std::string_view kFault = "runtime error:";
    if (const std::size_t at = remark.find(kFault); at != std::string_view::npos) {
        queryFault_ = oneLine(remark.substr(at + kFault.size()));
    }
}

SourceFile StreetMap::finish() {
    // Overpass may list a node twice, and once without its place.
    std::erase_if(nodes_, [](const MapNode& node) { return std::isnan(node.latitude + node.longitude); });
    if (!std::ranges::is_sorted(nodes_, {}, &MapNode::id)) { // Most programs write them in order.
        std::ranges::sort(nodes_, {}, &MapNode::id);
    }
    std::ranges::sort(startLines_);
    adoptMembers();

    SourceFile file;
    const WayKind best = ways_.empty() ? WayKind::Other : kindOfWay(*std::ranges::max_element(ways_, {}, kindOfWay));
    for (const MapElement& way : ways_) {
        if (kindOfWay(way) == best) {
            addPaths(way, file.paths);
        }
    }
    if (const std::ptrdiff_t taken = std::ranges::count(ways_, best, kindOfWay); taken < std::ssize(ways_)) {
        file.notes.push_back(fmt::format("of the map's {} ways, took the {} that are {}", ways_.size(), taken,
                                         best == WayKind::Raceway ? "raceways, or part of a circuit" : "roads"));
    }
    if (!queryFault_.empty()) {
        const std::string fault =
            fmt::format("Overpass stopped before it had the whole map ({})", inQuotes(queryFault_));
        constexpr const char* kCure = "run the query again, on a smaller area";
        if (file.paths.empty()) {
            throw Error(fmt::format("{}; {}", fault, kCure));
        }
        file.warnings.push_back(makeWarning("cut-off", fault, kCure));
    } else if (missingNode_) {
        file.warnings.push_back(*missingNode_);
    }
    finishPaths(file, ways_.empty() ? "export an area that holds the road's ways"
                                    : "its ways lack their nodes, so end the Overpass query with 'out geom;'");
    for (const MapElement& circuit : circuits_) {
        if (std::optional<SourcePath> lap = lapOf(circuit)) {
            file.paths.push_back(std::move(*lap));
        }
    }
    projectToMetres(file.paths);
    return file;
}

/// Marks the ways that are in a circuit, and adds those that only the circuit gives.
void StreetMap::adoptMembers() {
    for (MapElement& circuit : circuits_) {
        for (MapMember& member : circuit.members) {
            if (member.type == "way" && !member.nodes.empty()) {
                elements_.countPath();
                ways_.push_back({.node = {member.id}, .line = circuit.line, .nodes = std::move(member.nodes)});
            }
        }
    }
    // Of a way that is given twice, the first has the tags.
    std::ranges::stable_sort(ways_, {}, idOfElement);
    const auto isSame = [](const MapElement& a, const MapElement& b) { return a.node.id == b.node.id; };
    ways_.erase(std::unique(ways_.begin(), ways_.end(), isSame), ways_.end());
    for (const MapElement& circuit : circuits_) {
        for (const MapMember& member : circuit.members) {
            if (MapElement* const way = member.type == "way" ? wayWithId(member.id) : nullptr) {
                way->isCircuit = true;
                way->tags.isPitLane = way->tags.isPitLane || isPitLaneTag("role", member.role);
            }
        }
    }
}

MapElement* StreetMap::wayWithId(MapId id) {
    const std::vector<MapElement>::iterator way = std::ranges::lower_bound(ways_, id, {}, idOfElement);
    return way != ways_.end() && way->node.id == id ? &*way : nullptr;
}

std::optional<SourcePoint> StreetMap::pointOf(const MapNode& node, int line) {
    if (!std::isnan(node.latitude + node.longitude)) {
        return pointInDegrees(node.latitude, node.longitude, 0.0, line);
    }
    const auto isAt = [&](std::size_t index) { return index < nodes_.size() && nodes_[index].id == node.id; };
    // A way's nodes were mostly drawn, and so numbered, one after another.
    if (!isAt(++lastFound_)) {
        lastFound_ = std::ranges::lower_bound(nodes_, node.id, {}, &MapNode::id) - nodes_.begin();
    }
    return isAt(lastFound_) ? pointOf(nodes_[lastFound_], line) : std::nullopt;
}

/// A way that leaves the exported area lacks its nodes there, and so gives a path for each part inside.
void StreetMap::addPaths(const MapElement& way, std::vector<SourcePath>& paths) {
    output_.countPoints(way.nodes.size());
    SourcePath part;
    part.points.reserve(way.nodes.size());
    const auto endPart = [&] {
        if (part.points.size() >= 2) {
            part.name = way.name;
            part.id = fmt::format("way/{}", way.node.id);
            part.line = way.line;
            way.tags.applyTo(part);
            output_.countPath();
            paths.push_back(std::move(part));
        }
        part = {};
    };
    for (const MapNode& node : way.nodes) {
        const std::optional<SourcePoint> point = pointOf(node, way.line);
        if (!point) {
            if (!missingNode_) {
                missingNode_ =
                    makeWarning("cut-off",
                                fmt::format("way {} is cut where the map lacks {}", way.node.id,
                                            node.id == 0 ? "one of its nodes" : fmt::format("its node {}", node.id)),
                                "if the road is not whole, export a larger area", {.line = way.line});
            }
            endPart();
            continue;
        }
        part.points.push_back(*point);
        if (std::ranges::binary_search(startLines_, node.id)) {
            part.startLine = TimingLine{point->position};
        }
    }
    endPart();
}

/// Nothing if the circuit's ways do not close, as when the map holds only some of them.
std::optional<SourcePath> StreetMap::lapOf(const MapElement& circuit) {
    std::vector<SourcePath> paths;
    std::optional<SourcePoint> start;
    for (const MapMember& member : circuit.members) {
        if (member.type == "node" && indexOfWord(kStartLineTags, member.role)) {
            start = pointOf({member.id, member.place.latitude, member.place.longitude}, circuit.line);
        } else if (const MapElement* const found = member.type == "way" ? wayWithId(member.id) : nullptr) {
            MapElement way = *found;
            if (member.role == "forward" || member.role == "backward") {
                way.tags.isRaceway = true;
                way.tags.oneWay = member.role == "forward" ? 1 : -1;
            }
            addPaths(way, paths);
        }
    }
    std::ranges::for_each(paths, takeRoleFromName);
    joinPieces(paths);
    std::erase_if(paths, [](const SourcePath& path) {
        return path.role != PathRole::Unknown || keyOf(path.points.front()) != keyOf(path.points.back());
    });
    if (paths.empty()) {
        return {};
    }
    SourcePath lap = std::move(
        *std::ranges::max_element(paths, {}, [](const SourcePath& path) { return planLengthOf(path.points); }));
    if (!circuit.name.empty()) {
        lap.title = lap.name = circuit.name;
    }
    lap.id = fmt::format("relation/{}", circuit.node.id);
    lap.merit = kMeritOfCircuit;
    lap.startLine = start ? TimingLine{start->position} : lap.startLine;
    return lap;
}

} // namespace camber
