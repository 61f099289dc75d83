#pragma once

#include "trackformat/layout.hpp"

namespace camber::test {

/// A hilly, banked lap in the sky, or for one seed in five an open stage, with one branch as a person might click it:
/// a cut across a bend, a detour on either side, or a lane close beside the lap. Some cross the lap's first corner.
/// A few cannot be joined.
[[nodiscard]] Layout layoutWithBranch(unsigned seed);

} // namespace camber::test
