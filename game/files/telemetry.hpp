#pragma once

#include "game/race/race.hpp"

#include <deque>
#include <filesystem>

namespace camber {

/// A CSV table with a row for each car and step, in the layout's own coordinates.
class Telemetry {
public:
    Telemetry();

    /// Throws Error once the table is over its limit.
    void record(const Race& race);

    /// Replaces the file whole or, throwing Error, leaves it as it was.
    void save(const std::filesystem::path& path) const;

private:
    std::deque<std::string> pieces_; ///< So that growing never copies the table.
};

} // namespace camber
