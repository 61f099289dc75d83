#include "smoother/simulators/export_targets.hpp"

#include "course/abreast.hpp"
#include "smoother/simulators/kart_course_of.hpp"
#include "trackformat/exports/assetto_corsa/assetto_corsa.hpp"
#include "trackformat/exports/games/requirements.hpp"
#include "trackformat/exports/supertuxkart/supertuxkart.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr Simulator kAssettoCorsa = {.idFrom = plainTrackId,
                                     .levelFor = assetto::levelFor,
                                     .filesOf = assetto::filesOf,
                                     .tracksFolder = "steamapps/common/assettocorsa/content/tracks"};

std::vector<PackedFile> superTuxKartFilesOf(const Layout& /*layout*/, const Track& track, const RaceMarks& marks,
                                            const std::string& id, std::vector<Warning>& warnings) {
    const double start =
        track.timing ? track.timing->start : nearestOn(track, marks.gates.front().middle.position).distance;
    return stk::filesOf(track, marks, kartCourseOf(track, start), id, warnings);
}

constexpr Simulator kSuperTuxKart = {.idFrom = plainTrackId,
                                     .levelFor = stk::levelFor,
                                     .filesOf = superTuxKartFilesOf,
                                     .tracksFolder = "~/.local/share/supertuxkart/addons/tracks"};

constexpr std::array kExportTargets = std::to_array<ExportTarget>({
    {.name = "trk", .title = "Track for Camber's own game", .format = ExportFormat::Trk},
    {.name = "assetto-corsa", .title = "Assetto Corsa", .simulator = &kAssettoCorsa},
    {.name = "supertuxkart", .title = "SuperTuxKart", .simulator = &kSuperTuxKart},
    {.name = "glb", .title = "glTF model", .format = ExportFormat::Glb},
    {.name = "godot",
     .title = "glTF model with collision for Godot",
     .format = ExportFormat::Glb,
     .options = {.godotCollision = true}},
    {.name = "xodr", .title = "OpenDRIVE", .format = ExportFormat::Xodr},
    {.name = "obj", .title = "Wavefront model", .format = ExportFormat::Obj},
    {.name = "svg", .title = "Plan drawing", .format = ExportFormat::Svg},
    {.name = "csv", .title = "Centre line", .format = ExportFormat::Csv},
    {.name = "track-widths",
     .title = "Centre line and widths, for autonomous racing",
     .format = ExportFormat::Csv,
     .options = {.trackWidths = true}},
    {.name = "racing-line", .title = "Racing line", .format = ExportFormat::Csv, .racingLine = true},
    {.name = "data", .title = "Corners", .format = ExportFormat::Data},
});

static_assert(std::ranges::all_of(kExportExtensions,
                                  [](std::string_view extension) {
                                      return std::ranges::count(kExportTargets, extension.substr(1),
                                                                &ExportTarget::name) == 1;
                                  }),
              "each format needs a plain target");

} // namespace

std::span<const ExportTarget> exportTargets() {
    return kExportTargets;
}

const ExportTarget* exportTargetNamed(std::string_view name) {
    for (const ExportTarget& target : kExportTargets) {
        if (isSameWord(target.name, name)) {
            return &target;
        }
    }
    return nullptr;
}

const ExportTarget& exportTargetOf(const std::filesystem::path& path) {
    return *std::ranges::find(kExportTargets, exportFormatOf(path), &ExportTarget::format);
}

} // namespace camber
