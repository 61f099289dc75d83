#include "editor/document/roads.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/tools/runoff_handles.hpp"
#include "editor/tools/timing_handles.hpp"
#include "editor/views/object_palette.hpp"
#include "editor/views/problem_list.hpp"
#include "game/view/track_view.hpp"
#include "tests/editor/window/editor_window.hpp"
#include "trackformat/files.hpp"

#include <QAbstractButton>
#include <QComboBox>

#include <numbers>

namespace camber::editor {
namespace {

class Circuit : public EditorWindow {
protected:
    void settle() {
        ASSERT_TRUE(eventually([this] { return document().hasFullRoad(); }));
    }

    [[nodiscard]] const Track& built() const { return document().dressedRoad().track(); }
    [[nodiscard]] QPoint roadPixel(double distance) const {
        return planPixel(document().road().pointAt(distance).position);
    }
    [[nodiscard]] const ObjectLine& lastLine() const { return layout().objects.at(layout().objects.size() - 1); }

    /// Drags a handle of the selected object by so many metres.
    void dragHandleBy(QWidget& view, const Sight& sight, ObjectHandleKind kind,
                      const std::function<glm::dvec3(const glm::dvec3& arm)>& offset) {
        const ObjectHandle handle = objectHandlesOf(document(), sight).at(static_cast<std::size_t>(kind));
        drag(view, {sight.pixelOf(handle.place).value().toPoint(),
                    sight.pixelOf(handle.place + offset(handle.place - handle.root)).value().toPoint()});
    }
};

TEST_F(Circuit, SidesAndTimingLinesAreSetOnThePlanAndInTheInspector) {
    launchWith(
        layoutFrom("ground: flat\ntheme: bare\nrunoff: 14\n-100 90\n100 90\n190 0\n100 -90\n-100 -90\n-190 0\n"));
    settle();
    const SideSlice inside = sideSliceAt(built(), 130.0, kRightSide);
    drag(plan(), {planPixel(inside.pointAt(0.0)), planPixel(inside.pointAt(8.0)), planPixel(inside.pointAt(16.0))});
    EXPECT_NEAR(layout().corners[0].sides[kRightSide].runoff.value().metres.value(), 30.0, 1.0);
    EXPECT_EQ(layout().corners[0].sides[kLeftSide], Roadside());
    EXPECT_EQ(document().history().count(), 1);

    click(plan(), roadPixel(document().road().distanceOf(2) + 60.0), Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), Selection::ofCorners({0, 1, 2}));
    pick("right.Made of", "Sand");
    pick("left.Barrier", "Tyre wall");
    pick("land.Theme", "Desert");
    EXPECT_THAT(formatData(layout()),
                testing::AllOf(HasSubstr("verge-right=sand barrier-left=tyres"), HasSubstr("desert")));
    const QImage shown = settledPlan();
    EXPECT_NE(shown.pixel(planPixel(inside.pointAt(10.0))), shown.pixel(planPixel(inside.pointAt(24.0))));
    pick("left.Barrier", "Automatic");
    EXPECT_EQ(layout().corners[1].sides[kLeftSide], Roadside());

    press("Esc");
    const auto dragLine = [this](std::size_t line, double distance) {
        const QPoint tag = timingTagOf(plan().toolContext(), line).center().toPoint();
        drag(plan(), {tag, tag + roadPixel(distance) - roadPixel(timingLinesOf(document().road().track()).at(line))});
    };
    dragLine(0, 160.0);
    EXPECT_NEAR(layout().start.value(), 160.0, 2.0);
    dragLine(1, 420.0);
    EXPECT_NEAR(layout().sectors.value().at(0), 420.0, 2.0);
    press("Delete");
    EXPECT_EQ(layout().sectors.value().size(), 1U);
    choose("Add Sector Line");
    enter("line.Along", "300");
    EXPECT_EQ(layout().sectors.value().at(0), 300.0);
}

TEST_F(Circuit, ThreeClicksMakeABranchThatIsEditedAsAnyRoad) {
    launchWith(hexagonLap());
    press("B");
    for (const QPoint& pixel : {roadPixel(150.0), planPixel({110.0, 0.0, 0.0}), roadPixel(520.0)}) {
        click(plan(), pixel);
    }
    ASSERT_EQ(document().road().roads().size(), 2U);
    EXPECT_EQ(plan().tool(), ToolKind::Select);
    enter("branch.Name", "Back way");
    enter("branch.Width", "8");
    pick("branch.Kind", "Pit lane");
    enter("branch.Speed limit", "60");
    const QPoint middle = planPixel(cornersOf(layout(), 1).at(1).position);
    click(plan(), middle);
    drag(plan(), {middle, planPixel({90.0, 0.0, 0.0})});
    ProfileView& profile = window().workspace().profile();
    ASSERT_EQ(profile.shownRoad(), 1U);
    drag(profile, {profile.pixelOfCorner(1).toPoint(),
                   profile.pixelOf(document().road().roadAt(1).distanceOf(1), 3.0).toPoint()});
    press("Ctrl+S");
    const Layout saved = readData(sandbox.path("track.data")).layout;
    const BranchLayout& branch = saved.branches.at(0);
    EXPECT_EQ(std::tuple(branch.name, branch.kind, branch.width, branch.speedLimit),
              std::tuple("Back way", BranchKind::Pit, 8.0, 60.0));
    EXPECT_LT(glm::distance(branch.corners.at(1).position, glm::dvec3(90.0, 3.0, 0.0)), 1.5);
    EXPECT_EQ(saved.corners, hexagonLap().corners);

    document().edit("Stray", [](EditState& state) { cornersOf(state.layout, 1).back().position.z += 300.0; });
    document().select({});
    ASSERT_TRUE(eventually([this] { return named<ProblemList>().item(0)->text().contains("from the lap"); }));
    ProblemList& list = named<ProblemList>();
    click(*list.viewport(), list.visualItemRect(list.item(0)).topLeft() + QPoint(30, 8));
    EXPECT_EQ(document().selection(), Selection(cornerItem(2, 1)));
    choose("Delete Branch");
    EXPECT_EQ(layout(), hexagonLap());
}

TEST_F(Circuit, ThePalettePlacesAndHandlesChangeObjectsOnThePlan) {
    launchWith(layoutFrom("ground: flat\ntheme: bare\nrunoff: 8\n-100 90\n100 90\n190 0\n100 -90\n-100 -90\n-190 0\n"));
    settle();
    press("O");
    ObjectPalette& models = named<ObjectPalette>();
    ASSERT_TRUE(eventually([&] {
        return models.isVisible() && models.geometry().width() > 100 && plan().mapTo(&window(), QPoint()).x() > 100;
    }));
    models.scrollToItem(models.itemOf("lamp"));
    click(*models.viewport(), models.visualItemRect(models.itemOf("lamp")).center());
    drag(plan(), {planPixel(sideSliceAt(built(), 40.0, kRightSide).pointAt(5.0)),
                  planPixel(sideSliceAt(built(), 170.0, kRightSide).pointAt(5.0))});
    EXPECT_EQ(lastLine().model, "lamp");
    EXPECT_GE(document().objects().copiesOf(0).size(), 5U);

    drop(sandbox.write("models/shed.obj", shedObj(6)));
    ASSERT_TRUE(eventually([&] { return models.itemOf("models/shed.obj") != nullptr; }));
    click(plan(), planPixel({}));
    EXPECT_EQ(lastLine().model, "models/shed.obj");
    drag(plan(), {planPixel({}), planPixel({-30.0, 0.0, 10.0})});
    EXPECT_LT(glm::distance(lastLine().position, glm::dvec3(-30.0, 0.0, 10.0)), 2.0);
    enter("object.Turn", "10");
    const Sight sight = plan().toolContext().sight();
    dragHandleBy(plan(), sight, ObjectHandleKind::Turn, [](const glm::dvec3& arm) { return rightOf(arm) - arm; });
    EXPECT_NEAR(lastLine().heading, 100.0, 4.0);
    dragHandleBy(plan(), sight, ObjectHandleKind::Size, [](const glm::dvec3& arm) { return arm; });
    EXPECT_NEAR(lastLine().scale, 2.0, 0.1);
    enter("object.Copies", "3");
    EXPECT_EQ(document().objects().copiesOf(1).size(), 3U);
    press("Delete");
    EXPECT_EQ(lastLine().model, "lamp");

    QImage stripes(8, 8, QImage::Format_RGB32);
    stripes.fill(Qt::blue);
    ASSERT_TRUE(stripes.save(sandbox.path("blue.png").c_str()));
    onFileDialog(sandbox.path("blue.png"));
    pick("textures.Picture", "Choose");
    press("Ctrl+S");
    onFileDialog(sandbox.path("ours.trk"));
    exportWith("Ctrl+E");
    EXPECT_THAT(readFile(sandbox.path("track.data")), HasSubstr("texture-asphalt: blue.png"));
    ASSERT_EQ(sandbox.run("smoother", {"track.data", "theirs.trk"}).status, 0);
    EXPECT_TRUE(readFile(sandbox.path("ours.trk")) == readFile(sandbox.path("theirs.trk")));
}

TEST_F(Circuit, ObjectsArePlacedMovedAndRepeatedIn3D) {
    showsScene = true;
    launchWith(
        layoutFrom("ground: flat\ntheme: bare\nscenery: none\n-100 90\n100 90\n190 0\n100 -90\n-100 -90\n-190 0\n"));
    settle();
    window().workspace().placeModel("chalet");
    SceneView& scene = window().workspace().scene();
    TrackView& view = *scene.view();
    ASSERT_TRUE(eventually([this] { return plan().mapTo(&window(), QPoint()).x() > 100; }));
    scene.syncWithDocument();
    view.lookAt({}, 220.0);
    const double height = document().land()->heightAt({}).value();
    const auto pixelAt = [&](double east) { return view.project({east, height, 0.0}).value().toPoint(); };
    click(view, pixelAt(0.0));
    EXPECT_LT(glm::length(lastLine().position), 4.0);
    drag(view, {pixelAt(0.0), pixelAt(10.0), pixelAt(20.0)});
    EXPECT_LT(glm::distance(lastLine().position, glm::dvec3(20.0, 0.0, 0.0)), 5.0);
    dragHandleBy(view, scene.pointer()->sight(), ObjectHandleKind::Size,
                 [](const glm::dvec3& arm) { return -0.5 * arm; });
    EXPECT_NEAR(lastLine().scale, 0.5, 0.15);
    dragHandleBy(view, scene.pointer()->sight(), ObjectHandleKind::Repeat,
                 [](const glm::dvec3& arm) { return -70.0 * headingOf(arm); });
    EXPECT_GT(document().objects().copiesOf(0).size(), 1U);
    EXPECT_EQ(document().history().count(), 4);
    press("Delete");
    EXPECT_TRUE(layout().objects.empty());
}

TEST_F(Circuit, TheImportDialogOffersToBridgeALevelCrossing) {
    std::string eight = "x,y\n";
    for (int step = 0; step <= 120; ++step) {
        const double angle = step * std::numbers::pi / 60.0;
        eight += QString("%1,%2\n").arg(400.0 * std::cos(angle)).arg(200.0 * std::sin(2.0 * angle)).toStdString();
    }
    launch();
    onDialog([](QWidget& dialog) {
        QAbstractButton& raise = *dialog.findChild<QAbstractButton*>("raise");
        awaitImport(dialog);
        EXPECT_TRUE(raise.isVisible());
        raise.click();
        awaitImport(dialog).click();
    });
    drop(sandbox.write("eight.csv", eight));
    ASSERT_TRUE(eventually([this] { return document().road().exists(); }));
    EXPECT_GT(document().road().smoothed().climb, 5.0);
}

} // namespace
} // namespace camber::editor
