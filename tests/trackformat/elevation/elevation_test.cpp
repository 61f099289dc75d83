#include "tests/support/layouts.hpp"
#include "tests/trackformat/elevation/map_files.hpp"
#include "trackformat/elevation/placement.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/imports/geographic.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace camber::test {
namespace {

std::vector<float> gridOfHeights(int side, const CellHeights& heights) {
    std::vector<float> grid;
    grid.reserve(static_cast<std::size_t>(side) * side);
    for (int cell = 0; cell < side * side; ++cell) {
        grid.push_back(static_cast<float>(heights(cell % side, cell / side)));
    }
    return grid;
}

/// The largest second derivative (1/m) along a line, which a step in height or in slope would make huge.
double sharpestBend(const Elevation& land, glm::dvec2 from, glm::dvec2 to) {
    constexpr double kStep = 0.1;
    const glm::dvec2 step = kStep * glm::normalize(to - from);
    double sharpest = 0.0;
    for (int i = 0; i * kStep < glm::distance(from, to); ++i) {
        const glm::dvec2 at = from + static_cast<double>(i) * step;
        const double bend = land.heightAt(at - step) - 2.0 * land.heightAt(at) + land.heightAt(at + step);
        sharpest = std::max(sharpest, std::abs(bend) / (kStep * kStep));
    }
    return sharpest;
}

TEST(Elevation, FollowsABowlExactlyBetweenItsPoints) {
    const auto bowl = [](double x, double z) { return 5.0 + 0.1 * x + 0.002 * z * z; };
    const Elevation land({-100, -100}, 10.0, 21, gridOfHeights(21, [&](int column, int row) {
                             return bowl(10 * column - 100, 10 * row - 100);
                         }));
    for (const glm::dvec2 at : {glm::dvec2(0, 0), {13.7, -41.2}, {-88, 79.9}}) {
        EXPECT_NEAR(land.heightAt(at), bowl(at.x, at.y), 1e-4);
    }
    EXPECT_NEAR(land.cellMetres(), 10.0, 1e-9);
    EXPECT_TRUE(land.covers({104, -104}));
    EXPECT_FALSE(land.covers({106, 0}));
    EXPECT_NEAR(land.heightAt({1e300, 0}), 15.0, 1e-4);
    EXPECT_LT(sharpestBend(land, {50, 3}, {200, 3}), 0.03);
    EXPECT_TRUE(std::isfinite(land.heightAt({NAN, INFINITY})));
}

TEST(Elevation, AVoidOnASlopeIsFilledWithTheSlope) {
    const Elevation land({0, 0}, 30.0, 60, gridOfHeights(60, [](int column, int row) {
                             return std::hypot(column - 33, row - 27) < 12 ? NAN : 3.0 * column + row;
                         }));
    for (int column = 20; column < 46; ++column) {
        EXPECT_NEAR(land.heightAt({30.0 * column, 30.0 * 25}), 3.0 * column + 25, 1.0) << column;
    }
    EXPECT_THROW(Elevation({0, 0}, 1.0, 2, {NAN, NAN}), Error);
    EXPECT_THROW(Elevation({0, 0}, 1.0, 2, {1, 2, 3}), Error);
}

TEST(Elevation, PlacesOnTheEarthUndoTheImportsProjection) {
    for (const Location origin : {Location{43.7, 7.4}, {-68.0, 179.6}}) {
        const Location far = {origin.latitude + 0.9, origin.longitude + 1.1};
        std::vector<SourcePath> paths = {{.points = {pointInDegrees(origin.latitude, origin.longitude, 0, 0),
                                                     pointInDegrees(far.latitude, far.longitude, 0, 0)}}};
        projectToMetres(paths);
        const Location found = locationOf({paths[0].points[1].position.x, paths[0].points[1].position.z}, origin);
        EXPECT_NEAR(found.latitude, far.latitude, 1e-5); // A metre, at over 100 km.
        EXPECT_NEAR(found.longitude, far.longitude, 1e-5);
    }
    EXPECT_EQ(srtmTileAt({-33.4, -70.6}), "S34W071");
    EXPECT_EQ(srtmTileAt({0.5, 180.5}), "N00W180");
}

/// A survey in cells of 2 m, 3 km square about zero, with ripples that a coarse grid cannot hold and one hole.
class FineSurvey : public testing::Test {
protected:
    static double truthAt(glm::dvec2 at) { return 100.0 + 0.1 * at.x + 2.0 * std::sin(at.y / 5.0); }

    static const Elevation& land() {
        static const Elevation survey =
            parseGeoTiff(tiffFile({.size = {1500, 1500}, .northWest = {-1500, 1500}, .cell = 2.0, .tileSide = 256},
                                  [](int column, int row) {
                                      const glm::dvec2 at = {2.0 * column - 1499.0, 2.0 * row - 1499.0};
                                      return glm::distance(at, {600.0, 100.0}) < 9.0 ? -9999.0 : truthAt(at);
                                  }),
                         {.road = {{0, 0}, {1400, 0}}});
        return survey;
    }
};

TEST_F(FineSurvey, KeepsItsDetailNearTheRoadAndItsShapeFarOff) {
    for (int step = 0; step < 700; ++step) {
        const glm::dvec2 near = {-300.0 + 1.21 * step, -390.0 + 1.1 * step};
        ASSERT_NEAR(land().heightAt(near), truthAt(near), 0.02) << step;
        ASSERT_TRUE(land().hasDetailAt(near));
    }
    EXPECT_FALSE(land().hasDetailAt({-1000, 1000}));
    EXPECT_NEAR(land().heightAt({-1000, 1000}), 0.0, 0.5);
    EXPECT_NEAR(land().heightAt({600, 100}), 160.0, 2.0);
}

TEST_F(FineSurvey, HasNoStepWhereItsDetailOrTheFileEnds) {
    EXPECT_LT(sharpestBend(land(), {0, 0}, {-3000, 5000}), 0.2); // The ripples' own is 0.08.
    for (int metres = 1400; metres < 6000; ++metres) {
        ASSERT_NEAR(land().heightAt({metres + 1.0, 7.0}), land().heightAt({metres, 7.0}), 0.6) << metres;
    }
    EXPECT_NEAR(land().heightAt({1800, 0}), 250.0, 40.0);
}

TEST(Elevation, ALayoutAtTheLimitOfSizeGetsBoundedGrids) {
    // Nothing but one row of a 2 m file is given; whole, the window would be 10,000,000,000 cells.
    const ElevationSite site = {.road = {{0, 0}, {199'000, 199'000}}};
    const Raster raster = {CellMap(landAround(site), [](glm::dvec2 xz) { return xz / 2.0; }),
                           {{{0, 0}, {1000, 1000}}},
                           [](const CellWindow&, const RowSink& sink) {
                               sink({0, 0}, std::vector<float>(1000, 7.0F));
                           }};
    const Elevation land = sampleRaster(raster, site);
    EXPECT_NEAR(land.heightAt({100'000, 100'000}), 7.0, 1e-3);
    EXPECT_TRUE(land.hasDetailAt({100'000, 100'300}));
    EXPECT_FALSE(land.hasDetailAt({100'000, 110'000}));
    EXPECT_THAT(errorOf([] { (void)landAround({.road = {{0, 0}, {3e5, 0}}}); }).what(), testing::HasSubstr("200 km"));
}

} // namespace
} // namespace camber::test
