#include "editor/document/autosave.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/document/relief_map.hpp"
#include "editor/document/review.hpp"
#include "editor/document/track_edits.hpp"
#include "game/files/car_file.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/elevation/placement.hpp"
#include "trackformat/files.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

class Land : public EventLoopTest {
protected:
    /// Of the land of the layout as it is now.
    [[nodiscard]] double heightAt(double x, double z) {
        EXPECT_TRUE(eventually([this] { return document.hasFullRoad(); }));
        return document.land() ? document.land()->heightAt({x, 0.0, z}).value() : throw Error(*document.landError());
    }

    [[nodiscard]] Problem problemWith(const std::string& code) {
        const auto found = [&] { return std::ranges::find(review.problems(), code, &Problem::code); };
        EXPECT_TRUE(eventually([&] { return found() != review.problems().end(); })) << code;
        return found() != review.problems().end() ? *found() : Problem();
    }

    std::filesystem::path writeTrackOnGrid() {
        sandbox.write("a/maps/slope #1.asc", slopeGrid(10));
        return sandbox.write("a/track.data", formatData(hexagonOn("maps/slope #1.asc")));
    }

    Sandbox sandbox;
    Document document;
    TrackFile file = TrackFile(document);
    Review review = Review(document);
};

TEST_F(Land, FollowsAnEditItsUndoAndItsRedoButNeverOnTheWindowsThread) {
    document.reset(hexagonOn("flat"));
    EXPECT_FALSE(document.road().track().hasGround());
    EXPECT_NEAR(heightAt(0.0, 0.0), 0.0, 0.1);
    document.edit("Hill", [](EditState& state) { addGroundPoint(state, {{0.0, 20.0, 0.0}, 70.0}); });
    EXPECT_FALSE(document.road().track().hasGround());
    EXPECT_NEAR(document.land()->heightAt({}).value(), 0.0, 0.1) << "the last land shows meanwhile";
    EXPECT_NEAR(heightAt(0.0, 0.0), 20.0, 1.5);
    document.history().undo();
    EXPECT_NEAR(heightAt(0.0, 0.0), 0.0, 0.1);
    document.history().redo();
    EXPECT_NEAR(heightAt(0.0, 0.0), 20.0, 1.5);
    EXPECT_TRUE(document.road().track() == smooth(document.layout()).track);
    document.edit("Sky", [](EditState& state) { setGround(state.layout, "sky"); });
    EXPECT_FALSE(document.land());
}

TEST_F(Land, KeepsArrivingDuringADragThatNeverPauses) {
    document.reset(hexagonOn("flat"));
    Gesture gesture(document, "Move");
    int lands = 0;
    double metres = 0.0;
    std::shared_ptr<const LandMap> last;
    ASSERT_TRUE(eventually([&] {
        gesture.update([&](EditState& state) { state.layout.corners[2].position.x += metres += 0.001; });
        lands += std::exchange(last, document.land()) != document.land() ? 1 : 0;
        return lands == 3;
    }));
    EXPECT_FALSE(document.hasFullRoad());
}

TEST_F(Land, OfAnEarlierLayoutNeverReplacesALaterOnes) {
    document.reset(hexagonOn("flat"));
    const BuiltRoad earlier = BuiltRoad::full(document.layout(), *document.elevationSource());
    const std::uint64_t revision = document.revision();
    document.edit("Hills", [](EditState& state) { state.layout.hills = 30.0; });
    buildFullRoad(document);
    document.offerFullRoad(earlier, revision);
    EXPECT_TRUE(document.hasFullRoad());
    EXPECT_NE(document.land(), earlier.land());
}

TEST_F(Land, ThatCannotBeMadeLeavesTheRoadAndGivesTheReason) {
    document.reset(layoutFrom("ground: land\nclosed: no\nlevel: 0\n0 0\n90000 0\n90000 90000\n0 90000\n0 9000\n"));
    EXPECT_THAT(problemWith("no-land").message, HasSubstr("over the limit of 300 km"));
    EXPECT_TRUE(document.road().exists());
    EXPECT_FALSE(document.land());
}

TEST_F(Land, ItsWarningsAreProblemsAndTheRobotDrivesOnIt) {
    review.setCar({defaultCar().spec});
    document.reset(layoutFrom("ground: land\nup: y\nclosed: no\nradius: 30\n-150 12 0 bridge=no\n150 12 0\n150 6 150\n"
                              "0 0 150\n0 0 -150\n"));
    EXPECT_EQ(problemWith("bridge-needed").place.corner, 0U);
    ASSERT_TRUE(eventually([this] { return review.robot().lapSeconds.has_value(); }));
    EXPECT_TRUE(document.road().track().hasGround());
}

TEST_F(Land, AMissingElevationFileLosesNoLineAndIsUsedOnceItTurnsUp) {
    const std::string text = formatData(hexagonOn("slope.asc,  unit = m"));
    file.open(sandbox.write("track.data", text));
    EXPECT_THAT(problemWith("no-land").message, testing::AllOf(HasSubstr("slope.asc"), HasSubstr("missing")));
    ASSERT_TRUE(file.save(file.path()));
    EXPECT_EQ(readFile(file.path()), text);

    sandbox.write("slope.asc", slopeGrid(10));
    review.retryLand();
    ASSERT_TRUE(eventually([this] { return review.problems().empty(); }));
    EXPECT_NEAR(heightAt(1000.0, 0.0), 30.0, 0.1);
}

TEST_F(Land, ItsFileIsStillFoundAfterSaveAsUndoAndReload) {
    file.open(writeTrackOnGrid());
    document.edit("Flat", [](EditState& state) { setGround(state.layout, "flat"); });
    std::filesystem::create_directories(sandbox.path("b/deep"));
    ASSERT_TRUE(file.save(sandbox.path("b/deep/copy.data")));
    document.history().undo();
    EXPECT_NEAR(heightAt(1000.0, 0.0), 30.0, 0.1);
    ASSERT_TRUE(file.save(file.path()));
    EXPECT_EQ(readData(file.path()).layout.ground, "../../a/maps/slope #1.asc");

    sandbox.write("b/deep/other.asc", slopeGrid(5));
    writeData(hexagonOn("other.asc"), file.path());
    file.reload();
    EXPECT_NEAR(heightAt(1000.0, 0.0), 25.0, 0.1);
    ASSERT_TRUE(file.save(file.path()));
    EXPECT_EQ(readData(file.path()).layout.ground, "other.asc");
}

TEST_F(Land, ItsFileIsFoundByRecoveredWork) {
    file.open(writeTrackOnGrid());
    ASSERT_TRUE(file.save(sandbox.path("moved.data")));
    document.edit("Rename", [](EditState& state) { state.layout.name = "Unsaved"; });
    Autosave autosave(document, file, sandbox.path("autosave").c_str());
    ASSERT_TRUE(autosave.write());
    const QDir folder(sandbox.path("autosave"));
    const UnsavedWork work = parseAutosave(readFile(folder.entryInfoList({"*.data"}).at(0).filesystemFilePath()));
    file.startFrom(work.layout, work.file, work.base);
    EXPECT_NEAR(heightAt(1000.0, 0.0), 30.0, 0.1);
}

TEST_F(Land, ItsFileIsReadAgainOnlyWhenTheRoadLeavesWhatWasRead) {
    sandbox.write("wide.asc", slopeGrid(0, 40'000));
    ElevationSource source(sandbox.path());
    EditState state = {hexagonOn("wide.asc"), Selection::ofCorners(indexRange(0, 6))};
    const std::shared_ptr<const Elevation> first = source.elevationFor(state.layout);
    moveSelected(state, {5.0, 0.0, 0.0});
    EXPECT_EQ(source.elevationFor(state.layout), first);
    moveSelected(state, {30'000.0, 0.0, 0.0});
    EXPECT_NEAR(source.elevationFor(state.layout)->heightAt({30'000.0, 0.0}), 600.0, 0.1);
    moveSelected(state, {30'000.0, 0.0, 0.0});
    EXPECT_THROW(std::ignore = source.elevationFor(state.layout), Error);
}

TEST_F(Land, AGroundThatWasOnceANoteCanBeSetAndSaved) {
    file.open(sandbox.write("old.data", "ground: muddy\n0 0\n200 0\n0 200\n"));
    document.edit("Land", [](EditState& state) { setGround(state.layout, "land"); });
    ASSERT_TRUE(file.save(file.path()));
    EXPECT_EQ(readData(file.path()).layout.ground, "land");
}

TEST_F(Land, TheSectionPassesUnderABridgeAndOverATunnel) {
    document.reset(layoutFrom("ground: land\nclosed: no\n0 0\n200 0 bridge\n400 0\n600 0 tunnel\n800 0\n1000 0\n"));
    buildFullRoad(document);
    const std::vector<double>& section = document.land()->section();
    EXPECT_NEAR(section[section.size() / 10], 0.0, 0.01);
    EXPECT_LT(section[3 * section.size() / 10], -5.0);
    EXPECT_GT(section[7 * section.size() / 10], 6.0);

    const BuiltRoad coarse(document.layout(), {.level = 2, .roadOnly = true});
    const std::vector<Structure> structures = structuresOf(document.land()->track(), coarse.track());
    ASSERT_EQ(structures.size(), 2U);
    EXPECT_EQ(structures[0].rows, (RowRange{4, 8}));
    EXPECT_EQ(structures[1].kind, StructureKind::Tunnel);
}

TEST_F(Land, ContoursLieAtRoundHeights) {
    file.open(writeTrackOnGrid());
    buildFullRoad(document);
    const ReliefColours blackOnWhite = {Qt::white, Qt::white, Qt::white, Qt::white, Qt::white, Qt::black, Qt::blue};
    const ReliefMap map = drawRelief(*document.land(), {{625.0, 0.0, 0.0}, 2.0, {200, 20}}, blackOnWhite);
    EXPECT_EQ(map.contourMetres, 1.0);
    for (int x = 1; x < 199; ++x) {
        const double metresOff = std::abs(std::remainder(10.0 + (626.0 + 2.0 * x) / 50.0, 1.0));
        EXPECT_TRUE(metresOff < 0.1 || qGray(map.image.pixel(x, 10)) > 250) << x;
    }
    for (int contour = 0; contour < 7; ++contour) {
        const int x = 11 + 25 * contour;
        EXPECT_LT(std::min(qGray(map.image.pixel(x - 1, 10)), qGray(map.image.pixel(x, 10))), 200) << x;
    }
}

TEST_F(Land, LevelAtZeroIsSeaUnlessTheRoadIsDownThere) {
    sandbox.write("zero.asc", "ncols 2\nnrows 2\nxllcenter -50\nyllcenter -50\ncellsize 100\n0 0\n0 0\n");
    for (const double height : {0.0, 3.0}) {
        document.reset(
            {.closed = false, .corners = {{{-40.0, height, 0.0}}, {{40.0, height, 0.0}}}, .ground = "zero.asc"},
            sandbox.path());
        buildFullRoad(document);
        ASSERT_TRUE(document.land());
        const ReliefMap map = drawRelief(*document.land(), {{1500.0, 0.0, 0.0}, 1.0, {9, 9}}, {.sea = Qt::blue});
        EXPECT_EQ(map.image.pixelColor(4, 4) == Qt::blue, height > 0.0);
    }
}

/// A hill on the corner at the east end, on a track with a place on the Earth.
EditState placedTrack(const std::string& ground) {
    EditState state = {hexagonOn(ground)};
    state.layout.location = {43.7, 7.4};
    state.layout.groundPoints = {{state.layout.corners[2].position, 50.0}};
    return state;
}

TEST(WholeTrack, TurningMirroringAndScalingTakeGroundPointsAlongAndLeaveTheMap) {
    for (const Edit& edit : std::vector<Edit>{mirrorTrack, [](EditState& state) { rotateTrack(state, 70.0); },
                                              [](EditState& state) { scaleTrack(state, 2500.0); }}) {
        for (const auto& [before, after] : {std::pair("flat", "flat"), std::pair("N43E007.hgt", "land")}) {
            EditState state = placedTrack(before);
            edit(state);
            EXPECT_NE(state.layout.corners[2].position, hexagonLap().corners[2].position);
            EXPECT_EQ(state.layout.groundPoints[0].position, state.layout.corners[2].position);
            EXPECT_FALSE(state.layout.location);
            EXPECT_EQ(state.layout.ground, after);
        }
    }
    EditState state = placedTrack("N43E007.hgt");
    rotateTrack(state, 360.0);
    reverseTrack(state);
    EXPECT_TRUE(state.layout.location);
}

TEST(WholeTrack, AMoveKeepsItsPlaceOnTheEarthUnlessItIsAcrossAnElevationFile) {
    const auto placeOfCorner = [](const Layout& layout) {
        return locationOf({layout.corners[2].position.x, layout.corners[2].position.z}, layout.location.value());
    };
    EditState state = placedTrack("land");
    const Location before = placeOfCorner(state.layout);
    state.selection = Selection::ofCorners(indexRange(0, 6));
    moveSelected(state, {700.0, 5.0, -400.0});
    EXPECT_EQ(state.layout.groundPoints[0].position, state.layout.corners[2].position);
    EXPECT_NEAR(placeOfCorner(state.layout).latitude, before.latitude, 2e-6); // 0.2 m
    EXPECT_NEAR(placeOfCorner(state.layout).longitude, before.longitude, 2e-6);

    state.layout = placedTrack("N43E007.hgt").layout;
    moveSelected(state, {700.0, 5.0, -400.0});
    EXPECT_EQ(state.layout.location, placedTrack("land").layout.location);
    EXPECT_EQ(state.layout.groundPoints[0].position, glm::dvec3(890.0, 0.0, -400.0));
}

TEST(GroundPoints, DeletingThemKeepsTheirComments) {
    EditState state = {layoutFrom("0 0 0\n200 0 0\n0 0 200\n# hills\n[ground]\n# north\n9 9 9\n# south\n8 8 8\n")};
    for (int round = 0; round < 2; ++round) {
        state.selection = Selection(groundPointItem(0));
        deleteSelected(state);
        EXPECT_THAT(formatData(state.layout), testing::ContainsRegex("# hills.*# north.*# south"));
        EXPECT_EQ(parseData(formatData(state.layout)).layout, state.layout);
    }
    EXPECT_TRUE(state.layout.groundPoints.empty());
    EXPECT_EQ(state.layout.corners.size(), 3U);
}

} // namespace
} // namespace camber::editor
