#pragma once

#include "game/physics/controls.hpp"

#include <filesystem>
#include <vector>

namespace camber {

struct ScriptRow {
    double time = 0.0; ///< s
    Controls controls = {};

    bool operator==(const ScriptRow&) const = default;
};

/// Controls over time. A row holds until the next, and the car is idle before the first.
struct InputScript {
    std::vector<ScriptRow> rows = {}; ///< By time.

    [[nodiscard]] Controls controlsAt(double time) const;
};

/// Reads CSV whose header names `time` and any of `throttle`, `brake`, `steer` and `handbrake`, in any order.
/// Throws Error. `file` only labels messages.
[[nodiscard]] InputScript parseInputScript(std::string_view bytes, const std::string& file = {});
[[nodiscard]] InputScript readInputScript(const std::filesystem::path& path);

} // namespace camber
