// How importing grows with the number of points, and what the checks add to smoothing.

#include "smoother/checks/checks.hpp"
#include "smoother/fit/import_layout.hpp"
#include "tests/benchmarks/targets.hpp"
#include "trackformat/archives.hpp"
#include "trackformat/imports/source_formats.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <ctime>
#include <random>
#include <tuple>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace camber {
namespace {

// The targets.
constexpr double kMaxImportSeconds = 2.0;
constexpr double kMaxTenfoldGrowth = 12.0;
constexpr double kMaxTimesWithChecks = 3.0;

constexpr double kMetresInADegree = 111'000.0;

/// A winding, hilly road that spirals outward, with a bend every 100 m or so.
glm::dvec3 roadAt(double distance) {
    constexpr double kInnerRadius = 3000.0;
    constexpr double kGrowthPerRadian = 60.0;
    const double radius = std::sqrt(kInnerRadius * kInnerRadius + 2.0 * kGrowthPerRadian * distance);
    const double angle = (radius - kInnerRadius) / kGrowthPerRadian;
    const double winding = radius + 40.0 * std::sin(distance / 61.0) + 12.0 * std::sin(distance / 27.0);
    return {winding * std::cos(angle), 15.0 * std::sin(distance / 310.0), winding * std::sin(angle)};
}

/// A point every 2 m, as a survey gives.
std::string surveyOf(int count) {
    std::string text = "east,north,height\n";
    for (int i = 0; i < count; ++i) {
        const glm::dvec3 at = roadAt(2.0 * i);
        text += fmt::format("{:.3f},{:.3f},{:.3f}\n", at.x, -at.z, at.y);
    }
    return text;
}

/// Ten fixes a second at 30 m/s, with a metre of jitter and heights in whole metres.
std::string gpxAlong(glm::dvec3 (*placeAt)(double), int count) {
    std::mt19937 random(1);
    std::normal_distribution<double> jitter;
    std::string text = "<gpx><trk><trkseg>\n";
    for (int i = 0; i < count; ++i) {
        const glm::dvec3 at = placeAt(3.0 * i) + glm::dvec3{jitter(random), jitter(random), jitter(random)};
        text += fmt::format("<trkpt lat=\"{:.7f}\" lon=\"{:.7f}\"><ele>{:.0f}</ele></trkpt>\n",
                            -at.z / kMetresInADegree, at.x / kMetresInADegree, at.y);
    }
    return text + "</trkseg></trk></gpx>\n";
}

std::string recordingOf(int count) {
    return gpxAlong(roadAt, count);
}

/// The same round and round a circuit of about 4 km.
std::string lapsOf(int count) {
    const auto circuitAt = [](double distance) {
        const double angle = distance / 550.0;
        const double radius = 550.0 + 120.0 * std::sin(3.0 * angle) + 40.0 * std::sin(7.0 * angle);
        return glm::dvec3(radius * std::cos(angle), 15.0 * std::sin(angle), radius * std::sin(angle));
    };
    return gpxAlong(circuitAt, count);
}

/// `row` for each point, given its number, its latitude and longitude in degrees, and the same in minutes.
std::string rowsOf(int count, std::string_view row) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        const glm::dvec3 degrees = glm::dvec3(0.5, 0.0, 0.5) + roadAt(3.0 * i) / kMetresInADegree;
        text += fmt::format(fmt::runtime(row), i, degrees.z, degrees.x, 60.0 * degrees.z, 60.0 * degrees.x);
    }
    return text;
}

std::string vboOf(int count) {
    return "[column names]\nsats lat long height\n[data]\n" + rowsOf(count, "009 +30{3:08.5f} +04{4:08.5f} +0012.0\n");
}

std::string nmeaOf(int count) {
    return rowsOf(count, "$GPGGA,,50{3:08.5f},N,007{4:08.5f},E,1,09,1.1,12.0,M,,M,,\n");
}

std::string kmzOf(int count) {
    return formatZip({{"doc.kml", "<kml><LineString><coordinates>" + rowsOf(count, "{2:.7f},{1:.7f},0 ") +
                                      "</coordinates></LineString></kml>"}});
}

/// Ways of a hundred steps, end to end. Each is `way` round its number and its nodes, which are each `node` but the
/// last.
std::string waysOf(int count, std::string_view way, std::string_view node) {
    constexpr int kSteps = 100;
    std::string text;
    for (int first = 0; first + kSteps < count; first += kSteps) {
        std::string nodes;
        for (int i = first; i < first + kSteps; ++i) {
            nodes += fmt::format(fmt::runtime(node), i);
        }
        text += fmt::format(fmt::runtime(way), first, nodes, first + kSteps);
    }
    return text;
}

std::string osmOf(int count) {
    return "<osm>" + rowsOf(count, "<node id='{0}' lat='{1:.7f}' lon='{2:.7f}'/>\n") +
           waysOf(count, "<way id='{}'>{}<nd ref='{}'/></way>\n", "<nd ref='{}'/>") + "</osm>";
}

std::string overpassOf(int count) {
    return R"({"elements": [)" + rowsOf(count, R"({{"type": "node", "id": {0}, "lat": {1:.7f}, "lon": {2:.7f}}},)") +
           waysOf(count, R"({{"type": "way", "id": {}, "nodes": [{}{}]}},)", "{},") + "{}]}";
}

struct Timing {
    double wall = HUGE_VAL; ///< s
    double cpu = HUGE_VAL;  ///< s, of all threads.
};

template <typename Work>
Timing bestOf(int runs, Work work) {
    Timing best;
    for (int run = 0; run < runs; ++run) {
        const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
        const std::clock_t cpuStart = std::clock();
        work();
        best.cpu = std::min(best.cpu, static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC);
        best.wall =
            std::min(best.wall, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

/// The time for `count` points, from the best of some runs that each do `total` in all. Small and large inputs are
/// thus timed alike: the best of a few short runs would be luckier than the best of a few long ones.
template <typename Work>
Timing timeFromCold(int runs, int count, int total, Work work) {
    const int repeats = total / count;
    const Timing all = bestOf(runs, [&] {
        for (int i = 0; i < repeats; ++i) {
            work();
#ifdef __GLIBC__
            // A user's import starts with no memory. The allocator keeps what a small one has freed, and gives back
            // what a large one has, so only the large would pay for its pages again.
            malloc_trim(0);
#endif
        }
    });
    return {all.wall / repeats, all.cpu / repeats};
}

void timeImport(const std::string& file, std::string (*make)(int), test::Targets& targets) {
    constexpr int kLargeCount = 1'000'000;
    const auto timeOf = [&](int count) {
        const std::string bytes = make(count);
        std::size_t corners = 0;
        const Timing timing =
            timeFromCold(1, count, kLargeCount, [&] { corners = parseLayout(bytes, file).layout.corners.size(); });
        fmt::print("{:<14} {:>9} points to {:>6} corners: {:6.2f} s ({:.2f} s of CPU)\n", file, count, corners,
                   timing.wall, timing.cpu);
        return timing;
    };
    const Timing small = timeOf(kLargeCount / 10);
    targets.atMost(small.wall, kMaxImportSeconds);
    const Timing large = timeOf(kLargeCount);
    fmt::print("{:<14} ten times the points take {:.1f} times as long ({:.1f} times the CPU)\n", file,
               large.wall / small.wall, large.cpu / small.cpu);
    targets.atMost(large.wall / small.wall, kMaxTenfoldGrowth);
}

/// The reader alone: what follows it is the same for every format.
void timeReader(const std::string& file, std::string (*make)(int), test::Targets& targets) {
    constexpr int kLargeCount = 300'000;
    const auto secondsFor = [&](int count) {
        const std::string bytes = make(count);
        return timeFromCold(5, count, kLargeCount, [&] { std::ignore = sourceReaderFor(file)(bytes); }).cpu;
    };
    const double small = secondsFor(kLargeCount / 10);
    const double large = secondsFor(kLargeCount);
    fmt::print("{:<14} reading 300,000 points takes {:.2f} s of CPU, {:.1f} times as long as 30,000\n", file, large,
               large / small);
    targets.atMost(large / small, kMaxTenfoldGrowth);
}

void timeChecks(test::Targets& targets) {
    Layout layout = {.closed = false};
    for (int i = 0; i < 100'000; ++i) {
        layout.corners.push_back({.position = roadAt(50.0 * i)});
    }
    SmoothedRoad road;
    const Timing smoothing = bestOf(3, [&] { road = smooth(layout); });
    std::size_t problems = 0;
    const Timing checking = bestOf(3, [&] { problems = findProblems(layout, road).size(); });
    fmt::print(
        "100,000 corners: smoothing {:.3f} s ({:.3f} s of CPU), checks {:.3f} s ({:.3f} s of CPU), {} problems\n",
        smoothing.wall, smoothing.cpu, checking.wall, checking.cpu, problems);
    fmt::print("With the checks, smoothing takes {:.2f} times as long\n", 1.0 + checking.wall / smoothing.wall);
    targets.atMost(1.0 + checking.wall / smoothing.wall, kMaxTimesWithChecks);
}

} // namespace
} // namespace camber

int main() {
    camber::test::Targets targets;
    camber::timeImport("survey.csv", camber::surveyOf, targets);
    camber::timeImport("recording.gpx", camber::recordingOf, targets);
    camber::timeImport("laps.gpx", camber::lapsOf, targets);
    camber::timeReader("log.vbo", camber::vboOf, targets);
    camber::timeReader("log.nmea", camber::nmeaOf, targets);
    camber::timeReader("line.kmz", camber::kmzOf, targets);
    camber::timeReader("map.osm", camber::osmOf, targets);
    camber::timeReader("map.json", camber::overpassOf, targets);
    camber::timeChecks(targets);
    return targets.exitStatus();
}
