#include "editor/views/inspector.hpp"
#include "editor/views/number_field.hpp"
#include "editor/views/problem_list.hpp"
#include "game/view/track_view.hpp"
#include "tests/editor/window/editor_window.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace camber::editor {
namespace {

using Panels = EditorWindow;

TEST_F(Panels, TheInspectorSetsManyCornersAndOnlyWhatIsTyped) {
    launchWith(layoutFrom("0.12345 0 0\n200 4 0\n200 0 -150\n0 0 -150\n"));
    document().select(Selection::ofCorners({0, 1}));
    EXPECT_EQ(named<NumberField>("corner.Height").text(), "");
    document().select(Selection::ofCorners({0}));
    click(named<QWidget>("corner.East"), {20, 8});
    press("Tab");
    EXPECT_FALSE(document().isModified());

    document().select(Selection::ofCorners({0, 1}));
    enter("corner.Height", "0");
    enter("corner.Bank", "7,5");
    QTest::keyClick(&named<QComboBox>("span.Surface"), Qt::Key_Down);
    QTest::keyClick(&named<QCheckBox>("span.Gap"), Qt::Key_Space);
    enter("track.Name", "<b>Quay #2");
    pick("track.Smoothness", "Rough: 8 steps");
    const Layout expected = layoutFrom("0.12345 0 0 12 -7.5 surface=dirt gap\n200 0 0 12 -7.5 surface=dirt gap\n");
    for (const std::size_t index : {0U, 1U}) {
        Corner corner = expected.corners[index];
        corner.width.reset();
        EXPECT_EQ(layout().corners[index], corner);
    }
    EXPECT_EQ(document().history().count(), 6);

    click(named<QWidget>("track.Width"), {20, 8});
    press("Ctrl+A, 9");
    press("Ctrl+S");
    const Layout saved = readData(sandbox.path("track.data")).layout;
    EXPECT_EQ(std::tuple(saved.name, saved.level, saved.width), std::tuple("<b>Quay #2", 3, 9.0));
}

TEST_F(Panels, TheInspectorSaysWhatItsNumbersMean) {
    launchWith(hexagonLap());
    document().select(Selection::ofCorners({1}));
    const QLineEdit& rounding = *named<QWidget>("corner.Rounding").findChild<QLineEdit*>();
    EXPECT_EQ(rounding.text() + rounding.placeholderText(), "None");
    named<NumberField>("corner.Rounding").stepBy(1);
    EXPECT_EQ(rounding.text(), "1 m radius");
    enter("corner.Rounding", "0");
    EXPECT_EQ(rounding.text(), "");
    for (const auto& [typed, shown] :
         {std::pair("8", "8° into the bend"), {"352", "352° out of the bend"}, {"360", "360° level"}}) {
        enter("corner.Bank", typed);
        EXPECT_EQ(named<NumberField>("corner.Bank").text(), shown);
    }
    for (const QFormLayout* form : named<Inspector>().findChildren<QFormLayout*>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (const QLayoutItem* label = form->itemAt(row, QFormLayout::LabelRole)) {
                EXPECT_GT(label->widget()->toolTip().size(), 15)
                    << label->widget()->property("text").toString().toStdString();
            }
        }
    }
}

TEST_F(Panels, ARareFieldIsFoldedAwayUnlessItIsInUse) {
    launchWith(layoutFrom("0 0\n200 0 gap\n220 0\n200 150\n0 150\n"));
    const QWidget& gap = named<QWidget>("span.Gap");
    document().select(Selection::ofCorners({1}));
    EXPECT_TRUE(gap.isVisible());
    document().select(Selection::ofCorners({0, 1}));
    EXPECT_TRUE(gap.isVisible());
    document().select(Selection::ofCorners({0}));
    EXPECT_FALSE(gap.isVisible());
    QApplication::processEvents();
    click(named<QWidget>("span.More"), {8, 8});
    EXPECT_TRUE(gap.isVisible());
}

TEST_F(Panels, AllFitsASmallLaptop) {
    constexpr QSize kRoom = {1366, 700}; // What a title bar and a task bar leave of 768.
    Layout lap = hexagonLap();
    lap.ground = "flat";
    launchWith(lap);
    window().workspace().scene().show();
    plan().setMinimumSize(500, 380);
    window().resize(kRoom);
    press("O");
    document().select(Selection::ofCorners({1}));
    ASSERT_TRUE(eventually([&] { return window().size() == kRoom && named<QWidget>("objects").isVisible(); }));
    EXPECT_EQ(window().minimumSizeHint().expandedTo(kRoom), kRoom);
    int toolbars = 0;
    for (const QToolBar* bar : window().findChildren<QToolBar*>()) {
        toolbars += bar->sizeHint().width();
    }
    EXPECT_LE(toolbars, kRoom.width());
    const Inspector& inspector = named<Inspector>();
    EXPECT_LE(inspector.minimumSizeHint().width(), inspector.parentWidget()->width());
    EXPECT_FALSE(named<QWidget>("left.Made of").visibleRegion().isEmpty()) << "without scrolling";
}

TEST_F(Panels, AProblemAndTheRobotsFailureAreEachOneClickAway) {
    launchWith(layoutFrom("closed: no\nup: y\n0 0 0\n100 0 0 gap\n300 20 0\n2000 20 0\n"));
    EXPECT_THAT(named<QLabel>("figures").text().toStdString(), HasSubstr("Length 2 km     Climb 20 m"));
    ASSERT_TRUE(eventually([this] { return window().review().robot().failure.has_value(); }));
    ProblemList& list = named<ProblemList>();
    click(*list.viewport(), list.visualItemRect(list.item(0)).topLeft() + QPoint(30, 8));
    EXPECT_EQ(document().selection(), Selection::ofCorners({1}));
    EXPECT_EQ(planPixel(window().review().problems().at(0).position.value()),
              plan().camera().viewport().center().toPoint());

    document().select({});
    click(named<QToolButton>("robot"), {8, 8});
    EXPECT_EQ(document().selection(), Selection::ofCorners({1}));
}

TEST_F(Panels, ACornerIsPickedIn3D) {
    showsScene = true;
    launchWith(hexagonLap());
    SceneView& scene = window().workspace().scene();
    scene.syncWithDocument();
    click(*scene.view(), scene.view()->project(layout().corners[4].position).value().toPoint());
    EXPECT_EQ(document().selection(), Selection::ofCorners({4}));
}

TEST_F(Panels, CornersGoThroughTheClipboardAsText) {
    launchWith(hexagonLap());
    click(plan(), cornerPixel(2));
    press("Ctrl+C");
    EXPECT_EQ(layoutFrom(QApplication::clipboard()->text().toStdString()).corners, std::vector{layout().corners[2]});
    QApplication::clipboard()->setText("170\t2\t60\n");
    press("Ctrl+V");
    EXPECT_EQ(layout().corners.at(3).position, glm::dvec3(170.0, 2.0, 60.0));
}

TEST_F(Panels, EachStuntIsOneUndoStep) {
    launchWith(hexagonLap());
    click(plan(), cornerPixel(1));
    for (const char* stunt : {"Insert Loop", "Insert Jump", "Insert Corkscrew", "Bank It Steeply, with a Wall"}) {
        choose(stunt);
        EXPECT_GT(layout().corners.size(), 6U);
        press("Ctrl+Z");
        EXPECT_EQ(layout(), hexagonLap());
    }
}

TEST_F(Panels, OneBankLeansIntoLeftAndRightBendsAlike) {
    launchWith(layoutFrom("closed: no\n0 0\n200 0\n200 200\n400 200\n600 200\n"));
    document().select(Selection::ofCorners({1, 2, 3}));
    enter("corner.Bank", "8");
    EXPECT_EQ(layout(), layoutFrom("closed: no\n0 0\n200 0 bank=-8\n200 200 bank=8\n400 200 bank=8\n600 200\n"));
    for (const auto& [corner, shown] : {std::pair(1U, "8° into the bend"), {3U, "8° with left edge up"}}) {
        document().select(Selection::ofCorners({corner}));
        EXPECT_EQ(named<NumberField>("corner.Bank").text(), shown);
    }
}

} // namespace
} // namespace camber::editor
