// The kinds of race. A new one is an enumerator, a function and a row here, and a file of rules: see rules.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

namespace camber {

class RaceControl;
class Rules;

inline constexpr std::size_t kMaxEntrants = 32;

enum class RaceMode : std::uint8_t {
    TimeTrial, ///< Any number of cars against the clock. One that falls or lies stuck is put back.
    Duel,      ///< Two cars, for points.
    FreeDrive, ///< Laps are timed, but nothing ends and no car is put back.
    Laps,      ///< A race to the flag, with slipstreams. A car that falls or lies stuck is put back.
};

[[nodiscard]] std::unique_ptr<Rules> makeTimeTrialRules(RaceControl& race);
[[nodiscard]] std::unique_ptr<Rules> makeDuelRules(RaceControl& race);
[[nodiscard]] std::unique_ptr<Rules> makeFreeDriveRules(RaceControl& race);
[[nodiscard]] std::unique_ptr<Rules> makeLapRaceRules(RaceControl& race);

struct RaceModeInfo {
    RaceMode mode = RaceMode::TimeTrial;
    std::string_view name = {}; ///< Settings files store it, so never change one.
    std::size_t minCars = 1;
    std::size_t maxCars = kMaxEntrants;
    std::unique_ptr<Rules> (*makeRules)(RaceControl&) = nullptr;
    bool startsLevel = false; ///< The cars stand side by side, even where a staggered grid is painted.
    bool hasSlipstreams = false;
};

inline constexpr std::array kRaceModes = std::to_array<RaceModeInfo>({
    {RaceMode::TimeTrial, "time trial", 1, kMaxEntrants, makeTimeTrialRules},
    {RaceMode::Duel, "duel", 2, 2, makeDuelRules, true},
    {RaceMode::FreeDrive, "free drive", 1, kMaxEntrants, makeFreeDriveRules},
    {RaceMode::Laps, "race", 1, kMaxEntrants, makeLapRaceRules, false, true},
});

static_assert(
    [] {
        for (std::size_t row = 0; row < kRaceModes.size(); ++row) {
            if (static_cast<std::size_t>(kRaceModes[row].mode) != row) {
                return false;
            }
        }
        return true;
    }(),
    "the rows are in the order of the enumerators");

[[nodiscard]] constexpr const RaceModeInfo& infoOf(RaceMode mode) {
    return kRaceModes[static_cast<std::size_t>(mode)];
}

} // namespace camber
