#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

#include <vector>

namespace camber::branches {

/// Lanes on the layout's `pit` side of the start line that are clear of all the track's roads; the best first. Whether
/// they can be joined is not known. Throws an Error that says why if there is none.
[[nodiscard]] std::vector<BranchLayout> pitLanesToTry(const Layout& layout, const Track& track);

/// The error for a ready-made lane that does not fit.
[[nodiscard]] Error noRoomForPit(const Layout& layout, std::string_view reason);

} // namespace camber::branches
