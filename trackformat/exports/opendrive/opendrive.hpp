#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// The lap and its branches as OpenDRIVE 1.4. Throws Error, naming it, for a road that the format cannot describe.
[[nodiscard]] std::string formatOpenDrive(const Track& track, const std::optional<Location>& location);

/// One warning for each kind of thing that formatOpenDrive() leaves out of this track.
[[nodiscard]] std::vector<Warning> lossesInOpenDrive(const Layout& layout, const Track& track);

} // namespace camber
