#include "editor/tools/draw_tool.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/stroke.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "game/view/hud/style.hpp"

namespace camber::editor {
namespace {

constexpr double kClosingPixels = 14.0;
constexpr double kTremorPixels = 3.5;
/// A shorter drag is a click by a hand that was already on its way.
constexpr double kShortestStrokePixels = 28.0;

class StrokeDrag : public Drag {
public:
    StrokeDrag(const QPointF& start, std::function<void()> clicked, std::function<void(const QPolygonF&)> drawn)
        : pixels_({start}), clicked_(std::move(clicked)), drawn_(std::move(drawn)) {}

    void move(const QPointF& travel) override { pixels_.append(pixels_.front() + travel); }
    void click() override { clicked_(); }

    void drop() override {
        const QRectF box = pixels_.boundingRect();
        if (pixelsBetween(box.topLeft(), box.bottomRight()) < kShortestStrokePixels) {
            clicked_();
        } else {
            drawn_(pixels_);
        }
    }

    void paint(QPainter& painter) const override {
        painter.setPen(QPen(theme().accent, 3.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(pixels_);
    }

private:
    QPolygonF pixels_;
    std::function<void()> clicked_;
    std::function<void(const QPolygonF&)> drawn_;
};

} // namespace

std::unique_ptr<Drag> DrawTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    if (closesAt(pixel)) {
        return dragCorner(0, modifiers, [this] { editAndFinishLap(tr("Close Lap"), closeLap); });
    }
    // A drag from the last corner carries the road on.
    const std::optional<std::size_t> corner = canvas().cornerAt(pixel);
    if (corner && *corner + 1 < canvas().document.layout().corners.size()) {
        return dragCorner(*corner, modifiers);
    }
    return std::make_unique<StrokeDrag>(
        pixel, [this, pixel] { addCorner(pixel); }, [this](const QPolygonF& pixels) { addStroke(pixels); });
}

bool DrawTool::canClose() const {
    const Layout& layout = canvas().document.layout();
    return !layout.closed && layout.corners.size() >= 3;
}

bool DrawTool::closesAt(const QPointF& pixel) const {
    return canClose() && pixelsBetween(pixel, canvas().pixelOfCorner(0)) <= kClosingPixels;
}

void DrawTool::addCorner(const QPointF& pixel) {
    Document& document = canvas().document;
    if (const std::optional<std::size_t> corner = canvas().cornerAt(pixel)) {
        document.select({*corner});
    } else if (!isLap(document.layout())) {
        document.edit(tr("Add Corner"), [&](Draft& draft) { appendCorner(draft, canvas().snappedPlaceOf(pixel)); });
    } else if (const std::optional<RoadPoint> point = canvas().roadAt(pixel)) {
        document.edit(tr("Insert Corner"), [&](Draft& draft) { insertCorner(draft, *point); });
    } else {
        emit document.notice(tr("The lap is closed; click the road to add a corner, or redraw a stretch of it"));
    }
}

void DrawTool::addStroke(const QPolygonF& pixels) {
    Document& document = canvas().document;
    Stroke stroke = {.tremor = kTremorPixels / canvas().camera.scale};
    for (const QPointF& pixel : pixels) {
        stroke.points.push_back(canvas().camera.placeOf(pixel));
    }
    const std::optional<RoadPoint> from = canvas().roadAt(pixels.front());
    const std::optional<RoadPoint> to = canvas().roadAt(pixels.back());
    const bool lap = isLap(document.layout());
    if (from && to && (lap || canvas().cornerAt(pixels.front()) != document.layout().corners.size() - 1)) {
        document.edit(tr("Redraw"), [&](Draft& draft) { redrawRoad(draft, stroke, *from, *to); });
    } else if (lap) {
        emit document.notice(tr("The lap is closed; start and end on the road to redraw a stretch of it"));
    } else {
        editAndFinishLap(tr("Draw"), [&](Draft& draft) { extendRoad(draft, stroke); });
    }
}

void DrawTool::editAndFinishLap(const QString& name, const Edit& edit) {
    if (canvas().document.edit(name, edit) && isLap(canvas().document.layout())) {
        emit finished();
    }
}

void DrawTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    const Layout& layout = canvas().document.layout();
    if (isLap(layout)) {
        if (hover) {
            paintTarget(painter, *hover);
        }
        return;
    }
    if (canClose()) {
        painter.setPen(QPen(theme().accent, 2.0));
        painter.setBrush(faded(theme().accent, hover && closesAt(*hover) ? 0.5F : 0.15F));
        painter.drawEllipse(canvas().pixelOfCorner(0), kClosingPixels, kClosingPixels);
    }
    if (hover && !layout.corners.empty()) {
        const QPointF next =
            closesAt(*hover) ? canvas().pixelOfCorner(0) : canvas().camera.pixelOf(canvas().snappedPlaceOf(*hover));
        painter.setPen(QPen(theme().accent, 1.5, Qt::DashLine));
        painter.drawLine(canvas().pixelOfCorner(layout.corners.size() - 1), next);
    }
}

QString DrawTool::hint() const {
    if (isLap(canvas().document.layout())) {
        return tr("Drag from the road back to the road to redraw that stretch.");
    }
    return canClose() ? tr("Click the first corner to close the lap, or press Enter to leave the road open.")
                      : tr("Click the next corner, or drag to draw freehand.");
}

} // namespace camber::editor
