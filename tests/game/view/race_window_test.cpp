#include "game/app/game/game_window.hpp"
#include "game/view/input/key_layout.hpp"
#include "tests/game/view/stage.hpp"

#include <QKeyEvent>
#include <QProcess>

namespace camber::test {
namespace {

/// A real window, driven by real key presses and mouse drags.
class RaceWindow : public testing::Test {
protected:
    void open(int players, double width, DriveOptions options = {}) {
        options.countdown = false;
        window.emplace(Launch{{.players = players}, straightRoad(width), options});
        showOnScreen(*window);
    }

    void TearDown() override { xdotool("keyup Up Down Left Right w a s d"); }

    [[nodiscard]] const Game& game() const { return *window->view().game(); }
    [[nodiscard]] const Race& race() const { return game().session().race(); }
    [[nodiscard]] const CarState& car(std::size_t index) const { return race().world().state(index); }
    [[nodiscard]] Viewpoint viewpoint() const { return game().cameras().viewpoint(); }

    void changeCamera(CameraMode expected) const {
        xdotool("key F2");
        ASSERT_TRUE(eventually([&] { return game().cameras().mode() == expected; }));
    }

    std::optional<GameWindow> window;
};

TEST_F(RaceWindow, TwoPlayersDriveAtOnceEachWithTheirOwnKeys) {
    open(2, 200.0);
    xdotool("keydown Up Left w d");
    ASSERT_TRUE(eventually([&] { return car(0).speed() > 2.0 && car(1).speed() > 2.0; }));
    EXPECT_LT(car(0).wheels[0].steerAngle, 0.0);
    EXPECT_GT(car(1).wheels[0].steerAngle, 0.0);
}

TEST_F(RaceWindow, ALonePlayerMayUseEitherSetAndLosingFocusReleasesTheKeys) {
    open(1, 200.0);
    xdotool("keydown w Right");
    ASSERT_TRUE(eventually([&] { return car(0).engineLoad > 0.0 && car(0).wheels[0].steerAngle > 0.1; }));
    QWidget other;
    showOnScreen(other);
    EXPECT_TRUE(eventually([&] { return car(0).engineLoad < 0.01 && car(0).wheels[0].steerAngle < 0.01; }));
}

TEST_F(RaceWindow, APointIsWonByDistanceAndTheMatchCanBePlayedAgain) {
    open(2, 30.0, {.leadMetres = 3.0, .pointsToWin = 1});
    xdotool("keydown w");
    ASSERT_TRUE(eventually([&] { return game().awaitsRematch(); }));
    EXPECT_EQ(race().lastPoint()->reason, PointReason::Lead);
    EXPECT_EQ(game().banner().title, "PLAYER 2 WINS");

    xdotool("keyup w key Return");
    EXPECT_TRUE(eventually([&] { return race().standing(1).points == 0; }));
}

/// The same window on another country's keyboard.
class ForeignKeyboard : public RaceWindow {
protected:
    static void useLayout(const QString& name) { ASSERT_EQ(QProcess::execute("setxkbmap", {name}), 0); }

    void expectToDriveAndQuit(const QString& layout, const QString& labels, const QString& quitKey) {
        useLayout(layout);
        open(2, 200.0);
        EXPECT_EQ(game().hud().controls().drivingKeys(1).join(' '), labels);
        xdotool("keydown 25 38"); // The codes of the places where a US keyboard has W and A.
        ASSERT_TRUE(eventually([&] { return car(1).speed() > 2.0 && car(1).wheels[0].steerAngle < -0.1; }));
        xdotool("keyup 25 38 keydown 39 40");
        EXPECT_TRUE(eventually([&] { return car(1).gear < 0 && car(1).wheels[0].steerAngle > 0.1; }));
        EXPECT_LT(car(0).engineLoad, 0.01);
        xdotool("keyup 39 40 keydown Control_L key " + quitKey + " keyup Control_L");
        EXPECT_TRUE(eventually([&] { return !window->isVisible(); }));
    }

    void TearDown() override {
        useLayout("us");
        RaceWindow::TearDown();
    }
};

TEST_F(ForeignKeyboard, French) {
    expectToDriveAndQuit("fr", "Z Q S D", "q");
}

TEST_F(ForeignKeyboard, Russian) {
    expectToDriveAndQuit("ru", "Ц Ф Ы В", "24");
}

TEST(KeyPositions, ALetterInAnotherPlaceDoesNotDriveUnlessItsPlaceIsUnknown) {
    constexpr quint32 kFrenchW = 52;
    EXPECT_EQ(keyByPosition(QKeyEvent(QEvent::KeyPress, Qt::Key_W, {}, kFrenchW, 0, 0)), Qt::Key_Z);
    EXPECT_EQ(keyByPosition(QKeyEvent(QEvent::KeyPress, Qt::Key_W, {})), Qt::Key_W);
}

TEST_F(RaceWindow, HasAnIconThatNeedsNoSvgPlugin) {
    open(1, 30.0);
    EXPECT_EQ(window->windowIcon().pixmap(64).toImage().pixelColor(32, 32).alpha(), 255);
    EXPECT_FALSE(window->windowIcon().availableSizes().isEmpty());
}

TEST_F(RaceWindow, APointIsWonByAFall) {
    open(2, 6.0);
    const bool firstIsOnTheLeft = car(0).pose.position.x < car(1).pose.position.x;
    xdotool(firstIsOnTheLeft ? "keydown Up Left" : "keydown Up Right");
    ASSERT_TRUE(eventually([&] { return race().phase() == RacePhase::PointScored; }));
    EXPECT_EQ(race().standing(1).points, 1);
    EXPECT_EQ(game().banner().title, "POINT TO PLAYER 2");
    EXPECT_EQ(game().banner().detail, "Player 1 fell off");
}

TEST_F(RaceWindow, BothOrbitsTurnWithALeftDragAndZoomWithARightDrag) {
    open(1, 30.0);
    changeCamera(CameraMode::Bonnet);
    for (const CameraMode mode : {CameraMode::RoundCars, CameraMode::RoundOrigin}) {
        changeCamera(mode);
        const Viewpoint before = viewpoint();
        dragMouse(*window, 1, {120, 0});
        ASSERT_TRUE(eventually([&] { return glm::dot(viewpoint().screenRight(), before.screenRight()) < 0.9F; }));
        EXPECT_NEAR(viewpoint().range() / before.range(), 1.0F, 0.01F);
        dragMouse(*window, 3, {0, 100});
        ASSERT_TRUE(eventually([&] { return viewpoint().range() > 1.5F * before.range(); }));
    }
    changeCamera(CameraMode::Chase);
}

TEST_F(RaceWindow, EachOverlayShowsAndHidesWithItsKey) {
    open(2, 12.0);
    // Above the notices, and once the word that starts the race has gone.
    const auto picture = [&] { return window->findChild<TrackView*>()->grabFramebuffer().copy(0, 0, 480, 230); };
    ASSERT_TRUE(eventually([&] { return game().banner().title.isEmpty(); }));
    for (const Overlay overlay : {Overlay::Normals, Overlay::Segments, Overlay::Forces, Overlay::Collision}) {
        const QString key = "key F" + QString::number(3 + static_cast<int>(overlay));
        xdotool(key);
        ASSERT_TRUE(eventually([&] { return window->view().showsOverlay(overlay); }));
        const QImage with = picture();
        xdotool(key);
        ASSERT_TRUE(eventually([&] { return !window->view().showsOverlay(overlay); }));
        EXPECT_GT(pixelsChanged(with, picture()), 60) << key.toStdString();
    }
}

TEST_F(RaceWindow, HelpBackspaceAndQuitAnswerTheirKeys) {
    open(1, 30.0);
    xdotool("key F1");
    ASSERT_TRUE(eventually([&] { return game().hud().showsHelp(); }));
    xdotool("key Escape");
    ASSERT_TRUE(eventually([&] { return !game().hud().showsHelp(); }));
    EXPECT_FALSE(window->menu().isVisible());

    const int placings = race().standing(0).placings;
    xdotool("key BackSpace");
    ASSERT_TRUE(eventually([&] { return race().standing(0).placings > placings; }));
    xdotool("key ctrl+q");
    EXPECT_TRUE(eventually([&] { return !window->isVisible(); }));
}

} // namespace
} // namespace camber::test
