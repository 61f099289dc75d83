#pragma once

#include <array>
#include <string_view>

namespace camber {

/// What a key, a button or an axis can be bound to. To add one, add a row below and a case to GameLoop::act().
enum class Action {
    Throttle,
    Brake,
    Left,
    Right,
    Handbrake,
    ShiftUp,
    ShiftDown,
    Respawn,
    Camera,
    RacingLine,
    Restart,
    Replay,
    Menu
};

struct ActionInfo {
    Action action;
    std::string_view name; ///< In the file.
    const char* label;
    std::array<std::string_view, 2> keys; ///< Each player's default, if any, by its name on a US keyboard.
    std::string_view gamepad;
};

/// In the order of Action.
inline constexpr std::array kActions = std::to_array<ActionInfo>({
    {Action::Throttle, "throttle", "Throttle", {"Up", "W"}, "RT"},
    {Action::Brake, "brake", "Brake, reverse", {"Down", "S"}, "LT"},
    {Action::Left, "left", "Steer left", {"Left", "A"}, "Stick left"},
    {Action::Right, "right", "Steer right", {"Right", "D"}, "Stick right"},
    {Action::Handbrake, "handbrake", "Handbrake", {"Enter", "Space"}, "A"},
    {Action::ShiftUp, "shift-up", "Shift up", {".", "E"}, "RB"},
    {Action::ShiftDown, "shift-down", "Shift down", {",", "Q"}, "LB"},
    {Action::Respawn, "respawn", "Back to the road", {"Backspace", ""}, "Back"},
    {Action::Camera, "camera", "Camera", {"F2", ""}, "Y"},
    {Action::RacingLine, "racing-line", "Racing line", {"F8", ""}, "X"},
    {Action::Restart, "restart", "Restart", {"Delete", ""}, "D-pad down"},
    {Action::Replay, "replay", "Replay", {"F7", ""}, "D-pad up"},
    {Action::Menu, "menu", "Menu", {"", ""}, ""},
});

[[nodiscard]] constexpr const ActionInfo& infoOf(Action action) {
    return kActions[static_cast<std::size_t>(action)];
}

/// It lasts for as long as its key is held. The others happen once for each press.
[[nodiscard]] constexpr bool isHeld(Action action) {
    return action <= Action::Handbrake;
}

/// It is part of driving one car. A key for one of the others serves both players, unless each has their own.
[[nodiscard]] constexpr bool drivesTheCar(Action action) {
    return action <= Action::ShiftDown;
}

} // namespace camber
