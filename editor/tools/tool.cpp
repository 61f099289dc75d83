#include "editor/tools/tool.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/measures.hpp"

namespace camber::editor {
namespace {

/// Shows the measures of the corner that it moves.
class CornerDrag : public EditDrag {
public:
    CornerDrag(
        const ToolContext& context, const Item& corner, const QString& name, TravelEdit edit,
        std::function<void()> clicked = [] {})
        : EditDrag(context.document, name, std::move(edit), std::move(clicked)), context_(context), corner_(corner) {}

    void paint(QPainter& painter) const override { paintMeasures(painter, context_, corner_); }

private:
    const ToolContext& context_;
    Item corner_;
};

} // namespace

std::unique_ptr<Drag> Tool::dragCorner(const Item& corner, Qt::KeyboardModifiers modifiers,
                                       std::function<void()> clicked) const {
    Document& document = context_.document;
    pickItem(document, corner, modifiers);
    const auto move = [this, corner](EditState& state, const QPointF& travel) {
        moveSelected(state, context_.offsetOfDrag(cornerOf(state.layout, corner).position, travel));
    };
    return std::make_unique<CornerDrag>(context_, corner, tr("Move"), move,
                                        clicked ? std::move(clicked) : selectOnClick(document, corner, modifiers));
}

std::unique_ptr<Drag> Tool::dragNewCorner(const RoadPoint& point) const {
    const auto insert = [this, point](EditState& state, const QPointF& travel) {
        insertCorner(state, point);
        moveSelected(state,
                     context_.offsetOfDrag(cornersOf(state.layout, point.road)[point.corner + 1].position, travel));
    };
    std::unique_ptr<Drag> drag =
        std::make_unique<CornerDrag>(context_, cornerItem(point.corner + 1, point.road), tr("Insert Corner"), insert);
    drag->move({});
    return drag;
}

bool Tool::paintTarget(QPainter& painter, const QPointF& hover) const {
    painter.setPen(QPen(theme().accent, 2.0));
    if (const std::optional<Item> corner = context_.cornerAt(hover)) {
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(context_.pixelOfCorner(*corner), kPickPixels, kPickPixels);
    } else if (const std::optional<RoadPoint> point = context_.roadAt(hover)) {
        const QPointF centre = context_.camera.pixelOf(point->position);
        painter.setBrush(theme().paper);
        painter.drawEllipse(centre, 7.0, 7.0);
        painter.drawLine(centre - QPointF(3.0, 0.0), centre + QPointF(3.0, 0.0));
        painter.drawLine(centre - QPointF(0.0, 3.0), centre + QPointF(0.0, 3.0));
    } else {
        return false;
    }
    return true;
}

} // namespace camber::editor
