#pragma once

#include "smoother/fit/trace.hpp"
#include "trackformat/layout.hpp"

namespace camber {

/// The line midway between a road's two edges, with its widths and banks. It runs as the first edge does; the other may
/// run either way and, on a lap, start anywhere. Throws Error if they are not the edges of one road.
[[nodiscard]] std::vector<SourcePoint> centreBetween(const Trace& edge, const Trace& other, bool closed);

/// m; the width that fits between a short lap's own stretches, if the one that it has does not. If the lap
/// `wasDriven`, its bends are as tight as they look, and the width must suit them too.
[[nodiscard]] std::optional<double> widthThatFits(const Layout& layout, bool wasDriven);

} // namespace camber
