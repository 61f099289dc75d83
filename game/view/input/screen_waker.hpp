#pragma once

namespace camber {

/// A desktop counts only keys and the mouse as signs of life, and would blank the screen on someone with a gamepad.
class ScreenWaker {
public:
    ScreenWaker() = default;
    ~ScreenWaker();
    ScreenWaker(const ScreenWaker&) = delete;
    ScreenWaker& operator=(const ScreenWaker&) = delete;

    /// Costs nothing until it is first true.
    void keepAwake(bool awake);

private:
    bool awake_ = false;
    bool hasVideo_ = false;
};

} // namespace camber
