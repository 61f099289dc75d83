#include "smoother/fit/trace.hpp"
#include "tests/support/layouts.hpp"
#include "tests/trackformat/imports/matchers.hpp"

#include <numbers>

namespace camber::test {
namespace {

std::vector<SourcePath> drawn(const std::string& body) {
    return parseSvg("<svg xmlns='http://www.w3.org/2000/svg'>" + body + "</svg>").paths;
}

std::vector<SourcePoint> pathPoints(const std::string& data, const std::string& transform = {}) {
    return drawn("<path d='" + data + "' transform='" + transform + "'/>").front().points;
}

/// How near the points come to x, y on the page.
double nearestTo(const std::vector<SourcePoint>& points, double x, double y) {
    double nearest = HUGE_VAL;
    for (const SourcePoint& point : points) {
        nearest = std::min(nearest, glm::distance(point.position, {x, 0.0, y}));
    }
    return nearest;
}

TEST(Svg, StraightCommandsMayBeRelativeRepeatedAndPacked) {
    for (const char* data :
         {"M10,20 L10.5,19.5 H40 V-5 Z", "m10 20 .5-.5h29.5v-2.45e1z", "M1e1+20\n10.5 19.5l29.5,0 0-24.5z"}) {
        const SourcePath path = drawn(std::string("<path d='") + data + "'/>").front();
        ASSERT_EQ(path.points.size(), 5U) << data;
        EXPECT_TRUE(liesAt(path.points[1], {10.5, 0.0, 19.5}));
        EXPECT_TRUE(liesAt(path.points[3], {40.0, 0.0, -5.0}));
        EXPECT_EQ(path.closed, true);
    }
}

TEST(Svg, SmoothCurvesMirrorTheLastControlPointOfTheirOwnKind) {
    const std::vector<SourcePoint> cubic = pathPoints("M0 0c0 8 8 8 8 0s8-8 8 0");
    EXPECT_LT(nearestTo(cubic, 4.0, 6.0), 0.1);
    EXPECT_LT(nearestTo(cubic, 12.0, -6.0), 0.1);
    const std::vector<SourcePoint> quadratic = pathPoints("M0 0Q4 8 8 0T16 0t8 0");
    EXPECT_LT(nearestTo(quadratic, 12.0, -4.0), 0.1);
    EXPECT_LT(nearestTo(quadratic, 20.0, 4.0), 0.1);
    EXPECT_NEAR(lengthOf(pathPoints("M0 0C1 0 2 0 3 0T3 5")), 8.0, 1e-9);
}

TEST(Svg, ArcFlagsChooseAmongTheFourArcs) {
    const double near = 10.0 * std::numbers::sqrt2 / 2.0;
    EXPECT_LT(nearestTo(pathPoints("M10 0A10 10 0 0 1 0 10"), near, near), 0.2);
    EXPECT_LT(nearestTo(pathPoints("M10 0A10 10 0 1 0 0 10"), -near, -near), 0.2);
    EXPECT_LT(nearestTo(pathPoints("M10 0a10 10 0 00-10 10"), 10.0 - near, 10.0 - near), 0.2);
    EXPECT_LT(nearestTo(pathPoints("M10 0A10 10 0 110 10"), 10.0 + near, 10.0 + near), 0.2);
}

TEST(Svg, ArcRadiiGrowToFitAndMayBeTilted) {
    EXPECT_NEAR(lengthOf(pathPoints("M0 0A1 1 0 0 1 20 0")), 10.0 * std::numbers::pi, 0.01);
    EXPECT_LT(nearestTo(pathPoints("M0 0A20 10 90 0 1 20 0"), 10.0, -20.0), 0.3);
    EXPECT_EQ(pathPoints("M0 0A0 5 0 0 1 20 0").size(), 2U);
}

TEST(Svg, TransformsApplyFromTheInsideOut) {
    const auto moved = [](const char* transform) { return pathPoints("M0 0L2 1", transform)[1]; };
    EXPECT_TRUE(liesAt(moved("translate(10) scale(2,3)"), {14.0, 0.0, 3.0}));
    EXPECT_TRUE(liesAt(moved("rotate (90 1 1)"), {1.0, 0.0, 2.0}));
    EXPECT_TRUE(liesAt(moved("skewX(45),skewY(45)"), {5.0, 0.0, 3.0}));
    EXPECT_TRUE(liesAt(moved("matrix(1 2 3 4 5 6)"), {10.0, 0.0, 14.0}));
    const std::vector<SourcePath> used = drawn("<defs><line id='a' x2='2' y2='1' transform='scale(2)'/></defs>"
                                               "<g transform='scale(10)'><use xlink:href='#a' x='1'/></g>");
    ASSERT_EQ(used.size(), 1U);
    EXPECT_TRUE(liesAt(used[0].points[1], {50.0, 0.0, 20.0}));
}

TEST(Svg, BasicShapesHaveTheirPerimeters) {
    const std::vector<SourcePath> paths =
        drawn("<circle r='10'/><ellipse rx='20' ry='10'/><rect width='40' height='30' rx='5'/>"
              "<polygon points='0,0 3,0 3,4'/><polyline points='9,9 12,9 12,13'/>");
    const std::array<double, 5> lengths = {62.83, 96.88, 131.42, 12.0, 7.0};
    ASSERT_EQ(paths.size(), lengths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        EXPECT_NEAR(lengthOf(paths[i].points), lengths[i], 0.02) << i;
    }
}

TEST(Svg, AStrokeCountsForMoreThanAFillAndARepeatCountsOnce) {
    const std::vector<SourcePath> paths =
        drawn("<style>.st0, .st1 {fill:none; stroke:#000}</style><path d='M0 0h9v9z'/>"
              "<path class='st1' d='M1 1h5v5z'/><path d='M1 1h5v5z'/>"
              "<g style='display:none'><path class='st0' d='M2 2h5v5z'/></g>"
              "<clipPath><path d='M3 3h5v5z'/></clipPath>");
    ASSERT_EQ(paths.size(), 3U);
    EXPECT_GT(paths[1].merit, paths[0].merit);
    EXPECT_LT(paths[2].merit, paths[0].merit);
}

TEST(Svg, AnOversizedDrawingIsRefusedUnread) {
    const std::string bytes = "<svg><path d='M0 0h7'/>" + std::string(std::size_t{32} << 20U, ' ') + "</svg>";
    EXPECT_THAT(errorOf([&bytes] { (void)parseSvg(bytes); }).what(), testing::HasSubstr("32 MiB"));
}

TEST(Svg, PlainEntitiesAreExpanded) {
    const SourceFile file = parseSvg("<!DOCTYPE svg [<!ENTITY way 'M0 0h7'>]><svg><path d='&way;'/></svg>");
    EXPECT_EQ(lengthOf(file.paths[0].points), 7.0);
}

} // namespace
} // namespace camber::test
