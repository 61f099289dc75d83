#pragma once

#include "trackformat/layout.hpp"

#include <optional>

namespace camber {

/// m; the width that fits between a short lap's own stretches, if the one that it has does not. If the lap
/// `wasDriven`, its bends are as tight as they look, and the width must suit them too.
[[nodiscard]] std::optional<double> widthThatFits(const Layout& layout, bool wasDriven);

} // namespace camber
