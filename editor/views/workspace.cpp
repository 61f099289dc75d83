#include "editor/views/workspace.hpp"

#include "editor/document/display_text.hpp"
#include "game/view/track_view.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kProblemRangeMetres = 120.0;

} // namespace

Workspace::Workspace(Document& document, const Review& review)
    : QSplitter(Qt::Vertical), document_(document), plan_(new PlanView(document, review)),
      profile_(new ProfileView(document, review)), scene_(new SceneView(document, review)), upper_(new QSplitter) {
    upper_->addWidget(plan_);
    upper_->addWidget(scene_);
    upper_->setCollapsible(0, false);
    addWidget(upper_);
    addWidget(profile_);
    setCollapsible(0, false);
    setPaneSizes({6400, 3600, 7700, 2300});
    setFocusProxy(plan_);
}

void Workspace::fitTrack() {
    plan_->fitTrack();
    profile_->fitTrack();
    if (TrackView* view = scene_->view()) {
        scene_->syncWithDocument();
        view->frameTrack();
    }
}

void Workspace::setSnapping(bool on) {
    plan_->setSnapping(on);
    profile_->setSnapping(on);
}

void Workspace::setColouring(Colouring colouring) {
    plan_->setColouring(colouring);
    profile_->setColouring(colouring);
}

void Workspace::goTo(const Problem& problem) {
    const std::vector<Corner>& corners = document_.layout().corners;
    std::optional<glm::dvec3> place = problem.position;
    // The problem may be from before the last edit.
    if (problem.place.corner && *problem.place.corner < corners.size()) {
        document_.select(Selection(cornerItem(*problem.place.corner)));
        place = place.value_or(corners[*problem.place.corner].position);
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
        std::all_of(pixels.begin(), pixels.end(), [](int size) { return size >= 0 && size < 100'000; })) {
        upper_->setSizes(pixels.first(2));
        setSizes(pixels.last(2));
    }
}

} // namespace camber::editor
