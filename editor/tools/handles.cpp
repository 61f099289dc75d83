#include "editor/tools/handles.hpp"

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
    Corner& corner = state.layout.corners[handle.corner];
    const double pixels = handle.gain * QPointF::dotProduct(travel, handle.outward);
    const double metres = pixels / context.camera.scale;
    if (handle.kind == HandleKind::Width) {
        const double width = roundedTo(state.layout.widthAt(corner) + metres, context.snapping ? 1.0 : 0.1);
        corner.width = std::clamp(width, kMinWidthMetres, kMaxWidthMetres);
    } else if (handle.kind == HandleKind::Bank) {
        corner.bank = roundedTo(corner.bank + kBankDegreesPerPixel * pixels, context.snapping ? 5.0 : 1.0);
    } else {
        const double radius = roundedTo(state.layout.radiusAt(corner) + metres, context.snapping ? 5.0 : 1.0);
        corner.radius = radius > 0.0 || state.layout.radius > 0.0 ? std::optional(std::max(radius, 0.0)) : std::nullopt;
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
    const BuiltRoad& road = document.road();
    if (document.selection().corners().size() != 1 || !road.exists()) {
        return {};
    }
    const Layout& layout = document.layout();
    const std::size_t corner = document.selection().corners().front();
    const std::size_t row = road.rowOf(corner);
    const glm::dvec3 ahead = headingOf(road.centre(std::min(row + 1, road.track().stepCount())) -
                                       road.centre(std::max<std::size_t>(row, 1) - 1));
    const double turn = turnAt(layout, corner);
    const QPointF inward = onPlan(rightOf(ahead)) * (turn < 0.0 ? -1.0 : 1.0);
    const QPointF centre = context.camera.pixelOf(road.centre(row));
    const double edge =
        std::max(context.camera.scale * layout.widthAt(layout.corners[corner]) / 2.0, kMinHandleOffsetPixels);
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
    const std::optional<std::size_t> corner = context.cornerAt(pixel);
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
    const Corner& corner = layout.corners[handle.corner];
    const std::array values = {layout.widthAt(corner), corner.bank, layout.radiusAt(corner)};
    const QString text = QString(handle.kind == HandleKind::Bank ? "%1 %2°" : "%1 %2 m")
                             .arg(nameOf(handle.kind))
                             .arg(values[static_cast<std::size_t>(handle.kind)]);
    drawLabel(painter, handle.pixel + QPointF(14.0, -8.0), Qt::AlignLeft | Qt::AlignBottom, text, theme().accent);
}

std::unique_ptr<Drag> dragHandle(ToolContext& context, const Handle& handle) {
    return std::make_unique<HandleDrag>(context, handle);
}

} // namespace camber::editor
