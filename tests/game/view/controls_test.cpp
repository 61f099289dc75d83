#include "game/app/game/controls_editor.hpp"
#include "game/view/input/controls_file.hpp"
#include "game/view/input/gamepad_parts.hpp"
#include "game/view/input/key_layout.hpp"
#include "tests/support/disk_faults.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

ControlSlot keySlot(std::size_t player, Action action) {
    return {player, DeviceKind::Keys, action};
}

Binding boundKey(std::string_view name) {
    return {Binding::Kind::Key, keyNamed(name).value_or(0)};
}

std::string controlsFixture() {
    return readFile(sourcePath("tests/fixtures/controls-v1.json"));
}

std::string faultOfPlayer(const std::string& fields) {
    return errorOf([&] { (void)parseControls(R"({"version": 1, "players": [{)" + fields + "}]}"); }).what();
}

TEST(Bindings, EveryDefaultIsBoundAndNoneTakesAnothersPlace) {
    const Bindings defaults = Bindings::defaults();
    for (std::size_t row = 0; row < kActions.size(); ++row) {
        const ActionInfo& info = kActions[row];
        EXPECT_EQ(static_cast<std::size_t>(info.action), row);
        for (std::size_t player = 0; player < kSeatCount; ++player) {
            EXPECT_EQ(keyName(defaults.at(keySlot(player, info.action)).number), info.keys[player]);
            EXPECT_EQ(gamepadPartName(defaults.at({player, DeviceKind::Gamepad, info.action})), info.gamepad);
        }
    }
}

TEST(Bindings, AKeyThatIsTakenIsSwapped) {
    Bindings bindings = Bindings::defaults();
    EXPECT_EQ(bindings.bind(keySlot(0, Action::Throttle), boundKey("W")), keySlot(1, Action::Throttle));
    EXPECT_EQ(bindings.at(keySlot(0, Action::Throttle)), boundKey("W"));
    EXPECT_EQ(bindings.at(keySlot(1, Action::Throttle)), boundKey("Up"));
}

TEST(Bindings, AKeyThatOnlyOnePlayerHasServesBoth) {
    InputDevices devices;
    EXPECT_THAT(devices.pressOf(Qt::Key_Backspace), testing::FieldsAre(std::nullopt, Action::Respawn, testing::_));
    Bindings bindings = devices.bindings();
    bindings.bind(keySlot(1, Action::Respawn), boundKey("R"));
    devices.setBindings(bindings);
    EXPECT_EQ(devices.pressOf(Qt::Key_Backspace).player, 0);
    EXPECT_EQ(devices.pressOf(Qt::Key_R).player, 1);
}

TEST(Bindings, EachPlayerHasAGearboxAndALoneOneShiftsWithEitherSetOfKeys) {
    InputDevices devices;
    ControlsEditor(devices, {}).switchGearbox(0);
    devices.shift(0, 1);
    devices.shift(1, 1);
    EXPECT_EQ(devices.take(true)[0].shifts, 1);
    EXPECT_EQ(devices.take(true)[1].shifts, std::nullopt);
    EXPECT_EQ(devices.take(false)[0].shifts, 2);
}

TEST(ChangingControls, RefusesAKeyWithAFixedJobAndSaysWhoLostTheirs) {
    InputDevices devices;
    ControlsEditor editor(devices, {});
    editor.await(keySlot(0, Action::Brake));
    editor.takeKey(Qt::Key_F1);
    EXPECT_THAT(editor.message().toStdString(), HasSubstr("another job"));
    editor.takeKey(Qt::Key_Escape);
    EXPECT_EQ(devices.bindings(), Bindings::defaults());

    editor.await(keySlot(0, Action::Brake));
    editor.takeKey(Qt::Key_Space);
    EXPECT_EQ(editor.message(), "That was player 2's “Handbrake”, which now has ↓");
}

TEST(ChangingControls, AsksBeforeItResetsThem) {
    const Sandbox sandbox;
    const std::filesystem::path file = sandbox.path("camber/controls.json");
    InputDevices devices;
    ControlsEditor editor(devices, file);
    editor.clear(keySlot(0, Action::Restart));
    editor.reset();
    EXPECT_FALSE(readControls(file).at(keySlot(0, Action::Restart)).isBound());
    editor.reset();
    EXPECT_EQ(readControls(file), Bindings::defaults());
}

TEST(ChangingControls, OneThatCannotBeStoredIsReportedAndStillHolds) {
    const Sandbox sandbox;
    sandbox.write("camber", "a file where the folder should be");
    InputDevices devices;
    ControlsEditor editor(devices, sandbox.path("camber/controls.json"));
    editor.switchGearbox(1);
    EXPECT_THAT(editor.message().toStdString(), HasSubstr("controls.json"));
    EXPECT_TRUE(devices.bindings().hasManualGears(1));
}

TEST(StoredControls, TheFirstVersionStillOpens) {
    using enum Binding::Kind;
    Bindings expected = Bindings::defaults();
    expected.setManualGears(0, true);
    expected.bind(keySlot(0, Action::Throttle), {Key, Qt::Key_I});
    expected.bind(keySlot(0, Action::Handbrake), boundKey("Right Shift"));
    expected.bind(keySlot(0, Action::ShiftUp), boundKey("Num 8"));
    expected.bind(keySlot(0, Action::Restart), {});
    expected.bind({0, DeviceKind::Gamepad, Action::Handbrake}, {Button, SDL_CONTROLLER_BUTTON_B});
    expected.bind({0, DeviceKind::Wheel, Action::Throttle}, {Axis, 0, 32767, -32768, "Pedals"});
    expected.bind({0, DeviceKind::Wheel, Action::Left}, {Axis, 0, 0, -16000, "Wheel"});
    expected.bind({0, DeviceKind::Wheel, Action::Right}, {Axis, 0, 0, 16000, "Wheel"});
    expected.bind({0, DeviceKind::Wheel, Action::ShiftUp}, {Button, 4, 0, 0, "Wheel"});
    expected.bind({0, DeviceKind::Wheel, Action::Camera}, {Hat, 0, 0, SDL_HAT_LEFT, "Wheel"});
    expected.bind(keySlot(1, Action::Handbrake), {Key, Qt::Key_Shift});
    expected.bind({1, DeviceKind::Wheel, Action::Throttle}, {Axis, 0, -32768, 30000, "Pedals", 1});
    EXPECT_EQ(parseControls(controlsFixture()), expected);
    EXPECT_EQ(parseControls("\xEF\xBB\xBF" + controlsFixture()), expected);
}

TEST(StoredControls, ComeBackAsTheyWereWrittenEvenAfterDiskFaults) {
    const Sandbox sandbox;
    const std::filesystem::path file = sandbox.path("controls.json");
    EXPECT_EQ(readControls(file), Bindings::defaults());
    writeControls(parseControls(controlsFixture()), file);
    expectDiskFaultsLeaveWhole(file, [&] { writeControls({}, file); });
    EXPECT_EQ(readControls(file), parseControls(controlsFixture()));
}

TEST(StoredControls, ADefaultGivesWayToWhatTheFileBinds) {
    const Bindings bindings = parseControls(R"({"version": 1, "players": [{"keys": {"Throttle": " w"}}]})");
    EXPECT_EQ(bindings.at(keySlot(0, Action::Throttle)), boundKey("W"));
    EXPECT_FALSE(bindings.at(keySlot(1, Action::Throttle)).isBound());
    EXPECT_EQ(bindings.at(keySlot(1, Action::Brake)), boundKey("S"));
}

TEST(StoredControls, EachFaultIsNamed) {
    EXPECT_THAT(faultOfPlayer(R"("keys": {"throtle": "I"})"), HasSubstr("try throttle"));
    EXPECT_THAT(faultOfPlayer(R"("keys": {"throttle": "F1"})"), HasSubstr("cannot be bound"));
    EXPECT_THAT(faultOfPlayer(R"("keys": {"throttle": 7})"), HasSubstr("player 1's keys.throttle"));
    EXPECT_THAT(faultOfPlayer(R"("keys": {"left": "I", "right": "I"})"), HasSubstr("are the same"));
    EXPECT_THAT(faultOfPlayer(R"("keys": {"menu": "M"})"), HasSubstr("cannot be changed"));
    EXPECT_THAT(faultOfPlayer(R"("gearbox": "manuel")"), HasSubstr("try manual"));
    EXPECT_THAT(faultOfPlayer(R"("wheel": {"brake": {"device": "P", "axis": 0, "rest": 5, "full": 5}})"),
                HasSubstr("no travel"));
    EXPECT_THAT(faultOfPlayer(R"("wheel": {"brake": {"device": "P", "button": -1}})"), HasSubstr("from 0 to 255"));
    EXPECT_THAT(errorOf([] { (void)parseControls(R"({"version": 2})"); }).what(), HasSubstr("version 2"));
}

TEST(StoredControls, EveryTruncationIsRefused) {
    const std::string whole = controlsFixture();
    for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
        EXPECT_THAT(errorOf([&] { (void)parseControls(whole.substr(0, length)); }).what(),
                    HasSubstr("the controls file ends too soon; mend it"));
    }
}

} // namespace
} // namespace camber::test
