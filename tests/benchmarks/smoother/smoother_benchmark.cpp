// Times whole runs of `smoother` beside a plain write of the same bytes, and beside Blender.
//   smoother_benchmark [SHARED_DIR] [--no-blender]        exits 1 if it misses a target
#include "tests/benchmarks/targets.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <functional>

namespace camber::test {
namespace {

namespace fs = std::filesystem;

// The targets, as ratios.
constexpr double kMinTimesBlender = 100.0;
constexpr double kMinTimesBlenderWithLand = 3.0;
constexpr double kMinTimesBlenderForLine = 10.0;
constexpr double kMaxTimesPlainWrite = 4.0;
constexpr double kMaxMemoryPerFile = 1.5;
constexpr double kMaxTenfoldGrowth = 12.0;
constexpr double kMaxTimesWithChecks = 3.0;

const fs::path ramDisk = fmt::format("/dev/shm/camber-benchmark-{}", getpid());

double secondsOf(const std::function<void()>& work) {
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Returns the program's peak memory in bytes.
double runQuietly(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage = {};
    if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw Error(command[0] + " failed");
    }
    return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

/// Each run writes a new file, so that none pays for freeing an old one.
double medianSeconds(int runs, const fs::path& output, const std::function<void()>& work) {
    std::vector<double> seconds;
    for (int run = 0; run < runs; ++run) {
        fs::remove(output);
        seconds.push_back(secondsOf(work));
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

struct Smoothing {
    double seconds = 0.0;
    double peakBytes = 0.0;
};

Smoothing timeSmoother(const Layout& layout, int runs, bool check) {
    writeData(layout, ramDisk / "in.data");
    std::vector<std::string> command = {buildPath("bin/smoother"), ramDisk / "in.data", ramDisk / "out.trk", "--level",
                                        "4"};
    if (!check) {
        command.emplace_back("--no-check");
    }
    Smoothing result;
    result.seconds = medianSeconds(runs, ramDisk / "out.trk", [&] { result.peakBytes = runQuietly(command); });
    return result;
}

double timeRacingLine(const Layout& layout, int runs) {
    writeData(layout, ramDisk / "in.data");
    return medianSeconds(runs, ramDisk / "line.csv", [] {
        runQuietly({buildPath("bin/smoother"), ramDisk / "in.data", ramDisk / "line.csv", "--racing-line"});
    });
}

double timePlainWrite(const fs::path& file) {
    std::string bytes(fs::file_size(file), '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return medianSeconds(5, ramDisk / "plain", [&bytes] {
        std::ofstream(ramDisk / "plain", std::ios::binary).write(bytes.data(), std::ssize(bytes));
    });
}

Layout onLand(Layout layout) {
    layout.ground = "land";
    return layout;
}

/// An open road that winds across country, so that all the land beside it is new. A corner stands every 50 m.
Layout stageOf(int kilometres) {
    Layout layout = {.closed = false};
    for (int corner = 0; corner <= 20 * kilometres; ++corner) {
        const double along = 50.0 * corner;
        layout.corners.push_back({{0.8 * along, 30.0 * std::sin(along / 900.0) + 0.6 * along / 100.0,
                                   0.5 * along + 70.0 * std::sin(along / 130.0)}});
    }
    return layout;
}

void compareLengthsOnLand(Targets& targets) {
    const Smoothing shorter = timeSmoother(onLand(stageOf(20)), 9, false);
    const Smoothing longer = timeSmoother(onLand(stageOf(200)), 5, false);
    fmt::print("With land, a stage of 200 km: {:.2f} s, {:.1f} times as long as one of 20 km\n", longer.seconds,
               longer.seconds / shorter.seconds);
    targets.atMost(longer.seconds / shorter.seconds, kMaxTenfoldGrowth);
    fmt::print("  peak memory {:.0f} MB, {:.1f} times as much\n", longer.peakBytes / 1e6,
               longer.peakBytes / shorter.peakBytes);
    targets.atMost(longer.peakBytes / shorter.peakBytes, kMaxTenfoldGrowth);
}

void compareLengthsOfLines(Targets& targets) {
    const double shorter = timeRacingLine(stageOf(10), 9);
    const double longer = timeRacingLine(stageOf(100), 5);
    fmt::print("The racing line of 100 km: {:.2f} s, {:.1f} times as long as that of 10 km\n", longer,
               longer / shorter);
    targets.atMost(longer / shorter, kMaxTenfoldGrowth);
}

/// Rows of lamps on both sides of a stage of 5 km, further and further out.
Layout withLamps(std::size_t count) {
    constexpr std::size_t kInARow = 1000;
    Layout layout = onLand(stageOf(5));
    layout.theme = LandTheme::Bare;
    for (std::size_t row = 0; row < count / kInARow; ++row) {
        layout.objects.push_back({.model = "lamp",
                                  .anchor = Anchor::Road,
                                  .repeat = Repeat{4.0 * (kInARow - 1), 4.0},
                                  .side = row % 2,
                                  .offset = 3.0 + 0.25 * static_cast<double>(row)});
    }
    return layout;
}

void compareObjectCounts(Targets& targets) {
    const double fewer = timeSmoother(withLamps(20'000), 9, true).seconds;
    const double more = timeSmoother(withLamps(200'000), 5, true).seconds;
    fmt::print("200,000 objects on land: {:.2f} s, {:.1f} times as long as 20,000\n", more, more / fewer);
    targets.atMost(more / fewer, kMaxTenfoldGrowth);
}

/// Returns Blender's seconds.
double compareWithBlender(std::string_view name, const Layout& layout, int ourRuns, int blenderRuns, Targets& targets) {
    std::ofstream corners(ramDisk / "corners.txt");
    for (const Corner& corner : layout.corners) {
        const glm::dvec3& at = corner.position;
        corners << fmt::format("{} {} {} {} {}\n", at.x, at.y, at.z, layout.widthAt(corner), corner.bank);
    }
    corners.close();
    const double ours = timeSmoother(layout, ourRuns, false).seconds;
    const double checked = timeSmoother(layout, ourRuns, true).seconds;
    const double blender = medianSeconds(blenderRuns, ramDisk / "blender.glb", [&layout] {
        runQuietly({"blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python",
                    sourcePath("tests/benchmarks/smoother/bevel.py"), "--", ramDisk / "corners.txt",
                    ramDisk / "blender.glb", layout.closed ? "closed" : "open"});
    });
    constexpr std::size_t kLeastBytesPerSpan = 16 * 8 * 3 * 2; // Its indices alone.
    if (fs::file_size(ramDisk / "blender.glb") < kLeastBytesPerSpan * layout.corners.size()) {
        throw Error("Blender did not export the whole road");
    }
    fmt::print("{}: smoother {:.1f} ms, Blender {:.2f} s: {:.0f} times as fast\n", name, 1000.0 * ours, blender,
               blender / ours);
    targets.atLeast(blender / ours, kMinTimesBlender);
    fmt::print("  with default options, and so the checks, {:.1f} ms: {:.0f} times as fast\n", 1000.0 * checked,
               blender / checked);
    return blender;
}

void compareWithPlainWrite(const Layout& large, Targets& targets) {
    const double small = timeSmoother(longLayout(large.corners.size() / 10), 9, false).seconds;
    const double checked = timeSmoother(large, 5, true).seconds;
    const Smoothing ours = timeSmoother(large, 5, false);
    const double bytes = static_cast<double>(fs::file_size(ramDisk / "out.trk"));
    const double plain = timePlainWrite(ramDisk / "out.trk");
    fmt::print("100,000 corners, {:.0f} MB: smoother {:.3f} s, plain write {:.3f} s: {:.2f} times the write\n",
               bytes / 1e6, ours.seconds, plain, ours.seconds / plain);
    targets.atMost(ours.seconds / plain, kMaxTimesPlainWrite);
    fmt::print("  peak memory {:.2f} times the file\n", ours.peakBytes / bytes);
    targets.atMost(ours.peakBytes / bytes, kMaxMemoryPerFile);
    fmt::print("  {:.1f} times as long as 10,000 corners ({:.3f} s)\n", ours.seconds / small, small);
    targets.atMost(ours.seconds / small, kMaxTenfoldGrowth);
    fmt::print("  {:.2f} times as long with the checks ({:.3f} s)\n", checked / ours.seconds, checked);
    targets.atMost(checked / ours.seconds, kMaxTimesWithChecks);
}

void runAll(std::vector<std::string> arguments, Targets& targets) {
    const bool withBlender = std::erase(arguments, "--no-blender") == 0;
    // First, since a child's peak memory is never less than this program's when it starts the child.
    compareLengthsOnLand(targets);
    compareObjectCounts(targets);
    compareLengthsOfLines(targets);
    const Layout large = longLayout(100'000);
    compareWithPlainWrite(large, targets);
    if (!withBlender) {
        return;
    }
    const Layout circuit =
        arguments.empty() ? longLayout(100) : readData(fs::path(arguments[0]) / "circuits/Spa.data").layout;
    const double blender = compareWithBlender(arguments.empty() ? "100 corners" : "Spa", circuit, 41, 3, targets);
    const double withLand = timeSmoother(onLand(circuit), 15, true).seconds;
    fmt::print("  with land and the checks, {:.0f} ms: {:.1f} times as fast as Blender's bare road\n",
               1000.0 * withLand, blender / withLand);
    targets.atLeast(blender / withLand, kMinTimesBlenderWithLand);
    const double line = timeRacingLine(circuit, 15);
    fmt::print("  its racing line, {:.0f} ms: {:.1f} times as fast as Blender's bare road\n", 1000.0 * line,
               blender / line);
    targets.atLeast(blender / line, kMinTimesBlenderForLine);
    compareWithBlender("100,000 corners", large, 5, 1, targets);
}

} // namespace
} // namespace camber::test

int main(int argc, char** argv) {
    int status = 0;
    try {
        std::filesystem::create_directory(camber::test::ramDisk);
        camber::test::Targets targets;
        camber::test::runAll({argv + 1, argv + argc}, targets);
        status = targets.exitStatus();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        status = 1;
    }
    std::error_code ignored;
    std::filesystem::remove_all(camber::test::ramDisk, ignored);
    return status;
}
