#pragma once

#include "tests/game/scenes.hpp"

#include <functional>

namespace camber::test {

/// Each seeded track that can be joined, and in which the checks find no error. CAMBER_BRANCH_SEEDS sets how many
/// seeds are tried.
void forSeededBranches(const std::function<void(const TrackPtr&, unsigned)>& test);

} // namespace camber::test
