#include "course/ideal_lap.hpp"
#include "course/quickest_line.hpp"
#include "course/racing_car.hpp"
#include "course/racing_line.hpp"
#include "course/speed_plan.hpp"
#include "course/time_gradient.hpp"
#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

/// Two straights of 600 m and two hairpins, driven anticlockwise.
constexpr std::string_view kTwoHairpins = "width: 14\nradius: 24\n0 0\n600 0\n600 50\n0 50\n";

Track roadOf(const Layout& layout) {
    return smooth(layout, {.roadOnly = true}).track;
}

const PointCar& roadCar() {
    static const PointCar kCar = racingPointCar(1.0, 120.0, 1.0);
    return kCar;
}

double lapSeconds(const Track& track, LineKind kind) {
    return secondsAlong(planRoute(routeAlong(track), roadCar(), kind)).back();
}

TEST(QuickestLine, OnARingIsTheInnerEdgeWhereTheEvenLineIsNot) {
    Layout ring = layoutFrom("width: 16\n0 0\n1 0\n1 1\n");
    ring.corners.resize(24);
    for (std::size_t corner = 0; corner < ring.corners.size(); ++corner) {
        const double angle = glm::radians(15.0 * static_cast<double>(corner));
        ring.corners[corner].position = {60.0 * std::cos(angle), 0.0, 60.0 * std::sin(angle)};
    }
    // At the limit of grip a lap takes 2π√(r/g), so the least radius is the quickest.
    const Route route = planRoute(routeAlong(roadOf(ring)), roadCar(), LineKind::Quickest);
    EXPECT_NEAR(secondsAlong(route).back(), glm::radians(360.0) * std::sqrt(53.0 / kGravity), 0.15);
    EXPECT_GT(lapSeconds(roadOf(ring), LineKind::Even), secondsAlong(route).back() + 0.5);
}

TEST(QuickestLine, GradientAgreesWithAChangeOfTheLine) {
    Route route = routeAlong(roadOf(layoutFrom(kTwoHairpins)));
    layRacingLine(route, 1.0);
    const TimeGradient before = timeGradientOf(Line(route), roadCar());
    double expected = 0.0;
    for (long i = 0; i < route.size(); ++i) {
        expected += 0.001 * (before.costs[i].perCurvature * std::abs(route[i].path.curvature) +
                             before.costs[i].perMetre * route[i].length);
        route[i].path.curvature *= 1.001;
        route[i].length *= 1.001;
    }
    EXPECT_NEAR(timeGradientOf(Line(route), roadCar()).seconds - before.seconds, expected, 0.03 * expected);
}

TEST(QuickestLine, GainsOnHairpinsAndMoreSpeedComesOfBanking) {
    Layout layout = layoutFrom(kTwoHairpins);
    const double level = lapSeconds(roadOf(layout), LineKind::Quickest);
    EXPECT_LT(level, 0.995 * lapSeconds(roadOf(layout), LineKind::Even));
    for (Corner& corner : layout.corners) {
        corner.bank = -12.0;
    }
    EXPECT_LT(lapSeconds(roadOf(layout), LineKind::Quickest), 0.96 * level);
}

TEST(QuickestLine, KeepsToItsBoundsAndGainsOnClickedLayouts) {
    double ratios = 0.0;
    constexpr unsigned kLayouts = 12;
    for (unsigned seed = 0; seed < kLayouts; ++seed) {
        SCOPED_TRACE(seed);
        Route route = routeAlong(roadOf(clickedLayout(seed)));
        layRacingLine(route, 1.0);
        const double even = timeGradientOf(Line(route), roadCar()).seconds;
        quickenLine(route, roadCar());
        for (const Station& station : route.stations) {
            ASSERT_TRUE(station.place.offset >= station.minOffset && station.place.offset <= station.maxOffset);
        }
        ratios += timeGradientOf(Line(route), roadCar()).seconds / even;
    }
    EXPECT_LT(ratios / kLayouts, 0.995);
}

TEST(IdealLap, KeepsItsClearanceWhereTheWidthChanges) {
    const Track track =
        roadOf(layoutFrom("0 0 width=24\n200 0 width=24\n215 10 width=8\n200 60 width=20\n0 60 width=8\n"));
    double nearest = HUGE_VAL;
    for (const Station& station : idealLapOf(track).stations) {
        for (std::size_t row = 0; row < track.rowCount(); ++row) {
            nearest = std::min({nearest, glm::distance(station.point, Vec3(track.left(row))),
                                glm::distance(station.point, Vec3(track.right(row)))});
        }
    }
    EXPECT_GE(nearest, kIdealLapClearanceMetres);
    EXPECT_LT(nearest, 1.0);
}

} // namespace
} // namespace camber::test
