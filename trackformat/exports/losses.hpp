// Telling the user what another program's format cannot hold.
#pragma once

#include "trackformat/error.hpp"
#include "trackformat/track.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace camber {

[[nodiscard]] inline bool anySpanOfAnyRoad(const Track& track, bool (*test)(const Span&)) {
    return std::ranges::any_of(track.spans, test) || std::ranges::any_of(track.branches, [test](const Branch& branch) {
               return std::ranges::any_of(branch.way->spans, test);
           });
}

inline void warnOfLossIf(std::vector<Warning>& warnings, bool applies, std::string fault, std::string cure = {}) {
    if (applies) {
        warnings.push_back(makeWarning("left-out", std::move(fault), std::move(cure)));
    }
}

/// Names the output in each, so that a batch's warnings can be told apart.
[[nodiscard]] inline std::vector<Warning> placedIn(const std::filesystem::path& output, std::vector<Warning> losses) {
    for (Warning& loss : losses) {
        loss.place.file = output.string();
    }
    return losses;
}

} // namespace camber
