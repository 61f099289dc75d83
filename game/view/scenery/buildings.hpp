#pragma once

#include "game/physics/mesh_collider.hpp"
#include "game/view/scenery/scenery_look.hpp"

#include <list>

namespace camber {

/// The objects that a camera keeps out of: those that are solid, and too broad to be posts or signs. Plants are not
/// among them, since they are seen through instead.
class Buildings {
public:
    Buildings(const Scenery& scenery, const SceneryLook& look);

    /// m from a point to a building, in a direction of unit length; `reach` if none is that near.
    [[nodiscard]] float roomFrom(const glm::vec3& point, const glm::vec3& direction, float reach) const;

private:
    /// One for each model, in its own frame.
    struct Shape {
        explicit Shape(const Model& model);

        Mesh mesh;
        MeshCollider collider;
    };

    struct Building {
        const Shape* shape;
        Stance stance;
        Box bounds;
    };

    std::list<Shape> shapes_;
    std::vector<Building> buildings_; ///< From west to east, by their west ends.
    float widest_ = 0.0F;             ///< m from west to east.
};

} // namespace camber
