#include "editor/document/stroke.hpp"
#include "tests/editor/layouts.hpp"

#include <glm/trigonometric.hpp>

#include <random>

namespace camber::editor {
namespace {

/// An arc of a circle about the origin, clockwise from the east, by a hand that shakes.
Stroke shakyArc(double radius, int fromDegrees, int toDegrees) {
    std::mt19937 random(1);
    Stroke stroke = {.jitter = 2.8};
    for (int degrees = fromDegrees; degrees <= toDegrees; ++degrees) {
        const double angle = glm::radians(static_cast<double>(degrees));
        const double shake = static_cast<double>(random() % 3) - 1.0;
        stroke.points.push_back((radius + shake) * glm::dvec3(std::cos(angle), 0.0, std::sin(angle)));
    }
    return stroke;
}

TEST(Strokes, ALapClosesWhetherTheHandStopsShortOrOvershoots) {
    for (const int degrees : {350, 360, 385}) {
        EditState state = {{.closed = false}};
        extendRoad(state, shakyArc(150.0, 0, degrees));
        EXPECT_TRUE(state.layout.closed) << degrees;
        EXPECT_LE(state.layout.corners.size(), 10U);
        const SmoothedRoad road = smooth(state.layout);
        EXPECT_NEAR(road.track.length(), 942.0, 15.0);
        EXPECT_GT(road.minRadius, 80.0);
    }
}

TEST(Strokes, AQuickStrokeOfFewPointsHasNoKinks) {
    Stroke quick = shakyArc(150.0, 0, 360);
    int degrees = 0;
    std::erase_if(quick.points, [&](const glm::dvec3&) { return degrees++ % 40 != 0; });
    EditState state = {{.closed = false}};
    extendRoad(state, quick);
    EXPECT_TRUE(state.layout.closed);
    EXPECT_GT(smooth(state.layout).minRadius, 25.0);
}

TEST(Strokes, ASecondStrokeCarriesOnAndClosesTheFirst) {
    EditState state = {{.closed = false}};
    extendRoad(state, shakyArc(150.0, 0, 180));
    EXPECT_FALSE(state.layout.closed);
    extendRoad(state, shakyArc(150.0, 182, 358));
    EXPECT_TRUE(state.layout.closed);
    EXPECT_NEAR(smooth(state.layout).track.length(), 942.0, 25.0);
}

TEST(Strokes, RedrawingReplacesTheShorterWayRoundInEitherDirection) {
    const Layout lap = layoutFrom("190 0\n100 -90\n-100 -90\n-190 0\n-100 90\n100 90\n");
    Stroke eastern = shakyArc(200.0, -60, 60);
    for (glm::dvec3& point : eastern.points) {
        point = {point.x + 45.0, 0.0, point.z * 0.3};
    }
    RoadPoint from = {eastern.points.front(), 5, 0.5};
    RoadPoint to = {eastern.points.back(), 0, 0.5};
    for (int direction = 0; direction < 2; ++direction) {
        EditState state = {lap};
        redrawRoad(state, eastern, from, to);
        const std::vector<Corner>& corners = state.layout.corners;
        EXPECT_TRUE(std::equal(lap.corners.begin() + 1, lap.corners.end(), corners.begin()));
        EXPECT_GT(boundsOf(state.layout).high.x, 230.0);
        EXPECT_LE(corners.at(5).position.z, corners.back().position.z) << "the new corners should run north to south";
        std::reverse(eastern.points.begin(), eastern.points.end());
        std::swap(from, to);
    }
}

} // namespace
} // namespace camber::editor
