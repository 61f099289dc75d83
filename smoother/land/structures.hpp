#pragma once

#include "smoother/land/encounters.hpp"
#include "smoother/land/face_list.hpp"
#include "smoother/land/ground.hpp"

namespace camber::land {

/// Parapets and piers.
void buildBridges(const Site& site, std::span<const Encounter> encounters, Ground& ground, FaceList& faces);

/// Linings, lamps and portals.
void buildTunnels(const Site& site, FaceList& faces);

} // namespace camber::land
