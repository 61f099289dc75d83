#include "editor/document/distances.hpp"
#include "editor/document/drawing.hpp"
#include "editor/document/problems.hpp"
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

/// From one point of a lap to another, bulging so many metres to the left.
void redrawWithBulge(EditState& state, const BuiltRoad& road, double from, double to, double bulge) {
    const glm::dvec3 start = road.pointAt(from).position;
    const glm::dvec3 chord = road.pointAt(to).position - start;
    Stroke stroke = {.jitter = 2.0};
    for (int step = 0; step <= 50; ++step) {
        const double share = step / 50.0;
        stroke.points.push_back(start + share * chord -
                                bulge * std::pow(std::sin(glm::radians(180.0 * share)), 2) * rightOf(headingOf(chord)));
    }
    redrawRoad(state, stroke, road.pointAt(from), road.pointAt(to));
}

TEST(Strokes, RedrawingKeepsTheStartLineOrTellsThatItMoved) {
    for (const double start : {800.0, 260.0}) {
        EditState state = {hexagonLap()};
        state.layout.start = start;
        const BuiltRoad before(state.layout, {});
        redrawWithBulge(state, before, 150.0, 380.0, 110.0);
        const glm::dvec3 now = BuiltRoad(state.layout, {}).pointAt(state.layout.start.value()).position;
        EXPECT_EQ(glm::distance(now, before.pointAt(start).position) < 2.0, start == 800.0);
        EXPECT_EQ(keepStartLine(state.layout, before), start == 800.0);
    }
    EditState state = {hexagonLap()};
    const BuiltRoad before(state.layout, {});
    redrawWithBulge(state, before, 150.0, 380.0, 110.0);
    EXPECT_TRUE(keepStartLine(state.layout, before));
    EXPECT_FALSE(state.layout.start) << "the first corner is still the start";
}

TEST(Strokes, WhatIsLeftOfARedrawnStraightStaysStraight) {
    EditState state = {layoutFrom("0 0 straight\n900 0\n900 -300\n0 -300\n")};
    redrawWithBulge(state, BuiltRoad(state.layout, {}), 300.0, 600.0, 40.0);
    const BuiltRoad road(state.layout, {});
    EXPECT_NEAR(road.pointAt(150.0).position.z, 0.0, 0.01);
    EXPECT_NEAR(road.pointAt(780.0).position.z, 0.0, 0.01);
    EXPECT_LT(road.pointAt(455.0).position.z, -30.0);
}

TEST(Drawing, ASharpCornerGetsARadiusThatPassesTheChecksWhetherClickedOrFreehand) {
    const std::vector<glm::dvec3> vee = {{0.0, 0.0, 0.0}, {300.0, 0.0, 0.0}, {30.0, 0.0, 130.0}};
    EditState clicked = {{.closed = false}};
    EditState freehand = clicked;
    for (const glm::dvec3& place : vee) {
        drawSpanTo(clicked, place, SpanShape::Curved);
    }
    extendRoad(freehand, {vee, 1.0});
    for (const EditState& state : {clicked, freehand}) {
        EXPECT_THAT(problemsOf(state.layout, BuiltRoad(state.layout, {})), testing::IsEmpty())
            << formatData(state.layout);
        EXPECT_EQ(std::ranges::count(state.layout.corners, 15.0, &Corner::radius), 1) << formatData(state.layout);
    }
}

TEST(Drawing, AGentleCornerIsLeftAsItWasClicked) {
    EditState state = {{.closed = false}};
    for (const Corner& corner : hexagonLap().corners) {
        drawSpanTo(state, corner.position, SpanShape::Curved);
    }
    drawSpanToStart(state, SpanShape::Curved);
    EXPECT_EQ(state.layout.corners, hexagonLap().corners);
}

TEST(Drawing, TheRoadDoesNotRunPastTheEndsOfAStraight) {
    EditState state = {{.closed = false}};
    drawSpanTo(state, {0.0, 0.0, 0.0}, SpanShape::Curved);
    drawSpanTo(state, {400.0, 0.0, 0.0}, SpanShape::Straight);
    for (const glm::dvec3& place : {glm::dvec3(400.0, 0.0, -200.0), {200.0, 0.0, -260.0}, {0.0, 0.0, -200.0}}) {
        drawSpanTo(state, place, SpanShape::Curved);
    }
    drawSpanToStart(state, SpanShape::Curved);
    const Bounds bounds = BuiltRoad(state.layout, {}).bounds();
    EXPECT_GT(bounds.low.x, -25.0);
    EXPECT_LT(bounds.high.x, 425.0);
}

} // namespace
} // namespace camber::editor
