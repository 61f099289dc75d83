#pragma once

#include "trackformat/mesh.hpp"
#include "trackformat/model.hpp"

namespace camber {

/// All of a model's triangles as one mesh for a MeshCollider, as hard as concrete.
[[nodiscard]] Mesh solidMeshOf(const Model& model);

} // namespace camber
