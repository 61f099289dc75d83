// OpenStreetMap's JSON, as Overpass and the site write it. https://wiki.openstreetmap.org/wiki/OSM_JSON

#include "trackformat/imports/json_stream.hpp"
#include "trackformat/imports/street_map.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace camber {
namespace {

/// Reads as a stream, so that no tree of values is built.
class OverpassReader : public JsonStream {
public:
    using JsonStream::JsonStream;

    SourceFile read() {
        parse();
        return map_.finish();
    }

    bool null() override {
        // A node beyond the query's bounds.
        return !isIn("geometry") || startNode();
    }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t value) override { return integer(value); }
    bool number_unsigned(number_unsigned_t value) override { return integer(static_cast<MapId>(value)); }

    /// Programs that hold every number as a double write an id as 12.0.
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        constexpr double kMaxExactId = 1e15;
        return value == std::floor(value) && std::abs(value) < kMaxExactId ? integer(static_cast<MapId>(value))
                                                                           : number(value);
    }

    bool string(string_t& value) override {
        if (isAt("tags")) {
            element_.takeTag(keys_.back(), value);
        } else if (keys_.size() == kElementDepth && keys_.back() == "type") {
            element_.type = value;
        } else if (isAt("members") && keys_.back() == "type") {
            element_.members.back().type = value;
        } else if (isAt("members") && keys_.back() == "role") {
            element_.members.back().role = value;
        } else if (keys_.size() == 1 && keys_.back() == "remark") {
            map_.takeRemark(value);
        } else if (!keys_.empty() && (keys_.back() == "lat" || keys_.back() == "lon")) {
            throw Error(fmt::format("a coordinate is {}; give a number, without quotes", inQuotes(value)));
        }
        return true;
    }

    bool key(string_t& value) override {
        keys_.back() = value;
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        descend();
        if (keys_.size() == kElementDepth - 1) {
            element_ = {};
            places_ = 0;
            ids_ = 0;
        } else if (keys_.size() == kElementDepth && keys_.back() == "members") {
            map_.countMention();
            element_.members.emplace_back();
        } else if (isIn("geometry")) {
            startNode();
        }
        keys_.emplace_back();
        return true;
    }

    bool end_object() override {
        ascend();
        keys_.pop_back();
        if (keys_.size() == kElementDepth - 1 && keys_.front() == "elements") {
            map_.add(std::move(element_));
            element_ = {};
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        descend();
        return true;
    }

    bool end_array() override {
        ascend();
        return true;
    }

private:
    /// How many objects are open inside an element: the file's, and its own.
    static constexpr std::size_t kElementDepth = 2;

    /// Whether the reader is in an object directly under this key of an element.
    [[nodiscard]] bool isAt(std::string_view name) const {
        return keys_.size() == kElementDepth + 1 && keys_[kElementDepth - 1] == name;
    }

    /// Whether it is under this key of an element, or of a member.
    [[nodiscard]] bool isIn(std::string_view name) const {
        return (keys_.size() == kElementDepth || isAt("members")) && keys_.back() == name;
    }

    /// A way's `nodes` and `geometry` run side by side, and either may come first.
    MapNode& nodeAt(std::size_t index) {
        if (index >= element_.nodes.size()) {
            map_.countMention();
            element_.nodes.resize(index + 1);
        }
        return element_.nodes[index];
    }

    bool startNode() {
        if (isAt("members")) {
            map_.countMention();
            element_.members.back().nodes.emplace_back();
        } else {
            nodeAt(places_++);
        }
        return true;
    }

    bool integer(MapId value) {
        if (keys_.size() == kElementDepth && keys_.back() == "id") {
            element_.node.id = value;
        } else if (keys_.size() == kElementDepth && keys_.back() == "nodes") {
            nodeAt(ids_++).id = value;
        } else if (isAt("members") && keys_.back() == "ref") {
            element_.members.back().id = value;
        }
        return number(static_cast<double>(value));
    }

    bool number(double value) {
        if (MapNode* const node = nodeHere(); node != nullptr && (keys_.back() == "lat" || keys_.back() == "lon")) {
            (keys_.back() == "lat" ? node->latitude : node->longitude) = value;
        }
        return true;
    }

    /// The node that the innermost object describes, if any.
    MapNode* nodeHere() {
        if (keys_.size() == kElementDepth) {
            return &element_.node;
        }
        if (isAt("geometry")) {
            return &element_.nodes[places_ - 1];
        }
        if (isAt("members")) {
            return &element_.members.back().place;
        }
        const bool isInMember = keys_.size() == kElementDepth + 2 && keys_[kElementDepth - 1] == "members";
        return isInMember && keys_[kElementDepth] == "geometry" ? &element_.members.back().nodes.back() : nullptr;
    }

    std::vector<std::string> keys_; ///< The latest of each object that is open.
    MapElement element_;
    std::size_t places_ = 0; ///< How many of the element's `geometry` have been read.
    std::size_t ids_ = 0;    ///< Likewise of its `nodes`.
    StreetMap map_;
};

} // namespace

SourceFile parseOverpass(std::string_view bytes) {
    return OverpassReader(bytes).read();
}

} // namespace camber
