#pragma once

#include "game/view/land/landscape.hpp"

namespace camber {

// These keep an eye out of the land and its structures, with room for the whole of the near plane.

/// Raised until it is over the land, unless it is in a tunnel and has room there.
[[nodiscard]] Viewpoint raisedOverLand(Viewpoint viewpoint, const Landscape& landscape);

/// m that the eye must come towards `pivot`, a point in the open, for nothing to stand between the two.
[[nodiscard]] float pullInToSee(const Viewpoint& viewpoint, const glm::vec3& pivot, const Landscape& landscape);

/// Moved that far towards the pivot, and then away from any surface that it grazes.
[[nodiscard]] Viewpoint pulledIn(Viewpoint viewpoint, const glm::vec3& pivot, float metres, const Landscape& landscape);

/// An orbit's eye rides over the land, except close to a target in a tunnel, where it stays inside with it.
[[nodiscard]] Viewpoint orbitClearOfLand(const Viewpoint& viewpoint, const Landscape& landscape);

} // namespace camber
