#include "editor/views/scene_view.hpp"

#include "editor/document/display_text.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/tool_context.hpp"
#include "game/view/track_view.hpp"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace camber::editor {
namespace {

// The plan must keep up with the hand. Where OpenGL is slow, this view trails it and takes a small share of the time.
constexpr int kMinLagMilliseconds = 30;
constexpr qint64 kMaxRestMilliseconds = 2000;
constexpr qint64 kRestInFrames = 4;
constexpr std::size_t kMaxMarkers = 2000;

} // namespace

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
    connect(view_, &TrackView::markerClicked, this, &SceneView::pickMarker);
}

void SceneView::schedule() {
    if (!lag_.isActive()) {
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
    showJumps();
}

void SceneView::showMarkers() {
    const std::vector<Corner>& corners = document_.layout().corners;
    const Indices& selection = document_.selection().corners();
    const auto thinned = [](const Indices& all) {
        Indices some;
        for (std::size_t index = 0; index < all.size(); index += all.size() / kMaxMarkers + 1) {
            some.push_back(all[index]);
        }
        return some;
    };
    markedItems_.clear();
    std::vector<Marker> markers;
    for (const std::size_t corner : united(thinned(indexRange(0, corners.size())), thinned(selection))) {
        markedItems_.push_back(cornerItem(corner));
        const bool selected = document_.selection().contains(cornerItem(corner));
        markers.push_back({corners[corner].position, selected ? theme().accent : QColor(Qt::white), selected,
                           selected && selection.size() == 1 ? QString::number(corner + 1) : QString()});
    }
    const std::vector<GroundPoint>& points = document_.layout().groundPoints;
    for (const std::size_t point : thinned(indexRange(0, points.size()))) {
        markedItems_.push_back(groundPointItem(point));
        const bool selected = document_.selection().contains(groundPointItem(point));
        markers.push_back({points[point].position, selected ? theme().accent : theme().groundPoint, selected, {}});
    }
    view_->setMarkers(std::move(markers));
}

void SceneView::showJumps() {
    std::vector<Guide> guides;
    for (const JumpArc& jump : review_.robot().jumps) {
        guides.push_back({jump.path, {jump.clears ? theme().good : theme().error}});
    }
    view_->setGuides(std::move(guides));
}

void SceneView::pickMarker(int marker, Qt::KeyboardModifiers modifiers) {
    if (marker < 0) {
        document_.select(addsToSelection(modifiers) ? document_.selection() : Selection());
        return;
    }
    // The markers trail the document, so this one's item may be gone.
    const Item item = markedItems_[marker];
    const Layout& layout = document_.layout();
    if (item.index < (item.list.kind == ItemKind::Corner ? layout.corners.size() : layout.groundPoints.size())) {
        pickItem(document_, item, modifiers);
        selectOnClick(document_, item, modifiers)();
    }
}

} // namespace camber::editor
