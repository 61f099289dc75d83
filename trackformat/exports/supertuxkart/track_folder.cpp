#include "trackformat/exports/games/pictures.hpp"
#include "trackformat/exports/games/requirements.hpp"
#include "trackformat/exports/losses.hpp"
#include "trackformat/exports/supertuxkart/parts.hpp"
#include "trackformat/exports/supertuxkart/supertuxkart.hpp"
#include "trackformat/exports/xml_writer.hpp"
#include "trackformat/textures/png.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <iterator>

namespace camber::stk {
namespace {

/// The game walks its drive line by recursion, and searches all of it for a kart that is off the road.
constexpr double kLongestKartTrackMetres = 30'000.0;
constexpr double kShortestKartTrackMetres = 100.0;
constexpr SceneRules kKartSceneRules = {.game = "SuperTuxKart", .automaticVertices = 600'000, .smallUvs = true};
constexpr const char* kScreenshotName = "camber_screenshot.png";

std::string formatTrackXml(const Track& track, const KartCourse& course, const std::string& id) {
    constexpr double kRaceMetres = 4500.0; // About three minutes in a kart.
    const int laps = track.closed ? std::clamp(static_cast<int>(kRaceMetres / track.length()), 1, 5) : 1;
    return XmlWriter("track", {{"name", track.name.empty() ? id : track.name},
                               {"version", "7"},
                               {"groups", "Camber"},
                               {"designer", "Camber"},
                               {"screenshot", kScreenshotName},
                               {"smooth-normals", "true"},
                               {"default-number-of-laps", std::to_string(laps)},
                               {"reverse", course.cannons.empty() ? "Y" : "N"},
                               {"is-during-day", "Y"},
                               {"shadows", "Y"}})
        .finish();
}

void warnOfKartLosses(const Track& track, const KartCourse& course, const Scene& scene,
                      std::vector<Warning>& warnings) {
    warnOfLossIf(warnings, !track.closed,
                 "SuperTuxKart has only laps, so a cannon flies the karts from the end of the stage back to its start");
    warnOfLossIf(warnings, anySpanOfAnyRoad(track, [](const Span& span) { return span.gap; }),
                 "a kart is too slow for a car's jump, so a cannon carries it over each gap");
    warnOfLossIf(warnings,
                 anySpanOfAnyRoad(track, [](const Span& span) { return propertiesOf(span.surface).grip < 1.0; }),
                 "every road in SuperTuxKart grips alike, so ice and loose roads only look the part");
    warnOfLossIf(warnings,
                 std::ranges::any_of(track.branches, [](const Branch& branch) { return branch.pitLane.has_value(); }),
                 "SuperTuxKart has no pit stops, so the pit lane is a plain road that its karts keep out of");
    warnOfLossIf(warnings,
                 !track.hasGround() &&
                     anySpanOfAnyRoad(track, [](const Span& span) { return !span.gap && span.walls != Walls::Both; }),
                 "SuperTuxKart's quicker karts skid wide, and may fall off a road in the sky",
                 "set ground to land, or walls to both");
    for (const std::string& name : course.branchesLeftOut) {
        warnOfLossIf(warnings, true,
                     fmt::format("SuperTuxKart's drive line cannot take in the branch {}, so only players use it",
                                 inQuotes(name)),
                     "keep branches few, and clear of the start line and of jumps");
    }
    warnOfLossIf(warnings, scene.objectsLeftOut > 0,
                 fmt::format("the {} automatic objects furthest from the road are left out, to keep SuperTuxKart quick",
                             scene.objectsLeftOut));
}

void requireKartLength(const Track& track) {
    requireNoLongerThan(track, kLongestKartTrackMetres, kKartSceneRules.game);
    if (track.length() < kShortestKartTrackMetres) {
        throw Error(fmt::format("at {:.0f} m the road is too short for SuperTuxKart's grid; make it at least {:.0f} m",
                                track.length(), kShortestKartTrackMetres));
    }
}

} // namespace

int levelFor(const Track& road) {
    constexpr double kMeanStepMetres = 2.0; // The game smooths the normals that its karts feel.
    requireKartLength(road);
    return levelForStep(road, kMeanStepMetres);
}

std::vector<PackedFile> filesOf(const Track& track, const RaceMarks& marks, const KartCourse& course,
                                const std::string& id, std::vector<Warning>& warnings) {
    const Scene scene = sceneOf(track, marks.racingLine, kKartSceneRules);
    warnOfKartLosses(track, course, scene, warnings);
    const bool hasUnseenModel =
        std::ranges::any_of(scene.batches, [](const SceneBatch& batch) { return !batch.kind.drawn; });
    std::vector<PackedFile> files = {{"track.xml", formatTrackXml(track, course, id)},
                                     {"quads.xml", formatQuadsXml(course)},
                                     {"graph.xml", formatGraphXml(course)},
                                     {kScreenshotName, formatPng(drawPreview(track, marks.gates.front()))}};
    std::ranges::move(sceneFilesOf(course, hasUnseenModel), std::back_inserter(files));
    std::ranges::move(materialFilesOf(scene, track), std::back_inserter(files));
    if (hasUnseenModel) {
        files.push_back({kUnseenModelName, formatSpm(scene, false)});
    }
    files.push_back({kDrawnModelName, formatSpm(scene, true)});
    return files;
}

} // namespace camber::stk
