#include "editor/tools/drag.hpp"

#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"

namespace camber::editor {

EditDrag::EditDrag(Document& document, const QString& name, TravelEdit edit, std::function<void()> clicked)
    : gesture_(document, name), edit_(std::move(edit)), clicked_(std::move(clicked)) {}

void EditDrag::move(const QPointF& travel) {
    gesture_.update([&](EditState& state) { edit_(state, travel); });
}

Selection cornersInBox(const Layout& layout, std::size_t road, const QRectF& box,
                       const std::function<QPointF(std::size_t corner)>& pixelOf) {
    Indices inside;
    for (std::size_t corner = 0; corner < cornersOf(layout, road).size(); ++corner) {
        if (box.contains(pixelOf(corner))) {
            inside.push_back(corner);
        }
    }
    return Selection::ofCorners(std::move(inside), road);
}

BoxDrag::BoxDrag(Document& document, const QPointF& start, bool adds, ItemsInBox itemsIn, std::function<void()> clicked)
    : document_(document), box_(start, start), kept_(adds ? document.selection() : Selection()),
      itemsIn_(std::move(itemsIn)), clicked_(std::move(clicked)) {}

void BoxDrag::move(const QPointF& travel) {
    box_.setBottomRight(box_.topLeft() + travel);
    document_.select(kept_.united(itemsIn_(box_)));
}

void BoxDrag::paint(QPainter& painter) const {
    drawSelectionBox(painter, box_.normalized());
}

} // namespace camber::editor
