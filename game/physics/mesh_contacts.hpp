#pragma once

#include "game/physics/hull_probe.hpp"
#include "game/physics/scenery_collider.hpp"

namespace camber {

/// The hull against static meshes: its points against their faces, its edges against their edges, and its faces
/// against their vertices. An edge or a vertex pushes only in directions in which it stands out from the triangles
/// that share it, so nothing catches on the joins of a smooth surface.
void collideMeshes(HullProbe& probe, const MeshCollider& meshes);
/// The same, against each solid object.
void collideScenery(HullProbe& probe, const SceneryCollider& scenery);

} // namespace camber
