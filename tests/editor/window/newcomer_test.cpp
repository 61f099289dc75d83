#include "editor/document/branch_edits.hpp"
#include "editor/document/roadside.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/handles.hpp"
#include "game/view/play/game.hpp"
#include "game/view/track_view.hpp"
#include "tests/editor/window/editor_window.hpp"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace camber::editor {
namespace {

class Newcomer : public EditorWindow {
protected:
    Newcomer() { showsScene = true; }

    [[nodiscard]] TrackView& scene() const { return *window().workspace().scene().view(); }

    [[nodiscard]] std::optional<DrivenPoint> lastDrivenPoint() const {
        const DriveRecord record = scene().record();
        return record.lines.empty() || record.lines.back().empty() ? std::nullopt
                                                                   : std::optional(record.lines.back().back());
    }

    void driveAway() {
        QTest::keyPress(window().windowHandle(), Qt::Key_Up);
        EXPECT_TRUE(eventually([this] { return lastDrivenPoint() && lastDrivenPoint()->speed > 3.0; }));
        QTest::keyRelease(window().windowHandle(), Qt::Key_Up);
    }
};

TEST_F(Newcomer, SketchesShapesDrivesSavesAndExportsATrack) {
    launch();
    for (const QPoint& pixel : {QPoint(90, 110), {320, 80}, {440, 200}, {380, 380}, {120, 350}, {92, 107}}) {
        click(plan(), pixel);
    }
    ASSERT_EQ(layout().corners.size(), 5U);
    ASSERT_TRUE(layout().closed);

    ProfileView& profile = window().workspace().profile();
    const QPoint foot = profile.pixelOfCorner(3).toPoint();
    drag(profile, {foot, foot - QPoint(0, 15), foot - QPoint(2, 40)});
    ASSERT_GT(layout().corners[3].position.y, 3.0);
    const Layout hilly = layout();

    click(plan(), cornerPixel(2));
    const Handle bank = handlesOf({document(), plan().camera()}).at(2);
    drag(plan(), {bank.pixel.toPoint(), (bank.pixel + 10.0 * bank.outward).toPoint(),
                  (bank.pixel + 25.0 * bank.outward).toPoint()});
    const std::size_t banked = document().selection().corners().at(0);
    EXPECT_EQ(layout().corners[banked].position, hilly.corners[2].position);
    EXPECT_NEAR(layout().corners[banked].bank, 10.0, 1.0) << "a right-hand bend should have its left edge raised";

    const PlanCamera camera = plan().camera();
    startDrive();
    ASSERT_TRUE(scene().isDriving());
    EXPECT_FALSE(plan().isVisible());
    driveAway();
    EXPECT_NEAR(lastDrivenPoint()->distance, document().road().distanceOf(banked), 60.0);
    press("Esc");
    ASSERT_FALSE(scene().isDriving());
    EXPECT_TRUE(eventually([&] { return plan().isVisible() && plan().camera() == camera; }));
    EXPECT_EQ(document().selection(), Selection::ofCorners({banked}));
    EXPECT_FALSE(plan().drive().lines.empty());

    press("Ctrl+Z");
    EXPECT_EQ(layout(), hilly);
    onFileDialog(sandbox.path("first"));
    press("Ctrl+S");
    EXPECT_FALSE(window().isWindowModified());

    press("Ctrl+N");
    ASSERT_TRUE(layout().corners.empty());
    onFileDialog(sandbox.path("first.data"));
    press("Ctrl+O");
    EXPECT_EQ(layout().corners, hilly.corners);
    const QToolButton& robot = named<QToolButton>("robot");
    EXPECT_TRUE(eventually([&] { return robot.text().startsWith("Robot's time 0:"); })) << robot.text().toStdString();

    onFileDialog(sandbox.path("first.trk"));
    exportWith("Ctrl+E");
    ASSERT_EQ(sandbox.run("smoother", {"first.data", "reference.trk"}).status, 0);
    EXPECT_TRUE(sandbox.read("first.trk") == sandbox.read("reference.trk"));
}

TEST_F(Newcomer, KeysOfATwoPlayerDriveEditNothing) {
    launchWith(hexagonLap());
    press("Ctrl+A");
    QTest::keyClick(&named<QComboBox>("Players"), Qt::Key_Down);
    startDrive();
    ASSERT_TRUE(scene().isDriving());
    for (const char* key : {"D", "Backspace", "Left", "PgUp"}) {
        press(key);
    }
    press("Esc");
    EXPECT_EQ(plan().tool(), ToolKind::Select);
    EXPECT_FALSE(document().isModified());
}

TEST_F(Newcomer, EscOrAnEditCallsOffADriveThatIsBeingPrepared) {
    showsScene = false;
    launchWith(hexagonLap());
    TestDrive& drive = named<TestDrive>();
    const std::vector<std::function<void()>> ways = {[this] { QTest::keyClick(&plan(), Qt::Key_Escape); },
                                                     [this] { document().history().undo(); }};
    for (const std::function<void()>& callOff : ways) {
        document().edit("Land", [](EditState& state) { state.layout.ground = "flat"; });
        drive.start();
        EXPECT_TRUE(drive.isPreparing());
        EXPECT_FALSE(document().hasFullRoad()) << "the window's thread must not make the land";
        callOff();
        EXPECT_FALSE(drive.isPreparing());
        ASSERT_TRUE(
            eventually([this] { return !window().review().robot().rowSpeeds.empty() && document().hasFullRoad(); }));
        EXPECT_FALSE(drive.isDriving());
        document().reset(hexagonLap());
    }
}

TEST_F(Newcomer, StartsARaceWithOneClick) {
    showsScene = false;
    launchWith(hexagonLap());
    choose("Race");
    ASSERT_TRUE(eventually([this] { return scene().isDriving(); }));
    EXPECT_EQ(scene().game()->session().cars().size(), 8U);
    choose("Back to Editing (Esc)");
    startDrive();
    EXPECT_EQ(scene().game()->session().cars().size(), 1U) << "Drive should still mean alone";
}

TEST_F(Newcomer, KeepsTheWholeTrackInViewWhenAPanelTakesRoomFromThePlan) {
    launchWith(hexagonLap());
    plan().zoomBy(1.01);
    plan().resize(plan().width() / 3, plan().height());
    for (std::size_t corner = 0; corner < layout().corners.size(); ++corner) {
        EXPECT_TRUE(plan().rect().contains(cornerPixel(corner))) << corner;
    }
}

TEST_F(Newcomer, RacesAFieldOfRobotsFromTheGrid) {
    showsScene = false;
    launchWith(hexagonLap());
    pick("Players", "Race robots");
    document().select(Selection::ofCorners({3}));
    startDrive();
    ASSERT_TRUE(scene().isDriving());
    const Session& session = scene().game()->session();
    EXPECT_EQ(std::tuple(session.cars().size(), session.humanCount()), std::tuple(8U, 1U));
    EXPECT_EQ(session.race().settings().mode, RaceMode::Laps);
    EXPECT_FALSE(session.race().settings().startAt);
    window().close();
    launch();
    EXPECT_EQ(named<QComboBox>("Players").currentText(), "Race robots");
}

TEST_F(Newcomer, NoCommandHarmsATrackWithTooFewOrDoubledCorners) {
    showsScene = false;
    launch();
    for (const char* text : {"0\n", "0 0\n", "0 0\n90 0\n", "0 0\n0 0\n", "closed: no\n0 0\n90 0\n90 0\n"}) {
        SCOPED_TRACE(text);
        const Layout small = layoutFrom(text);
        document().reset(small);
        for (const char* command :
             {"Drive", "Reverse", "Mirror", "Start Here", "Bank It Steeply, with a Wall", "Insert Loop", "Delete"}) {
            press("Ctrl+A");
            if (!small.corners.empty() || command == std::string("Drive")) {
                choose(command);
                ASSERT_TRUE(eventually([this] { return !named<TestDrive>().isPreparing(); }));
            }
            press("Esc");
            press("F");
            click(window().workspace().profile(), {100, 50});
            document().history().setIndex(0);
            EXPECT_EQ(layout(), small);
        }
        window().repaint();
    }
}

TEST_F(Newcomer, IsToldWhatToDoBesideThePlanAndWhatTheEmptyViewIsFor) {
    launch();
    const QLabel& hint = named<QLabel>("hint");
    EXPECT_TRUE(named<QLabel>("no road").isVisible());
    EXPECT_THAT(hint.text().toStdString(), HasSubstr("first corner"));
    EXPECT_LE(hint.mapToGlobal(hint.rect().bottomLeft()).y(), plan().mapToGlobal(QPoint()).y());
    click(plan(), {100, 100});
    click(plan(), {300, 100});
    EXPECT_THAT(hint.text().toStdString(), HasSubstr("next corner"));
    EXPECT_FALSE(named<QLabel>("no road").isVisible());

    press("O");
    EXPECT_TRUE(named<QDockWidget>("objects").isVisible());
    press("Esc");
    EXPECT_FALSE(named<QDockWidget>("objects").isVisible());
}

TEST_F(Newcomer, SeesWhatTheRunoffIsMadeOfAndLaysAGravelTrapAtABend) {
    showsScene = false;
    launchWith(layoutFrom("ground: flat\ntheme: bare\nrunoff: 8\nclosed: no\n0 0\n200 0 radius=30\n200 200\n"));
    click(plan(), cornerPixel(1));
    const QComboBox& outside = named<QComboBox>("right.Made of");
    EXPECT_TRUE(eventually([&] { return outside.currentText() == "Auto: grass"; }));
    std::string notice;
    const QObject listener;
    QObject::connect(&document(), &Document::notice, &listener,
                     [&notice](const QString& text) { notice = text.toStdString(); });
    choose("Gravel Trap Outside the Bend");
    EXPECT_EQ(outside.currentText(), "Gravel");
    EXPECT_THAT(notice, testing::AllOf(HasSubstr("is now gravel"), HasSubstr("2 new corners")));

    const QImage shown = settledPlan();
    const BuiltRoad& road = document().road();
    const QPoint trap = planPixel(sideSliceAt(road.track(), road.distanceOf(2) - 25.0, kRightSide).pointAt(-7.0));
    EXPECT_THAT((std::array{shown.pixelColor(trap), shown.pixelColor(trap + QPoint(1, 0))}),
                testing::Contains(theme().gravel));

    choose("Gravel Trap Outside the Bend");
    EXPECT_THAT(notice, testing::AllOf(HasSubstr("had gravel already"), testing::Not(HasSubstr("new corner"))));
}

TEST_F(Newcomer, SeesTheWholeLapOnceItIsClosed) {
    showsScene = false;
    launch();
    const QRect edge = plan().rect().adjusted(6, 6, -6, -6);
    for (const QPoint& pixel :
         {edge.topLeft(), edge.topRight(), edge.bottomRight(), edge.bottomLeft(), edge.topLeft()}) {
        click(plan(), pixel);
    }
    ASSERT_TRUE(layout().closed);
    EXPECT_TRUE(plan().camera().shows(document().road().bounds()));
}

TEST_F(Newcomer, StillSeesTheRunoffsWhenAPanelOpens) {
    showsScene = false;
    launchWith(layoutFrom("ground: flat\ntheme: bare\nradius: 40\n0 0\n900 0\n900 100\n0 100\n"));
    plan().zoomBy(0.9);
    const Bounds lap = document().road().bounds();
    plan().resize(planPixel(lap.high).x() - planPixel(lap.low).x() + 6, plan().height());
    EXPECT_TRUE(plan().camera().shows({lap.low - 20.0, lap.high + 20.0}));
}

TEST_F(Newcomer, AddsAPitLaneInsideTheLapFromTheMenu) {
    showsScene = false;
    launchWith(layoutFrom("radius: 60\n0 0\n900 0\n900 300\n0 300\n"));
    choose("Add Pit Lane");
    EXPECT_EQ(layout().pit, PitSide::Left) << "east and then north is a left turn";
    press("Ctrl+Z");
    choose("Reverse");
    choose("Add Pit Lane");
    EXPECT_EQ(layout().pit, PitSide::Right);

    EditState state = document().state();
    EXPECT_THROW(addPitLane(state), Error);
}

TEST_F(Newcomer, IsShownANewPitLane) {
    showsScene = false;
    launchWith(layoutFrom("radius: 60\n0 0\n900 0\n900 300\n0 300\n"));
    plan().lookAt(layout().corners[2].position);
    pick("race.Pit lane", "Right");
    ASSERT_TRUE(eventually([this] { return document().hasFullRoad(); }));
    EXPECT_TRUE(plan().camera().shows(document().road().roadAt(1).bounds()));
}

} // namespace
} // namespace camber::editor
