#include "editor/document/object_edits.hpp"

#include "course/centre_line.hpp"
#include "editor/document/roadside.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

/// From the run-off's edge to an object's near side; anything further off no longer belongs to the road.
constexpr double kRoadsideMetres = 20.0;
constexpr double kMaxOffsetMetres = 10'000.0;
// A new row leaves a gap between wide things, and stands tall ones, such as lamps, further apart than low ones.
constexpr double kSpacingPerWidth = 1.15;
constexpr double kSpacingPerHeight = 2.5;
constexpr double kWidestSpacingForHeightMetres = 25.0;

/// Degrees clockwise from north.
double bearingOf(const glm::dvec3& direction) {
    return glm::degrees(std::atan2(direction.x, -direction.z));
}

/// Rounded up, so that the last copy is within the row.
double endOfRow(const Track& road, double distance) {
    return tidyDistance(road, distance + 0.0999);
}

void setRoadsidePlace(ObjectLine& line, const RoadsidePlace& place, const Track& road) {
    line.anchor = Anchor::Road;
    line.position = {0.0, 0.0, 0.0};
    line.distance = tidyDistance(road, place.distance);
    line.side = place.side;
    line.offset = std::clamp(roundedTo(place.offset, 0.1), -kMaxOffsetMetres, kMaxOffsetMetres);
}

double spacingOf(const ObjectLine& line, const StandingObject& object, const Track& road) {
    if (line.repeat) {
        return line.repeat->every;
    }
    const glm::dvec3 ahead = headingOf(frameAt(road, line.distance).forward);
    const double width = object.reachAlong(ahead) + object.reachAlong(-ahead);
    const double forHeight = kSpacingPerHeight * object.box.high.y * object.scale.y;
    return std::ceil(std::max({kSpacingPerWidth * width, std::min(forHeight, kWidestSpacingForHeightMetres), 1.0}));
}

} // namespace

ObjectLine objectAt(const std::string& model, const glm::dvec3& place, const ObjectMap& map, const Track& road) {
    ObjectLine line = {.model = model, .anchor = Anchor::Space, .position = place};
    const BuiltInObject* builtIn = findBuiltInObject(model);
    const std::vector<StandingObject> trial = map.place(line);
    RoadsidePlace beside = roadsidePlaceOf(road, place);
    const bool spansRoad = builtIn != nullptr && builtIn->span > 0.0F;
    const bool isWild = builtIn != nullptr && builtIn->category == ObjectCategory::Nature;
    const bool isBuilding = builtIn != nullptr && builtIn->category == ObjectCategory::Buildings;
    const double depth = trial.empty() ? 0.0 : trial.front().reachAlong(trial.front().front());
    if (spansRoad || (!isWild && (isBuilding || beside.offset >= 0.0) && beside.offset - depth <= kRoadsideMetres)) {
        beside.offset = spansRoad ? 0.0 : std::max(beside.offset - depth, 0.0);
        setRoadsidePlace(line, beside, road);
        return line;
    }
    line.anchor = road.hasGround() ? Anchor::Land : Anchor::Space;
    line.position = {place.x, road.hasGround() ? 0.0 : roundedTo(place.y, 0.1), place.z};
    if (!isWild) {
        line.heading =
            normalHeading(roundedTo(bearingOf(-sideSliceAt(road, beside.distance, beside.side).outward), 1.0));
    }
    return line;
}

void addObject(EditState& state, ObjectLine line) {
    if (state.layout.objects.size() >= kMaxObjects) {
        throw Error("a track may have at most " + std::to_string(kMaxObjects) + " objects; delete some first");
    }
    state.selection = Selection(objectItem(state.layout.objects.size()));
    state.layout.objects.push_back(std::move(line));
}

void setAnchor(ObjectLine& line, Anchor anchor, const StandingObject& first, const Track& road) {
    if (anchor == line.anchor) {
        return;
    }
    if (anchor == Anchor::Road) {
        RoadsidePlace beside = roadsidePlaceOf(road, first.position);
        const glm::dvec3 inward = -sideSliceAt(road, beside.distance, beside.side).outward;
        beside.offset -= first.reachAlong(inward);
        setRoadsidePlace(line, beside, road);
        line.heading = normalHeading(roundedTo(bearingOf(first.front()) - bearingOf(inward), 1.0));
        return;
    }
    const ObjectLine blank;
    line.anchor = anchor;
    line.position = rounded(anchor == Anchor::Land ? flattened(first.position) : first.position);
    line.heading = normalHeading(bearingOf(first.front()));
    line.distance = blank.distance;
    line.repeat = blank.repeat;
    line.side = blank.side;
    line.offset = blank.offset;
}

void moveObject(ObjectLine& line, const glm::dvec3& offset, const Track& road, std::size_t copy) {
    if (line.anchor != Anchor::Road) {
        line.position = shifted(line.position, line.anchor == Anchor::Land ? flattened(offset) : offset);
        return;
    }
    if (flattened(offset) == glm::dvec3(0.0)) {
        return;
    }
    const double length = rowLengthOf(line, road);
    const double along = line.repeat ? static_cast<double>(copy) * line.repeat->every : 0.0;
    RoadsidePlace beside =
        roadsidePlaceOf(road, sideSliceAt(road, line.distance + along, line.side).pointAt(line.offset) + offset);
    beside.distance -= along;
    setRoadsidePlace(line, beside, road);
    if (line.repeat) {
        line.repeat->to = endOfRow(road, line.distance + length);
    }
}

double rowLengthOf(const ObjectLine& line, const Track& road) {
    if (!line.repeat) {
        return 0.0;
    }
    const double length = std::min(line.repeat->to, road.length()) - line.distance;
    return std::max(length + (road.closed && length < 0.0 ? road.length() : 0.0), 0.0);
}

void setRowLength(ObjectLine& line, double metres, const StandingObject& first, const Track& road) {
    setAnchor(line, Anchor::Road, first, road);
    const double every = spacingOf(line, first, road);
    const double room = road.closed    ? road.length() - every
                        : metres < 0.0 ? line.distance
                                       : road.length() - line.distance;
    const double length = every * std::floor(std::min(std::abs(metres), room) / every + 1e-6);
    if (length <= 0.0) {
        line.repeat.reset();
        return;
    }
    if (metres < 0.0) {
        line.distance = tidyDistance(road, line.distance - length);
    }
    line.repeat = Repeat{endOfRow(road, line.distance + length), every};
}

void setCopyCount(ObjectLine& line, std::size_t count, const StandingObject& first, const Track& road) {
    if (count > 1) {
        setAnchor(line, Anchor::Road, first, road);
        setRowLength(line, (static_cast<double>(count) - 0.5) * spacingOf(line, first, road), first, road);
    } else {
        line.repeat.reset();
    }
}

void turnSelectedObjects(EditState& state, double degrees) {
    for (const std::size_t index : state.selection.objects()) {
        ObjectLine& line = state.layout.objects[index];
        line.heading = normalHeading(line.heading + degrees);
    }
}

void scaleSelectedObjects(EditState& state, double factor) {
    for (const std::size_t index : state.selection.objects()) {
        ObjectLine& line = state.layout.objects[index];
        const double scale = line.scale * factor;
        line.scale = std::clamp(roundedTo(scale, scale < 0.1 ? 0.001 : 0.01), kMinObjectScale, kMaxObjectScale);
    }
}

} // namespace camber::editor
