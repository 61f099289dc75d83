#include "editor/views/plan_view.hpp"

#include "course/centre_line.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/ground_handles.hpp"
#include "editor/tools/handles.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/tools/object_marks.hpp"
#include "editor/tools/runoff_handles.hpp"
#include "editor/tools/timing_handles.hpp"
#include "editor/views/plan_furniture.hpp"
#include "editor/views/plan_marks.hpp"
#include "editor/views/plan_numbers.hpp"
#include "editor/views/plan_race.hpp"
#include "editor/views/plan_road.hpp"
#include "editor/views/plan_trackside.hpp"

#include <QKeyEvent>

#include <utility>

namespace camber::editor {
namespace {

constexpr int kNoticeMilliseconds = 8000;
constexpr double kUsualRunoffMetres = 30.0;
constexpr double kNoticeBandPixels = 80.0;      ///< At the top; a corner here has handles that a notice would hide.
constexpr double kInBendMetres = 45.0;          ///< From its corner, along the road.
constexpr double kLandErrorMarginPixels = 48.0; ///< Clears the scale bar.
constexpr double kWorkingScale = 1.5;           ///< Pixels a metre.

} // namespace

PlanView::PlanView(Document& document, const Review& review)
    : DragView(document), review_(review), context_{document}, selectTool_(context_), drawTool_(context_),
      pictureTool_(context_), landTool_(context_), branchTool_(context_), objectTool_(context_), relief_(*this) {
    setAccessibleName(tr("Plan"));
    setMinimumSize(240, 180);
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] { showNotice({}); });
    connect(&document, &Document::notice, this, &PlanView::showNotice);
    connect(&document, &Document::layoutChanged, this, &PlanView::onLayoutChanged);
    connect(&document, &Document::fullRoadBuilt, this, &PlanView::revealNewPitLane);
    connect(&document, &Document::changed, this, &PlanView::hintChanged);
    connect(&document, &Document::replaced, this, [this] {
        drive_ = {};
        shownPit_ = context_.document.layout().pit;
        relief_.clear();
        setModel(kFirstModel);
        setTool(context_.document.road().exists() ? ToolKind::Select : ToolKind::Draw);
        fitTrack();
    });
    connect(&review, &Review::problemsChanged, this, qOverload<>(&QWidget::update));
    connect(&review, &Review::robotChanged, this, qOverload<>(&QWidget::update));
    connect(&review.study(), &RaceStudy::changed, this, qOverload<>(&QWidget::update));
    connect(&drawTool_, &Tool::finished, this, [this] {
        setTool(ToolKind::Select);
        // Closing a lap may swing its bends, or their run-offs, out of view.
        if (context_.document.road().exists() && !showsLap(kUsualRunoffMetres)) {
            fitTrack();
        }
        if (notice_.isEmpty() && isOnLand(context_.document.layout())) {
            showNotice(
                tr("Camber lays gravel and barriers where cars arrive fast.\nThey change as you reshape the road."));
        }
    });
    connect(&branchTool_, &Tool::finished, this, [this] { setTool(ToolKind::Select); });
    connect(&pictureTool_, &Tool::finished, this, [this] { setTool(ToolKind::Select); });
    connect(&pictureTool_, &PictureTool::measured, this, &PlanView::pictureMeasured);
    setTool(ToolKind::Draw);
}

void PlanView::fitTrack() {
    Bounds bounds = boundsOf(document().layout());
    for (const BranchLayout& branch : document().layout().branches) {
        bounds = branch.corners.empty() ? bounds : unionOf(bounds, boundsOf({.corners = branch.corners}));
    }
    for (const BuiltRoad& road : document().shownRoads()) {
        bounds = unionOf(bounds, road.bounds());
    }
    context_.camera.fit(document().road().exists() ? bounds : picture_.bounds().value_or(bounds));
    fitted_ = true;
    update();
}

bool PlanView::showsLap(double marginMetres) const {
    if (!document().road().exists()) {
        return false;
    }
    const Bounds bounds = document().road().bounds();
    return camera().shows({bounds.low - marginMetres, bounds.high + marginMetres});
}

void PlanView::zoomBy(double factor) {
    zoom(factor, camera().viewport().center());
    update();
}

void PlanView::lookAt(const glm::dvec3& place) {
    context_.camera.centre = flattened(place);
    zoomBy(std::max(kWorkingScale / camera().scale, 1.0));
}

void PlanView::revealSelection() {
    const std::size_t road = document().selection().road();
    const Indices& selection = document().selection().corners(road);
    const auto inView = [this, road](std::size_t corner) {
        return camera().viewport().contains(context_.pixelOfCorner(cornerItem(corner, road)));
    };
    if (selection.size() == 1 && !inView(selection.front())) {
        lookAt(cornersOf(document().layout(), road)[selection.front()].position);
    } else if (!std::all_of(selection.begin(), selection.end(), inView)) {
        fitTrack();
    }
}

void PlanView::revealNewPitLane() {
    const BuiltRoad lane = document().road().roadAt(roadCountOf(document().layout()));
    if (std::exchange(shownPit_, document().layout().pit) != document().layout().pit && lane.exists() &&
        drag() == nullptr && !camera().shows(lane.bounds())) {
        fitTrack();
    }
}

void PlanView::setTool(ToolKind tool) {
    activeTool().reset();
    tool_ = tool;
    setCursor(tool == ToolKind::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
    emit toolChanged(tool);
    emit hintChanged();
}

void PlanView::setSnapping(bool on) {
    context_.snapping = on;
    update();
}

void PlanView::setColouring(Colouring colouring) {
    colouring_ = colouring;
    update();
}

const DriveRecord& PlanView::drive() const {
    static const DriveRecord none;
    return driveFitsRoad_ ? drive_ : none;
}

void PlanView::showDrive(DriveRecord drive) {
    drive_ = std::move(drive);
    drivenLayout_ = document().layout();
    driveFitsRoad_ = true;
    update();
}

std::unique_ptr<Drag> PlanView::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    fitted_ = false;
    notice_.clear();
    return activeTool().press(pixel, modifiers);
}

std::optional<Item> PlanView::itemAt(const QPointF& pixel) const {
    if (const std::optional<Item> corner = context_.cornerAt(pixel)) {
        return corner;
    }
    if (const std::optional<std::size_t> point = context_.groundPointAt(pixel)) {
        return groundPointItem(*point);
    }
    if (const std::optional<std::size_t> line = timingLineAt(context_, pixel)) {
        return timingLineItem(*line);
    }
    const std::optional<PickedObject> object = objectAtPixel(document(), context_.sight(), pixel);
    if (object) {
        return objectItem(object->line);
    }
    const std::optional<RoadPoint> point = context_.roadAt(pixel);
    if (!point) {
        return std::nullopt;
    }
    // In a bend, its corner is meant. Further off, the span is.
    const BuiltRoad road = document().road().roadAt(point->road);
    const std::size_t nearest = road.cornerNearest(point->distance);
    const bool isInBend =
        std::abs(distanceBetween(road.track(), point->distance, road.distanceOf(nearest))) < kInBendMetres;
    return cornerItem(isInBend ? nearest : point->corner, point->road);
}

void PlanView::pan(const QPointF& pixels) {
    fitted_ = false;
    context_.camera.pan(pixels);
}

void PlanView::zoom(double factor, const QPointF& fixedPixel) {
    fitted_ = false;
    context_.camera.zoom(factor, fixedPixel);
}

glm::dvec3 PlanView::nudgeFor(const QPointF& direction) const {
    return glm::dvec3(direction.x(), 0.0, direction.y()) * (context_.snapping ? camera().gridSpacing() : 1.0);
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrack(painter);
    activeTool().paint(painter, hover());
    if (drag() != nullptr) {
        drag()->paint(painter);
    }
    paintProblems(painter, camera(), review_, hover());

    paintMessages(painter);
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    const bool showedLap = showsLap(0.0);
    const bool shrinks = width() < camera().size.width() || height() < camera().size.height();
    context_.camera.size = size();
    if (fitted_ || (showedLap && shrinks && !showsLap(kUsualRunoffMetres))) {
        fitTrack();
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    DragView::mouseReleaseEvent(event);
    emit hintChanged();
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    const bool ends = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
    if (ends && tool_ != ToolKind::Select && drag() == nullptr) {
        setTool(document().layout().corners.empty() ? ToolKind::Draw : ToolKind::Select);
        document().select({});
    } else {
        DragView::keyPressEvent(event);
    }
    update(); // Shift changes what a click would draw.
}

void PlanView::keyReleaseEvent(QKeyEvent* event) {
    DragView::keyReleaseEvent(event);
    update();
}

Tool& PlanView::activeTool() {
    return *std::array<Tool*, 6>{
        &selectTool_, &drawTool_, &pictureTool_, &landTool_, &branchTool_, &objectTool_}[static_cast<std::size_t>(
        tool_)];
}

void PlanView::onLayoutChanged() {
    const Layout& layout = document().layout();
    fitted_ = false;
    driveFitsRoad_ = haveSameLines(layout, drivenLayout_);
    if (layout.corners.empty() && tool_ == ToolKind::Select) {
        setTool(ToolKind::Draw);
    }
    try {
        picture_.show(layout.picture);
    } catch (const Error& error) {
        showNotice(QString::fromStdString(describe(error)));
    }
}

void PlanView::showNotice(const QString& message) {
    notice_ = message;
    if (!message.isEmpty()) {
        noticeTimer_.start(kNoticeMilliseconds);
    }
    update();
}

void PlanView::paintBackground(QPainter& painter) {
    if (!relief_.paint(painter, camera(), document().land())) {
        paintGrid(painter, camera());
    } else if (context_.snapping) {
        paintGridOverLand(painter, camera());
    }
    picture_.paint(painter, camera());
}

void PlanView::paintTrack(QPainter& painter) {
    const ColourKey key = colourKeyOf(colouring_, review_);
    const std::vector<BuiltRoad> roads = document().shownRoads();
    if (!roads.empty()) {
        paintRoads(painter, camera(), roads, key, document().dressedRoad());
        if (document().dressingFitsRoad()) {
            paintKerbs(painter, camera(), document().dressedRoad().track());
        }
        paintRaceMarks(painter, camera(), roads);
        if (drag() == nullptr) {
            paintSelectedStretch(painter, context_);
        }
        paintTimingLines(painter, context_);
        paintObjects(painter, context_);
        paintJumps(painter, camera(), review_.robot().jumps);
    }
    paintDrive(painter, camera(), drive(), key.speeds);

    LabelRoom room = roomBetweenHandles();
    paintRaceStudy(painter, camera(), review_.study(), key.speeds, room);
    room.reserve(paintScaleBar(painter, camera(), relief_.contourMetres()));
    if (key.legend() || !drive().lines.empty() || review_.study().line()) {
        Legend legend = key.legend().value_or(key.speeds.legend());
        if (!key.legend()) {
            legend.title = review_.study().line() ? tr("Speed along the line") : tr("Speed on your drive");
        }
        room.reserve(paintLegend(painter, camera(), legend));
    }
    paintLabels(painter, roads, room);
    paintCorners(painter, context_);
    paintGroundPoints(painter, context_);
}

LabelRoom PlanView::roomBetweenHandles() const {
    LabelRoom room(camera().viewport());
    const BuiltRoad& lap = document().road();
    for (std::size_t line = lap.exists() ? timingLinesOf(lap.track()).size() : 0; line-- > 0;) {
        room.reserve(timingTagOf(context_, line));
    }
    for (const Handle& handle : tool_ == ToolKind::Select ? handlesOf(context_) : std::vector<Handle>()) {
        room.reserveMark(handle.pixel);
    }
    for (const ObjectHandle& handle : objectHandlesOf(document(), context_.sight())) {
        room.reserveMark(camera().pixelOf(handle.place));
    }
    for (const Problem& problem : review_.problems()) {
        room.reserveMark(badgePixelOf(camera(), problem));
    }
    return room;
}

void PlanView::paintLabels(QPainter& painter, const std::vector<BuiltRoad>& roads, LabelRoom& room) {
    if (const std::optional<StudiedLine>& line = review_.study().line()) {
        labelRacingLine(painter, camera(), *line, room);
    }
    paintCornerNumbers(painter, context_, review_.problems(), room);
    if (!roads.empty()) {
        paintBranchNames(painter, camera(), roads, room);
    }
    if (document().land() && document().dressingFitsRoad()) {
        paintGravelNames(painter, camera(), document().layout(), document().dressedRoad(), room);
    }
}

void PlanView::paintMessages(QPainter& painter) {
    const Layout& layout = document().layout();
    const QPointF top(width() / 2.0, 8.0);
    const QPointF foot(width() / 2.0, height() - kLandErrorMarginPixels);
    const bool blank = layout.corners.empty() && layout.picture.empty();
    if (!notice_.isEmpty()) {
        const std::optional<Item> corner = document().selection().firstCorner();
        const bool isTopTaken = corner && context_.pixelOfCorner(*corner).y() < kNoticeBandPixels;
        drawLabel(painter, isTopTaken ? foot : top, Qt::AlignTop, notice_, theme().accent);
    }
    if (const std::optional<Error>& failure = document().landError()) {
        drawLabel(painter, foot, Qt::AlignBottom, capitalised(noLandText(*failure)), theme().error);
    } else if (const BuiltRoad& road = document().road(); road.exists() && !road.branchErrors().empty()) {
        drawLabel(painter, foot, Qt::AlignBottom, capitalised(road.branchErrors().front().what()), theme().error);
    }
    if (blank && drag() == nullptr) {
        paintWelcome(painter, camera());
    }
}

} // namespace camber::editor
