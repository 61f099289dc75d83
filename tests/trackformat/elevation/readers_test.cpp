#include "tests/support/layouts.hpp"
#include "tests/trackformat/elevation/map_files.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/elevation/readers.hpp"

#include <GeographicLib/Geodesic.hpp>
#include <GeographicLib/TransverseMercator.hpp>
#include <fmt/format.h>
#include <geotiff.h>
#include <geovalues.h>
#include <gmock/gmock.h>
#include <tiff.h>

#include <cmath>

namespace camber::test {
namespace {

using testing::HasSubstr;

constexpr Location kValley = {46.5, 10.5};
const ElevationSite kValleySite = {.road = {{0, 0}, {400, -300}}, .location = kValley};

Location placeAt(glm::dvec2 xz, const Location& origin = kValley) {
    Location place;
    GeographicLib::Geodesic::WGS84().Direct(origin.latitude, origin.longitude, std::atan2(xz.x, -xz.y) * 180.0 / M_PI,
                                            std::hypot(xz.x, xz.y), place.latitude, place.longitude);
    return place;
}

/// UTM zone 32, worked without PROJ.
glm::dvec2 utmOf(const Location& place) {
    glm::dvec2 point;
    GeographicLib::TransverseMercator::UTM().Forward(9.0, place.latitude, place.longitude, point.x, point.y);
    return {point.x + 500'000.0, point.y};
}

/// It rises a metre for each column and two for each row, so a height tells which cell was read.
double rampHeight(int column, int row) {
    return column + 2.0 * row;
}

void expectRamp(const Elevation& land, const std::function<glm::dvec2(const Location&)>& cellOf, double unit = 1.0) {
    for (const glm::dvec2 xz : {glm::dvec2(0, 0), {400, -300}, {-250, 180}}) {
        const glm::dvec2 cell = cellOf(placeAt(xz));
        EXPECT_NEAR(land.heightAt(xz), unit * (cell.x + 2.0 * cell.y), 0.02) << xz.x;
    }
}

template <typename Read>
std::string refusalOf(const Read& read) {
    return errorOf([&] { (void)read(); }).what();
}

TEST(Hgt, ATileIsReadBareZippedOrInGzip) {
    const std::string tile = hgtFile(1201, rampHeight);
    for (const auto& [name, bytes] :
         {std::pair("N46E010.hgt", tile),
          {"n46e010.hgt.gz", gzipFile(tile)},
          {"download (1).zip",
           zipFile({{"L32/N46E010.hgt", tile}, {"__MACOSX/._N46E010.hgt", "x"}, {"a.txt", "y"}})}}) {
        const Elevation land = parseHgt(bytes, name, kValleySite);
        expectRamp(land, [](const Location& at) { return 1200.0 * glm::dvec2(at.longitude - 10, 47 - at.latitude); });
        EXPECT_NEAR(land.cellMetres(), 92.6, 0.1);
    }
}

TEST(Hgt, AFineTileInTheSouthWestWithAVoidBelowTheSea) {
    const std::string tile =
        hgtFile(3601, [](int column, int row) { return column == 900 && row == 1800 ? -32768 : row - 1900; });
    const Elevation land = parseHgt(tile, "S34W071.hgt", {.location = Location{-33.5, -70.75}});
    EXPECT_NEAR(land.heightAt({0, 0}), -100.0, 0.01);
    EXPECT_NEAR(land.cellMetres(), 30.8, 0.1);
}

TEST(Hgt, ATrackOnTwoTilesIsToldWhichToFetchAndThenUsesBoth) {
    const Sandbox sandbox;
    sandbox.write("N46E179.SRTMGL3.hgt.zip", zipFile({{"N46E179.hgt", hgtFile(1201, rampHeight)}}));
    const std::filesystem::path track =
        sandbox.write("a.data", "ground: N46E179.SRTMGL3.hgt.zip\nlocation: 46.5 179.999\n0 0\n900 0\n900 900\n");
    EXPECT_THAT(refusalOf([&] { return readData(track); }), HasSubstr("fetch N46W180.hgt into its folder"));
    const std::string east = hgtFile(1201, [](int column, int row) { return rampHeight(column + 1200, row); });
    sandbox.write("N46W180.SRTMGL3.hgt.zip", zipFile({{"N46W180.hgt", east}}));
    const Location place = placeAt({900, 0}, {46.5, 179.999});
    EXPECT_NEAR(readData(track).layout.elevation->heightAt({900, 0}),
                1200.0 * (place.longitude + 181.0) + 2400.0 * (47.0 - place.latitude), 0.02);
}

TEST(Hgt, RefusalsSayWhatToDo) {
    const std::string tile(std::size_t{2} * 1201 * 1201, '\0');
    const auto refusal = [](const std::string& bytes, const char* name, const ElevationSite& site = kValleySite) {
        return refusalOf([&] { return parseHgt(bytes, name, site); });
    };
    EXPECT_THAT(refusal(tile, "N43E007.hgt"), HasSubstr("fetch N46E010.hgt"));
    EXPECT_THAT(refusal(tile, "N46E010.hgt", {}), HasSubstr("'location: "));
    EXPECT_THAT(refusal(tile, "alps.hgt"), HasSubstr("give it back its name"));
    EXPECT_THAT(refusal(tile.substr(2), "N46E010.hgt"), HasSubstr("neither 1201 nor 3601"));
    EXPECT_THAT(refusal(zipFile({{"a.tif", "x"}}), "a.zip"), HasSubstr("unpack it"));
    EXPECT_THAT(refusal(zipFile({{"N46E010.hgt", tile}}).substr(0, 900), "a.zip"), HasSubstr("cut short"));
    EXPECT_THAT(refusal(gzipFile(tile).substr(0, 900), "N46E010.hgt.gz"), HasSubstr("cut short"));
    const std::string tooLarge(std::size_t{2} * 3601 * 3601 + 1, '\0');
    EXPECT_THAT(refusal(zipFile({{"N46E010.hgt", tooLarge}}), "a.zip"), HasSubstr("unpacks to over the limit"));
    EXPECT_THAT(refusal(gzipFile(tooLarge), "N46E010.hgt.gz"), HasSubstr("unpacks to over the limit"));
}

TEST(GeoTiff, InDegreesWithPixelsAsAreasOrPoints) {
    for (const int type : {RasterPixelIsArea, RasterPixelIsPoint}) {
        const TiffPlan plan = {.northWest = {10.45, 46.54},
                               .cell = 0.0005,
                               .keys = {{GTModelTypeGeoKey, ModelTypeGeographic},
                                        {GTRasterTypeGeoKey, type},
                                        {GeographicTypeGeoKey, 4326}}};
        expectRamp(parseGeoTiff(tiffFile(plan, rampHeight), kValleySite), [type](const Location& at) {
            return glm::dvec2(at.longitude - 10.45, 46.54 - at.latitude) / 0.0005 -
                   (type == RasterPixelIsArea ? 0.5 : 0.0);
        });
    }
}

const glm::dvec2 kUtmCorner = glm::round(utmOf(kValley)) + glm::dvec2(-2000, 1600);
const TiffPlan kUtmPlan = {.northWest = kUtmCorner,
                           .cell = 20.0,
                           .keys = {{GTModelTypeGeoKey, ModelTypeProjected}, {ProjectedCSTypeGeoKey, 32632}}};

glm::dvec2 utmCellOf(const Location& at) {
    return (utmOf(at) - kUtmCorner) / glm::dvec2(20.0, -20.0) - 0.5;
}

TEST(GeoTiff, ProjectedInStripsOrTilesCompressedOrNot) {
    TiffPlan plan = kUtmPlan;
    for (const int compression : {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE}) {
        for (const int tileSide : {0, 48}) {
            plan.compression = compression;
            plan.tileSide = tileSide;
            plan.isFloat = compression != COMPRESSION_LZW;
            expectRamp(parseGeoTiff(tiffFile(plan, rampHeight), kValleySite), utmCellOf);
        }
    }
}

TEST(GeoTiff, AProjectionThatIsSpeltOut) {
    TiffPlan plan = kUtmPlan;
    plan.keys = {{GTModelTypeGeoKey, ModelTypeProjected},
                 {ProjectedCSTypeGeoKey, KvUserDefined},
                 {GeographicTypeGeoKey, 4326},
                 {ProjCoordTransGeoKey, CT_TransverseMercator},
                 {ProjectionGeoKey, KvUserDefined},
                 {ProjLinearUnitsGeoKey, Linear_Meter}};
    plan.numberKeys = {
        {ProjNatOriginLongGeoKey, 9.0}, {ProjScaleAtNatOriginGeoKey, 0.9996}, {ProjFalseEastingGeoKey, 5e5}};
    expectRamp(parseGeoTiff(tiffFile(plan, rampHeight), kValleySite), utmCellOf);
    plan.numberKeys[ProjFalseEastingGeoKey] = plan.numberKeys[ProjFalseNorthingGeoKey] = 1e300;
    EXPECT_THAT(refusalOf([&] { return parseGeoTiff(tiffFile(plan, rampHeight), kValleySite); }),
                HasSubstr("coordinate system is unknown"));
}

TEST(GeoTiff, FeetAreConvertedWhereTheFileOrTheUserSaysSo) {
    TiffPlan plan = kUtmPlan;
    plan.northWest /= 0.3048;
    plan.cell /= 0.3048;
    plan.keys[ProjLinearUnitsGeoKey] = Linear_Foot;
    const std::string silent = tiffFile(plan, rampHeight);
    EXPECT_THAT(refusalOf([&] { return parseGeoTiff(silent, kValleySite); }), HasSubstr("unit=ft"));
    expectRamp(parseGeoTiff(silent, kValleySite, {.unit = 1.0}), utmCellOf);
    for (const std::pair<const int, int>& key :
         std::map<int, int>{{VerticalUnitsGeoKey, Linear_Foot}, {VerticalCSTypeGeoKey, 6360}}) {
        TiffPlan stated = plan;
        stated.keys.insert(key);
        expectRamp(parseGeoTiff(tiffFile(stated, rampHeight), kValleySite), utmCellOf, 0.3048);
    }
    plan.gdalMetadata = R"(<GDALMetadata><Item name="SCALE" sample="0" role="scale">0.5</Item>
                           <Item name="UNITTYPE" sample="0" role="unittype">ft</Item></GDALMetadata>)";
    expectRamp(parseGeoTiff(tiffFile(plan, rampHeight), kValleySite), utmCellOf, 0.1524);
}

TEST(GeoTiff, NoDataIsFilled) {
    TiffPlan plan = kUtmPlan;
    plan.noData = "-99.9";
    const auto holed = [](int column, int row) {
        return std::hypot(column - 100, row - 80) < 2 ? -99.9 : rampHeight(column, row);
    };
    expectRamp(parseGeoTiff(tiffFile(plan, holed), kValleySite), utmCellOf);
}

TEST(GeoTiff, ASurveyInTheMapsOwnMetresNeedsNoLocation) {
    const glm::dvec2 xz = {kUtmCorner.x + 1010.0, 610.0 - kUtmCorner.y};
    const std::string bytes = tiffFile(kUtmPlan, rampHeight);
    EXPECT_NEAR(parseGeoTiff(bytes, {.road = {xz}}).heightAt(xz), rampHeight(50, 30), 1e-3);
    EXPECT_THAT(refusalOf([&] { return parseGeoTiff(bytes, {}); }), HasSubstr("'location: "));
    EXPECT_THAT(refusalOf([&] {
                    return parseGeoTiff(bytes, {.location = Location{47.2, 11.3}});
                }),
                HasSubstr("N47E011.hgt"));
}

TEST(GeoTiff, OnlyTheWindowOfAHugeFileIsReadAndThatHasALimit) {
    TiffPlan plan = {.size = {100'000, 100'000}, .cell = 20.0, .tileSide = 256, .written = {256, 256}};
    const ElevationSite site = {.road = {{210, 110}}};
    EXPECT_NEAR(parseGeoTiff(tiffFile(plan, rampHeight), site).heightAt({210, 110}), rampHeight(10, 5), 1e-3);
    plan.cell = 0.05;
    EXPECT_THAT(refusalOf([&] {
                    return parseGeoTiff(tiffFile(plan, rampHeight), {.road = {{1000, 1000}}});
                }),
                HasSubstr("over the limit of 1,000,000,000"));
}

TEST(GeoTiff, EveryTruncationIsRefusedOrRead) {
    const std::string whole = tiffFile({.size = {4, 4}, .northWest = {-2000, 2000}, .cell = 1000.0}, rampHeight);
    std::size_t refused = 0;
    for (std::size_t size = 0; size < whole.size(); ++size) {
        try {
            EXPECT_NEAR(parseGeoTiff(whole.substr(0, size), {}).heightAt({0, 0}), 4.5, 1e-6) << size;
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, whole.size() / 2);
}

std::string asciiGrid(const std::string& header, int columns, int rows) {
    std::string text = fmt::format("ncols {}\nnrows {}\n{}\n", columns, rows, header);
    for (int cell = 0; cell < columns * rows; ++cell) {
        text +=
            fmt::format("{}{}", rampHeight(cell % columns, cell / columns), cell % columns == columns - 1 ? '\n' : ' ');
    }
    return text;
}

const std::string kUtmPrj =
    R"(PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,)"
    R"(298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],)"
    R"(PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],)"
    R"(PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]])";
const std::string kUtmHeader =
    fmt::format("xllcorner {}\nyllcorner {}\ncellsize 20", kUtmCorner.x, kUtmCorner.y - 3200);

TEST(AsciiGrid, OnAMapInDegreesOrInTheLayoutsMetres) {
    const std::string projected = asciiGrid(kUtmHeader, 200, 160);
    expectRamp(parseAsciiGrid(projected, kUtmPrj, kValleySite), utmCellOf);
    EXPECT_THAT(refusalOf([&] { return parseAsciiGrid(projected, "", kValleySite); }),
                HasSubstr("put its .prj file beside"));
    expectRamp(parseAsciiGrid(asciiGrid("XLLCENTER 10.45\nYLLCENTER 46.45\nCELLSIZE 0.001", 101, 101), "", kValleySite),
               [](const Location& at) { return glm::dvec2(at.longitude - 10.45, 46.55 - at.latitude) / 0.001; });
    const Elevation local =
        parseAsciiGrid(asciiGrid("xllcorner -500\nyllcorner -500\ndx 50\ndy 100", 20, 10), "", kValleySite);
    EXPECT_NEAR(local.heightAt({25, -250}), rampHeight(10, 2), 1e-4);
}

TEST(AsciiGrid, AsWindowsSavesItInEurope) {
    const Elevation land =
        parseAsciiGrid("\xEF\xBB\xBFncols\t3\r\nnrows 1\r\nxllcorner -150,0\r\nyllcorner -50\r\ncellsize "
                       "100,000\r\nNODATA_value -1\r\n 1,250 -1\r\n+1,250\r\n\x1A",
                       "", {});
    EXPECT_NEAR(land.heightAt({0, 0}), 1.25, 1e-5);
}

TEST(AsciiGrid, RefusalsNameTheLine) {
    const auto refusal = [](const std::string& text, const std::string& prj = "") {
        return describe(errorOf([&] { (void)parseAsciiGrid(text, prj, {}); }));
    };
    const std::string header = "ncols 2\nnrows 2\nxllcorner -90\nyllcorner -90\ncellsize 90\n";
    EXPECT_THAT(refusal(header + "1 2\n3"), HasSubstr("line 7: error: the heights end in row 2"));
    EXPECT_THAT(refusal(header + "1 2\n3 4 5"), HasSubstr("line 7: error: '5' follows the last"));
    EXPECT_THAT(refusal(header + "1 x\n3 4"), HasSubstr("line 6: error: 'x' is not a number"));
    EXPECT_THAT(refusal("1 2\n3 4"), HasSubstr("no 'ncols'"));
    EXPECT_THAT(refusal(header + "-9999 -9999 -9999 -9999"), HasSubstr("only voids"));
    EXPECT_THAT(refusal(header + "1 2 3 4", "Projection UTM"), HasSubstr("not well-known text"));
    EXPECT_THAT(refusal(header + "1 2 3 4", "PROJCS[nonsense]"), HasSubstr("coordinate system is unknown"));
}

TEST(HeightPng, HasSixteenBitsAndThePlaceThatItIsGiven) {
    const ElevationOptions options = {.width = 1000, .low = -20, .high = 280, .east = 100, .north = 50};
    for (const bool interlaced : {false, true}) {
        const std::string bytes = pngFile(
            {50, 37}, [](int column, int row) { return rampHeight(column, row) / 3000; }, interlaced);
        const Elevation land = parseHeightPng(bytes, {}, options);
        EXPECT_NEAR(land.heightAt({110, -50}), -20.0 + 0.1 * rampHeight(25, 18), 0.005);
        EXPECT_NEAR(land.heightAt({-330, -350}), -20.0 + 0.1 * rampHeight(3, 3), 0.005);
        EXPECT_THAT(refusalOf([&] {
                        return parseHeightPng(bytes, {.road = {{700, 0}}}, options);
                    }),
                    HasSubstr("covers -400 to 600 m east and -320 to 420 m north"));
        EXPECT_THAT(refusalOf([&] { return parseHeightPng(bytes.substr(0, 90), {}, options); }), HasSubstr("damaged"));
    }
    const std::string wide = pngFile({16'386, 1}, [](int, int) { return 0.0; });
    EXPECT_THAT(refusalOf([&] { return parseHeightPng(wide, {}, options); }), HasSubstr("limit of 16,385"));
}

TEST(ElevationFile, OptionsAsPeopleTypeThem) {
    const ElevationFile clean = {"my hill; 2.png", {.width = 2000, .low = -1.5, .high = 300}};
    EXPECT_EQ(formatElevationFile(clean), "my hill; 2.png; width=2000 low=-1.5 high=300");
    for (const char* typed :
         {"my hill; 2.png; width=2000 low=-1.5 high=300", "my hill; 2.png HIGH = 300 m, Low=-1,5; width=2000m",
          "\"my hill; 2.png\"; width=2000\tlow=-1.5 high=300;"}) {
        EXPECT_EQ(parseElevationFile(typed), clean) << typed;
    }
    EXPECT_EQ(formatElevationFile(parseElevationFile("maps\\a.TIF; unit=feet")), "maps/a.TIF; unit=ft");
    for (const auto& [typed, message] : {std::pair("a.png; widht=3", "did you mean 'width='"),
                                         {"a.png; width=3", "low=0 high=300"},
                                         {"a.hgt; width=3", "has no option 'width='"},
                                         {"a.tif; unit=cubits", "unit=m or unit=ft"},
                                         {"a.vrt", "no kind of ground"},
                                         {"a.tar.gz", "no kind of ground"},
                                         {"https://example.invalid/a.tif", "fetches nothing"}}) {
        EXPECT_THAT(refusalOf([text = typed] { return parseElevationFile(text); }), HasSubstr(message)) << typed;
    }
}

TEST(ElevationFile, OnlyPlainFilesAreOpenedAndAMissingOneStopsOnlyReadData) {
    const Sandbox sandbox;
    ASSERT_EQ(sandbox.shell("mkfifo pipe.tif && mkdir folder.hgt").status, 0);
    for (const char* name : {"pipe.tif", "folder.hgt", "missing.asc"}) {
        const std::string text = fmt::format("ground: {}\nlocation: 46.5 10.5\n0 0\n", name);
        const Error error = errorOf([&] { (void)readData(sandbox.write("a.data", text)); });
        EXPECT_THAT(error.what(), HasSubstr("N46E010.hgt"));
        EXPECT_EQ(error.place().file, sandbox.path(name).string());
        EXPECT_EQ(parseData(text).layout.ground, name);
    }
}

TEST(ElevationFile, APrjCannotMakeProjOpenAFile) {
    const Sandbox sandbox;
    ASSERT_EQ(sandbox.shell("mkfifo shift.gsb").status, 0); // Opening it would never return.
    std::string prj = kUtmPrj;
    prj.replace(prj.find("GCS_WGS_1984"), 12, "Local");
    prj.replace(prj.find("D_WGS_1984"), 10, "Local");
    prj.insert(prj.find("]],PRIMEM") + 1,
               fmt::format(R"(,EXTENSION["PROJ4_GRIDS","{}"])", sandbox.path("shift.gsb").string()));
    sandbox.write("a.prj", prj);
    sandbox.write("a.asc", asciiGrid(kUtmHeader, 200, 160));
    EXPECT_THAT(refusalOf([&] { return loadElevation({.ground = "a.asc", .location = kValley}, sandbox.path()); }),
                HasSubstr("correction grid"));
}

TEST(ElevationFile, IsNamedAfreshFromAnotherFolder) {
    EXPECT_EQ(movedGround("maps/a.tif;unit=ft", "/x/tracks", "/x/out/new"), "../../tracks/maps/a.tif; unit=ft");
    EXPECT_EQ(movedGround("maps/a.tif;unit=ft", "", "."), "maps/a.tif;unit=ft");
    EXPECT_EQ(movedGround("../a.tif", "sub", ""), "a.tif");
    EXPECT_EQ(movedGround("/maps/a.tif", "one", "two"), "/maps/a.tif");
    EXPECT_EQ(movedGround("land", "one", "two"), "land");
}

} // namespace
} // namespace camber::test
