#include "editor/tools/handles.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kMinHandleOffsetPixels = 18.0;
constexpr double kHandleSpacingPixels = 22.0;
constexpr double kBankDegreesPerPixel = 0.4;

QString nameOf(HandleKind kind) {
    return std::array{QObject::tr("Width"), QObject::tr("Bank"), QObject::tr("Radius")}[static_cast<std::size_t>(kind)];
}

void applyHandleDrag(EditState& state, const ToolContext& context, const Handle& handle, const QPointF& travel) {
    Corner& corner = cornersOf(state.layout, handle.corner.list.road)[handle.corner.index];
    const Layout defaults = defaultsOfRoad(state.layout, handle.corner.list.road);
    const double pixels = handle.gain * QPointF::dotProduct(travel, handle.outward);
    const double metres = pixels / context.camera.scale;
    if (handle.kind == HandleKind::Width) {
        const double width = roundedTo(defaults.widthAt(corner) + metres, context.snapping ? 1.0 : 0.1);
        corner.width = std::clamp(width, kMinWidthMetres, kMaxWidthMetres);
    } else if (handle.kind == HandleKind::Bank) {
        corner.bank = roundedTo(corner.bank + kBankDegreesPerPixel * pixels, context.snapping ? 5.0 : 1.0);
    } else {
        const double radius = roundedTo(defaults.radiusAt(corner) + metres, context.snapping ? 5.0 : 1.0);
        corner.radius = radius > 0.0 || defaults.radius > 0.0 ? std::optional(std::max(radius, 0.0)) : std::nullopt;
    }
}

class HandleDrag : public EditDrag {
public:
    HandleDrag(ToolContext& context, const Handle& handle)
        : EditDrag(context.document, QObject::tr("Set %1").arg(nameOf(handle.kind)),
                   [&context, handle](EditState& state, const QPointF& travel) {
                       applyHandleDrag(state, context, handle, travel);
                   }),
          document_(context.document), handle_(handle), start_(handle.pixel) {}

    void move(const QPointF& travel) override {
        EditDrag::move(travel);
        handle_.pixel = start_ + travel;
    }

    void paint(QPainter& painter) const override { labelHandle(painter, document_.layout(), handle_); }

private:
    const Document& document_;
    Handle handle_;
    QPointF start_;
};

} // namespace

std::vector<Handle> handlesOf(const ToolContext& context) {
    const Document& document = context.document;
    const std::size_t number = document.selection().road();
    const BuiltRoad road = document.road().roadAt(number);
    if (document.selection().cornerCount() != 1 || !road.exists()) {
        return {};
    }
    const Layout branch = number == 0 ? Layout() : layoutOfRoad(document.layout(), number);
    const Layout& layout = number == 0 ? document.layout() : branch;
    const Item corner = cornerItem(document.selection().corners(number).front(), number);
    // A branch's ends take their width and bank from the lap.
    if (number > 0 && (corner.index == 0 || corner.index + 1 == layout.corners.size())) {
        return {};
    }
    const std::size_t row = road.rowOf(corner.index);
    const glm::dvec3 ahead = headingOf(road.centre(std::min(row + 1, road.track().stepCount())) -
                                       road.centre(std::max<std::size_t>(row, 1) - 1));
    const double turn = turnAt(layout, corner.index);
    const QPointF inward = onPlan(rightOf(ahead)) * (turn < 0.0 ? -1.0 : 1.0);
    const QPointF centre = context.camera.pixelOf(road.centre(row));
    const double edge =
        std::max(context.camera.scale * layout.widthAt(layout.corners[corner.index]) / 2.0, kMinHandleOffsetPixels);
    const double beyond = edge + kHandleSpacingPixels;

    std::vector<Handle> handles = {
        {HandleKind::Width, corner, centre + edge * inward, inward, 2.0},
        {HandleKind::Width, corner, centre - edge * inward, -inward, 2.0},
        {HandleKind::Bank, corner, centre - beyond * inward, -inward, turn < 0.0 ? -1.0 : 1.0}};
    if (std::abs(turn) > 0.02) {
        // An arc of radius r passes r·(sec(turn/2) - 1) inside its corner, so this keeps the handle near the pointer.
        const double inset = 1.0 / std::cos(turn / 2.0) - 1.0;
        handles.push_back(
            {HandleKind::Radius, corner, centre + beyond * inward, inward, 1.0 / std::clamp(inset, 0.1, 4.0)});
    }
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, const QPointF& pixel) {
    const std::optional<Item> corner = context.cornerAt(pixel);
    const double reach = corner ? pixelsBetween(pixel, context.pixelOfCorner(*corner)) : kPickPixels;
    for (const Handle& handle : handlesOf(context)) {
        if (pixelsBetween(pixel, handle.pixel) < reach) {
            return handle;
        }
    }
    return std::nullopt;
}

void paintHandle(QPainter& painter, const Handle& handle) {
    painter.save();
    painter.translate(handle.pixel);
    painter.setPen(QPen(theme().accent, 1.5));
    painter.setBrush(theme().paper);
    if (handle.kind == HandleKind::Width) {
        painter.rotate(-QLineF({}, handle.outward).angle());
        painter.drawRect(QRectF(-3.0, -5.0, 6.0, 10.0));
    } else {
        painter.drawEllipse(QPointF(), 8.0, 8.0);
        painter.setBrush(theme().accent);
        if (handle.kind == HandleKind::Bank) {
            painter.drawPolygon(QPolygonF{{-4.0, 2.5}, {3.5, 2.5}, {3.5, -2.5}});
        } else {
            painter.drawArc(QRectF(-3.5, -3.5, 13.0, 13.0), 90 * 16, 90 * 16);
        }
    }
    painter.restore();
}

void labelHandle(QPainter& painter, const Layout& layout, const Handle& handle) {
    const Corner& corner = cornerOf(layout, handle.corner);
    const Layout defaults = defaultsOfRoad(layout, handle.corner.list.road);
    const double metres = handle.kind == HandleKind::Width ? defaults.widthAt(corner) : defaults.radiusAt(corner);
    QString value = metres > 0.0 ? QObject::tr("%1 m").arg(metres) : QObject::tr("none: drag to round the corner off");
    if (handle.kind == HandleKind::Bank) {
        const std::size_t road = handle.corner.list.road;
        value = bankText(corner, road == 0 ? turnAt(layout, handle.corner.index)
                                           : turnAt(layoutOfRoad(layout, road), handle.corner.index));
    }
    drawPointerLabel(painter, handle.pixel, nameOf(handle.kind) + " " + value);
}

std::unique_ptr<Drag> dragHandle(ToolContext& context, const Handle& handle) {
    return std::make_unique<HandleDrag>(context, handle);
}

} // namespace camber::editor
