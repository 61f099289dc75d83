#include "editor/tools/drag.hpp"

#include "editor/style/marks.hpp"

namespace camber::editor {

EditDrag::EditDrag(Document& document, const QString& name, TravelEdit edit, std::function<void()> clicked)
    : gesture_(document, name), edit_(std::move(edit)), clicked_(std::move(clicked)) {}

void EditDrag::move(const QPointF& travel) {
    gesture_.update([&](Draft& draft) { edit_(draft, travel); });
}

BoxDrag::BoxDrag(Document& document, const QPointF& start, bool adds, CornerPixels pixelOf)
    : document_(document), box_(start, start), kept_(adds ? document.selection() : Selection()),
      pixelOf_(std::move(pixelOf)) {}

void BoxDrag::move(const QPointF& travel) {
    box_.setBottomRight(box_.topLeft() + travel);
    Selection inside;
    for (std::size_t corner = 0; corner < document_.layout().corners.size(); ++corner) {
        if (box_.contains(pixelOf_(corner))) {
            inside.push_back(corner);
        }
    }
    document_.select(united(kept_, inside));
}

void BoxDrag::paint(QPainter& painter) const {
    drawSelectionBox(painter, box_.normalized());
}

} // namespace camber::editor
