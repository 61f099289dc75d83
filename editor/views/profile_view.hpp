#pragma once

#include "editor/views/drag_view.hpp"
#include "editor/views/profile_marks.hpp"

namespace camber::editor {

/// Height along the lap, or along the branch that is being edited, over the land. Dragging a corner, or the road near
/// one, raises and lowers it.
class ProfileView : public DragView {
    Q_OBJECT

public:
    ProfileView(Document& document, const Review& review);

    void fitTrack();
    void setSnapping(bool on) { snapping_ = on; }
    void setColouring(Colouring colouring);

    /// Numbered as in roads.hpp.
    [[nodiscard]] std::size_t shownRoad() const { return road_.number(); }

    /// For a layout that has a road.
    [[nodiscard]] QPointF pixelOfCorner(std::size_t corner) const { return profile().pixelOfCorner(corner); }
    [[nodiscard]] QPointF pixelOf(double distance, double height) const { return camera_.pixelOf(distance, height); }

protected:
    [[nodiscard]] std::unique_ptr<Drag> press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] std::optional<Item> itemAt(const QPointF& pixel) const override;
    void pan(const QPointF& pixels) override;
    void zoom(double factor, const QPointF& fixedPixel) override;
    [[nodiscard]] glm::dvec3 nudgeFor(const QPointF& direction) const override;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> cornerAt(const QPointF& pixel) const;
    [[nodiscard]] Profile profile() const;

    [[nodiscard]] const std::vector<Corner>& corners() const;
    void followDocument();
    void fitHeights();

    void paintDots(QPainter& painter) const;

    const Review& review_;
    BuiltRoad road_;
    std::vector<double> branchSection_;   ///< As LandMap::section().
    std::shared_ptr<const LandMap> land_; ///< That the heights were last fitted to.
    Colouring colouring_ = Colouring::Surface;
    bool snapping_ = false;
    ProfileCamera camera_;
};

} // namespace camber::editor
