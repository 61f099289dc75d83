#include "tests/support/program_failure.hpp"
#include "tests/trackformat/elevation/map_files.hpp"
#include "trackformat/data_file.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

class GroundOptions : public testing::Test {
protected:
    GroundOptions() {
        sandbox.shell("mkdir tracks maps");
        sandbox.write("tracks/ring.data", "location: 46.5 10.5\n0 0 0\n200 0 0\n200 0 -200\n0 0 -200\n");
        sandbox.write("tracks/run.geojson", R"({"type": "LineString", "coordinates": [[10.5, 46.5], [10.51, 46.5]]})");
    }

    Layout saved(const std::string& script, const char* file = "out.data") const {
        const Outcome outcome = sandbox.shell(script);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return readData(sandbox.path(file)).layout;
    }

    void expectRefusal(const std::string& options, int status, const std::string& message) const {
        expectFailure(sandbox, "smoother tracks/ring.data out.data " + options, status, message);
    }

    void writeTile() const {
        sandbox.write("maps/N46E010.hgt", hgtFile(1201, [](int column, int) { return column; }));
    }

    Sandbox sandbox;
};

TEST_F(GroundOptions, SetTakesAnyKeyForCornersAndImports) {
    for (const std::string input : {"tracks/ring.data", "tracks/run.geojson"}) {
        const Layout layout = saved("smoother --set hills=40 " + input +
                                    " --set 'name=A, B = C' out.data --ground Flat --set width=9 --set closed=no");
        EXPECT_EQ(layout.hills, 40.0);
        EXPECT_EQ(layout.name, "A, B = C");
        EXPECT_EQ(layout.ground, "flat");
        EXPECT_EQ(layout.width, 9.0);
        EXPECT_FALSE(layout.closed);
        EXPECT_EQ(layout.location, (Location{46.5, 10.5}));
    }
    EXPECT_EQ(groundKindOf(saved("smoother tracks/run.geojson out.data")), GroundKind::Sky);
}

TEST_F(GroundOptions, AFaultSaysWhoseItIs) {
    expectRefusal("--set hils=3", 2, "did you mean 'hills'");
    expectRefusal("--set hills", 2, "KEY=VALUE");
    expectRefusal("--set hills=many", 2, "in --set, 'many' is not a number");
    expectRefusal("--ground moon", 2, "land, flat, sky");
    expectRefusal("--drape", 1, "no elevation file");
    expectRefusal("--ground N46E010.hgt", 1, "N46E010.hgt: error: the elevation file is missing");
    expectRefusal("--ground N46E010.hgt --length 900", 1, "leave out --length");
}

TEST_F(GroundOptions, EachFileOfABatchIsDrapedAndFindsItsElevationFromItsOwnFolder) {
    writeTile();
    const Layout run = saved("smoother tracks/* --out-dir out/draped --to data --ground maps/N46E010.hgt --drape",
                             "out/draped/run.data");
    EXPECT_EQ(run.ground, "../../maps/N46E010.hgt");
    EXPECT_NEAR(run.corners.front().position.y, 600.0, 0.2);
    EXPECT_NEAR(run.corners.back().position.y, 612.0, 0.2);
    EXPECT_EQ(saved("smoother out/draped/ring.data out.data").ground, "maps/N46E010.hgt");
    EXPECT_EQ(saved("smoother tracks/ring.data out.data --set ground=../maps/N46E010.hgt").ground, "maps/N46E010.hgt");
}

TEST_F(GroundOptions, ScalingDropsTheLocationAndSaysSo) {
    for (const std::string input : {"tracks/ring.data", "tracks/run.geojson"}) {
        const std::string script = "smoother " + input + " out.data --length 2000";
        EXPECT_THAT(sandbox.shell(script).err, HasSubstr("dropped the location"));
        EXPECT_EQ(saved(script).location, std::nullopt);
        EXPECT_EQ(saved(script + " --set location=1,2").location, (Location{1.0, 2.0}));
    }
}

TEST_F(GroundOptions, ARunWithNoElevationFileLoadsNoneOfItsLibraries) {
    const std::string libraries = " 2>&1 | grep -cE 'file=lib(tiff|geotiff|proj|zip)[.]'";
    EXPECT_EQ(sandbox.shell("LD_DEBUG=files smoother tracks/run.geojson out.data --ground land" + libraries).out,
              "0\n");
    sandbox.write("a.tif", "");
    EXPECT_NE(sandbox.shell("LD_DEBUG=files smoother tracks/run.geojson out.data --ground a.tif" + libraries).out,
              "0\n");
}

} // namespace
} // namespace camber::test
