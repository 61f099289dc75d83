#include "editor/tools/handles.hpp"

#include "editor/document/bend_edits.hpp"
#include "editor/document/bends.hpp"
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
    Corner& corner = cornerOf(state.layout, handle.corner);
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
        corner.radius = radius > 0.0 ? std::optional(radius) : noRoundingIn(defaults);
    }
}

class HandleDrag : public Drag {
public:
    HandleDrag(const ToolContext& context, const Handle& handle)
        : context_(context), gesture_(context.document, QObject::tr("Set %1").arg(nameOf(handle.kind))),
          start_(context.document.state()), handle_(handle), pressPixel_(handle.pixel) {
        if (handle.kind == HandleKind::Bank && leanOf(cornerOf(start_.layout, handle.corner)) == 0.0) {
            editRoad(start_, handle.corner.list.road, markEndsOfBends);
            addedCorners_ = cornerCountOf(start_.layout) - cornerCountOf(context.document.layout());
            handle_.corner = start_.selection.firstCorner().value_or(handle.corner);
        }
    }

    void move(const QPointF& travel) override {
        gesture_.update([&](EditState& state) {
            state = start_;
            applyHandleDrag(state, context_, handle_, travel);
        });
        handle_.pixel = pressPixel_ + travel;
    }

    void drop() override {
        if (addedCorners_ > 0) {
            emit context_.document.notice(QObject::tr("The pink marks show the bank. ") + bendEndsText(addedCorners_));
        }
    }

    void cancel() override { gesture_.cancel(); }

    void paint(QPainter& painter) const override {
        if (const std::optional<Item> corner = context_.document.selection().firstCorner()) {
            labelHandle(painter, context_.document.layout(), {handle_.kind, *corner, handle_.pixel});
        }
    }

private:
    const ToolContext& context_;
    Gesture gesture_;
    EditState start_; ///< With the ends of a bend that is about to be banked.
    Handle handle_;
    QPointF pressPixel_;
    std::size_t addedCorners_ = 0;
};

} // namespace

std::vector<Handle> handlesOf(const ToolContext& context) {
    const Document& document = context.document;
    const std::size_t number = document.selection().road();
    const BuiltRoad road = document.road().roadAt(number);
    if (document.selection().cornerCount() != 1 || !road.exists()) {
        return {};
    }
    const Layout& layout = document.layout();
    const Item corner = cornerItem(document.selection().corners(number).front(), number);
    // A branch's ends take their width and bank from the lap.
    if (number > 0 && (corner.index == 0 || corner.index + 1 == cornersOf(layout, number).size())) {
        return {};
    }
    const std::size_t row = road.rowOf(corner.index);
    const glm::dvec3 ahead = road.headingAt(row);
    const double turn = turnAt(layout, corner);
    const QPointF inward = onPlan(rightOf(ahead)) * (turn < 0.0 ? -1.0 : 1.0);
    const QPointF centre = context.camera.pixelOf(road.centre(row));
    const double width = defaultsOfRoad(layout, number).widthAt(cornerOf(layout, corner));
    const double edge = std::max(context.camera.scale * width / 2.0, kMinHandleOffsetPixels);
    const double beyond = edge + kHandleSpacingPixels;

    std::vector<Handle> handles = {
        {HandleKind::Width, corner, centre + edge * inward, inward, 2.0},
        {HandleKind::Width, corner, centre - edge * inward, -inward, 2.0},
        {HandleKind::Bank, corner, centre - beyond * inward, -inward, turn < 0.0 ? -1.0 : 1.0}};
    if (std::abs(turn) >= kMinBendRadians) {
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
        value = bankText(corner, turnAt(layout, handle.corner));
    }
    drawPointerLabel(painter, handle.pixel, nameOf(handle.kind) + " " + value);
}

std::unique_ptr<Drag> dragHandle(ToolContext& context, const Handle& handle) {
    return std::make_unique<HandleDrag>(context, handle);
}

} // namespace camber::editor
