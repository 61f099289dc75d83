#include "smoother/simulators/write_export.hpp"

#include "smoother/simulators/race_marks_of.hpp"
#include "trackformat/exports/losses.hpp"
#include "trackformat/exports/stage_export.hpp"
#include "trackformat/exports/writers.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

/// Fine enough to judge a road by, and quick.
constexpr int kTrialLevel = 4;
/// On a longer road, the racing line would take far longer than the mesh that was asked for.
constexpr double kLongestMarkedMetres = 100'000.0;

} // namespace

std::string trackIdAt(const ExportTarget& target, const std::filesystem::path& path) {
    if (namesZip(path)) {
        return target.simulator->idFrom(path.stem().string());
    }
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    const std::string name = (whole.has_filename() ? whole : whole.parent_path()).filename().string();
    std::string id = target.simulator->idFrom(name);
    if (name != id) {
        throw Error(fmt::format("{} does not take this name for a track's folder; call it {}, or end it in .zip",
                                target.title, id),
                    {path.string()});
    }
    return id;
}

std::string whereItGoes(const ExportTarget& target) {
    return target.simulator == nullptr
               ? std::string()
               : fmt::format("{} looks for the folder in {}", target.title, target.simulator->tracksFolder);
}

SmoothedRoad smoothFor(const ExportTarget& target, const Layout& layout, SmoothOptions options) {
    if (target.simulator != nullptr) {
        options.level = target.simulator->levelFor(smooth(layout, {.level = kTrialLevel, .roadOnly = true}).track);
    }
    return smooth(layout, options);
}

std::vector<Warning> stageFileExport(StagedFiles& files, const ExportTarget& target, const Layout& layout,
                                     const Track& track, const std::filesystem::path& path) {
    if (target.racingLine) {
        files.add(path, formatRacingLineCsv(track, racingLineOf(track)));
        return {};
    }
    const ExportFormat format = target.format.value();
    if (format == ExportFormat::Glb && track.length() <= kLongestMarkedMetres) {
        const RaceMarks marks = raceMarksOf(track);
        return stageExport(files, layout, track, path, format, target.options, &marks);
    }
    std::vector<Warning> warnings = stageExport(files, layout, track, path, format, target.options);
    if (format == ExportFormat::Glb) {
        warnings.push_back(
            makeWarning("left-out",
                        fmt::format("the road is over {:.0f} km long, so its grid, gates and racing line are left out",
                                    kLongestMarkedMetres / 1000.0),
                        "split it if you need them", {path.string()}));
    }
    return warnings;
}

std::vector<Warning> saveForSimulator(const ExportTarget& target, const Layout& layout, const Track& track,
                                      const std::filesystem::path& path, const std::function<void(double)>& progress) {
    const std::string id = trackIdAt(target, path);
    requireReplaceablePackage(path);
    const RaceMarks marks = raceMarksOf(track);
    progress(0.2);
    std::vector<Warning> warnings;
    std::vector<PackedFile> files = target.simulator->filesOf(layout, track, marks, id, warnings);
    progress(0.8);
    savePackage(path, id, std::move(files));
    return placedIn(path, std::move(warnings));
}

} // namespace camber
