// GeoJSON, RFC 7946: every line and ring, at any depth. It is read as a stream, so that no tree of values is built.

#include "trackformat/error.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/json_stream.hpp"
#include "trackformat/imports/way_tags.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

/// An object that is being read. Its members may come in any order, so it is judged only at its end.
struct JsonObject {
    std::size_t firstPath = 0;
    bool isProperties = false; ///< Holds the user's own data, or lies inside it.
    std::string key = {};
    std::string type = {};
    std::string name = {};
    std::string id = {};
    WayTags tags = {};
};

class GeoJsonReader : public JsonStream {
public:
    using JsonStream::JsonStream;

    SourceFile read() {
        parse();
        finishPaths(file_, "it needs a LineString or a Polygon");
        if (system_.ends_with(":3857")) {
            unprojectWebMercator(file_.paths);
        } else if (isProjected()) {
            file_.notes.push_back(fmt::format("took the coordinates of {} as metres", inQuotes(system_)));
            return std::move(file_);
        }
        for (SourcePath& path : file_.paths) {
            for (SourcePoint& point : path.points) {
                point.position = pointInDegrees(-point.position.z, point.position.x, point.position.y, 0).position;
            }
        }
        projectToMetres(file_.paths);
        return std::move(file_);
    }

    bool null() override { return notANumber("null"); }
    bool boolean(bool value) override { return notANumber(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return integer(value); }
    bool number_unsigned(number_unsigned_t value) override { return integer(value); }

    bool number_float(number_float_t value, const string_t& text) override {
        if (!inCoordinates()) {
            takeLabel(text);
        }
        return number(value);
    }

    bool string(string_t& value) override {
        takeLabel(value);
        return !inCoordinates() || notANumber(inQuotes(value));
    }

    bool key(string_t& value) override {
        objects_.back().key = value;
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        descend();
        const bool isProperties =
            !objects_.empty() && (objects_.back().isProperties || objects_.back().key == "properties");
        objects_.push_back({file_.paths.size(), isProperties});
        return true;
    }

    bool end_object() override {
        ascend();
        const JsonObject object = std::move(objects_.back());
        objects_.pop_back();
        if (object.isProperties) {
            passUp(object);
        } else if (object.type == "Point" || object.type == "MultiPoint") {
            file_.paths.resize(object.firstPath);
        } else if (object.type == "Feature" || object.type == "Polygon" || object.type == "MultiPolygon") {
            describePaths(object);
        }
        if (objects_.empty()) {
            file_.name = object.name.empty() ? circuitName_ : object.name;
        } else if (objects_.back().key == "crs") {
            system_ = object.name;
        }
        line_.clear(); // A Point's position.
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        descend();
        positionSize_ = 0;
        return true;
    }

    bool end_array() override {
        ascend();
        if (!inCoordinates()) {
            return true;
        }
        if (positionSize_ == 1) {
            throw Error("a position has only one number; write [longitude, latitude]");
        }
        if (positionSize_ > 1) {
            budget_.countPoints();
            line_.push_back({{position_.x, positionSize_ > 2 ? position_.z : kMissing, -position_.y}});
        } else if (!line_.empty()) {
            budget_.countPath();
            file_.paths.push_back({.points = std::move(line_)});
            line_.clear();
        }
        positionSize_ = 0;
        return true;
    }

private:
    /// Whether the file names a coordinate system of its own, and has numbers too large for degrees.
    [[nodiscard]] bool isProjected() const {
        return !system_.empty() && std::ranges::any_of(file_.paths, [](const SourcePath& path) {
            return std::abs(path.points.front().position.x) > kMaxLongitudeDegrees ||
                   std::abs(path.points.front().position.z) > kMaxLongitudeDegrees;
        });
    }

    [[nodiscard]] bool inCoordinates() const {
        return !objects_.empty() && !objects_.back().isProperties && objects_.back().key == "coordinates";
    }

    template <typename Integer>
    bool integer(Integer value) {
        if (!inCoordinates()) {
            takeLabel(std::to_string(value));
        }
        return number(static_cast<double>(value));
    }

    bool number(double value) {
        if (inCoordinates() && positionSize_++ < 3) {
            position_[positionSize_ - 1] = value;
        }
        return true;
    }

    /// A height may be null; a longitude or latitude may not.
    bool notANumber(std::string_view text) {
        if (inCoordinates() && (text != "null" || positionSize_ < 2)) {
            throw Error(fmt::format("a coordinate is {}; give a number, without quotes", text));
        }
        return number(kMissing);
    }

    void takeLabel(const std::string& value) {
        if (objects_.empty()) {
            return;
        }
        JsonObject& object = objects_.back();
        object.tags.take(object.key, value);
        if (object.key == "type") {
            object.type = value;
        } else if (object.key == "id") {
            object.id = oneLine(value);
        } else if (object.key == "name" || object.key == "Name" || object.key == "NAME" || object.key == "title") {
            object.name = oneLine(value);
        }
    }

    void describePaths(const JsonObject& object) {
        for (std::size_t i = object.firstPath; i < file_.paths.size(); ++i) {
            if (object.type == "Feature") {
                file_.paths[i].name = object.name;
                file_.paths[i].id = object.id;
                object.tags.applyTo(file_.paths[i]);
            } else {
                file_.paths[i].closed = true;
            }
        }
    }

    void passUp(const JsonObject& properties) {
        JsonObject& owner = objects_.back();
        // Overpass gives each way the tags of the relations that it is in.
        if (owner.key == "reltags") {
            circuitName_ = properties.type == "circuit" && circuitName_.empty() ? properties.name : circuitName_;
            return;
        }
        owner.tags.take(properties.tags);
        owner.name = owner.name.empty() ? properties.name : owner.name;
        owner.id = owner.id.empty() ? properties.id : owner.id;
    }

    std::vector<JsonObject> objects_;
    glm::dvec3 position_ = {0.0, 0.0, 0.0};
    int positionSize_ = 0;
    std::vector<SourcePoint> line_;
    std::string system_; ///< The name in a `crs` member, which GIS programs still write.
    std::string circuitName_;
    PointBudget budget_;
    SourceFile file_;
};

/// Counts the arrays of numbers that lie in other arrays, as a line's positions do and a `bbox` does not.
std::size_t countPositions(std::string_view bytes) {
    std::size_t count = 0;
    for (std::size_t at = bytes.find('[', 1); at != std::string_view::npos; at = bytes.find('[', at + 1)) {
        const std::size_t before = bytes.find_last_not_of(kWhitespace, at - 1);
        const std::size_t after = bytes.find_first_not_of(kWhitespace, at + 1);
        const bool holdsNumbers = after != std::string_view::npos && (isDigit(bytes[after]) || bytes[after] == '-');
        count += holdsNumbers && before != std::string_view::npos && bytes[before] != ':' ? 1 : 0;
    }
    return count;
}

} // namespace

SourceFile parseGeoJson(std::string_view bytes) {
    requirePointCountInLimits(countPositions(bytes));
    return GeoJsonReader(bytes).read();
}

} // namespace camber
