#pragma once

#include "trackformat/elevation/site.hpp"
#include "trackformat/layout.hpp"

#include <filesystem>
#include <optional>

class QWidget;

namespace camber::editor {

/// Asks how wide a picture of heights is, and what its black and white stand for. Its middle goes at the track's.
/// Other elevation files say all that themselves. None if the user cancels.
[[nodiscard]] std::optional<ElevationOptions> askElevationOptions(QWidget* parent, const std::filesystem::path& file,
                                                                  const Bounds& track);

} // namespace camber::editor
