#pragma once

#include "trackformat/track.hpp"

#include <string>
#include <vector>

namespace camber::test {

/// How a track's branches break the promises of branch.hpp: folds, overlaps, cracks, steps and walls across a join.
/// Empty if they are sound. Shares no code with the smoother.
[[nodiscard]] std::vector<std::string> branchFaults(const Track& track);

/// Whether the branch comes within 2 m over or under the lap anywhere from nose to nose.
[[nodiscard]] bool meetsLapBetweenJoins(const Track& track, const Branch& branch);

} // namespace camber::test
