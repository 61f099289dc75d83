#include "game/app/game/game_window.hpp"
#include "game/app/library/library.hpp"
#include "game/view/input/controls_file.hpp"
#include "tests/game/view/stage.hpp"
#include "tests/game/view/virtual_pad.hpp"
#include "tests/support/sandbox.hpp"

namespace camber::test {
namespace {

class ControlsWindow : public testing::Test {
protected:
    void launch() {
        window.emplace(Launch{.settings = {.track = "/own.trk", .car = findCar({}), .players = 1},
                              .track = straightRoad(12.0),
                              .options = {.countdown = false},
                              .controlsFile = file});
        showOnScreen(*window);
    }

    void openPage() {
        xdotool("key Escape");
        ASSERT_TRUE(eventually([&] { return window->menu().isVisible(); }));
        clickAt(window->menu(), window->menu().rowArea("Controls").center());
        ASSERT_TRUE(eventually([&] { return page().isVisible(); }));
    }

    [[nodiscard]] const ControlsPage& page() const { return window->controlsPage(); }
    [[nodiscard]] const Game& game() const { return *window->view().game(); }
    [[nodiscard]] const CarState& car() const { return game().session().race().world().state(0); }

    Sandbox sandbox;
    std::filesystem::path file = sandbox.path("controls.json");
    std::optional<GameWindow> window;
};

TEST_F(ControlsWindow, AKeyIsReboundFromTheMenuAndThenDrivesAndIsRemembered) {
    launch();
    openPage();
    clickAt(page(), page().slotArea({0, DeviceKind::Keys, Action::Throttle}).center());
    xdotool("key i Escape Escape keydown Up keydown Left");
    ASSERT_TRUE(eventually([&] { return car().steering < -0.9; }));
    EXPECT_LT(car().speed(), 0.1) << "the old key does nothing";
    xdotool("keyup Up keyup Left keydown i");
    EXPECT_TRUE(eventually([&] { return car().speed() > 2.0; }));
    xdotool("keyup i");

    launch();
    EXPECT_EQ(game().hud().controls().drivingKeys(0).join(' '), "I ← ↓ →");
}

TEST_F(ControlsWindow, AManualGearboxIsChosenWithAGamepadAndShiftsByButtonAndByKey) {
    launch();
    openPage();
    VirtualPad pad;
    ASSERT_TRUE(eventually([] {
        return SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(SDL_NumJoysticks() - 1)) != nullptr;
    }));
    const auto tap = [&](int button) {
        pad.press(button);
        ASSERT_TRUE(eventually([&] { return pad.isDown(button); }));
        pad.release(button);
        ASSERT_TRUE(eventually([&] { return !pad.isDown(button); }));
    };
    const double paused = game().session().seconds();
    for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A,
                             SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_START}) {
        tap(button);
    }
    ASSERT_TRUE(readControls(file).hasManualGears(0));
    ASSERT_TRUE(eventually([&] { return game().session().seconds() > paused; }));
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    xdotool("key period");
    EXPECT_TRUE(eventually([&] { return car().gear == 3; }));
    tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    EXPECT_TRUE(eventually([&] { return car().gear == 2; }));
    tap(SDL_CONTROLLER_BUTTON_START);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(ControlsWindow, ADamagedFileIsReportedAndKeptAndTheDefaultsDrive) {
    sandbox.write("controls.json", "{\"version\": 1,\n");
    launch();
    EXPECT_EQ(game().hud().controls().drivingKeys(0).join(' '), "↑ ← ↓ →");
    openPage();
    EXPECT_THAT(page().editor().message().toStdString(),
                testing::HasSubstr("controls.json:2: error: the controls file ends too soon"));
    EXPECT_EQ(sandbox.read("controls.json"), "{\"version\": 1,\n");
}

} // namespace
} // namespace camber::test
