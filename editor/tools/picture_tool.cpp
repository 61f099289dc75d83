#include "editor/tools/picture_tool.hpp"

#include "editor/document/picture.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

namespace camber::editor {

std::unique_ptr<Drag> PictureTool::press(const QPointF& pixel, Qt::KeyboardModifiers /*modifiers*/) {
    if (context().document.layout().picture.empty()) {
        emit finished();
        return nullptr;
    }
    const auto move = [this](EditState& state, const QPointF& travel) {
        Picture picture = parsePicture(state.layout.picture);
        picture.middle += glm::dvec3(travel.x(), 0.0, travel.y()) / context().camera.scale;
        state.layout.picture = formatPicture(picture);
    };
    return std::make_unique<EditDrag>(context().document, tr("Move Picture"), move, [this, pixel] { mark(pixel); });
}

void PictureTool::mark(const QPointF& pixel) {
    const glm::dvec3 place = context().camera.placeOf(pixel);
    if (!firstMark_) {
        firstMark_ = place;
    } else if (pixelsBetween(pixel, context().camera.pixelOf(*firstMark_)) > kPickPixels) {
        emit measured(*std::exchange(firstMark_, std::nullopt), place);
    }
}

void PictureTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    if (firstMark_) {
        const QPointF first = context().camera.pixelOf(*firstMark_);
        painter.setPen(QPen(theme().accent, 2.0));
        painter.drawLine(first, hover.value_or(first));
        drawCornerDot(painter, first, true);
    }
}

QString PictureTool::hint() const {
    return firstMark_ ? tr("Click the second point.")
                      : tr("To scale the picture, click two points whose distance you know. Drag to move it.");
}

} // namespace camber::editor
