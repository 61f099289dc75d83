#include "editor/tools/object_handles.hpp"

#include "course/centre_line.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/roadside.hpp"
#include "editor/style/marks.hpp"
#include "editor/tools/tool_context.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace camber::editor {
namespace {

/// From an object's outline to each kind of handle. They differ so that no two can meet.
constexpr std::array<double, 3> kObjectHandlePixels = {24.0, 16.0, 44.0};
/// So that a cone or a lamp can be picked from afar.
constexpr double kSmallestTargetPixels = 5.0;
constexpr double kSnappedTurnDegrees = 15.0;

/// m along the ray to the object's box, if it meets that.
std::optional<double> rangeTo(const StandingObject& object, const SightLine& ray, double minHalfSize) {
    const glm::dvec3 origin = object.local(ray.origin);
    const glm::dvec3 way = object.local(ray.origin + ray.direction) - origin;
    const glm::dvec3 middle = (object.box.low + object.box.high) / 2.0F;
    const glm::dvec3 half = glm::max(glm::dvec3(object.box.high) - middle, minHalfSize / object.scale);
    double entry = 0.0;
    double exit = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const double speed = way[axis] == 0.0 ? 1e-12 : way[axis];
        const double centre = (middle[axis] - origin[axis]) / speed;
        entry = std::max(entry, centre - half[axis] / std::abs(speed));
        exit = std::min(exit, centre + half[axis] / std::abs(speed));
    }
    return entry <= exit ? std::optional(entry) : std::nullopt;
}

/// Follows a place along the road from one move to the next, so that a row can go more than half way round a lap.
class RowDrag {
public:
    RowDrag(const BuiltRoad& road, const glm::dvec3& start, double length)
        : road_(road), distance_(distanceNearest(road.track(), start)), length_(length) {}

    [[nodiscard]] double lengthTo(const glm::dvec3& place) {
        const double distance = distanceNearest(road_.track(), place);
        length_ += distanceBetween(road_.track(), std::exchange(distance_, distance), distance);
        return length_;
    }

private:
    BuiltRoad road_;
    double distance_;
    double length_;
};

std::unique_ptr<Drag> dragObjectHandle(Document& document, const Sight& sight, const ObjectHandle& handle) {
    const std::size_t index = document.selection().objects().front();
    const glm::dvec3 arm = handle.place - handle.root;
    if (handle.kind == ObjectHandleKind::Turn) {
        const double step = sight.snapping ? kSnappedTurnDegrees : 1.0;
        return dragPlace(
            document, sight, QObject::tr("Turn"), handle.place, [=](EditState& state, const glm::dvec3& to) {
                double& heading = state.layout.objects[index].heading;
                heading = normalHeading(roundedTo(heading + glm::degrees(turnBetween(arm, to - handle.root)), step));
            });
    }
    if (handle.kind == ObjectHandleKind::Size) {
        return dragPlace(document, sight, QObject::tr("Scale"), handle.place,
                         [=](EditState& state, const glm::dvec3& to) {
                             constexpr double kLeastFactor = 0.1;
                             scaleSelectedObjects(
                                 state, std::max(glm::dot(to - handle.root, arm) / glm::dot(arm, arm), kLeastFactor));
                         });
    }
    const BuiltRoad road = document.dressedRoad();
    const StandingObject first = document.objects().copiesOf(index).front();
    RowDrag row(road, handle.place, rowLengthOf(document.layout().objects[index], road.track()));
    return dragPlace(document, sight, QObject::tr("Repeat"), handle.place,
                     [=](EditState& state, const glm::dvec3& to) mutable {
                         setRowLength(state.layout.objects[index], row.lengthTo(to), first, road.track());
                     });
}

} // namespace

QString nameOf(ObjectHandleKind kind) {
    return std::array{QObject::tr("Turn"), QObject::tr("Size"), QObject::tr("Repeat")}[static_cast<std::size_t>(kind)];
}

std::vector<ObjectHandle> objectHandlesOf(const Document& document, const Sight& sight) {
    const Indices& selected = document.selection().objects();
    if (selected.empty() || document.selection() != Selection(objectItem(selected.front())) ||
        document.objects().copiesOf(selected.front()).empty()) {
        return {};
    }
    const std::vector<StandingObject>& copies = document.objects().copiesOf(selected.front());
    const auto handleOf = [&sight](ObjectHandleKind kind, const StandingObject& copy, const glm::dvec3& direction) {
        const double gap = kObjectHandlePixels[static_cast<std::size_t>(kind)] * sight.metresPerPixelAt(copy.position);
        return ObjectHandle{kind, copy.position + (std::max(copy.reachAlong(direction), 0.0) + gap) * direction,
                            copy.position};
    };
    const Track& road = document.dressedRoad().track();
    const StandingObject& first = copies.front();
    // Behind an object, since its front is toward the road and that road's corners.
    return {handleOf(ObjectHandleKind::Turn, first, -first.front()),
            handleOf(ObjectHandleKind::Size, first,
                     headingOf(first.placed({first.box.low.x - 0.1, 0.0, 0.0}) -
                               first.placed({first.box.high.x, 0.0, 0.0}))),
            handleOf(ObjectHandleKind::Repeat, copies.back(),
                     headingOf(frameAt(road, distanceNearest(road, copies.back().position)).forward))};
}

std::optional<ObjectHandle> objectHandleAt(const Document& document, const Sight& sight, const QPointF& pixel) {
    std::optional<ObjectHandle> nearest;
    double reach = kPickPixels;
    for (const ObjectHandle& handle : objectHandlesOf(document, sight)) {
        if (const std::optional<QPointF> shown = sight.pixelOf(handle.place);
            shown && pixelsBetween(pixel, *shown) <= reach) {
            reach = pixelsBetween(pixel, *shown);
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<PickedObject> objectAtPixel(const Document& document, const Sight& sight, const QPointF& pixel) {
    const SightLine ray = sight.rayThrough(pixel);
    const SightLine beside = sight.rayThrough(pixel + QPointF(kSmallestTargetPixels, 0.0));
    const ObjectMap& map = document.objects();
    std::optional<PickedObject> nearest;
    double best = std::numeric_limits<double>::infinity();
    for (std::size_t line = 0; line < map.lineCount(); ++line) {
        for (std::size_t copy = 0; copy < map.copiesOf(line).size(); ++copy) {
            const StandingObject& object = map.copiesOf(line)[copy];
            const double depth = glm::dot(object.position - ray.origin, ray.direction);
            const double slack =
                glm::distance(ray.origin + depth * ray.direction, beside.origin + depth * beside.direction);
            if (const std::optional<double> range = rangeTo(object, ray, slack); range && *range < best) {
                best = *range;
                nearest = PickedObject{line, copy};
            }
        }
    }
    return nearest;
}

std::unique_ptr<Drag> dragPlace(Document& document, const Sight& sight, const QString& name, const glm::dvec3& grabbed,
                                const std::function<void(EditState&, const glm::dvec3&)>& edit,
                                const std::function<void()>& clicked) {
    const auto follow = [sight, grabbed, edit, last = grabbed](EditState& state, const QPointF& travel) mutable {
        last = sight.placeAt(sight.pixelOf(grabbed).value_or(QPointF()) + travel, grabbed.y).value_or(last);
        edit(state, {last.x, grabbed.y, last.z});
    };
    return std::make_unique<EditDrag>(document, name, follow, clicked);
}

std::unique_ptr<Drag> pressObject(Document& document, const Sight& sight, const QPointF& pixel,
                                  Qt::KeyboardModifiers modifiers) {
    if (const std::optional<ObjectHandle> handle = objectHandleAt(document, sight, pixel);
        handle && !addsToSelection(modifiers)) {
        return dragObjectHandle(document, sight, *handle);
    }
    const std::optional<PickedObject> picked = objectAtPixel(document, sight, pixel);
    if (!picked) {
        return nullptr;
    }
    const Item item = objectItem(picked->line);
    const glm::dvec3 grabbed = document.objects().copiesOf(picked->line)[picked->copy].position;
    pickItem(document, item, modifiers);
    const auto move = [snapped = sight.snapped, road = document.dressedRoad(), item, grabbed,
                       copy = picked->copy](EditState& state, const glm::dvec3& to) {
        if (state.selection == Selection(item)) {
            moveObject(state.layout.objects[item.index], snapped(to) - grabbed, road.track(), copy);
        } else {
            moveSelected(state, snapped(to) - grabbed, road);
        }
    };
    return dragPlace(document, sight, QObject::tr("Move"), grabbed, move, selectOnClick(document, item, modifiers));
}

std::optional<ObjectLine> newObjectAt(const Document& document, const Sight& sight, const QPointF& pixel,
                                      const std::string& model) {
    const std::optional<glm::dvec3> ground = sight.groundAt(pixel, document);
    if (!ground) {
        return std::nullopt;
    }
    return objectAt(model, sight.snapped(*ground), document.objects(), document.dressedRoad().track());
}

std::unique_ptr<Drag> dragNewObject(Document& document, const Sight& sight, const QPointF& pixel,
                                    const std::string& model) {
    const std::optional<ObjectLine> line = newObjectAt(document, sight, pixel, model);
    const std::vector<StandingObject> copies = line ? document.objects().place(*line) : std::vector<StandingObject>();
    if (copies.empty()) {
        return nullptr;
    }
    const BuiltRoad road = document.dressedRoad();
    const StandingObject& first = copies.front();
    const QString name = QObject::tr("Add Object");
    RowDrag row(road, first.position, 0.0);
    const auto addRow = [=](EditState& state, const glm::dvec3& to) mutable {
        ObjectLine repeated = *line;
        setRowLength(repeated, row.lengthTo(to), first, road.track());
        addObject(state, repeated.repeat ? repeated : *line);
    };
    return dragPlace(document, sight, name, first.position, addRow, [&document, name, line] {
        document.edit(name, [&line](EditState& state) { addObject(state, *line); });
    });
}

QString objectHint() {
    return QObject::tr("Drag the object to move it, or its handles to turn, size and repeat it. Delete removes it.");
}

} // namespace camber::editor
