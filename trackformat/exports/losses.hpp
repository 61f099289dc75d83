// Telling the user what another program's format cannot hold.
#pragma once

#include "trackformat/error.hpp"
#include "trackformat/track.hpp"

#include <algorithm>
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

} // namespace camber
