#include "tests/editor/random_edits.hpp"

#include "editor/document/banked_bend.hpp"
#include "editor/document/bend_edits.hpp"
#include "editor/document/bends.hpp"
#include "editor/document/branch_edits.hpp"
#include "editor/document/clipboard_text.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/cures.hpp"
#include "editor/document/distances.hpp"
#include "editor/document/drawing.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/picture.hpp"
#include "editor/document/problems.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/selection_edits.hpp"
#include "editor/document/stroke.hpp"
#include "editor/document/stunts.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/document/track_edits.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/properties.hpp"

#include <array>

namespace camber::editor {
namespace {

/// What an edit's arguments are drawn from.
struct Dice {
    const BuiltRoad& anyRoad;
    std::mt19937 random;

    [[nodiscard]] std::size_t below(std::size_t count) { return random() % count; }
    /// On a coarse grid, so that things often land on each other.
    [[nodiscard]] double coordinate() { return 60.0 * static_cast<double>(below(7)) - 180.0; }
    [[nodiscard]] glm::dvec3 place() { return {coordinate(), coordinate() / 30.0, coordinate()}; }
    [[nodiscard]] SpanShape shape() { return static_cast<SpanShape>(below(2)); }
    [[nodiscard]] const BuiltRoad& road() const { return anyRoad.exists() ? anyRoad : throw Error("there is no road"); }
    [[nodiscard]] double distance() { return road().track().length() * static_cast<double>(below(100)) / 100.0; }
    [[nodiscard]] RoadPoint point() { return road().pointAt(distance()); }
};

PropertyValue randomValueOf(const Property& property, Dice& dice) {
    if (property.kind == PropertyKind::Flag) {
        return dice.below(2) == 0;
    }
    if (property.kind == PropertyKind::Choice) {
        return static_cast<int>(dice.below(property.choices.size()));
    }
    // Small, since a level of 10 would take all the test's time.
    return std::clamp(static_cast<double>(dice.below(property.name == "level" ? 5 : 30)), property.range.min,
                      property.range.max);
}

/// As the inspector sets one.
void setRandomProperty(EditState& state, Dice& dice, bool ofCorners) {
    std::vector<const Property*> settable;
    for (const Property& property : properties()) {
        if (!property.label.empty() && property.kind != PropertyKind::Text &&
            (ofCorners ? static_cast<bool>(property.attribute) : static_cast<bool>(property.key))) {
            settable.push_back(&property);
        }
    }
    const Property& property = *settable[dice.below(settable.size())];
    const PropertyValue value = randomValueOf(property, dice);
    if (ofCorners) {
        changeSelectedCorners(
            state, [&](const Layout& defaults, Corner& corner) { setValueAt(defaults, corner, property, value); });
    } else {
        property.key.set(state.layout, value);
    }
}

void redrawAtRandom(EditState& state, Dice& dice) {
    const RoadPoint from = dice.point();
    const RoadPoint to = dice.point();
    redrawRoad(state, {{from.position, dice.place(), to.position}, 5.0}, from, to);
    keepStartLine(state.layout, dice.road());
}

void branchAtRandom(EditState& state, Dice& dice) {
    // Branches are slow to build, so a track gets few.
    if (state.layout.branches.size() < 2) {
        const RoadPoint from = dice.point();
        const glm::dvec3 between = dice.place();
        drawBranch(state, dice.road(), from, {between}, dice.point());
    }
}

void addRowAtRandom(EditState& state, Dice& dice) {
    addObject(state,
              {.model = "cone",
               .anchor = Anchor::Road,
               .distance = rounded(dice.distance()),
               .repeat = dice.below(2) == 0 ? std::optional(Repeat{rounded(dice.distance()), 40.0}) : std::nullopt,
               .side = dice.below(2)});
}

void changeBranchAtRandom(EditState& state, Dice& dice) {
    if (const std::size_t road = dice.below(roadCountOf(state.layout)); road > 0) {
        dice.below(2) == 0 ? deleteBranch(state, road)
                           : renameBranch(state.layout, road, "Way " + std::to_string(dice.below(3)));
    }
}

void drapeAtRandom(EditState& state, Dice& dice) {
    static const Sandbox maps;
    static const std::array files = {maps.write("low.asc", slopeGrid(10)), maps.write("high.asc", slopeGrid(300))};
    static ElevationSource source;
    setGround(state.layout, files[dice.below(files.size())].relative_path().string());
    drapeRoad(state, source);
}

void traceAtRandom(EditState& state, Dice& dice) {
    const Picture picture = {"/maps/old town #2.png", flattened(dice.place())};
    const std::array<std::string, 3> choices = {
        "", formatPicture(picture),
        formatPicture(scaledPicture(picture, {}, {7.0, 0.0, 0.0}, 200.0 + dice.coordinate()))};
    state.layout.picture = choices[dice.below(choices.size())];
}

struct EditKind {
    const char* name;
    void (*make)(EditState&, Dice&);
    bool isSlow = false;
};

const std::vector<EditKind> kEditKinds = {
    {"click",
     [](EditState& state, Dice& dice) {
         const glm::dvec3 to = dice.place();
         drawSpanTo(state, to, dice.shape());
     }},
    {"close", [](EditState& state, Dice& dice) { drawSpanToStart(state, dice.shape()); }},
    {"stroke",
     [](EditState& state, Dice& dice) {
         extendRoad(state, {{dice.place(), dice.place(), dice.place()}, 5.0});
     }},
    {"redraw", redrawAtRandom},
    {"insert", [](EditState& state, Dice& dice) { insertCorner(state, dice.point()); }},
    {"move", [](EditState& state, Dice& dice) { moveSelected(state, dice.place() / 3.0, dice.anyRoad); }},
    {"delete", [](EditState& state, Dice&) { deleteSelected(state); }},
    {"attribute", [](EditState& state, Dice& dice) { setRandomProperty(state, dice, true); }},
    {"key", [](EditState& state, Dice& dice) { setRandomProperty(state, dice, false); }},
    {"name", [](EditState& state, Dice& dice) { state.layout.name = "Lap #" + std::to_string(dice.below(9)); }},
    {"ground", [](EditState& state, Dice& dice) { setGround(state.layout, dice.below(2) == 0 ? "sky" : "flat"); },
     true},
    {"drape", drapeAtRandom},
    {"picture", traceAtRandom},
    {"straighten", [](EditState& state, Dice&) { straightenSelected(state); }},
    {"bank", [](EditState& state, Dice&) { bankIntoBends(state); }},
    {"gravel trap", [](EditState& state, Dice& dice) { addGravelTraps(state, dice.anyRoad); }},
    {"banked bend", [](EditState& state, Dice&) { onSelectedRoad(insertBankedBend)(state); }},
    {"stunt",
     [](EditState& state, Dice& dice) {
         onSelectedRoad([&dice](EditState& road) { insertStunt(road, static_cast<Stunt>(dice.below(3))); })(state);
     }},
    {"branch", branchAtRandom, true},
    {"change branch", changeBranchAtRandom, true},
    {"pit lane", [](EditState& state, Dice&) { addPitLane(state); }, true},
    {"row", addRowAtRandom},
    {"object",
     [](EditState& state, Dice& dice) { addObject(state, {.model = "tree", .position = flattened(dice.place())}); }},
    {"turn object", [](EditState& state, Dice& dice) { turnSelectedObjects(state, dice.coordinate()); }},
    {"size object", [](EditState& state, Dice&) { scaleSelectedObjects(state, 1.25); }},
    {"ground point", [](EditState& state, Dice& dice) { addGroundPoint(state, {dice.place()}); }},
    {"add line", [](EditState& state, Dice& dice) { addSectorLine(state, dice.road().track(), dice.distance()); }},
    {"move line",
     [](EditState& state, Dice& dice) {
         const std::size_t line = dice.below(3);
         moveTimingLine(state, dice.road().track(), line, dice.distance());
     }},
    {"delete line",
     [](EditState& state, Dice& dice) {
         state.selection = Selection(timingLineItem(dice.below(3)));
         deleteSelectedTimingLines(state, dice.road().track());
     }},
    {"start here", [](EditState& state, Dice&) { startAtSelected(state); }},
    {"reverse", [](EditState& state, Dice&) { reverseTrack(state); }},
    {"mirror", [](EditState& state, Dice&) { mirrorTrack(state); }},
    {"rotate", [](EditState& state, Dice& dice) { rotateTrack(state, dice.coordinate()); }},
    {"scale", [](EditState& state, Dice& dice) { scaleTrack(state, 1000.0 + dice.coordinate()); }},
    {"mirror part", [](EditState& state, Dice&) { mirrorSelected(state); }},
    {"rotate part", [](EditState& state, Dice& dice) { rotateSelected(state, dice.coordinate()); }},
    {"scale part", [](EditState& state, Dice& dice) { scaleSelected(state, 1.0 + dice.coordinate() / 400.0); }},
    {"paste", [](EditState& state, Dice&) { pasteText(state, copySelected(state)); }},
};

/// One of the problems that the road shows as it is, with no land built for it.
void cureAtRandom(Document& document, std::size_t choice) {
    std::vector<Problem> problems = problemsOf(document.layout(), document.road());
    std::erase_if(problems, [&](const Problem& problem) { return cureNameOf(problem, document.layout()).isEmpty(); });
    if (!problems.empty()) {
        document.edit("Cure", [&](EditState& state) {
            state = cured(state, problems[choice % problems.size()], *document.elevationSource());
        });
    }
}

} // namespace

std::size_t randomEditKindCount() {
    return kEditKinds.size() + 1;
}

NamedEdit randomEdit(const Document& document, std::mt19937& random, bool withSlowOnes) {
    std::size_t kind = 0;
    do {
        kind = random() % randomEditKindCount();
    } while (!withSlowOnes && kind < kEditKinds.size() && kEditKinds[kind].isSlow);
    const std::size_t seed = random();
    if (kind == kEditKinds.size()) {
        return {"cure", [seed](Document& patient) { cureAtRandom(patient, seed); }};
    }
    return {kEditKinds[kind].name, [kind, seed, road = document.road()](Document& edited) {
                Dice dice = {road, std::mt19937(seed)};
                edited.edit("Edit", [&](EditState& state) { kEditKinds[kind].make(state, dice); });
            }};
}

Selection randomSelection(const Document& document, std::mt19937& random) {
    const auto someOf = [&random](std::size_t count) {
        Indices indices = indexRange(0, count);
        std::erase_if(indices, [&](std::size_t) { return random() % 4 != 0; });
        return indices;
    };
    const Layout& layout = document.layout();
    Selection selection;
    for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
        selection.setCorners(someOf(cornersOf(layout, road).size()), road);
    }
    selection.setObjects(someOf(layout.objects.size()));
    selection.setGroundPoints(someOf(layout.groundPoints.size()));
    return selection;
}

} // namespace camber::editor
