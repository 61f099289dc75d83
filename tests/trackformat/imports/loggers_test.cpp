#include "tests/support/layouts.hpp"
#include "tests/trackformat/imports/matchers.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

/// Every log here goes from 60 N, 7 W to a thousandth of a degree north and east of that, and 1 m up, in 2 s.
void expectTheLoggedStep(const SourceFile& file) {
    const SourcePath& path = file.paths.at(0);
    ASSERT_EQ(path.points.size(), 2U);
    EXPECT_TRUE(liesAt(path.points[1], {55.80, 6.0, -111.41}, 0.03));
    EXPECT_NEAR(path.origin.value().x, -7.0, 1e-9);
    EXPECT_NEAR(path.points[1].time.value() - path.points[0].time.value(), 2.0, 1e-4);
}

std::string nmeaLine(std::string_view body) {
    unsigned sum = 0;
    for (const char letter : body) {
        sum ^= static_cast<unsigned char>(letter);
    }
    return fmt::format("${}*{:02X}\r\n", body, sum);
}

TEST(Vbo, EveryLoggersDialectGivesTheSamePoints) {
    for (const char* text :
         {"File created on 01/02/2026\n\n[column names]\nsats time lat long heading height\n\n[data]\n"
          "000 235957.00 +0000.00000 +00000.00000 000.00 +0000.0\n009 235959.00 +3600.00000 +00420.00000 026.00 "
          "+0005.0\n"
          "009 000001.00 +3600.06000 +00419.94000 026.00 +0006.0\n",
          "[COLUMN NAMES]\r\ntime\r\nlat\r\nlng\r\nlap time\r\nheight\r\n[DATA]\r\n100000\t3600\t420\t1\t5\r\n"
          "100002\t3600,06\t419,94\t1\t6\r\n",
          "[header]\ntime\nlatitude\nlongitude\nvelocity kmh\nheight\n[data]\n100000 60 -7 9 5\n100002 60.001 -6.999 9 "
          "6",
          "[column names]\ntime lat long heading height\n[data]\n100000 3600 -420 26 5\n100002 3600.06 -419.94 26 "
          "6\n"}) {
        SCOPED_TRACE(text);
        expectTheLoggedStep(parseVbo(text));
    }
}

TEST(Vbo, RowsBeforeTheFirstSatelliteAreLeftOutIfAnyIsCounted) {
    const std::string head = "[column names]\nsats time lat long height\n[data]\n";
    expectTheLoggedStep(parseVbo(head + "000 095900 3000 99 0\n009 100000 3600 420 5\n000 100002 3600.06 419.94 6\n"));
    expectTheLoggedStep(parseVbo(head + "000 100000 3600 420 5\n000 100002 3600.06 419.94 6\n"));
}

TEST(Vbo, TimingLinesAreFoundWhicheverWayTheyAreGiven) {
    const SourceFile file = parseVbo("[comments]\nVenue : Old Quarry\n[laptiming]\n"
                                     "Start +420.00 +3600.06 +420.00 +3600.05 \xAC Start / Finish\n"
                                     "Split +3600.12 +420.01 +3600.12 +419.99 \xAC Across the road\n"
                                     "[column names]\nlat long accuracy lap_number\n[data]\n"
                                     "3600.00 420 0.4 1\n3600.06 420 0.5 2\n3600.12 420 0.6 2\n3600.18 420 0.6 2\n");
    const SourcePath& path = file.paths[0];
    EXPECT_EQ(file.name, "Old Quarry");
    EXPECT_TRUE(liesAt(path.startLine.value().position, {0.0, 0.0, -111.41}, 0.03));
    EXPECT_TRUE(liesAt(path.sectorLines.at(0).position, {0.0, 0.0, -222.82}, 0.03));
    EXPECT_EQ(path.points[1].accuracy, 0.5);
    EXPECT_EQ(path.points[1].lap, 2);
}

TEST(Vbo, NoBreakSpacesPartColumns) {
    expectTheLoggedStep(parseVbo("[column names]\ntime\u00A0lat \u00A0long height\n[data]\n"
                                 "100000\u00A03600 420 5\n100002 3600.06 419.94 6\n"));
}

TEST(Vbo, SplitsOverTheLimitAreLeftOutAndTheStartIsKept) {
    std::string text = "[laptiming]\n";
    for (std::size_t split = 0; split <= kMaxSectorLines; ++split) {
        text += "Split 420 3600.03 420 3600.04\n";
    }
    const SourceFile file =
        parseVbo(text + "Start 420 3600 420 3600.01\n[column names]\nlat long\n[data]\n3600 420\n3600.06 420\n");
    EXPECT_EQ(file.paths[0].sectorLines.size(), kMaxSectorLines);
    EXPECT_TRUE(file.paths[0].startLine);
}

TEST(Vbo, ACutRowIsAWarningAndABadOneAnError) {
    const std::string head = "[column names]\nlat long height\n[data]\n3600 420 5\n3600.06 420 5\n";
    const SourceFile cut = parseVbo(head + "3600.12 42");
    EXPECT_EQ(cut.paths[0].points.size(), 2U);
    EXPECT_EQ(cut.warnings.at(0).code, "cut-off");
    EXPECT_THAT(describe(errorOf([&] { std::ignore = parseVbo(head + "3600.12 x 5\n"); })),
                HasSubstr("line 6: error: the row has no number for its longitude"));
}

TEST(Nmea, TheSentencesOfOneFixMakeOnePoint) {
    const SourceFile file = parseNmea(
        nmeaLine("GPRMC,235957,V,5000.000,N,00100.000,W,,,010226,,") +
        nmeaLine("GPRMC,235959,A,6000.000,N,00700.000,W,9,26,010226,,") +
        nmeaLine("GPGGA,235959,6000.000,N,00700.000,W,1,08,1.5,5.0,M,,M,,") + nmeaLine("GPGSV,1,1,01,07,79,048,42") +
        "NMEA," + nmeaLine("GNGGA,000001,6000.060,N,00659.940,W,1,08,1.5,6.0,M,,M,,") +
        nmeaLine("GNGLL,6000.060,N,00659.940,W,000001,A") + nmeaLine("GNGST,000001,1.0,1.0,1.0,0.0,0.3,0.4,1.0"));
    expectTheLoggedStep(file);
    EXPECT_EQ(file.paths[0].points[0].accuracy, 4.5);
    EXPECT_NEAR(file.paths[0].points[1].accuracy, 0.5, 1e-9);
    EXPECT_TRUE(file.warnings.empty());
}

TEST(Nmea, DamagedSentencesAreLeftOutAndCounted) {
    std::string flipped = nmeaLine("GPGGA,100001,6000.030,N,00659.970,W,1,08,1.5,5.0,M,,M,,");
    flipped[14] = '5';
    const SourceFile file =
        parseNmea(nmeaLine("GPGGA,100000,6000.000,N,00700.000,W,1,08,1.5,5.0,M,,M,,") + flipped +
                  "$GPGGA,100001,6000.0" + nmeaLine("GPGGA,100002,6000.060,N,00659.940,W,1,08,1.5,6.0,M,,M,,"));
    expectTheLoggedStep(file);
    EXPECT_THAT(describe(file.warnings.at(0)), HasSubstr("line 2: warning: left out 2 sentences"));
}

TEST(LoggerCsv, EveryLoggersTableGivesItsTimesLapsAndAccuracy) {
    for (const char* text :
         {// RaceChrono
          "Format,3\nCreated,01/02/"
          "2026,10:00\n\ntimestamp,fragment_id,lap_number,accuracy,altitude,latitude,longitude\n"
          "unix time,,,m,m,deg,deg\n,,,100: gps,100: gps,100: gps,100: gps\n"
          "1770000000.5,0,,3,5,60,-7\n1770000001.5,0,,3,5,60,-7\n1770000002.5,0,1,3,6,60.001,-6.999\n",
          // Harry's LapTimer
          "Harry's GPS "
          "LapTimer\nINDEX,LAPINDEX,DATE,TIME,TIME_LAP,LATITUDE,LONGITUDE,HEIGHT_M,HEIGHT_FT,HDOP,ACCURACY_M\n"
          "7,0,01-FEB-26,10:00:59.25,9,60,-7,5,16,2,3\n8,1,01-FEB-26,10:01:01.25,0,60.001,-6.999,6,20,2,3\n",
          // TrackAddict
          "# RaceRender Data\n\"Time\",\"Lap\",\"Latitude\",\"Longitude\",\"Altitude (m)\",\"Accuracy (m)\"\n"
          "0.000,0,60,-7,5,3.0\n# Lap 0: 00:00:01.000\n2.000,1,60.001,-6.999,6,3.0\n# Session End\n",
          // RaceBox
          "Format,RaceBox CSV\nLap 1, 33.8, sectors, 9.0,6.7\n\nRecord,Time,Latitude,Longitude,Altitude,Lap,HDOP\n"
          "1,2026-02-01T10:00:00.040Z,60,-7,5,0,1\n2,2026-02-01T10:00:02.040Z,60.001,-6.999,6,1,1\n",
          // AiM
          "\"Format\",\"AiM CSV File\"\n\"Beacon Markers\",\"1.5\",\"60.2\"\n\n"
          "\"Time\",\"GPS LatAcc\",\"GPS Altitude\",\"GPS PosAccuracy\",\"GPS Latitude\",\"GPS Longitude\"\n"
          "\"s\",\"g\",\"m\",\"mm\",\"deg\",\"deg\"\n\"\",\"1\",\"2\",\"3\",\"4\",\"5\"\n\n"
          "\"0.000\",\"0\",\"5\",\"3000\",\"60\",\"-7\"\n\"2.000\",\"0\",\"6\",\"3000\",\"60.001\",\"-6.999\"\n",
          // Alfano, whose other time starts again each lap
          "Lap;Absolute Time;Time;Lat.;Lon.;Altitude;HDOP\n0;49;49;60;-7;5;1\n1;51;1;60.001;-6.999;6;1\n",
          // Phone apps, in nanoseconds and with packed times
          "time;lap;horizontalAccuracy;altitude;longitude;latitude\n"
          "1770000000000000000;0;3,0;5;-7;60\n1770000002000000000;1;3,0;6;-6,999;60,001\n",
          "TIME,LAP,HDOP,N/S,E/W,LATITUDE,LONGITUDE,HEIGHT\n095959,0,1,N,W,60,7,5\n100001,1,1,N,W,60.001,6.999,6\n"}) {
        SCOPED_TRACE(text);
        const SourceFile file = parseCsv(text);
        expectTheLoggedStep(file);
        EXPECT_EQ(file.paths[0].points.back().lap, 1);
        EXPECT_NEAR(file.paths[0].points.back().accuracy, 3.0, 1e-9);
    }
}

TEST(LoggerCsv, AStartLineAboveTheTableIsKeptAndACutRowLeftOut) {
    const SourceFile file = parseCsv("# End Point: 60.001, -7.000  @ 26.00 deg\nTime,Latitude,Longitude,Altitude\n"
                                     "0,60,-7,5\n2,60.001,-6.999,6\n4,60.0");
    expectTheLoggedStep(file);
    EXPECT_TRUE(liesAt(file.paths[0].startLine.value().position, {0.0, 0.0, -111.41}, 0.03));
    EXPECT_EQ(file.warnings.at(0).place.line, 5);
}

TEST(LoggerCsv, TimesThatStartAgainEachLapAreNotKept) {
    EXPECT_FALSE(parseCsv("time,lat,lon\n8,60,7\n9,60,7.001\n0,60,7.002\n").paths[0].points[0].time);
}

} // namespace
} // namespace camber::test
