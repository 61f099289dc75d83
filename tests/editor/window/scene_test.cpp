#include "editor/views/scene_handles.hpp"
#include "game/view/track_view.hpp"
#include "tests/editor/window/editor_window.hpp"

#include <QApplication>

namespace camber::editor {
namespace {

class In3D : public EditorWindow {
protected:
    void SetUp() override {
        showsScene = true;
        launchWith(hexagonLap());
        scene().syncWithDocument();
    }

    [[nodiscard]] SceneView& scene() const { return window().workspace().scene(); }
    [[nodiscard]] TrackView& view() const { return *scene().view(); }
    [[nodiscard]] QPointF pixelOf(std::size_t corner) const {
        return view().project(layout().corners.at(corner).position).value();
    }
};

TEST_F(In3D, ACornerFollowsTheHandOnTheLevelAndItsHandleRaisesIt) {
    const QPoint start = pixelOf(4).toPoint();
    const QPoint end = start + QPoint(25, 12);
    drag(view(), {start, start + QPoint(9, 0), end});
    EXPECT_EQ(document().selection(), Selection::ofCorners({4}));
    EXPECT_LT(QLineF(pixelOf(4), end).length(), 1.5);
    const glm::dvec3 moved = layout().corners[4].position;
    EXPECT_EQ(moved.y, hexagonLap().corners[4].position.y);

    const QPoint knob = view().project(raiseHandleOf(document(), scene().pointer()->sight())->place)->toPoint();
    drag(view(), {knob, knob - QPoint(5, 10), knob - QPoint(9, 30)});
    EXPECT_EQ(flattened(layout().corners[4].position), flattened(moved));
    EXPECT_NEAR(end.y() - pixelOf(4).y(), 30.0, 6.0);
    EXPECT_EQ(document().history().count(), 2);

    const Layout raised = layout();
    scene().syncWithDocument();
    hold(view(), {pixelOf(1).toPoint(), pixelOf(1).toPoint() + QPoint(20, 0)});
    EXPECT_NE(layout(), raised);
    press("Esc");
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton);
    EXPECT_EQ(layout(), raised);
}

TEST_F(In3D, TheWheelZoomsTowardThePointerAndShiftFFramesTheSelection) {
    const QPointF pointer = pixelOf(2);
    const double before = QLineF(pointer, pixelOf(3)).length();
    QWheelEvent wheel(pointer, view().mapToGlobal(pointer), {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view(), &wheel);
    EXPECT_LT(QLineF(pointer, pixelOf(2)).length(), 1.0);
    EXPECT_GT(QLineF(pointer, pixelOf(3)).length(), 1.5 * before);

    document().select(Selection::ofCorners({4, 5}));
    press("Shift+F");
    for (const std::size_t corner : {4U, 5U}) {
        EXPECT_TRUE(view().rect().contains(pixelOf(corner).toPoint()));
        EXPECT_TRUE(plan().rect().contains(cornerPixel(corner)));
    }
    EXPECT_GT(QLineF(pixelOf(4), pixelOf(5)).length(), 0.4 * std::min(view().width(), view().height()));
    EXPECT_GT(QLineF(cornerPixel(4), cornerPixel(5)).length(), 0.4 * plan().height());
}

TEST_F(In3D, MarkersLeaveAStuntInSight) {
    document().select(Selection::ofCorners({1}));
    choose("Insert Loop");
    const Indices loop = document().selection().corners();
    ASSERT_GT(loop.size(), 6U);
    press("F");
    const QImage marked = view().grabFramebuffer();
    view().setMarkers({});
    const QImage bare = view().grabFramebuffer();
    QPolygonF aloft;
    for (const std::size_t corner : loop) {
        if (layout().corners[corner].position.y > layout().corners[loop.front()].position.y + 1.0) {
            aloft << pixelOf(corner);
        }
    }
    const QRect box = aloft.boundingRect().toAlignedRect();
    int covered = 0;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            covered += marked.pixel(x, y) != bare.pixel(x, y) ? 1 : 0;
        }
    }
    EXPECT_LT(covered, box.width() * box.height() / 3);
}

TEST_F(In3D, ThereIsNoRaceToRestartBeforeADrive) {
    view().restart();
    EXPECT_FALSE(view().isDriving());
}

TEST_F(In3D, ALabelTurnsAwayFromAHandleThatItWouldCover) {
    const auto markerAt = [this](const QPointF& offset, const QString& label) {
        const QPointF pixel = QRectF(view().rect()).center() + offset;
        return Marker{.position = scene().pointer()->sight().placeAt(pixel, 0.0).value(), .label = label};
    };
    std::vector<Marker> markers = {markerAt({}, "Repeat"), markerAt({40.0, 0.0}, "Size")};
    keepLabelsApart(markers, view());
    EXPECT_LT(markers[0].labelSide.x, 0.5F);
    EXPECT_GT(markers[1].labelSide.x, 0.5F);
}

} // namespace
} // namespace camber::editor
