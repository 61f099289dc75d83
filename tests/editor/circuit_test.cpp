#include "editor/document/branch_edits.hpp"
#include "editor/document/clipboard_text.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/model_picture.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/review.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/roadside.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/document/track_edits.hpp"
#include "editor/document/track_file.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/files.hpp"

#include <algorithm>
#include <filesystem>

namespace camber::editor {
namespace {

using testing::ElementsAre;

constexpr const char* kDressings = "[objects]\nlamp from=700 to=60 every=40 side=left offset=3\n"
                                   "marshal-post at=420 side=right offset=4 heading=20\nchalet 20 30 heading=70\n";

Layout dressedLap(const std::string& header = "start: 100\nsectors: 400 700\n") {
    Layout layout = layoutFrom(header + "-100 90\n100 90\n190 0\n100 -90\n-100 -90\n-190 0\n" + kDressings);
    layout.branches = {{.name = "Cut", .corners = {{{40.0, 0.0, -102.0}}, {{100.0, 0.0, 0.0}}, {{40.0, 0.0, 102.0}}}}};
    return layout;
}

/// Where a layout's objects stand and face, and where its timing lines and its branches' corners are.
std::vector<glm::dvec3> landmarksOf(const Layout& layout) {
    Document document;
    document.reset(layout);
    std::vector<glm::dvec3> places;
    for (std::size_t line = 0; line < layout.objects.size(); ++line) {
        for (const StandingObject& copy : document.objects().copiesOf(line)) {
            places.insert(places.end(), {copy.position, copy.position + 10.0 * copy.front()});
        }
    }
    for (const double line : timingLinesOf(document.road().track())) {
        places.push_back(document.road().pointAt(line).position);
    }
    for (const Corner& corner : layout.branches.at(0).corners) {
        places.push_back(corner.position);
    }
    EXPECT_EQ(document.road().roads().size(), 2U);
    return places;
}

void expectLandmarksMoved(const Edit& edit, const std::function<glm::dvec3(const glm::dvec3&)>& moved) {
    EditState state = {dressedLap(), Selection::ofCorners({3})};
    const std::vector<glm::dvec3> before = landmarksOf(state.layout);
    edit(state);
    const std::vector<glm::dvec3> after = landmarksOf(layoutFrom(formatData(state.layout)));
    ASSERT_EQ(after.size(), before.size());
    for (const glm::dvec3& place : before) {
        const auto missOf = [&](const glm::dvec3& other) { return glm::distance(other, moved(place)); };
        EXPECT_LT(missOf(std::ranges::min(after, {}, missOf)), 0.5) << place.x << ", " << place.z;
    }
}

TEST(WholeCircuit, KeepsItsObjectsLinesAndBranchesThroughEachEdit) {
    const auto same = [](const glm::dvec3& place) { return place; };
    expectLandmarksMoved(reverseTrack, same);
    expectLandmarksMoved(mirrorTrack, [](const glm::dvec3& place) { return glm::dvec3(-place.x, place.y, place.z); });
    expectLandmarksMoved([](EditState& state) { rotateTrack(state, 90.0); },
                         [](const glm::dvec3& place) { return glm::dvec3(-place.z, place.y, place.x); });
    const glm::dvec3 offset = {30.0, 4.0, -20.0};
    const auto moveAll = [&offset](EditState& state) {
        state.selection = Selection::ofCorners(indexRange(0, 6)).united(Selection(objectItem(2)));
        moveSelected(state, offset);
    };
    expectLandmarksMoved(moveAll, [&offset](const glm::dvec3& place) { return place + offset; });
}

TEST(WholeCircuit, StartHereMovesTheStartLineAlone) {
    EditState state = {dressedLap(), Selection::ofCorners({3})};
    const std::vector<glm::dvec3> before = landmarksOf(state.layout);
    startAtSelected(state);
    EXPECT_EQ(state.layout.start, 0.0);
    const std::vector<glm::dvec3> after = landmarksOf(state.layout);
    const auto isGone = [&after](const glm::dvec3& place) {
        return std::ranges::none_of(after, [&](const glm::dvec3& other) { return glm::distance(other, place) < 0.5; });
    };
    EXPECT_EQ(std::ranges::count_if(before, isGone), 1);
}

TEST(WholeCircuit, ScalingCarriesBranchesAndObjects) {
    EditState state = {dressedLap()};
    scaleTrack(state, 2.0 * smooth(state.layout).track.length());
    EXPECT_NEAR(state.layout.branches[0].corners[1].position.x, 200.0, 0.5);
    EXPECT_NEAR(state.layout.objects[1].distance, 840.0, 1.0);
    EXPECT_NEAR(state.layout.objects[2].position.x, 40.0, 0.5);
}

TEST(TimingEdits, LinesAreMovedAddedAndDeletedInDrivingOrder) {
    EditState state = {dressedLap()};
    const auto lap = [&state] { return smooth(state.layout, {.roadOnly = true}).track; };
    moveTimingLine(state, lap(), 1, 30.0);
    EXPECT_THAT(timingLinesOf(lap()), ElementsAre(100.0, 700.0, 30.0));
    EXPECT_EQ(state.selection, Selection(timingLineItem(2)));
    moveTimingLine(state, lap(), 2, 99.0);
    EXPECT_NEAR(timingLinesOf(lap()).at(2), 75.0, 0.11) << "it should stop short of the start";
    addSectorLine(state, lap());
    EXPECT_EQ(timingLinesOf(lap()).at(1), 400.0);
    EXPECT_THROW(addSectorLine(state, lap(), 405.0), Error);
    state.selection.setIndicesIn({ItemKind::TimingLine}, {1, 2, 3});
    deleteSelectedTimingLines(state, lap());
    EXPECT_EQ(layoutFrom(formatData(state.layout)).sectors, std::vector<double>());
}

TEST(BranchEdits, ABranchRunsWithTheTrafficWhicheverWayItIsDrawn) {
    const BuiltRoad lap = BuiltRoad::quick(hexagonLap());
    for (const auto& [from, to] : {std::pair(150.0, 520.0), std::pair(520.0, 150.0)}) {
        EditState state = {hexagonLap()};
        drawBranch(state, lap, lap.pointAt(from), {{110.0, 0.0, 0.0}}, lap.pointAt(to));
        const Branch branch = smooth(state.layout).track.branches.at(0);
        EXPECT_NEAR(branch.from, 150.0, 70.0);
        EXPECT_NEAR(branch.to, 520.0, 70.0);
        EXPECT_EQ(state.selection, Selection::ofCorners({0, 1, 2}, 1));
    }
}

TEST(BranchEdits, CornersAreInsertedMovedCopiedAndDeletedAsOnTheLap) {
    EditState state = {dressedLap()};
    const BuiltRoad branch = BuiltRoad::quick(state.layout).roadAt(1);
    EXPECT_LT(glm::distance(branch.centre(branch.rowOf(1)), glm::dvec3(100.0, 0.0, 0.0)), 1.0);
    insertCorner(state, branch.pointAt(branch.distanceOf(1) + 30.0));
    EXPECT_EQ(state.selection, Selection(cornerItem(2, 1)));
    moveSelected(state, {0.0, 3.0, 0.0});
    const EditState inserted = state;
    EXPECT_EQ(cornersOf(state.layout, 1).at(2).position.y, 3.0);
    const std::string text = copySelected(state);
    deleteSelected(state);
    EXPECT_EQ(state.layout, dressedLap());
    pasteText(state, text);
    EXPECT_EQ(state, inserted);

    state.selection = Selection::ofCorners(indexRange(0, 4), 1);
    pasteText(state, copySelected(state));
    EXPECT_EQ(state.layout.branches.at(1).name, "Cut 2");
    EXPECT_THROW(renameBranch(state.layout, 2, "cut"), Error);
    state.selection = Selection::ofCorners({0, 1, 2}, 1).united(Selection(cornerItem(1, 2)));
    deleteSelected(state);
    EXPECT_EQ(state.layout.branches.at(0).corners.size(), 3U);
    EXPECT_EQ(state.selection, Selection(cornerItem(0, 1)));
}

TEST(BranchEdits, TheReadyMadePitLaneBecomesABranchWhereItWas) {
    EditState state = {layoutFrom("pit: right\nradius: 60\n0 0\n900 0\n900 300\n0 300\n")};
    const BuiltRoad before = BuiltRoad::quick(state.layout);
    turnPitLaneIntoBranch(state, before);
    EXPECT_EQ(state.layout.pit, PitSide::None);
    const Branch after = smooth(layoutFrom(formatData(state.layout))).track.branches.at(0);
    EXPECT_NEAR(after.from, before.track().branches.at(0).from, 0.5);
    EXPECT_NEAR(after.way->length(), before.roadAt(1).track().length(), 0.5);
    EXPECT_EQ(after.pitLane.value().boxes.size(), 16U);
}

using CircuitDocument = EventLoopTest;

TEST_F(CircuitDocument, ABranchThatCannotBeBuiltIsAProblemAndTheRestStays) {
    Layout layout = dressedLap("pit: left\n");
    layout.branches.insert(layout.branches.begin(),
                           {.name = "Lost", .corners = {{{900.0, 0.0, 0.0}}, {{990.0, 0.0, 0.0}}}});
    Document document;
    const Review review(document);
    document.reset(layout);
    EXPECT_FALSE(document.road().roadAt(1).exists());
    EXPECT_EQ(document.road().roadAt(2).branch().layout.name, "Cut");
    EXPECT_EQ(document.road().placeInLayout({.branch = 0}).branch, 1U);
    ASSERT_TRUE(eventually([&] { return !review.problems().empty(); }));
    EXPECT_THAT(review.problems().front().message, HasSubstr("Lost"));
    EXPECT_EQ(review.problems().front().position, glm::dvec3(900.0, 0.0, 0.0));
}

TEST_F(CircuitDocument, OnLandABranchIsRebuiltInADragOnlyIfItIsEdited) {
    Document document;
    document.reset(dressedLap("ground: flat\ntheme: bare\n"));
    buildFullRoad(document);
    for (const std::size_t road : {0U, 1U}) {
        document.select(Selection(cornerItem(1, road)));
        document.edit("Move", [](EditState& state) { moveSelected(state, {2.0, 0.0, 0.0}); });
        EXPECT_EQ(document.road().roadAt(1).exists(), road == 1);
        EXPECT_EQ(document.shownRoads().size(), 2U);
    }
}

TEST_F(CircuitDocument, ObjectsStandWhereTheSmootherPutsThemAndWhereTheyAreDropped) {
    Document document;
    document.reset(dressedLap("ground: land\ntheme: bare\n"));
    buildFullRoad(document);
    const Track& road = document.dressedRoad().track();
    const auto isChalet = [](const SceneryObject& object) { return object.source == 2U; };
    const StandingObject chalet = document.objects().copiesOf(2).at(0);
    EXPECT_LT(
        glm::distance(glm::dvec3(std::ranges::find_if(road.scenery.objects, isChalet)->position), chalet.position),
        0.01);

    const auto firstOf = [&document](const ObjectLine& line) { return document.objects().place(line).at(0); };
    const glm::dvec3 place = sideSliceAt(road, 90.0, kLeftSide).pointAt(12.0);
    ObjectLine stand = objectAt("grandstand", place, document.objects(), road);
    EXPECT_EQ(std::pair(stand.anchor, stand.side), std::pair(Anchor::Road, kLeftSide));
    EXPECT_LT(glm::length(flattened(firstOf(stand).position - place)), 0.5);
    const glm::dvec3 onRoad = document.road().pointAt(90.0).position;
    EXPECT_EQ(objectAt("grandstand", onRoad, document.objects(), road).anchor, Anchor::Road);
    EXPECT_EQ(objectAt("cone", onRoad, document.objects(), road).anchor, Anchor::Land);
    EXPECT_EQ(objectAt("tree", place, document.objects(), road).anchor, Anchor::Land);
    moveObject(stand, {15.0, 0.0, -10.0}, road);
    EXPECT_LT(glm::length(flattened(firstOf(stand).position - place - glm::dvec3(15.0, 0.0, -10.0))), 1.0);

    ObjectLine line = document.layout().objects[2];
    for (const Anchor anchor : {Anchor::Road, Anchor::Space, Anchor::Land}) {
        setAnchor(line, anchor, firstOf(line), road);
        EXPECT_LT(glm::length(flattened(firstOf(line).position - chalet.position)), 1.0);
        EXPECT_GT(glm::dot(firstOf(line).front(), chalet.front()), 0.999);
    }
    for (const std::size_t count : {30U, 3U, 1U}) {
        setCopyCount(line, count, firstOf(line), road);
        moveObject(line, {7.0, 0.0, 0.0}, road);
        EXPECT_EQ(document.objects().place(line).size(), count);
    }
}

TEST_F(CircuitDocument, ModelsAreFoundThroughSaveAsPasteAndChangesOnDisk) {
    const Sandbox sandbox;
    Document document;
    TrackFile file(document);
    file.open(sandbox.write("a/track.data", formatData(hexagonLap()) + "[objects]\nmodels/shed.obj 0 0\n"));
    const auto height = [&document] { return document.objects().copiesOf(0).at(0).box.high.y; };
    EXPECT_EQ(document.assets().warningsFor(document.layout()).at(0).place.object, 0U);

    const std::filesystem::path shed = sandbox.write("a/models/shed.obj", shedObj(7));
    document.reloadAssets();
    EXPECT_EQ(height(), 7.0F);
    EXPECT_TRUE(document.assets().warningsFor(document.layout()).empty());
    sandbox.write("a/models/shed.obj", shedObj(9));
    std::filesystem::last_write_time(shed, std::filesystem::last_write_time(shed) + std::chrono::seconds(5));
    document.reloadAssets();
    EXPECT_EQ(height(), 9.0F);
    EXPECT_FALSE(document.isModified());

    const std::filesystem::path moved = sandbox.write("b/track.data", "");
    ASSERT_TRUE(file.save(moved));
    EXPECT_EQ(readData(moved).layout.objects.at(0).model, "../a/models/shed.obj");
    file.reload();
    EXPECT_EQ(height(), 9.0F);

    document.select(Selection(objectItem(0)));
    const std::string copied = copySelected(document.state(), document.folder());
    file.open(moved);
    document.editOrThrow("Paste", [&](EditState& state) { pasteText(state, copied, document.folder()); });
    EXPECT_EQ(document.layout().objects.at(1).model, "../a/models/shed.obj");
    EXPECT_NE(document.layout().objects[1].position, document.layout().objects[0].position);
    EXPECT_THROW(document.addModel(sandbox.write("broken.glb", "no model")), Error);
}

TEST(ModelPictures, TheViewFromAboveHasTheFrontAtTheBottom) {
    Model model;
    model.addBox({-2.0F, 0.0F, -4.0F}, {2.0F, 1.0F, 4.0F}, {{1.0F, 0.0F, 0.0F}});
    model.addBox({0.0F, 0.0F, 0.0F}, {2.0F, 2.0F, 4.0F}, {{0.0F, 0.0F, 1.0F}});
    const QImage above = drawFromAbove(model, 16);
    EXPECT_EQ(above.size(), QSize(8, 16));
    EXPECT_GT(above.pixelColor(6, 12).blue(), 200);
    EXPECT_GT(above.pixelColor(2, 12).red(), 200);
    EXPECT_GT(above.pixelColor(6, 4).red(), 200);
    EXPECT_EQ(drawPortrait(model, 32).pixelColor(0, 0).alpha(), 0);
    EXPECT_EQ(drawPortrait(model, 32).pixelColor(16, 16).alpha(), 255);
}

} // namespace
} // namespace camber::editor
