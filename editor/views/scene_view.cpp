#include "editor/views/scene_view.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/tools/tool_context.hpp"
#include "editor/views/scene_handles.hpp"
#include "game/view/track_view.hpp"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>
#include <array>
#include <utility>

namespace camber::editor {
namespace {

// The plan must keep up with the hand. Where OpenGL is slow, this view trails it and takes a small share of the time.
constexpr int kMinLagMilliseconds = 30;
constexpr qint64 kMaxRestMilliseconds = 2000;
constexpr qint64 kRestInFrames = 4;
constexpr std::size_t kMaxMarkers = 2000;
constexpr std::size_t kMaxBoxedCopies = 200;

/// The edges of its box above the ground, as one line.
std::vector<glm::dvec3> outlineOf(const StandingObject& object) {
    const std::array<glm::dvec3, 4> feet = object.footprint();
    const glm::dvec3 up(0.0, object.box.high.y * object.scale.y, 0.0);
    std::vector<glm::dvec3> line = {feet[0]};
    for (std::size_t corner = 0; corner < feet.size(); ++corner) {
        const glm::dvec3& next = feet[(corner + 1) % feet.size()];
        line.insert(line.end(), {feet[corner] + up, next + up, next, feet[corner], next});
    }
    return line;
}

std::vector<glm::dvec3> centreLineOf(const BuiltRoad& road) {
    std::vector<glm::dvec3> line;
    for (std::size_t row = 0; row < road.track().rowCount(); ++row) {
        line.push_back(road.centre(row));
    }
    return line;
}

} // namespace

void keepLabelsApart(std::vector<Marker>& markers, const TrackView& view) {
    LabelRoom room(view.rect());
    std::vector<std::pair<Marker*, QPointF>> labelled;
    for (Marker& marker : markers) {
        if (const std::optional<QPointF> pixel =
                marker.label.isEmpty() ? std::nullopt : view.project(marker.position)) {
            room.reserveMark(*pixel);
            labelled.emplace_back(&marker, *pixel);
        }
    }
    for (const auto& [marker, pixel] : labelled) {
        const QSizeF size = view.fontMetrics().size(Qt::TextSingleLine, marker->label);
        if (const std::optional<QRectF> box = room.takeNear(pixel, size, {1.0, 0.0})) {
            const QPointF side = (box->center() - pixel) / pixelsBetween(pixel, box->center());
            marker->labelSide = {side.x(), side.y()};
        }
    }
}

SceneView::SceneView(Document& document, const Review& review)
    : document_(document), review_(review), problem_(TrackView::openGlProblem()) {
    setMinimumSize(160, 120);
    QVBoxLayout* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    if (!problem_.isEmpty()) {
        QLabel* label = new QLabel(capitalised(problem_.toStdString()));
        label->setWordWrap(true);
        box->addWidget(label, 0, Qt::AlignCenter);
        return;
    }
    view_ = new TrackView;
    view_->setAccessibleName(tr("3D view"));
    box->addWidget(view_);
    pointer_ = new ScenePointer(document, *view_);

    QLabel* noRoad = new QLabel(tr("Your track will show here in 3D."));
    noRoad->setObjectName("no road");
    noRoad->setAutoFillBackground(true);
    noRoad->setBackgroundRole(QPalette::Base);
    noRoad->setForegroundRole(QPalette::PlaceholderText);
    noRoad->setAlignment(Qt::AlignCenter);
    noRoad->setWordWrap(true);
    QVBoxLayout* overlay = new QVBoxLayout(view_);
    overlay->setContentsMargins({});
    overlay->addWidget(noRoad);
    connect(&document, &Document::layoutChanged, noRoad,
            [this, noRoad] { noRoad->setVisible(document_.layout().corners.size() < 2); });

    lag_.setSingleShot(true);
    connect(view_, &QOpenGLWidget::frameSwapped, this, [this] {
        if (sinceShown_.isValid()) {
            rest_.setRemainingTime(std::min(kRestInFrames * sinceShown_.elapsed(), kMaxRestMilliseconds));
            sinceShown_.invalidate();
            if (lag_.isActive()) {
                lag_.stop();
                schedule();
            }
        }
    });
    connect(&lag_, &QTimer::timeout, this, &SceneView::syncWithDocument);
    connect(&document, &Document::changed, this, &SceneView::schedule);
    connect(&review, &Review::robotChanged, this, &SceneView::schedule);
    connect(&document, &Document::replaced, this, [this] { framing_ = true; });
    // Handles keep their size on the screen, so they follow the camera.
    connect(view_, &QOpenGLWidget::frameSwapped, this, [this] {
        const glm::dvec3 eye = view_->sightLineThrough({}).origin;
        if (std::exchange(eye_, eye) != eye && !document_.selection().empty()) {
            schedule();
        }
    });
    connect(view_, &TrackView::markerClicked, this,
            [this](int, Qt::KeyboardModifiers modifiers) { clickGround(modifiers); });
}

void SceneView::schedule() {
    if (pointer_->isDragging()) {
        // The hand is here, and not on the plan. The camera must hold still under it.
        framing_ = false;
        lag_.start(0);
    } else if (!lag_.isActive()) {
        lag_.start(std::max(kMinLagMilliseconds, static_cast<int>(rest_.remainingTime())));
    }
}

void SceneView::syncWithDocument() {
    if (view_ == nullptr || view_->isDriving()) {
        return;
    }
    // On land, the view keeps the last road that has any, rather than flash the sky at each edit.
    const std::shared_ptr<const Track> track =
        document_.land() ? document_.land()->sharedTrack() : document_.road().sharedTrack();
    if (track != shown_) {
        shown_ = track;
        view_->setTrack(track);
        if (framing_) {
            view_->frameTrack();
        }
        // A road that was opened whole is framed once, whether it closes or not.
        const bool growing = !document_.layout().closed && document_.history().count() > 0;
        framing_ = track == nullptr ? document_.layout().corners.size() < 2 : framing_ && growing;
    }
    if (isVisible()) {
        sinceShown_.start();
    }
    showMarkers();
    showGuides();
}

void SceneView::showMarkers() {
    const auto thinned = [](const Indices& all) {
        Indices some;
        for (std::size_t index = 0; index < all.size(); index += all.size() / kMaxMarkers + 1) {
            some.push_back(all[index]);
        }
        return some;
    };
    std::vector<Item> items;
    std::vector<Marker> markers;
    for (std::size_t road = 0; road < roadCountOf(document_.layout()); ++road) {
        const std::vector<Corner>& corners = cornersOf(document_.layout(), road);
        const Indices& selection = document_.selection().corners(road);
        for (const std::size_t corner : united(thinned(indexRange(0, corners.size())), thinned(selection))) {
            items.push_back(cornerItem(corner, road));
            const bool selected = document_.selection().contains(items.back());
            markers.push_back({corners[corner].position, selected ? theme().accent : QColor(Qt::white), selected,
                               selected && selection.size() == 1 ? QString::number(corner + 1) : QString()});
        }
    }
    const std::vector<GroundPoint>& points = document_.layout().groundPoints;
    for (const std::size_t point : thinned(indexRange(0, points.size()))) {
        items.push_back(groundPointItem(point));
        const bool selected = document_.selection().contains(groundPointItem(point));
        markers.push_back({points[point].position, selected ? theme().accent : theme().groundPoint, selected, {}});
    }
    for (const ObjectHandle& handle : objectHandlesOf(document_, pointer_->sight())) {
        markers.push_back({handle.place, theme().accent, true, nameOf(handle.kind)});
    }
    if (const std::optional<RaiseHandle> handle = raiseHandleOf(document_, pointer_->sight())) {
        markers.push_back({handle->place, theme().accent, false, tr("↕ %1").arg(lengthText(handle->root.y))});
    }
    keepLabelsApart(markers, *view_);
    pointer_->setMarkedItems(std::move(items));
    view_->setMarkers(std::move(markers));
}

void SceneView::showGuides() {
    std::vector<Guide> guides;
    for (const std::size_t line : document_.selection().objects()) {
        const std::vector<StandingObject>& copies = document_.objects().copiesOf(line);
        for (std::size_t copy = 0; copy < copies.size() && guides.size() < kMaxBoxedCopies; ++copy) {
            guides.push_back({outlineOf(copies[copy]), {theme().accent}});
        }
    }
    for (const ObjectHandle& handle : objectHandlesOf(document_, pointer_->sight())) {
        guides.push_back({{handle.root, handle.place}, {theme().accent}});
    }
    if (const std::optional<RaiseHandle> handle = raiseHandleOf(document_, pointer_->sight())) {
        guides.push_back({{handle->root, handle->place}, {theme().accent}});
    }
    // The road on the land trails a drag, so a line shows where it is going.
    if (const BuiltRoad road = document_.road().roadAt(document_.selection().road());
        pointer_->isDragging() && road.exists() && document_.land() && !document_.dressingFitsRoad()) {
        guides.push_back({centreLineOf(road), {theme().accent}});
    }
    for (const JumpArc& jump : review_.robot().jumps) {
        guides.push_back({jump.path, {jump.clears ? theme().good : theme().error}});
    }
    view_->setGuides(std::move(guides));
}

void SceneView::clickGround(Qt::KeyboardModifiers modifiers) {
    if (!pointer_->placeAtLastPress() && !addsToSelection(modifiers)) {
        document_.select({});
    }
}

} // namespace camber::editor
