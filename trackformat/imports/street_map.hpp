#pragma once

#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/way_tags.hpp"

namespace camber {

using MapId = std::int64_t;

/// A node, or a way's mention of one. Overpass may give the place there too.
struct MapNode {
    MapId id = 0;
    double latitude = kMissing;
    double longitude = kMissing;
};

struct MapMember {
    std::string type = {};
    MapId id = 0;
    std::string role = {};
    MapNode place = {};              ///< A node's, where Overpass gives it.
    std::vector<MapNode> nodes = {}; ///< A way's, likewise.
};

/// A node, a way or a relation, as either of OpenStreetMap's formats gives it.
struct MapElement {
    std::string type = {};
    MapNode node = {}; ///< Its id and, for a node, its place.
    int line = 0;
    std::string name = {};
    WayTags tags = {};
    bool isCircuit = false;
    bool isStartLine = false;
    std::vector<MapNode> nodes = {};
    std::vector<MapMember> members = {};

    void takeTag(std::string_view key, std::string_view value);
};

/// Gathers a map's elements in any order, and finds its circuits. Throws Error past the limits.
class StreetMap {
public:
    void add(MapElement element);
    /// For each node of a way and each member of a relation, as it is read.
    void countMention() { mentions_.countPoints(); }
    /// A query that runs out of time or memory still gives a well-formed file, with a remark at its end.
    void takeRemark(std::string_view remark);

    /// The raceways and the ways of circuits or, failing those, the roads; then the laps that they make.
    [[nodiscard]] SourceFile finish();

private:
    void adoptMembers();
    [[nodiscard]] MapElement* wayWithId(MapId id);
    [[nodiscard]] std::optional<SourcePoint> pointOf(const MapNode& node, int line);
    void addPaths(const MapElement& way, std::vector<SourcePath>& paths);
    [[nodiscard]] std::optional<SourcePath> lapOf(const MapElement& circuit);

    std::vector<MapNode> nodes_;
    std::size_t lastFound_ = 0; ///< Index into `nodes_`.
    std::string queryFault_;
    std::optional<Warning> missingNode_; ///< For the first that a way names and the map lacks.
    std::vector<MapId> startLines_;
    std::vector<MapElement> ways_;
    std::vector<MapElement> circuits_;
    PointBudget elements_;
    PointBudget mentions_;
    PointBudget output_;
};

} // namespace camber
