#include "editor/views/scene_handles.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/tools/tool_context.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kRaiseStalkPixels = 48.0;
/// From nearly overhead, an upright line has no length on the screen. A metre up it is taken to cover at least this
/// share of what a metre across does.
constexpr double kLeastForeshortening = 0.4;

double metresUpPerPixel(const Sight& sight, const glm::dvec3& place) {
    const double level = glm::length(flattened(sight.rayThrough(sight.pixelOf(place).value_or(QPointF())).direction));
    return sight.metresPerPixelAt(place) / std::max(level, kLeastForeshortening);
}

} // namespace

std::optional<glm::dvec3> positionOfItem(const Layout& layout, const Item& item) {
    if (item.list.kind == ItemKind::Corner) {
        return hasCorner(layout, item) ? std::optional(cornerOf(layout, item).position) : std::nullopt;
    }
    return item.index < layout.groundPoints.size() ? std::optional(layout.groundPoints[item.index].position)
                                                   : std::nullopt;
}

std::optional<RaiseHandle> raiseHandleOf(const Document& document, const Sight& sight) {
    const Selection& selection = document.selection();
    std::optional<Item> item = selection.firstCorner();
    if (!item && !selection.groundPoints().empty()) {
        item = groundPointItem(selection.groundPoints().front());
    }
    const std::optional<glm::dvec3> root = item ? positionOfItem(document.layout(), *item) : std::nullopt;
    if (!root || !sight.pixelOf(*root)) {
        return std::nullopt;
    }
    return RaiseHandle{*root, *root + glm::dvec3(0.0, kRaiseStalkPixels * metresUpPerPixel(sight, *root), 0.0)};
}

std::unique_ptr<Drag> pressRaiseHandle(Document& document, const Sight& sight, const QPointF& pixel) {
    const std::optional<RaiseHandle> handle = raiseHandleOf(document, sight);
    const std::optional<QPointF> knob = handle ? sight.pixelOf(handle->place) : std::nullopt;
    if (!knob || pixelsBetween(*knob, pixel) > kPickPixels) {
        return nullptr;
    }
    const auto raise = [height = handle->root.y, rate = metresUpPerPixel(sight, handle->root),
                        step = sight.snapping ? 1.0 : 0.1](EditState& state, const QPointF& travel) {
        moveSelected(state, {0.0, roundedTo(height - rate * travel.y(), step) - height, 0.0});
    };
    return std::make_unique<EditDrag>(document, QObject::tr("Raise"), raise);
}

std::unique_ptr<Drag> pressMarkedItem(Document& document, const Sight& sight, const Item& item,
                                      Qt::KeyboardModifiers modifiers) {
    const std::optional<glm::dvec3> grabbed = positionOfItem(document.layout(), item);
    if (!grabbed) {
        return nullptr;
    }
    pickItem(document, item, modifiers);
    const auto move = [snapped = sight.snapped, from = *grabbed](EditState& state, const glm::dvec3& to) {
        moveSelected(state, snapped(to) - from);
    };
    return dragPlace(document, sight, QObject::tr("Move"), *grabbed, move, selectOnClick(document, item, modifiers));
}

} // namespace camber::editor
