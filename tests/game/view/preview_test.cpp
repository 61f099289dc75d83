#include "game/view/track_view.hpp"
#include "tests/game/view/stage.hpp"

namespace camber::test {
namespace {

TEST(TrackPreview, ShowsTheRoadWhereItProjectsAndReportsAClickedMarker) {
    TrackView view;
    view.setTrack(roadFrom("width: 30\n500000 6000000\n500200 6000000\n500200 6000200\n500000 6000200\n"));
    const glm::dvec3 corner(500'200.0, 0.0, -6'000'000.0);
    showOnScreen(view);
    const QPointF place = view.project(corner).value();
    ASSERT_TRUE(view.rect().contains(place.toPoint()));
    const QImage picture = view.grabFramebuffer();
    EXPECT_LT(qGray(picture.pixel(place.toPoint() + QPoint(3, 3))), 150) << "asphalt, and not cloud";

    view.setMarkers({{{500'000.0, 0.0, -6'000'000.0}}, {corner}});
    std::optional<int> clicked;
    QObject::connect(&view, &TrackView::markerClicked, [&](int index) { clicked = index; });
    clickAt(view, place);
    ASSERT_TRUE(eventually([&] { return clicked.has_value(); }));
    EXPECT_EQ(clicked, 1);
}

TEST(TrackPreview, ComesBackAsItWasAfterADriveWithTheDrivenLine) {
    TrackView view;
    view.setTrack(straightRoad(12.0));
    showOnScreen(view);
    const QImage before = view.grabFramebuffer();
    view.drive({.robot = true, .startDistance = 700.0, .countdown = false});
    ASSERT_TRUE(eventually([&] { return !view.record().lines.empty() && view.record().lines[0].size() > 1; }));
    QObject::connect(&view, &TrackView::escapePressed, &view, &TrackView::stopDriving);
    xdotool("key Escape");
    ASSERT_TRUE(eventually([&] { return !view.isDriving(); }));
    EXPECT_NEAR(view.record().lines[0].back().distance, 700.0, 50.0);
    EXPECT_EQ(pixelsChanged(before, view.grabFramebuffer()), 0);
}

} // namespace
} // namespace camber::test
