#include "editor/views/workspace.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/problems.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/tools/object_handles.hpp"
#include "game/view/track_view.hpp"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kFramedMarginMetres = 20.0;
constexpr double kProblemRangeMetres = 120.0;
constexpr int kHintMarginPixels = 4;
/// Settings that hold more are damaged.
constexpr int kMaxPanePixels = 100'000;

std::vector<glm::dvec3> selectedPlacesOf(const Document& document) {
    const Selection& selection = document.selection();
    std::vector<glm::dvec3> places;
    for (const Item& corner : selection.allCorners()) {
        places.push_back(cornerOf(document.layout(), corner).position);
    }
    for (const std::size_t point : selection.groundPoints()) {
        places.push_back(document.layout().groundPoints[point].position);
    }
    for (const std::size_t line : selection.objects()) {
        for (const StandingObject& copy : document.objects().copiesOf(line)) {
            places.push_back(copy.position);
        }
    }
    const BuiltRoad& road = document.road();
    for (const std::size_t line : selection.timingLines()) {
        if (road.exists() && line < timingLinesOf(road.track()).size()) {
            places.push_back(road.pointAt(timingLinesOf(road.track())[line]).position);
        }
    }
    return places;
}

} // namespace

Workspace::Workspace(Document& document, const Review& review)
    : QSplitter(Qt::Vertical), document_(document), plan_(new PlanView(document, review)),
      profile_(new ProfileView(document, review)), scene_(new SceneView(document, review)), hint_(new QLabel),
      upper_(new QSplitter) {
    hint_->setObjectName("hint");
    hint_->setMargin(kHintMarginPixels);
    // Its words must not move the plan under the hand.
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showHint = [this] {
        hint_->setText(plan_->hint());
        hint_->setToolTip(hint_->text());
    };
    connect(plan_, &PlanView::hintChanged, this, showHint);
    showHint();

    upper_->addWidget(plan_);
    upper_->addWidget(scene_);
    upper_->setCollapsible(0, false);
    QWidget* top = new QWidget;
    QVBoxLayout* column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(hint_);
    column->addWidget(upper_, 1);
    addWidget(top);
    addWidget(profile_);
    setCollapsible(0, false);
    setPaneSizes({6400, 3600, 7700, 2300});
    setFocusProxy(plan_);
    if (ScenePointer* pointer = scene_->pointer()) {
        connect(plan_, &PlanView::toolChanged, pointer, [this, pointer](ToolKind tool) {
            pointer->setModel(tool == ToolKind::Object ? std::optional(plan_->model()) : std::nullopt);
        });
    }
}

void Workspace::fitTrack() {
    plan_->fitTrack();
    profile_->fitTrack();
    if (TrackView* view = scene_->view()) {
        scene_->syncWithDocument();
        view->frameTrack();
    }
}

void Workspace::frameSelection() {
    const std::vector<glm::dvec3> places = selectedPlacesOf(document_);
    if (places.empty()) {
        return;
    }
    Bounds bounds = {places.front(), places.front()};
    for (const glm::dvec3& place : places) {
        bounds = unionOf(bounds, {place - kFramedMarginMetres, place + kFramedMarginMetres});
    }
    PlanCamera fitted = plan_->camera();
    fitted.fit(bounds);
    plan_->lookAt(fitted.centre);
    plan_->zoomBy(fitted.scale / plan_->camera().scale);
    if (TrackView* view = scene_->view()) {
        scene_->syncWithDocument();
        view->frame(places);
    }
}

void Workspace::setSnapping(bool on) {
    plan_->setSnapping(on);
    profile_->setSnapping(on);
    if (ScenePointer* pointer = scene_->pointer()) {
        pointer->setSnapping(on);
    }
}

void Workspace::setColouring(Colouring colouring) {
    plan_->setColouring(colouring);
    profile_->setColouring(colouring);
}

void Workspace::placeModel(const std::string& model) {
    plan_->setModel(model);
    plan_->setTool(ToolKind::Object);
}

void Workspace::dropModel(const std::string& model, const QPoint& globalPixel) {
    const auto dropOn = [&](const QWidget& view, const Sight& sight) {
        const QPoint pixel = view.mapFromGlobal(globalPixel);
        if (const std::unique_ptr<Drag> drag = view.isVisible() && view.rect().contains(pixel)
                                                   ? dragNewObject(document_, sight, pixel, model)
                                                   : nullptr) {
            drag->click();
        }
    };
    dropOn(*plan_, plan_->toolContext().sight());
    if (const ScenePointer* pointer = scene_->pointer()) {
        dropOn(*scene_->view(), pointer->sight());
    }
}

void Workspace::goTo(const Problem& problem) {
    const Layout& layout = document_.layout();
    std::optional<glm::dvec3> place = problem.position;
    const std::size_t road = roadOf(problem.place);
    const Item corner = cornerItem(problem.place.corner.value_or(0), road);
    // The problem may be from before the last edit.
    if (const std::optional<std::size_t> line = problem.place.object; line && *line < layout.objects.size()) {
        document_.select(Selection(objectItem(*line)));
        if (const std::vector<StandingObject>& copies = document_.objects().copiesOf(*line); !copies.empty()) {
            place = place.value_or(copies.front().position);
        }
    } else if ((problem.place.corner || road > 0) && hasCorner(layout, corner)) {
        document_.select(problem.place.corner
                             ? Selection(corner)
                             : Selection::ofCorners(indexRange(0, cornersOf(layout, road).size()), road));
        place = place.value_or(cornerOf(layout, corner).position);
    }
    if (place) {
        plan_->setTool(ToolKind::Select);
        plan_->lookAt(*place);
        if (TrackView* view = scene_->view()) {
            view->lookAt(*place, kProblemRangeMetres);
        }
    }
    emit document_.notice(problemText(problem));
}

void Workspace::setSceneAlone(bool alone) {
    if (alone) {
        sizesBeforeDrive_ = paneSizes();
    }
    hint_->setVisible(!alone);
    plan_->setVisible(!alone);
    profile_->setVisible(!alone);
    // The user may have folded the 3D view away.
    setPaneSizes(alone ? QList<int>{1, 1, 1, 1} : sizesBeforeDrive_);
}

QList<int> Workspace::paneSizes() const {
    return upper_->sizes() + sizes();
}

void Workspace::setPaneSizes(const QList<int>& pixels) {
    if (pixels.size() == 4 &&
        std::all_of(pixels.begin(), pixels.end(), [](int size) { return size >= 0 && size < kMaxPanePixels; })) {
        upper_->setSizes(pixels.first(2));
        setSizes(pixels.last(2));
    }
}

} // namespace camber::editor
