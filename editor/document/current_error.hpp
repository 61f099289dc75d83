#pragma once

#include "trackformat/error.hpp"

namespace camber::editor {

/// Inside a `catch (...)`: whatever was thrown, as an Error that can be shown. The editor holds unsaved work, so it
/// outlives a piece of work that fails for any reason.
[[nodiscard]] Error currentError();

} // namespace camber::editor
