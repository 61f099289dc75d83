#include "trackformat/exports/assetto_corsa/assetto_corsa.hpp"
#include "trackformat/exports/assetto_corsa/parts.hpp"
#include "trackformat/exports/assetto_corsa/surfaces.hpp"
#include "trackformat/exports/games/requirements.hpp"
#include "trackformat/exports/losses.hpp"
#include "trackformat/textures/png.hpp"
#include "trackformat/trk/glb.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber::assetto {
namespace {

constexpr std::size_t kMostLapGates = 3;
constexpr long kGamesPitLimitKmh = 80;
/// Beyond this the files grow too large, and floats too coarse for a tyre.
constexpr double kLongestTrackMetres = 60'000.0;
/// The tyres feel every facet, so rows are on average no further apart than this.
constexpr double kTyreStepMetres = 1.0;
/// This many vertices take 66 MB.
constexpr SceneRules kSceneRules = {.game = "Assetto Corsa", .automaticVertices = 1'500'000};

void addSurfaceSection(std::string& text, int number, std::string_view key, const SurfaceKeys& keys) {
    constexpr double kAsphaltFriction = 0.97;
    const SurfaceProperties& surface = propertiesOf(keys.surface);
    const bool isLand = key == keys.land;
    const bool isKerb = key == kKerbKey;
    const bool isLoose = surface.tyreEffect == TyreEffect::Dust;
    const bool isRough = isLand && isLoose;
    fmt::format_to(std::back_inserter(text),
                   "[SURFACE_{}]\nKEY={}\nFRICTION={:.3f}\nDAMPING={:.3f}\nWAV={}\nWAV_PITCH={}\nFF_EFFECT={}\n"
                   "DIRT_ADDITIVE={}\nIS_VALID_TRACK={:d}\nBLACK_FLAG_TIME=0\nSIN_HEIGHT={}\nSIN_LENGTH={}\n"
                   "IS_PITLANE={:d}\nVIBRATION_GAIN={}\nVIBRATION_LENGTH={}\n\n",
                   number, key, kAsphaltFriction * surface.grip, isLand ? 0.5 * surface.ploughing : 0.0,
                   isKerb ? "kerb.wav" : keys.sound, isKerb ? 1.3 : 0.0, isKerb ? "1" : "NULL", isLoose ? 1 : 0,
                   !isLand, isRough ? 0.02 : 0.0, isRough ? 0.5 : 0.0, key == kPitKey, isKerb ? 0.5 : 0.0,
                   isKerb ? 1.5 : 0.0);
}

std::string formatSurfacesIni() {
    std::string text;
    int number = 0;
    for (const SurfaceKeys& keys : kSurfaceKeys) {
        addSurfaceSection(text, number++, keys.road, keys);
        addSurfaceSection(text, number++, keys.land, keys);
    }
    addSurfaceSection(text, number++, kKerbKey, kSurfaceKeys.front());
    addSurfaceSection(text, number, kPitKey, kSurfaceKeys.front());
    return text;
}

std::string formatMapIni(const PlanPicture& map) {
    return fmt::format("[PARAMETERS]\nWIDTH={}\nHEIGHT={}\nMARGIN={}\nSCALE_FACTOR={:.6f}\nX_OFFSET={:.3f}\n"
                       "Z_OFFSET={:.3f}\nDRAWING_SIZE=10\n",
                       map.picture.width, map.picture.height, kMapMarginPixels, map.metresPerPixel, map.offset.x,
                       map.offset.y);
}

const std::vector<RaceMark>& boxesOrGrid(const RaceMarks& marks) {
    return marks.pitBoxes.empty() ? marks.grid : marks.pitBoxes;
}

std::string formatMenuEntry(const Layout& layout, const Track& track, const RaceMarks& marks, const std::string& id) {
    double clockwiseArea = 0.0;
    double width = 0.0;
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        clockwiseArea -= glm::cross(glm::dvec3(track.centre(row)), glm::dvec3(track.centre(row + 1))).y;
        width += glm::distance(track.left(row), track.right(row)) * (track.distances[row + 1] - track.distances[row]);
    }
    nlohmann::json geotags = nlohmann::json::array();
    if (layout.location) {
        geotags.push_back(fmt::format("{:.5f}", layout.location->latitude));
        geotags.push_back(fmt::format("{:.5f}", layout.location->longitude));
    }
    const char* const lapDirection = clockwiseArea > 0.0 ? "clockwise" : "counterclockwise";
    return formatJson({{"name", track.name.empty() ? id : track.name},
                       {"description", "Made with Camber."},
                       {"tags", nlohmann::json::array({track.closed ? "circuit" : "stage"})},
                       {"geotags", geotags},
                       {"country", ""},
                       {"city", ""},
                       {"length", fmt::format("{:.0f}", track.length())},
                       {"width", fmt::format("{:.0f}", width / track.length())},
                       {"pitboxes", std::to_string(boxesOrGrid(marks).size())},
                       {"run", track.closed ? lapDirection : "point to point"}});
}

std::vector<NamedMark> markersOf(const Track& track, const RaceMarks& marks) {
    std::vector<NamedMark> markers = {{"AC_HOTLAP_START_0", marks.runUp}};
    const auto addRow = [&markers](std::string_view name, const std::vector<RaceMark>& row) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            markers.push_back({fmt::format("{}_{}", name, index), row[index]});
        }
    };
    const auto addGate = [&markers](std::string_view name, const TimingGate& gate) {
        markers.push_back({fmt::format("{}_L", name), {gate.left, gate.middle.forward, gate.middle.up}});
        markers.push_back({fmt::format("{}_R", name), {gate.right, gate.middle.forward, gate.middle.up}});
    };
    addRow("AC_START", marks.grid);
    addRow("AC_PIT", boxesOrGrid(marks));
    if (track.closed) {
        for (std::size_t index = 0; index < std::min(marks.gates.size(), kMostLapGates); ++index) {
            addGate(fmt::format("AC_TIME_{}", index), marks.gates[index]);
        }
    } else {
        addGate("AC_AB_START", marks.gates.front());
        addGate("AC_AB_FINISH", marks.gates.back());
    }
    return markers;
}

bool hasOwnSpeedLimit(const Branch& branch) {
    constexpr double kKmhPerMetreASecond = 3.6;
    return branch.pitLane && std::lround(kKmhPerMetreASecond * branch.pitLane->speedLimit) != kGamesPitLimitKmh;
}

void warnOfLosses(const Layout& layout, const Track& track, const RaceMarks& marks, const Scene& scene,
                  std::vector<Warning>& warnings) {
    warnOfLossIf(warnings, anySpanOfAnyRoad(track, [](const Span& span) { return span.surface == Surface::Boost; }),
                 "Assetto Corsa has no boost pads, so they are plain road there",
                 "check that nothing needs their speed");
    warnOfLossIf(warnings, anySpanOfAnyRoad(track, [](const Span& span) { return span.gap; }),
                 "Assetto Corsa's cars do not know of jumps, and their line crosses a gap",
                 "close it, if they are to race");
    warnOfLossIf(warnings, track.closed && marks.gates.size() > kMostLapGates,
                 "Assetto Corsa times three sectors, so the later timing lines are left out",
                 "give sectors two distances");
    warnOfLossIf(warnings, !track.closed && layout.sectors && marks.gates.size() > 2,
                 "a stage in Assetto Corsa is timed from start to finish, so its sectors are left out", "");
    warnOfLossIf(warnings, track.closed && marks.pitBoxes.empty(),
                 "there is no pit lane, so the grid serves as the pit boxes", "set pit to left or right");
    warnOfLossIf(warnings, !marks.pitBoxes.empty() && marks.pitBoxes.size() < marks.grid.size(),
                 fmt::format("Assetto Corsa needs a pit box for each car, so only {} can race", marks.pitBoxes.size()),
                 "lengthen the pit lane");
    warnOfLossIf(warnings, std::ranges::any_of(track.branches, hasOwnSpeedLimit),
                 fmt::format("Assetto Corsa limits every pit lane to {} km/h, so its speed-limit is left out",
                             kGamesPitLimitKmh));
    warnOfLossIf(
        warnings, scene.objectsLeftOut > 0,
        fmt::format("Assetto Corsa stores each copy of an object, so the {} automatic ones furthest from the road "
                    "are left out",
                    scene.objectsLeftOut),
        "");
}

void requireHoldable(const Track& track) {
    constexpr float kNearlyUpright = 0.05F; // The height of the road's unit normal.
    requireNoLongerThan(track, kLongestTrackMetres, kSceneRules.game);
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        if (track.up(row).y < kNearlyUpright) {
            throw Error(fmt::format("Assetto Corsa cannot hold the loop or wall ride at {:.0f} m, since its cars fall "
                                    "through a road that does not face up; take it out",
                                    track.distances[row]));
        }
    }
}

} // namespace

int levelFor(const Track& road) {
    requireHoldable(road);
    return levelForStep(road, kTyreStepMetres);
}

std::vector<PackedFile> filesOf(const Layout& layout, const Track& track, const RaceMarks& marks, const std::string& id,
                                std::vector<Warning>& warnings) {
    requireHoldable(track);
    if (marks.grid.empty()) {
        throw Error("the road has no room for a starting grid; give it a longer upright stretch");
    }
    const Scene scene = sceneOf(track, marks.racingLine, kSceneRules);
    warnOfLosses(layout, track, marks, scene, warnings);
    const PlanPicture map = drawMap(track);
    std::vector<PackedFile> files = {{"ui/ui_track.json", formatMenuEntry(layout, track, marks, id)},
                                     {"ui/preview.png", formatPng(drawPreview(track, marks.gates.front()))},
                                     {"ui/outline.png", formatPng(drawOutline(track))},
                                     {"map.png", formatPng(map.picture)},
                                     {"data/map.ini", formatMapIni(map)},
                                     {"data/surfaces.ini", formatSurfacesIni()}};
    files.push_back({"ai/pit_lane.ai", formatAiLine(marks.pitLine)});
    files.push_back({"ai/fast_lane.ai", formatAiLine(marks.racingLine)});
    files.push_back({id + ".kn5", formatKn5(scene, markersOf(track, marks))});
    return files;
}

} // namespace camber::assetto
