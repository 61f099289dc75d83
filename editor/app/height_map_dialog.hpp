#pragma once

#include "trackformat/elevation/site.hpp"
#include "trackformat/layout.hpp"

#include <optional>

class QString;
class QWidget;

namespace camber::editor {

/// Asks how wide a picture of heights is, and what its black and white stand for. Its middle goes at the track's.
/// None if the user cancels.
[[nodiscard]] std::optional<ElevationOptions> askHeightMapSize(QWidget* parent, const QString& name,
                                                               const Bounds& track);

} // namespace camber::editor
