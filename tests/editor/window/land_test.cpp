#include "editor/tools/ground_handles.hpp"
#include "game/view/play/game.hpp"
#include "game/view/track_view.hpp"
#include "tests/editor/window/editor_window.hpp"
#include "trackformat/files.hpp"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>

namespace camber::editor {
namespace {

class OnLand : public EditorWindow {
protected:
    [[nodiscard]] double heightAt(const glm::dvec3& place) {
        EXPECT_TRUE(eventually([this] { return document().hasFullRoad(); }));
        return document().land() ? document().land()->heightAt(place).value() : throw Error("there is no land");
    }

    void onLocationQuestion(const std::string& expected, const QString& answer) {
        onDialog([expected, answer](QWidget& dialog) {
            QInputDialog& question = dynamic_cast<QInputDialog&>(dialog);
            EXPECT_THAT(question.labelText().toStdString(), HasSubstr(expected));
            question.setTextValue(answer);
            question.accept();
        });
    }

    [[nodiscard]] const GroundPoint& point() const { return layout().groundPoints.at(0); }
};

TEST_F(OnLand, ANewTrackStartsThereAndAnOpenedOneKeepsItsSky) {
    launchWith(hexagonLap());
    EXPECT_EQ(named<QComboBox>("land.Ground").currentText(), "None: in the sky");
    EXPECT_FALSE(named<QWidget>("land.Hills").isEnabled());
    press("Ctrl+N");
    EXPECT_EQ(named<QComboBox>("land.Ground").currentText(), "Rolling land");
    EXPECT_FALSE(document().isModified());
    click(plan(), {100, 100});
    click(plan(), {300, 100});
    EXPECT_TRUE(eventually([this] { return document().land() != nullptr; }));
}

TEST_F(OnLand, TheInspectorSetsTheGroundAndForcesStructures) {
    launchWith(hexagonLap());
    pick("land.Ground", "Rolling");
    EXPECT_EQ(named<QDoubleSpinBox>("land.Hills").value(), kDefaultHillsMetres);
    enter("land.Hills", "35");
    enter("land.Variation", "7");
    enter("land.Location", "somewhere");
    EXPECT_FALSE(layout().location);
    enter("land.Location", "43,5 N 7,25 E");
    click(plan(), cornerPixel(0));
    pick("span.Tunnel", "Yes");
    pick("span.Bridge", "No");
    EXPECT_THAT(formatData(layout()),
                testing::AllOf(HasSubstr("ground: land\nlocation: 43.5 7.25\nhills: 35\nseed: 7\n"),
                               HasSubstr("bridge=no tunnel")));
    EXPECT_GT(heightAt({0.0, 0.0, layout().corners[0].position.z - 10.0}), 6.0);
    pick("span.Tunnel", "Automatic");
    EXPECT_FALSE(layout().corners[0].tunnel);
}

TEST_F(OnLand, ScrollingTheInspectorChangesNoChoice) {
    launchWith(hexagonLap());
    for (QComboBox* field : {&named<QComboBox>("land.Ground"), &named<QComboBox>("track.Walls")}) {
        QWheelEvent wheel({5, 5}, field->mapToGlobal(QPoint(5, 5)), {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(field, &wheel);
    }
    EXPECT_FALSE(document().isModified());
}

TEST_F(OnLand, TheToolPlacesSetsMovesAndDeletesAHill) {
    launchWith(hexagonOn("flat"));
    const QImage plain = settledPlan();
    EXPECT_EQ(plan().relief().contourMetres(), 0.0);
    press("L");
    click(plan(), planPixel({}));
    ASSERT_EQ(document().selection(), Selection(groundPointItem(0)));
    EXPECT_GT(point().position.y, 5.0);
    EXPECT_NEAR(heightAt(point().position), point().position.y, 0.5);
    const QPoint flank = planPixel({0.0, 0.0, point().radius / 2.0});
    EXPECT_NE(settledPlan().pixel(flank), plain.pixel(flank));
    EXPECT_GT(plan().relief().contourMetres(), 0.0);

    const GroundPoint placed = point();
    const QPoint height = heightHandleOf(plan().camera(), point()).toPoint();
    drag(plan(), {height, height + QPoint(0, 100)});
    EXPECT_NEAR(heightAt(point().position), -placed.position.y, 0.5);
    const QPoint radius = radiusHandleOf(plan().camera(), point()).toPoint();
    drag(plan(), {radius, radius + QPoint(20, 0)});
    EXPECT_NEAR(point().radius, placed.radius + 20.0 / plan().camera().scale, 1.0);
    drag(plan(), {planPixel(point().position), planPixel({60.0, 0.0, 0.0})});
    EXPECT_NEAR(point().position.x, 60.0, 1.5);
    enter("point.Height", "12");
    press("PgUp");
    EXPECT_EQ(point().position.y, 13.0);

    press("S");
    press("Esc");
    drag(plan(), {planPixel({30.0, 0.0, -30.0}), planPixel({90.0, 0.0, 30.0})});
    press("Delete");
    EXPECT_EQ(layout(), hexagonOn("flat"));
    ASSERT_EQ(document().history().count(), 7);
    document().history().setIndex(1);
    EXPECT_EQ(point(), placed);
}

TEST_F(OnLand, TheToolBringsATrackDownFromTheSkyAndDigsWithOneDrag) {
    launchWith(hexagonLap());
    press("L");
    click(plan(), planPixel({}));
    const double before = heightAt({});
    drag(plan(), {planPixel({}), planPixel({}) + QPoint(0, 20), planPixel({}) + QPoint(0, 60)});
    EXPECT_EQ(layout().groundPoints.size(), 1U);
    EXPECT_LT(heightAt({}), before - 10.0);
    EXPECT_EQ(document().history().count(), 2);
}

TEST_F(OnLand, ThePlanAndTheProfileMarkBridgesAndTunnels) {
    launchWith(layoutFrom("ground: land\nclosed: no\n0 0\n100 0 bridge\n250 0\n350 0 tunnel\n500 0\n600 0\n"));
    const QImage shown = settledPlan();
    EXPECT_EQ(shown.pixelColor(planPixel({300.0, 0.0, 3.0})), theme().asphalt);
    EXPECT_NE(shown.pixelColor(planPixel({425.0, 0.0, 3.0})), theme().asphalt);
    EXPECT_EQ(shown.pixelColor(planPixel({175.0, 0.0, 6.0}) + QPoint(0, 1)), theme().ink);
    EXPECT_NE(shown.pixelColor(planPixel({300.0, 0.0, 6.0}) + QPoint(0, 1)), theme().ink);

    ProfileView& profile = window().workspace().profile();
    const QImage section = profile.grab().toImage();
    const auto airIn = [&](double distance, double height) {
        const QRect patch(profile.pixelOf(distance, height).toPoint() - QPoint(5, 1), QSize(10, 3));
        int pixels = 0;
        for (int index = 0; index < 30; ++index) {
            pixels += section.pixelColor(patch.topLeft() + QPoint(index % 10, index / 10)) == theme().paper ? 1 : 0;
        }
        return pixels;
    };
    EXPECT_GT(airIn(175.0, -4.0), 10) << "under the bridge";
    EXPECT_EQ(airIn(300.0, -4.0), 0) << "under plain road";
    EXPECT_GT(airIn(425.0, 3.2), 10) << "in the tunnel";
    EXPECT_EQ(airIn(425.0, 9.0), 0) << "over the tunnel";
}

TEST_F(OnLand, ADriveUsesTheLandThatIsBuiltAndBuildsWhatIsNot) {
    showsScene = true;
    launchWith(hexagonOn("flat"));
    std::ignore = heightAt({});
    const std::shared_ptr<const LandMap> built = document().land();
    const TrackView& view = *window().workspace().scene().view();
    startDrive();
    EXPECT_TRUE(view.isDriving());
    EXPECT_EQ(document().land(), built);
    press("Esc");

    // A drive that was made ahead is of no use once the track has changed.
    QTest::qWait(700);
    document().edit("Hill", [](EditState& state) { state.layout.groundPoints = {{{0.0, 20.0, 0.0}, 70.0}}; });
    startDrive();
    EXPECT_TRUE(view.isDriving());
    EXPECT_GT(document().land()->heightAt({}).value(), 15.0);
    EXPECT_EQ(view.game()->track(), document().land()->sharedTrack());
}

TEST_F(OnLand, ADroppedGridIsUsedDrapedOnSavedAndExported) {
    launch();
    document().reset(hexagonOn("land"));
    onMessage("Drape the road on it?", QMessageBox::Yes);
    drop(sandbox.write("maps/slope.asc", slopeGrid(300)));
    ASSERT_TRUE(eventually([this] { return document().history().count() == 2; }));
    EXPECT_EQ(named<QComboBox>("land.Ground").currentText(), "slope.asc");
    for (const Corner& corner : layout().corners) {
        EXPECT_NEAR(corner.position.y, 300.0 + corner.position.x / 50.0, 1.0);
    }
    onFileDialog(sandbox.path("draped.data"));
    press("Ctrl+S");
    EXPECT_EQ(readData(sandbox.path("draped.data")).layout.ground, "maps/slope.asc");
    onFileDialog(sandbox.path("ours.trk"));
    exportWith("Ctrl+E");
    ASSERT_EQ(sandbox.run("smoother", {"draped.data", "theirs.trk"}).status, 0);
    EXPECT_TRUE(readFile(sandbox.path("ours.trk")) == readFile(sandbox.path("theirs.trk")));

    QString notice;
    QObject::connect(&document(), &Document::notice, [&](const QString& text) { notice = text; });
    choose("Mirror");
    EXPECT_THAT(notice.toStdString(), HasSubstr("no longer fits its elevation file"));
    press("Ctrl+Z");
    EXPECT_NEAR(heightAt({1000.0, 0.0, 0.0}), 320.0, 0.1);
}

TEST_F(OnLand, AMapAsksForALocationUntilOneFits) {
    launchWith(hexagonLap());
    onFileDialog(
        sandbox.write("map.asc", "ncols 3\nnrows 3\nxllcenter 7\nyllcenter 43\ncellsize 0.01\n4 4 4\n4 4 4\n4 4 4\n"));
    onLocationQuestion("no place on the Earth", "here");
    onLocationQuestion("is not a latitude", "7.01 43.01");
    onLocationQuestion("does not cover", "43.01, 7.01");
    onMessage("Drape", QMessageBox::No);
    pick("land.Ground", "Elevation file");
    EXPECT_EQ(layout().location, (Location{43.01, 7.01}));
    EXPECT_EQ(layout().corners, hexagonLap().corners);
    EXPECT_NEAR(heightAt({4000.0, 0.0, 0.0}), 4.0, 0.1);
    press("Ctrl+Z");
    EXPECT_EQ(layout(), hexagonLap());
}

TEST_F(OnLand, AMapInFeetAsksWhatItsHeightsAreIn) {
    Layout placed = hexagonLap();
    placed.location = {43.0, 7.0};
    launchWith(placed);
    sandbox.write("county.prj", R"(PROJCS["County",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",)"
                                R"(SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],)"
                                R"(UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],)"
                                R"(PARAMETER["Central_Meridian",7],PARAMETER["Latitude_Of_Origin",43],)"
                                R"(PARAMETER["Scale_Factor",1],UNIT["Foot",0.3048]])");
    onFileDialog(sandbox.write("county.asc", slopeGrid(1000)));
    onMessage("what its heights are measured in", QMessageBox::Yes);
    onMessage("Drape", QMessageBox::No);
    choose("Use an Elevation File");
    EXPECT_EQ(layout().ground, "county.asc; unit=ft");
    EXPECT_NEAR(heightAt({0.0, 0.0, 400.0}), 304.8, 0.1);
}

TEST_F(OnLand, ADamagedElevationFileIsExplainedAndChangesNothing) {
    launchWith(hexagonOn("flat"));
    onFileDialog(sandbox.write("broken.asc", "no grid"));
    onMessage("broken.asc", QMessageBox::Ok);
    pick("land.Ground", "Elevation file");
    EXPECT_FALSE(document().isModified());
    EXPECT_EQ(named<QComboBox>("land.Ground").currentText(), "A flat plain");
}

TEST_F(OnLand, AGreyPictureMayBeHeightsAndAColouredOneIsTraced) {
    QImage grey(64, 64, QImage::Format_Grayscale16);
    grey.fill(Qt::white);
    ASSERT_TRUE(grey.save(sandbox.path("heights.png").c_str()));
    ASSERT_TRUE(grey.convertToFormat(QImage::Format_RGB32).save(sandbox.path("photo.png").c_str()));
    launchWith(hexagonLap());
    onMessage("hold the land's heights", QMessageBox::Yes);
    onDialog([](QWidget& dialog) {
        dialog.findChild<QDoubleSpinBox*>("high")->setValue(3.0);
        dynamic_cast<QDialog&>(dialog).accept();
    });
    onMessage("Drape", QMessageBox::No);
    drop(sandbox.path("heights.png"));
    ASSERT_TRUE(eventually([this] { return document().isModified(); }));
    EXPECT_EQ(layout().ground, "heights.png; east=0 north=0 width=1000 low=0 high=3");
    EXPECT_NEAR(heightAt({400.0, 0.0, 0.0}), 3.0, 0.1);

    drop(sandbox.path("photo.png"));
    EXPECT_TRUE(eventually([this] { return !layout().picture.empty(); }));
}

} // namespace
} // namespace camber::editor
