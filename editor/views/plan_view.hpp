#pragma once

#include "editor/style/marks.hpp"
#include "editor/tools/branch_tool.hpp"
#include "editor/tools/draw_tool.hpp"
#include "editor/tools/land_tool.hpp"
#include "editor/tools/object_tool.hpp"
#include "editor/tools/picture_tool.hpp"
#include "editor/tools/select_tool.hpp"
#include "editor/views/colouring.hpp"
#include "editor/views/drag_view.hpp"
#include "editor/views/plan_picture.hpp"
#include "editor/views/plan_relief.hpp"
#include "game/view/drive_options.hpp"

namespace camber::editor {

enum class ToolKind : std::uint8_t { Select, Draw, Picture, Land, Branch, Object };

/// The track from above, where the tools work.
class PlanView : public DragView {
    Q_OBJECT

public:
    PlanView(Document& document, const Review& review);

    [[nodiscard]] const PlanCamera& camera() const { return context_.camera; }
    void fitTrack();
    void zoomBy(double factor);
    /// Centres a place, from near enough to work on it.
    void lookAt(const glm::dvec3& place);
    /// Moves the camera only if some of the selection is out of view.
    void revealSelection();

    [[nodiscard]] ToolKind tool() const { return tool_; }
    void setTool(ToolKind tool);
    /// What to do next with that tool.
    [[nodiscard]] QString hint() { return activeTool().hint(); }
    /// What the Object tool places.
    [[nodiscard]] const std::string& model() const { return objectTool_.model(); }
    void setModel(const std::string& model) { objectTool_.setModel(model); }
    [[nodiscard]] const ToolContext& toolContext() const { return context_; }

    void setSnapping(bool on);
    void setColouring(Colouring colouring);

    [[nodiscard]] const PlanRelief& relief() const { return relief_; }
    /// The last drive, for as long as the road takes the line that was driven.
    [[nodiscard]] const DriveRecord& drive() const;
    void showDrive(DriveRecord drive);

signals:
    void toolChanged(ToolKind tool);
    void hintChanged();
    void pictureMeasured(const glm::dvec3& from, const glm::dvec3& to);

protected:
    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] std::optional<Item> itemAt(const QPointF& pixel) const override;
    void pan(const QPointF& pixels) override;
    void zoom(double factor, const QPointF& fixedPixel) override;
    [[nodiscard]] glm::dvec3 nudgeFor(const QPointF& direction) const override;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Tool& activeTool();
    void onLayoutChanged();
    [[nodiscard]] bool showsLap(double marginMetres) const;
    /// Camber chooses its place, which may be far from where the user is looking.
    void revealNewPitLane();
    void showNotice(const QString& message);
    void paintBackground(QPainter& painter);
    void paintTrack(QPainter& painter);
    [[nodiscard]] LabelRoom roomBetweenHandles() const;
    /// The first have the first pick of the room.
    void paintLabels(QPainter& painter, const std::vector<BuiltRoad>& roads, LabelRoom& room);
    void paintMessages(QPainter& painter);

    const Review& review_;
    ToolContext context_;
    SelectTool selectTool_;
    DrawTool drawTool_;
    PictureTool pictureTool_;
    LandTool landTool_;
    BranchTool branchTool_;
    ObjectTool objectTool_;
    ToolKind tool_ = ToolKind::Select;
    Colouring colouring_ = Colouring::Surface;
    PlanPicture picture_;
    PlanRelief relief_;
    DriveRecord drive_;
    Layout drivenLayout_;
    bool driveFitsRoad_ = false;
    PitSide shownPit_ = PitSide::None;
    bool fitted_ = false; ///< While it is, a resize fits the track again.
    QString notice_;
    QTimer noticeTimer_;
};

} // namespace camber::editor
