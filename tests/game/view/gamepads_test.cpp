#include "game/app/game/controls_editor.hpp"
#include "game/view/input/devices.hpp"
#include "tests/game/view/virtual_pad.hpp"

#include <Qt>
#include <SDL.h>
#include <gmock/gmock.h>

#include <csignal>

namespace camber::test {
namespace {

TEST(Gamepad, CanBePluggedInAndOutAtAnyTimeAndIsAnalogue) {
    InputDevices devices;
    const auto controls = [&] {
        (void)devices.poll();
        return devices.take(true);
    };
    EXPECT_EQ(controls(), PlayerControls());
    VirtualPad first;
    first.move(SDL_CONTROLLER_AXIS_LEFTX, 0.05);
    EXPECT_EQ(controls(), PlayerControls()) << "within the dead zone";
    {
        VirtualPad second;
        (void)controls();
        first.move(SDL_CONTROLLER_AXIS_LEFTX, -0.7);
        second.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.0);
        EXPECT_NEAR(controls()[0].steer, -0.55, 0.1);
        EXPECT_NEAR(controls()[1].throttle, 0.5, 0.1);
        EXPECT_EQ(controls()[0].throttle, 0.0);

        second.press(SDL_CONTROLLER_BUTTON_START);
        EXPECT_THAT(devices.poll(), testing::ElementsAre(testing::FieldsAre(1, std::nullopt, Qt::Key_Escape)));
    }
    EXPECT_EQ(controls()[1], Controls());
}

TEST(Gamepad, RumblesOnAKerbUnderAHumanOnly) {
    InputDevices devices;
    (void)devices.poll();
    Uint16 buzz = 0;
    SDL_VirtualJoystickDesc description = {};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.userdata = &buzz;
    description.Rumble = [](void* seen, Uint16 /*heavy*/, Uint16 light) {
        *static_cast<Uint16*>(seen) = light;
        return 0;
    };
    const int device = SDL_JoystickAttachVirtualEx(&description);
    (void)devices.poll();
    const Soundscape onKerb = {{{{.volume = 1.0F, .speed = 30.0F, .kerb = 0.5F}}}};
    devices.rumble({{{{.volume = 1.0F, .speed = 30.0F}}}}, 1);
    devices.rumble(onKerb, 0);
    EXPECT_EQ(buzz, 0);
    devices.rumble(onKerb, 1);
    EXPECT_GT(buzz, SDL_MAX_UINT16 / 2);
    SDL_JoystickDetachVirtual(device);
}

TEST(Gamepad, AButtonOrAStickCanBeRebound) {
    InputDevices devices;
    ControlsEditor editor(devices, {});
    (void)devices.poll();
    VirtualPad pad;
    (void)devices.poll();

    editor.await({0, DeviceKind::Gamepad, Action::Throttle});
    pad.press(SDL_CONTROLLER_BUTTON_B);
    editor.takePoll(devices.poll());
    EXPECT_EQ(devices.take(true)[0].throttle, 1.0);

    editor.await({0, DeviceKind::Gamepad, Action::Left});
    pad.move(SDL_CONTROLLER_AXIS_RIGHTX, -1.0);
    editor.takePoll(devices.poll());
    EXPECT_EQ(devices.take(true)[0].steer, -1.0);
    EXPECT_EQ(editor.labels().of({0, DeviceKind::Gamepad, Action::Right}), "R stick right");
    EXPECT_EQ(editor.labels().of({1, DeviceKind::Gamepad, Action::Right}), "Stick right");
}

TEST(Gamepad, KeepsTheScreenAwakeOnlyWhileARaceIsPlayed) {
    InputDevices devices;
    (void)devices.poll();
    devices.setPlaying(true);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled()) << "keys wake it by themselves";
    const VirtualPad pad;
    (void)devices.poll();
    devices.setPlaying(true);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    devices.setPlaying(false);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    EXPECT_EQ(SDL_WasInit(SDL_INIT_VIDEO), 0U) << "a bare X server stays awake for as long as SDL is connected";
}

TEST(Gamepad, LookingForOneLeavesTheProgramFreeToBeStopped) {
    const Controllers controllers;
    EXPECT_EQ(std::signal(SIGTERM, SIG_DFL), SIG_DFL);
}

TEST(DrivingKeys, ATapBetweenTwoFramesIsNotLost) {
    InputDevices devices;
    devices.keyboard().press(Qt::Key_Left);
    devices.keyboard().release(Qt::Key_Left);
    EXPECT_EQ(devices.take(true)[0].steer, -1.0);
    EXPECT_EQ(devices.take(true)[0].steer, 0.0);
}

} // namespace
} // namespace camber::test
