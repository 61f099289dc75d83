#include "game/app/game/controls_editor.hpp"
#include "game/view/input/controls_file.hpp"
#include "tests/support/sandbox.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

constexpr int kSteeringAxis = 0;
constexpr int kThrottleAxis = 1;
constexpr int kBrakeAxis = 2;

/// One of SDL's virtual joysticks, which is plugged in for as long as this lives. Like a real one, it reads 0 on every
/// axis until it first reports.
class VirtualWheel {
public:
    explicit VirtualWheel(const char* name, SDL_JoystickType type = SDL_JOYSTICK_TYPE_WHEEL) {
        SDL_VirtualJoystickDesc description = {};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = type;
        description.naxes = 3;
        description.nbuttons = 8;
        description.nhats = 1;
        description.name = name;
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }
    ~VirtualWheel() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id) {
                SDL_JoystickDetachVirtual(device);
            }
        }
    }
    VirtualWheel(const VirtualWheel&) = delete;
    VirtualWheel& operator=(const VirtualWheel&) = delete;

    void move(int axis, int reading) { SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(reading)); }
    void setButton(int button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0); }
    void setHat(Uint8 direction) { SDL_JoystickSetVirtualHat(joystick_, 0, direction); }

private:
    SDL_Joystick* joystick_;
};

class SteeringWheel : public testing::Test {
protected:
    SteeringWheel() { poll(); }

    void poll() { editor.takePoll(devices.poll()); }

    void plugIn(std::optional<VirtualWheel>& device, const char* name) {
        device.emplace(name);
        poll();
    }

    void sweep(VirtualWheel& device, int axis, int from, int to) {
        constexpr int kSteps = 8;
        for (int step = 0; step <= kSteps; ++step) {
            device.move(axis, from + (to - from) * step / kSteps);
            poll();
        }
    }

    /// Does as the page asks: to the end, back, and Enter.
    void teach(Action action, VirtualWheel& device, int axis, int rest, int full, std::size_t player = 0) {
        editor.await({player, DeviceKind::Wheel, action});
        sweep(device, axis, rest, full);
        sweep(device, axis, full, rest);
        editor.takeKey(Qt::Key_Return);
    }

    Controls controlsAt(VirtualWheel& device, int axis, int reading) {
        device.move(axis, reading);
        poll();
        return devices.take(true)[0];
    }

    Sandbox sandbox;
    InputDevices devices;
    ControlsEditor editor{devices, sandbox.path("controls.json")};
    std::optional<VirtualWheel> wheel;
    std::optional<VirtualWheel> other;
};

TEST_F(SteeringWheel, APedalIsLearntWhereverItRestsAndHoweverFarItGoes) {
    const std::vector<std::pair<int, int>> travels = {
        {kAxisLeast, kAxisMost}, {kAxisMost, kAxisLeast}, {0, kAxisLeast}, {21000, -4000}};
    for (const auto& [rest, full] : travels) {
        SCOPED_TRACE(rest);
        plugIn(wheel, "Wheel");
        teach(Action::Throttle, *wheel, kThrottleAxis, rest, full);
        EXPECT_EQ(controlsAt(*wheel, kThrottleAxis, rest).throttle, 0.0);
        EXPECT_EQ(controlsAt(*wheel, kThrottleAxis, rest + (full - rest) / 50).throttle, 0.0);
        EXPECT_NEAR(controlsAt(*wheel, kThrottleAxis, (rest + full) / 2).throttle, 0.5, 0.001);
        EXPECT_EQ(controlsAt(*wheel, kThrottleAxis, full - (full - rest) / 50).throttle, 1.0);
    }
}

TEST_F(SteeringWheel, ThePedalThatMovedIsLearntAndNotOneThatOnlyFirstReported) {
    plugIn(wheel, "Wheel");
    editor.await({0, DeviceKind::Wheel, Action::Throttle});
    wheel->move(kBrakeAxis, kAxisMost);
    sweep(*wheel, kThrottleAxis, 9000, 0);
    sweep(*wheel, kThrottleAxis, 0, 9000);
    editor.takeKey(Qt::Key_Return);
    EXPECT_EQ(readControls(sandbox.path("controls.json")).at({0, DeviceKind::Wheel, Action::Throttle}),
              (Binding{Binding::Kind::Axis, kThrottleAxis, 9000, 0, "Wheel"}));
}

TEST_F(SteeringWheel, APedalThatIsStillHeldIsNotLearntBackwards) {
    plugIn(wheel, "Wheel");
    editor.await({0, DeviceKind::Wheel, Action::Brake});
    editor.takeKey(Qt::Key_Return);
    EXPECT_THAT(editor.message().toStdString(), testing::HasSubstr("No axis has moved"));
    sweep(*wheel, kBrakeAxis, kAxisMost, kAxisLeast);
    editor.takeKey(Qt::Key_Return);
    EXPECT_THAT(editor.message().toStdString(), testing::HasSubstr("Let it go back"));
    EXPECT_EQ(devices.bindings(), Bindings::defaults());
}

TEST_F(SteeringWheel, PedalsAreUpUntilTheyReportAndWhileUnplugged) {
    plugIn(wheel, "Wheel");
    teach(Action::Throttle, *wheel, kThrottleAxis, kAxisMost, kAxisLeast);
    teach(Action::Brake, *wheel, kBrakeAxis, kAxisLeast, kAxisMost);
    EXPECT_EQ(controlsAt(*wheel, kThrottleAxis, kAxisLeast).throttle, 1.0);
    wheel.reset();
    poll();
    EXPECT_EQ(devices.take(true), PlayerControls());
    plugIn(wheel, "Wheel");
    EXPECT_EQ(devices.take(true), PlayerControls()) << "both read 0, which is half way";
    EXPECT_EQ(controlsAt(*wheel, kBrakeAxis, kAxisMost).brake, 1.0);
}

TEST_F(SteeringWheel, TwoPedalsMayShareAnAxis) {
    plugIn(wheel, "Wheel");
    teach(Action::Throttle, *wheel, kThrottleAxis, 0, kAxisLeast);
    teach(Action::Brake, *wheel, kThrottleAxis, 0, kAxisMost);
    EXPECT_EQ(controlsAt(*wheel, kThrottleAxis, kAxisLeast), Controls{.throttle = 1.0});
    EXPECT_EQ(controlsAt(*wheel, kThrottleAxis, kAxisMost), Controls{.brake = 1.0});
}

TEST_F(SteeringWheel, OneTurnSetsTheLockBothWaysAndSteeringIsLinear) {
    plugIn(wheel, "Wheel");
    teach(Action::Left, *wheel, kSteeringAxis, 300, -12000);
    EXPECT_EQ(controlsAt(*wheel, kSteeringAxis, 0), Controls{.directSteering = true});
    EXPECT_DOUBLE_EQ(controlsAt(*wheel, kSteeringAxis, -120).steer, -0.01);
    EXPECT_EQ(controlsAt(*wheel, kSteeringAxis, 6000).steer, 0.5);
    EXPECT_EQ(controlsAt(*wheel, kSteeringAxis, kAxisMost).steer, 1.0);

    devices.keyboard().press(Qt::Key_Left);
    EXPECT_EQ(controlsAt(*wheel, kSteeringAxis, 0), Controls{.steer = -1.0}) << "a key is still eased";
}

TEST_F(SteeringWheel, TwoOfOneMakeServeTwoPlayers) {
    plugIn(wheel, "Wheel");
    plugIn(other, "Wheel");
    teach(Action::Throttle, *wheel, kThrottleAxis, kAxisMost, kAxisLeast, 0);
    teach(Action::Throttle, *other, kThrottleAxis, kAxisMost, kAxisLeast, 1);
    EXPECT_EQ(controlsAt(*other, kThrottleAxis, kAxisLeast).throttle, 0.0);
    EXPECT_EQ(devices.take(true)[1].throttle, 1.0);
}

TEST_F(SteeringWheel, OneThatPassesForAGamepadLosesItsSeatOnceAnAxisIsLearnt) {
    wheel.emplace("Wheel", SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    poll();
    ASSERT_NE(devices.controllers().gamepad(0), nullptr);
    teach(Action::Right, *wheel, kSteeringAxis, 0, 16000);
    EXPECT_EQ(controlsAt(*wheel, kSteeringAxis, 4000).steer, 0.25);
    EXPECT_EQ(devices.controllers().gamepad(0), nullptr);
}

TEST_F(SteeringWheel, APaddleAHatAndALeverEachActOnceForAPress) {
    const auto acts = [](Action action) { return testing::ElementsAre(testing::Field(&Press::action, action)); };
    plugIn(wheel, "Wheel");
    editor.await({0, DeviceKind::Wheel, Action::ShiftUp});
    wheel->setButton(4, true);
    poll();
    editor.await({0, DeviceKind::Wheel, Action::Camera});
    wheel->setButton(4, false);
    wheel->setHat(SDL_HAT_LEFT);
    poll();
    wheel->setHat(SDL_HAT_CENTERED);
    teach(Action::ShiftDown, *wheel, kBrakeAxis, 0, kAxisMost);

    wheel->setButton(4, true);
    EXPECT_THAT(devices.poll(), acts(Action::ShiftUp));
    wheel->setHat(SDL_HAT_LEFT);
    EXPECT_THAT(devices.poll(), acts(Action::Camera));
    wheel->move(kBrakeAxis, kAxisMost);
    EXPECT_THAT(devices.poll(), acts(Action::ShiftDown));
    EXPECT_THAT(devices.poll(), testing::IsEmpty());
}

} // namespace
} // namespace camber::test
