// How importing grows with the number of points, and what the checks add to smoothing.

#include "smoother/checks/checks.hpp"
#include "smoother/fit/import_layout.hpp"
#include "tests/benchmarks/targets.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <ctime>
#include <random>

namespace camber {
namespace {

// The targets.
constexpr double kMaxImportSeconds = 2.0;
constexpr double kMaxTenfoldGrowth = 15.0;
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
std::string recordingOf(int count) {
    std::mt19937 random(1);
    std::normal_distribution<double> jitter;
    std::string text = "<gpx><trk><trkseg>\n";
    for (int i = 0; i < count; ++i) {
        const glm::dvec3 at = roadAt(3.0 * i) + glm::dvec3{jitter(random), jitter(random), jitter(random)};
        text += fmt::format("<trkpt lat=\"{:.7f}\" lon=\"{:.7f}\"><ele>{:.0f}</ele></trkpt>\n",
                            -at.z / kMetresInADegree, at.x / kMetresInADegree, at.y);
    }
    return text + "</trkseg></trk></gpx>\n";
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

void timeImport(const std::string& file, std::string (*make)(int), test::Targets& targets) {
    const auto timeOf = [&](int count, int runs) {
        const std::string bytes = make(count);
        std::size_t corners = 0;
        const Timing timing = bestOf(runs, [&] { corners = parseLayout(bytes, file).layout.corners.size(); });
        fmt::print("{:<14} {:>9} points to {:>6} corners: {:6.2f} s ({:.2f} s of CPU)\n", file, count, corners,
                   timing.wall, timing.cpu);
        return timing;
    };
    const Timing small = timeOf(100'000, 3);
    targets.atMost(small.wall, kMaxImportSeconds);
    const Timing large = timeOf(1'000'000, 1);
    fmt::print("{:<14} ten times the points take {:.1f} times as long ({:.1f} times the CPU)\n", file,
               large.wall / small.wall, large.cpu / small.cpu);
    targets.atMost(large.wall / small.wall, kMaxTenfoldGrowth);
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
    camber::timeChecks(targets);
    return targets.exitStatus();
}
