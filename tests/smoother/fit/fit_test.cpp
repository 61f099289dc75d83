#include "smoother/checks/checks.hpp"
#include "tests/smoother/fit/recordings.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/trackformat/imports/matchers.hpp"

#include <numbers>
#include <random>

namespace camber::test {
namespace {

/// The fitted lap is the test circuit, with nothing for the checks to find.
void expectCleanLap(const FittedLayout& fitted, double slack) {
    const SmoothedRoad road = smooth(fitted.layout);
    EXPECT_LT(furthestFrom(road.track, record({})), slack);
    EXPECT_NEAR(road.track.length() / testCircuit().length(), 1.0, 0.01);
    EXPECT_NEAR(road.climb, 11.0, 4.0);
    EXPECT_LT(fitted.layout.corners.size(), 45U);
    for (const Problem& problem : findProblems(fitted.layout, road)) {
        ADD_FAILURE() << describe(problem);
    }
}

TEST(Fit, TheSmoothedRoadKeepsWithinTheToleranceWithFewCorners) {
    const std::vector<SourcePoint> survey = record({.step = 2.0});
    std::size_t coarserCount = 0;
    for (const double tolerance : {3.0, 1.0, 0.3, 0.08}) {
        const FittedLayout fitted = fitLayout(survey, {.tolerance = tolerance, .closed = true});
        const double furthest = furthestFrom(smooth(fitted.layout).track, survey);
        EXPECT_LE(furthest, fitted.deviation + 1e-3);
        EXPECT_LE(fitted.deviation, tolerance);
        EXPECT_GT(fitted.layout.corners.size(), coarserCount);
        EXPECT_LT(fitted.layout.corners.size(), survey.size() / 10);
        EXPECT_EQ(fitted.strays, 0U);
        coarserCount = fitted.layout.corners.size();
    }
}

TEST(Fit, ARoadOfThousandsOfCornersKeepsToTheToleranceToo) {
    std::vector<SourcePoint> survey(12'000);
    for (std::size_t i = 0; i < survey.size(); ++i) {
        const double x = 6.0 * i;
        survey[i].position = {x, 0.0, 40.0 * std::sin(x / 61.0) + 12.0 * std::sin(x / 27.0)};
    }
    const FittedLayout fitted = fitLayout(survey, {.tolerance = 0.3});
    EXPECT_GT(fitted.layout.corners.size(), 1500U);
    EXPECT_LE(fitted.deviation, 0.3);
}

TEST(Fit, AnOpenRoadStartsAndEndsAtItsPoints) {
    const std::vector<SourcePoint> survey = record({.laps = 0.6});
    const Layout layout = fitLayout(survey).layout;
    EXPECT_FALSE(layout.closed);
    EXPECT_TRUE(liesAt(layout.corners.front().position, survey.front().position, 0.01));
    EXPECT_TRUE(liesAt(layout.corners.back().position, survey.back().position, 0.01));
}

TEST(Fit, JitterAndWholeMetresGiveNoBumpsOrHooks) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        for (const double step : {0.1, 3.0, 15.0}) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
            const FittedLayout fitted =
                fitLayout(record({.step = step, .jitter = 1.5, .seed = seed}), {.closed = true});
            EXPECT_NEAR(fitted.noise, 1.5, 0.6);
            EXPECT_GT(fitted.tolerance, kDefaultFitMetres);
            expectCleanLap(fitted, 5.0);
        }
    }
}

TEST(Fit, StopsAndSpikesLeaveNoTrace) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        std::vector<SourcePoint> points = record({.step = 8.0, .jitter = 0.5, .seed = seed});
        points[30].position.z += 60.0;
        points[90].position += glm::dvec3(150.0, 400.0, 0.0);
        points[91].position += glm::dvec3(150.0, 400.0, 0.0);
        std::mt19937 random(seed);
        std::normal_distribution<double> error;
        std::vector<SourcePoint> stop(300, points[130]);
        glm::dvec3 drift(0.0);
        for (SourcePoint& point : stop) {
            drift = 0.95 * drift + glm::dvec3{error(random), error(random), error(random)};
            point.position += drift;
        }
        points.insert(points.begin() + 130, stop.begin(), stop.end());
        const FittedLayout fitted = fitLayout(points, {.closed = true});
        EXPECT_GE(fitted.strays, 3U);
        expectCleanLap(fitted, 3.0);
    }
}

TEST(Fit, OneNoisyLapAtAFixASecondKeepsTheRadiusOfItsTightestBend) {
    constexpr unsigned kSeeds = 240;
    double radii = 0.0;
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        const Recording lap = {.step = seed % 2 == 0 ? 25.0 : 28.0, .jitter = 3.0 + seed % 3, .seed = seed};
        radii += smooth(fitLayout(record(lap), {.closed = true}).layout, {.roadOnly = true}).minRadius;
    }
    EXPECT_NEAR(radii / kSeeds, 25.0, 2.0);
}

TEST(Fit, FixesWithTimesAreSmoothedEvenWhereTheBendsHideTheirZigzag) {
    std::vector<SourcePoint> points(80);
    std::mt19937 random(1);
    std::normal_distribution<double> error;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double angle = 2.0 * std::numbers::pi * i / points.size();
        const double radius = 400.0 + 100.0 * std::sin(4.0 * angle) + error(random);
        points[i] = {.position = radius * glm::dvec3(std::cos(angle), 0.0, std::sin(angle)), .time = i};
    }
    EXPECT_NEAR(fitLayout(points, {.closed = true}).noise, 1.0, 0.4);
    std::ranges::for_each(points, [](SourcePoint& point) { point.time.reset(); });
    EXPECT_EQ(fitLayout(points, {.closed = true}).noise, 0.0);
}

TEST(Fit, ALapOfUnderFiftyFixesIsSmoothedIfTheyHaveTimesAndZigzag) {
    std::vector<SourcePoint> points = record({.step = 33.0, .jitter = 4.0});
    ASSERT_LT(points.size(), 50U);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].time = i;
    }
    EXPECT_GT(smooth(fitLayout(points, {.closed = true}).layout).minRadius, kDefaultWidthMetres);
}

TEST(Fit, AWrongTurningAndWildEndsGoAndATripThereAndBackStays) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        std::vector<SourcePoint> points = record({.step = 7.0, .jitter = 1.0, .seed = seed});
        std::vector<SourcePoint> spur(20, points[30]);
        for (int i = 0; i < 20; ++i) { // Out for 63 m, and back 3 m to the side.
            spur[i].position += glm::dvec3(i < 10 ? 0.0 : 3.0, 0.0, 7.0 * std::min(i, 19 - i));
        }
        points.insert(points.begin() + 31, spur.begin(), spur.end());
        points.front().position.z += 900.0;
        points.back().position.z += 40.0;
        expectCleanLap(fitLayout(points, {.closed = true}), 4.0);
    }
    std::vector<SourcePoint> trip = record({.laps = 0.5, .jitter = 0.5});
    const std::vector<SourcePoint> back = record({.laps = 0.5, .jitter = 0.5, .seed = 2});
    trip.insert(trip.end(), back.rbegin(), back.rend());
    EXPECT_NEAR(bareRoadOf(fitLayout(trip).layout).length(), testCircuit().length(), 40.0);
}

TEST(Fit, SpikesOfAFewMetresInHeightMakeNoBump) {
    std::vector<SourcePoint> points = record({.step = 10.0, .jitter = 0.3});
    for (std::size_t i = 8; i < 11; ++i) { // On the level straight.
        points[i].position.y += 8.0;
    }
    const Track track = bareRoadOf(fitLayout(points, {.closed = true}).layout);
    EXPECT_NEAR(centreAlong(track, 90.0).y, centreAlong(testCircuit(), 90.0).y, 0.7);
}

TEST(Fit, SpikesGoFromARecordingWithNoJitterAndAChicaneStaysInADrawing) {
    std::vector<SourcePoint> points = record({.step = 20.0});
    points[8].position.z += 30.0;
    points[13].position.x += 70.0;
    const FittedLayout fitted = fitLayout(points, {.closed = true});
    EXPECT_EQ(fitted.strays, 2U);
    expectCleanLap(fitted, 2.0);

    std::vector<SourcePoint> drawing = {{{0, 0, 0}}, {{200, 0, 0}}, {{215, 0, 14}}, {{250, 0, 14}}, {{265, 0, 0}}};
    for (int i = 0; i < 60; ++i) {
        drawing.push_back({drawing.back().position + glm::dvec3(i % 2 == 0 ? 40.0 : 15.0, 0.0, 0.0)});
    }
    EXPECT_LE(furthestFrom(smooth(fitLayout(drawing).layout).track, drawing), kDefaultFitMetres);
}

TEST(Fit, AJumpInHeightAndADriftRoundTheLapAreTakenOut) {
    std::vector<SourcePoint> points = record({.step = 10.0, .jitter = 0.3});
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].position.y += (i > 100 ? 70.0 : 0.0) + 0.05 * i;
    }
    const FittedLayout fitted = fitLayout(points, {.closed = true});
    EXPECT_TRUE(fitted.heightsSmoothed);
    expectCleanLap(fitted, 2.0);
}

TEST(Fit, ALapThatOvershootsItsStartOrEndsBesideItHasNoKink) {
    expectCleanLap(fitLayout(record({.laps = 1.04}), {.closed = true}), 1.0);
    std::vector<SourcePoint> points = record({});
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].position.z += 4.0 * i / points.size();
    }
    expectCleanLap(fitLayout(points, {.closed = true}), 5.0);
}

TEST(Fit, APolygonKeepsItsOwnCornersWithRadiiAndStartsOnAStraight) {
    const std::vector<SourcePoint> outline = {
        {{0, 0, 0}}, {{900, 0, 0}}, {{900, 0, -300}}, {{400, 0, -400}}, {{0, 0, -300}}};
    const Layout layout = fitLayout(outline, {.tolerance = 6.0, .closed = true}).layout;
    ASSERT_EQ(layout.corners.size(), 6U);
    EXPECT_TRUE(liesAt(layout.corners[0].position, {300.0, 0.0, 0.0}));
    const SmoothedRoad road = smooth(layout);
    EXPECT_LE(furthestFrom(road.track, outline), 6.0);
    EXPECT_LT(furthestFrom(road.track, std::vector<SourcePoint>{{{100, 0, 0}}, {{900, 0, -150}}}), 0.01);
    EXPECT_GT(road.minRadius, kDefaultWidthMetres);
}

TEST(Fit, ASparseOutlineKeepsItsStraightsAndItsPoints) {
    const std::vector<SourcePoint> outline = {{{0, 0, 0}},      {{800, 0, 0}},    {{800, 0, -290}},
                                              {{797, 0, -297}}, {{790, 0, -300}}, {{0, 0, -300}}};
    const SmoothedRoad road = smooth(fitLayout(outline, {.closed = true}).layout);
    EXPECT_LE(furthestFrom(road.track, outline), kDefaultFitMetres);
    const std::vector<SourcePoint> straights = {{{100, 0, 0}}, {{400, 0, 0}}, {{800, 0, -150}}, {{650, 0, -300}}};
    EXPECT_LT(furthestFrom(road.track, straights), 1.5);
    EXPECT_NEAR(road.track.length(), 2200.0, 22.0);
    EXPECT_THAT(roadFaults(road.track), testing::IsEmpty());
}

TEST(Fit, ACoarselyDrawnCircleStaysRound) {
    std::vector<SourcePoint> outline(16);
    for (int i = 0; i < 16; ++i) {
        const double angle = i * std::numbers::pi / 8.0;
        outline[i].position = 100.0 * glm::dvec3(std::cos(angle), 0.0, std::sin(angle));
    }
    EXPECT_GT(smooth(fitLayout(outline, {.closed = true}).layout).minRadius, 60.0);
}

TEST(Fit, WidthAndBankGetCornersOfTheirOwn) {
    std::vector<SourcePoint> points;
    for (int x = 0; x <= 600; x += 2) {
        const double bump = std::exp(-std::pow((x - 200.0) / 40.0, 2.0));
        points.push_back({{x, 0.0, 0.0}, 10.0 + 8.0 * bump, 12.0 * std::exp(-std::pow((x - 450.0) / 40.0, 2.0))});
    }
    const Track track = smooth(fitLayout(points).layout).track;
    const auto rowAt = [&](double x) { return std::ranges::lower_bound(track.distances, x) - track.distances.begin(); };
    EXPECT_NEAR(rowLengthAt(track, rowAt(200.0)), 18.0, 2.0);
    EXPECT_NEAR(rowLengthAt(track, rowAt(500.0)), 10.0, 2.0);
    EXPECT_NEAR(bankAt(track, rowAt(450.0)), 12.0, 1.0);
}

TEST(Fit, AnyScribbleGivesASoundRoadOrAnError) {
    int roads = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        std::normal_distribution<double> error;
        std::vector<SourcePoint> points(2 + seed * 2);
        glm::dvec3 heading(0.0);
        for (std::size_t i = 1; i < points.size(); ++i) {
            heading = 0.1 * (seed % 10) * heading +
                      glm::dvec3{10.0 * error(random), 0.1 * error(random), 10.0 * error(random)};
            points[i].position = glm::round(points[i - 1].position + heading);
        }
        try {
            EXPECT_THAT(roadFaults(smooth(fitLayout(points, {.closed = seed % 3 == 0}).layout).track),
                        testing::IsEmpty())
                << seed;
            ++roads;
        } catch (const Error& refusal) {
            EXPECT_THAT(refusal.what(), testing::HasSubstr("; "));
        }
    }
    EXPECT_GE(roads, 50);
}

} // namespace
} // namespace camber::test
