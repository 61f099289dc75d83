#include "editor/tools/handles.hpp"
#include "editor/views/problem_list.hpp"
#include "tests/editor/window/editor_window.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QPushButton>

namespace camber::editor {
namespace {

using Plan = EditorWindow;

TEST_F(Plan, AFreehandLapBecomesAFewCornersInOneStep) {
    launch();
    QList<QPoint> stroke;
    for (int step = 0; step <= 62; ++step) {
        stroke.append(QPointF(320.0 + 200.0 * std::cos(step / 10.0), 300.0 + 140.0 * std::sin(step / 10.0)).toPoint());
    }
    drag(plan(), stroke);
    EXPECT_TRUE(layout().closed);
    EXPECT_THAT(layout().corners.size(), testing::AllOf(testing::Ge(4U), testing::Le(12U)));
    EXPECT_EQ(plan().tool(), ToolKind::Select);
    press("Ctrl+Z");
    EXPECT_TRUE(layout().corners.empty());
    EXPECT_EQ(plan().tool(), ToolKind::Draw);
}

TEST_F(Plan, ACornerCanBeMovedWhileDrawingAndEnterLeavesTheRoadOpen) {
    launch();
    for (const QPoint& pixel : {QPoint(100, 100), {300, 100}, {300, 100}, {300, 300}}) {
        click(plan(), pixel);
    }
    drag(plan(), {{300, 100}, {350, 120}});
    press("Return");
    EXPECT_EQ(layout().corners.size(), 3U);
    EXPECT_EQ(cornerPixel(1), QPoint(350, 120));
    EXPECT_FALSE(layout().closed);
    EXPECT_EQ(plan().tool(), ToolKind::Select);
}

TEST_F(Plan, ShiftClickDrawsAStraightAndTheMenuTogglesIt) {
    launch();
    click(plan(), {80, 100});
    click(plan(), {380, 100}, Qt::ShiftModifier);
    click(plan(), {400, 300});
    click(plan(), {90, 320});
    click(plan(), {80, 100}, Qt::ShiftModifier);
    ASSERT_TRUE(layout().closed);
    const auto straights = [this] {
        std::vector<bool> flags;
        std::ranges::transform(layout().corners, std::back_inserter(flags), &Corner::straight);
        return flags;
    };
    EXPECT_THAT(straights(), testing::ElementsAre(true, false, false, true));
    click(plan(), cornerPixel(0));
    choose("Straight to the Next Corner");
    EXPECT_THAT(straights(), testing::ElementsAre(false, false, false, true));
    press("Ctrl+A");
    choose("Straight to the Next Corner");
    EXPECT_THAT(straights(), testing::Each(true));
}

TEST_F(Plan, MakingAStraightKeepsTheRoadInsideItsSharpEnds) {
    launchWith(layoutFrom("0 0 0\n400 0 0\n400 0 -200\n200 0 -260\n0 0 -200\n"));
    document().select(Selection::ofCorners({0}));
    choose("Straight to the Next Corner");
    const BuiltRoad& road = document().road();
    EXPECT_LT(road.centre(road.rowOf(1)).x, 400.0);
    EXPECT_LT(road.bounds().high.x, 425.0);
    EXPECT_NEAR(road.bounds().high.z, 0.0, 0.01);
}

TEST_F(Plan, ABankShowsInThePlanAndTheProfileAndAWrongOneIsAButtonFromRight) {
    launchWith(hexagonLap());
    const auto showsBank = [](QWidget& view) {
        const QImage shown = view.grab().toImage();
        const QColor bank = theme().bank;
        for (int index = 0; index < shown.width() * shown.height(); ++index) {
            const QColor pixel = shown.pixelColor(index % shown.width(), index / shown.width());
            if (std::abs(pixel.hue() - bank.hue()) < 3 && pixel.saturation() > bank.saturation() / 2) {
                return true;
            }
        }
        return false;
    };
    EXPECT_FALSE(showsBank(plan()));
    EXPECT_FALSE(showsBank(window().workspace().profile()));
    click(plan(), cornerPixel(2));
    choose("Bank into the Bend");
    EXPECT_TRUE(showsBank(plan()));
    EXPECT_TRUE(showsBank(window().workspace().profile()));

    const Layout banked = layout();
    document().edit("Bank", eachSelected([](Corner& corner) { corner.bank = -corner.bank; }));
    ASSERT_TRUE(eventually([this] { return named<QDockWidget>("problems").windowTitle() == "Problems (1)"; }));
    named<ProblemList>().findChild<QPushButton*>()->click();
    EXPECT_TRUE(eventually([&] { return layout() == banked; }));
    EXPECT_TRUE(eventually([this] { return named<QDockWidget>("problems").windowTitle() == "Problems"; }));
}

TEST_F(Plan, ADrivesTraceGoesWithItsRoadAndComesBackWithUndo) {
    launchWith(hexagonLap());
    plan().showDrive({.falls = {{}}});
    document().select(Selection::ofCorners({1, 2}));
    enter("corner.Bank", "10");
    EXPECT_EQ(plan().drive().falls.size(), 1U);
    choose("Mirror Selection");
    EXPECT_EQ(layout().corners[4], hexagonLap().corners[4]);
    EXPECT_TRUE(plan().drive().falls.empty());
    press("Ctrl+Z");
    EXPECT_EQ(plan().drive().falls.size(), 1U);
}

TEST_F(Plan, SelectsMovesInsertsAndDeletes) {
    launchWith(hexagonLap());
    drag(plan(), {planPixel({-130.0, 0.0, -125.0}), planPixel({130.0, 0.0, -60.0})});
    EXPECT_EQ(document().selection(), Selection::ofCorners({0, 1}));
    click(plan(), cornerPixel(2), Qt::ShiftModifier);
    click(plan(), cornerPixel(0), Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), Selection::ofCorners({1, 2}));
    press("Shift+Right");
    EXPECT_EQ(layout().corners[2].position.x, 200.0);

    press("G");
    drag(plan(), {cornerPixel(1), cornerPixel(1) + QPoint(9, 3), cornerPixel(1) + QPoint(23, -17)});
    EXPECT_EQ(std::fmod(layout().corners[1].position.x, plan().camera().gridSpacing()), 0.0);
    EXPECT_EQ(layout().corners[2].position - layout().corners[1].position, glm::dvec3(90.0, 0.0, 90.0));
    EXPECT_EQ(document().history().count(), 2);

    const Layout before = layout();
    const QPoint onRoad = planPixel(document().road().centre(document().road().rowOf(3) + 8));
    drag(plan(), {onRoad, onRoad + QPoint(0, 10), onRoad + QPoint(0, 30)});
    EXPECT_EQ(document().selection(), Selection::ofCorners({4}));
    EXPECT_EQ(document().history().count(), 3);
    press("Delete");
    EXPECT_EQ(layout(), before);
}

TEST_F(Plan, EscapeCancelsADragAndOtherKeysWaitForItsEnd) {
    launchWith(hexagonLap());
    hold(plan(), {cornerPixel(5), cornerPixel(5) + QPoint(40, 0)});
    ASSERT_NE(layout(), hexagonLap());
    press("Delete");
    press("Esc");
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton);
    EXPECT_EQ(layout(), hexagonLap());
    EXPECT_FALSE(document().isModified());
}

TEST_F(Plan, HandlesSetWidthAndRadius) {
    launchWith(hexagonLap());
    click(plan(), cornerPixel(2));
    for (const std::size_t index : {0U, 3U}) {
        const Handle handle = handlesOf({document(), plan().camera()}).at(index);
        drag(plan(), {handle.pixel.toPoint(), (handle.pixel + 8.0 * plan().camera().scale * handle.outward).toPoint()});
    }
    EXPECT_NEAR(layout().corners[2].width.value(), 28.0, 1.5);
    EXPECT_NEAR(document().road().centre(document().road().rowOf(2)).x, 182.0, 2.0)
        << "the road should follow the handle";
}

TEST_F(Plan, TheWheelZoomsAboutThePointerAndFitUndoesAPan) {
    launchWith(hexagonLap());
    const PlanCamera fitted = plan().camera();
    const QPoint pixel = cornerPixel(1);
    QWheelEvent wheel(pixel, plan().mapToGlobal(pixel), {}, {0, 400}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&plan(), &wheel);
    EXPECT_DOUBLE_EQ(plan().camera().scale, 2.0 * fitted.scale);
    EXPECT_LT(glm::distance(plan().camera().placeOf(pixel), fitted.placeOf(pixel)), 1e-9);
    const QPoint before = cornerPixel(1);
    drag(plan(), {{50, 50}, {90, 80}}, Qt::MiddleButton);
    EXPECT_EQ(cornerPixel(1), before + QPoint(40, 30));
    press("F");
    EXPECT_EQ(plan().camera(), fitted);
}

TEST_F(Plan, ShowsTheUpperRoadAtACrossing) {
    launch();
    for (const bool iceOnTop : {true, false}) {
        Layout cross = layoutFrom("closed: no\n-90 0\n90 0\n90 90 surface=ice\n0 90 surface=ice\n0 -90\n");
        cross.radius = 20.0;
        for (const std::size_t corner : {3U, 4U}) {
            cross.corners[corner].position.y = iceOnTop ? 9.0 : -9.0;
        }
        document().reset(cross);
        const QColor shown = plan().grab().toImage().pixelColor(planPixel({4.0, 0.0, 4.0}));
        EXPECT_EQ(shown, theme().colourOf(iceOnTop ? Surface::Ice : Surface::Asphalt));
    }
}

TEST_F(Plan, ShowsRoadThatComesBackIntoViewFromFarAway) {
    launchWith(layoutFrom("closed: no\nradius: 10\n0 0\n5000 0\n5000 40\n-5000 40\n-5000 80\n300 80\n"));
    plan().lookAt({});
    const QImage shown = plan().grab().toImage();
    for (const glm::dvec3& place : {glm::dvec3(170.0, 0.0, -40.0), {-170.0, 0.0, -40.0}, {-170.0, 0.0, -80.0}}) {
        // Either side of the centre line, so that one is clear of any arrow.
        const QPoint pixel = planPixel(place);
        EXPECT_THAT((std::array{shown.pixelColor(pixel + QPoint(-8, 4)), shown.pixelColor(pixel + QPoint(8, -4))}),
                    testing::Contains(theme().asphalt));
    }
}

TEST_F(Plan, APictureIsScaledByTwoPointsAndKeptWithTheTrack) {
    QImage map(200, 100, QImage::Format_RGB32);
    map.fill(Qt::red);
    ASSERT_TRUE(map.save(sandbox.path("map.png").c_str()));
    launch();
    onFileDialog(sandbox.path("map.png"));
    choose("Trace a Picture");
    const double pixelsAcross = parsePicture(layout().picture).width * plan().camera().scale;
    onDialog([](QWidget& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setDoubleValue(500.0);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    click(plan(), {200, 300});
    click(plan(), {300, 300});
    onFileDialog(sandbox.path("traced.data"));
    press("Ctrl+S");

    launch(sandbox.path("traced.data"));
    EXPECT_NEAR(parsePicture(layout().picture).width, 5.0 * pixelsAcross, 0.1);
    const QColor shown = plan().grab().toImage().pixelColor(plan().rect().center());
    EXPECT_GT(shown.red(), 2 * shown.green());
}

TEST_F(Plan, ARightClickMeansTheCornerInABendAndTheSpanElsewhere) {
    launchWith(layoutFrom("radius: 50\n0 0\n400 0\n400 300\n0 300\n"));
    for (const auto& [metresBefore, corner] : {std::pair(25.0, 1U), {120.0, 0U}}) {
        const BuiltRoad& road = document().road();
        drag(plan(), {planPixel(road.pointAt(road.distanceOf(1) - metresBefore).position)}, Qt::RightButton);
        EXPECT_EQ(document().selection(), Selection::ofCorners({corner}));
        QApplication::activePopupWidget()->close();
    }
}

} // namespace
} // namespace camber::editor
