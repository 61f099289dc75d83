#pragma once

#include "smoother/branches/seam.hpp"
#include "smoother/mesh_builder.hpp"

namespace camber::branches {

/// A wedge runs out this far past the nose.
inline constexpr double kWedgeTailMetres = 12.0;

/// A hatched wedge on the branch, along the lap's edge and round the nose. `end` counts as Branch::joins does.
void paintWedge(MeshBuilder& paint, const Branch& branch, std::size_t end, const Seam& seam, const Track& lap);

/// The boxes and the two speed-limit lines.
void paintPitLane(MeshBuilder& paint, const Track& way, const PitLane& lane);

} // namespace camber::branches
