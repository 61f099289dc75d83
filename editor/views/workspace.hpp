#pragma once

#include "editor/views/plan_view.hpp"
#include "editor/views/profile_view.hpp"
#include "editor/views/scene_view.hpp"

#include <QSplitter>

class QLabel;

namespace camber::editor {

/// The three views of a document: plan and 3D side by side, under the tool's hint and above the profile.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    Workspace(Document& document, const Review& review);

    [[nodiscard]] PlanView& plan() const { return *plan_; }
    [[nodiscard]] ProfileView& profile() const { return *profile_; }
    [[nodiscard]] SceneView& scene() const { return *scene_; }

    void fitTrack();
    /// In the plan and in 3D.
    void frameSelection();
    void setSnapping(bool on);
    void setColouring(Colouring colouring);

    /// Takes up the Object tool, with this model.
    void placeModel(const std::string& model);
    /// Adds the model at a pixel of the screen, if that is on the plan or the 3D view.
    void dropModel(const std::string& model, const QPoint& globalPixel);

    /// Selects the problem's corner or object, brings its place into view and spells it out.
    void goTo(const Problem& problem);

    /// Gives the 3D view all the room, for a drive, or gives the room back.
    void setSceneAlone(bool alone);

    /// Plan, 3D view, both together and profile, in pixels. Other lists than those it gives are ignored.
    [[nodiscard]] QList<int> paneSizes() const;
    void setPaneSizes(const QList<int>& pixels);

private:
    Document& document_;
    PlanView* plan_;
    ProfileView* profile_;
    SceneView* scene_;
    QLabel* hint_;
    QSplitter* upper_;
    QList<int> sizesBeforeDrive_;
};

} // namespace camber::editor
