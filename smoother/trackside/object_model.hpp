#pragma once

#include "smoother/trackside/footprint.hpp"
#include "trackformat/assets.hpp"
#include "trackformat/circuit.hpp"

#include <string_view>

namespace camber::trackside {

/// A model, and what placing it needs to know. Boxes are in its own frame.
struct ObjectModel {
    SceneryModel scenery = {};
    Box bounds = {};
    Box base = {};          ///< Round what meets the ground: a tree's trunk, but all of a house.
    double sole = 0.0;      ///< m; the height in the model that is ground level.
    double span = 0.0;      ///< m clear between the legs of what spans the road; else 0.
    bool solid = true;      ///< Unless its line says otherwise.
    bool missing = false;   ///< Nothing has the name, so this is the placeholder.
    bool hasPlinth = false; ///< As in BuiltInObject.
};

/// A built-in object, or a file among the assets, which may be null. A file stands on its lowest point.
[[nodiscard]] ObjectModel objectModelOf(std::string_view name, const Assets* assets);

/// Where a point of an object's model is on the track.
[[nodiscard]] glm::dvec3 pointOnTrack(const SceneryObject& object, const glm::dvec3& point);

/// What a box of an object's model takes up, with `margin` metres more on each side but not above or below.
[[nodiscard]] Footprint footprintOf(const SceneryObject& object, const Box& box, double margin = 0.0);

/// What all the objects take up.
[[nodiscard]] FootprintMap footprintsOf(const Scenery& scenery);

} // namespace camber::trackside
