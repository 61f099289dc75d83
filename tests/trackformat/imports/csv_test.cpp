#include "tests/support/layouts.hpp"
#include "tests/trackformat/imports/matchers.hpp"

namespace camber::test {
namespace {

using testing::HasSubstr;

std::vector<SourcePoint> csvPoints(std::string_view text) {
    return parseCsv(text).paths.front().points;
}

TEST(Csv, EveryWayOfSavingATableGivesTheSamePoints) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string_view("x\ty\n0\t0\n1200.5\t-30\n")) {
        utf16 += {letter, '\0'};
    }
    for (const std::string_view text : std::initializer_list<std::string_view>{
             "x,y\n0,0\n1200.5,-30\n", "0,0\r\n1200.5,-30", "0 0\r  1200.5   -30 \r", "# x y\n0 0\n1200.5 -30\n",
             "\xEF\xBB\xBFsep=;\nEast;North\n0;0\n1200,5;-30\n;\n", "East\tNorth\n0\t0\n1.200,5\t\u221230\n",
             "x|y\n0|0\n1 200,5|-30\n", "\"X (m)\",\"Y (m)\"\n\"0\",\"0\"\n\"1,200.50\",\"(30.00)\"\n",
             "x,y\n\"0,0\",\"0,0\"\n\"1200,5\",\"-30,0\"\n",
             "Survey\nVersion,2,1\n\nNorthing,Note,Easting\n0,,0\n-30,,1200.5\nTotal,,1200.5\n",
             "y,note,x\n0,\"two\nlines, \"\"quoted\"\"\",0\n-30,,1200.5\n", "posX,posY\nkm,cm\n0,0\n1.2005,-3e3\n",
             "x_km,y\n0,0\n1200.5 m,-0.03km\n", "A,0,0\nB,1200.5,-30\n", "1,0,0\n2,1200.5,-30\n",
             "x,y\n0,0\n# pause\n,\nx,y\n1200.5,-30\nEnd of export\n", utf16}) {
        SCOPED_TRACE(text);
        const std::vector<SourcePoint> points = csvPoints(text);
        ASSERT_EQ(points.size(), 2U);
        EXPECT_TRUE(liesAt(points[0], {0.0, 0.0, 0.0}));
        EXPECT_TRUE(liesAt(points[1], {1200.5, 0.0, 30.0}));
    }
}

TEST(Csv, ColumnsAreFoundByNameInAnyOrderWithTheirUnits) {
    const SourcePoint point = csvPoints("s_m,phi_rad,dphi_radpm,w_tr_right_m,w_tr_left_m,z_ft,y_m,x_m\n"
                                        "0,0,9,-4,4,0,0,0\n"
                                        "2,0.1,9,-5.5,4,10,200,100\n")[1];
    EXPECT_TRUE(liesAt(point, {100.0, 3.048, -200.0}));
    EXPECT_DOUBLE_EQ(point.width, 9.5);
    EXPECT_NEAR(point.bank, 5.7296, 1e-4);
    EXPECT_EQ(point.line, 3);
}

TEST(Csv, UnnamedColumnsAreReadInOrderAndTheNoteSaysHow) {
    const SourceFile halves = parseCsv("0,0,5,6\n100,50,5.5,6\n");
    EXPECT_TRUE(liesAt(halves.paths[0].points[1], {100.0, 0.0, -50.0}));
    EXPECT_DOUBLE_EQ(halves.paths[0].points[1].width, 11.5);
    EXPECT_THAT(halves.notes[0], HasSubstr("3 as right width; if that is wrong"));

    const SourcePoint full = csvPoints("0,0,0,10,0\n100,50,-3,14,8\n")[1];
    EXPECT_TRUE(liesAt(full, {100.0, -3.0, -50.0}));
    EXPECT_EQ(full.width, 14.0);
    EXPECT_EQ(full.bank, 8.0);
}

TEST(Csv, OfYAndZTheOneThatVariesLessIsHeight) {
    EXPECT_TRUE(liesAt(csvPoints("x,y,z\n0,0,0\n100,80,2\n")[1], {100.0, 2.0, -80.0}));
    EXPECT_TRUE(liesAt(csvPoints("x,y,z\n0,0,0\n100,2,80\n")[1], {100.0, 2.0, 80.0}));
    EXPECT_TRUE(liesAt(csvPoints("x,y,height\n0,0,0\n100,2,80\n")[1], {100.0, 80.0, -2.0}));
}

TEST(Csv, DegreesBecomeMetresHoweverTheyAreWritten) {
    for (const char* text :
         {"lon,lat,ele\n7,60,5\n7.001,60.001,6\n",
          "Time,Latitude (°),Longitude (°),Altitude (m),x,y,z\n1,0,0,0,0,0,1\n2,60,7,5,0,0,1\n3,60.001,7.001,6,0,0,1\n",
          "# Surveyed in 2026 at 10 Hz\nlon, lat, ele\n7, 60, 5\n7.001, 60.001, 6\n", "X,Y,Z\n7,60,5\n7.001,60.001,6\n",
          "60,7,5\n60.001,7.001,6\n", "lat;lng;alt\n60,0 N;7,0 E;5\n60°0'3,6\"N;7°0'3,6\"E;6\n"}) {
        SCOPED_TRACE(text);
        EXPECT_TRUE(liesAt(csvPoints(text)[1], {55.80, 6.0, -111.41}, 0.02));
    }
}

TEST(Csv, AMissingHeightOrWidthComesFromItsNeighbours) {
    const std::vector<SourcePoint> points = csvPoints("x,y,height,width\n0,0,2,\n10,0,n/a,8\n20,0,6,\n");
    EXPECT_EQ(points[1].position.y, 4.0);
    EXPECT_EQ(points[0].width, 8.0);
    EXPECT_EQ(points[2].width, 8.0);
}

TEST(Csv, AHeaderThatIsNotUnderstoodIsNeverReadByPosition) {
    EXPECT_THAT(describe(errorOf([] { csvPoints("Log\ntick,rpm,a,b\n5,900,0,0\n9,950,80,30\n"); })),
                HasSubstr("line 2: error: the header, with 'tick' and 'rpm', does not say"));
    for (const char* text : {"My track\n0,0\n80,30\n", "# by hand, roughly\n0,0\n80,30\n", "m,m\n0,0\n80,30\n"}) {
        EXPECT_TRUE(liesAt(csvPoints(text)[1], {80.0, 0.0, -30.0})) << text;
    }
}

TEST(Csv, ABadCellIsRefusedWithItsLineAndColumn) {
    const auto refusal = [](std::string_view text) { return describe(errorOf([text] { csvPoints(text); })); };
    EXPECT_THAT(refusal("x,y\n0,0\n5,NaN\n9,9\n"), HasSubstr("line 3: error: column 2 (north) is 'NaN'"));
    EXPECT_THAT(refusal("x,y\n0,0\n#REF!,#REF!\n9,9\n"), HasSubstr("line 3: error: column 1 (east) is '#REF!'"));
    EXPECT_THAT(refusal("1O,0,0\n50,50,0\n90,90,0\n"), HasSubstr("line 1: error: column 1 (east) is '1O'"));
    EXPECT_THAT(refusal("x\ty\n950\t0\n1,020\t7\n"), HasSubstr("decimal comma or a thousands separator"));
    EXPECT_THAT(refusal("x,y,width\n0,0,1200\n9,9,1200\n"), HasSubstr("width_cm"));
    EXPECT_THAT(refusal("x,y,z\n0,0,0\n50,50,1\n90,9"), HasSubstr("line 4: error: the file is cut off"));
}

} // namespace
} // namespace camber::test
