#pragma once

#include "trackformat/track.hpp"
#include "trackformat/trk/glb.hpp"

namespace camber::trk {

/// The track's file, which borrows from the track. `solidSuffix` ends the name of each node that cars hit.
[[nodiscard]] Glb glbOf(const Track& track, std::string_view solidSuffix = {});

/// Adds a mesh for each model and a node for each object, and returns what `extras.camber.scenery` holds.
[[nodiscard]] nlohmann::json addScenery(Glb& glb, const Scenery& scenery, std::string_view solidSuffix);

/// The index of a buffer view with these bytes, or null if there are none.
[[nodiscard]] nlohmann::json addRecords(Glb& glb, std::string_view bytes);

} // namespace camber::trk
