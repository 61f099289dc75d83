#pragma once

#include "game/race/race.hpp"
#include "game/view/drive_options.hpp"

namespace camber {

/// Keeps the first car's line and falls, for the editor to show on its plan.
class DriveRecorder {
public:
    /// Call after each time step of the race.
    void note(const Race& race);

    [[nodiscard]] const DriveRecord& record() const { return record_; }

private:
    DriveRecord record_;
    std::size_t recordedPoints_ = 0;
    DrivenPoint lastOnRoad_;
    int placingsSeen_ = -1;
    bool wasFalling_ = false;
};

} // namespace camber
