#pragma once

#include "game/physics/mesh_collider.hpp"
#include "trackformat/buffer.hpp"
#include "trackformat/circuit.hpp"

#include <glm/mat3x3.hpp>

#include <memory>

namespace camber {

/// A triangle that a ray hit, in the world's frame.
struct SolidHit {
    StaticTriangle triangle = {};
    double distance = 0.0; ///< m along the ray.
};

/// One use of a model. Its triangles stay in the model's own tree, and are moved into place as they are asked for.
class SolidObject {
public:
    /// The model must outlive it.
    SolidObject(const MeshCollider& model, const SceneryObject& object);

    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] std::optional<SolidHit> findNearest(const Ray& ray) const;

    /// Calls visit(triangle) for each triangle whose box overlaps this one, always in the same order.
    template <typename Visit>
    void search(const Box& region, Visit visit) const {
        const Box own = inOwnFrame(region);
        model_->tree().search([&own](const Box& box) { return box.overlaps(own); },
                              [&](const StaticTriangle& triangle) {
                                  if (const StaticTriangle moved = placed(triangle); moved.bounds().overlaps(region)) {
                                      visit(moved);
                                  }
                              });
    }

private:
    [[nodiscard]] Box inOwnFrame(const Box& region) const;
    [[nodiscard]] StaticTriangle placed(StaticTriangle triangle) const;

    // Worked out when they are wanted. Stored, they would be most of a forest's memory.
    [[nodiscard]] glm::dmat3 toWorld() const;
    [[nodiscard]] glm::dmat3 toOwn() const;

    const MeshCollider* model_;
    double yawCosine_;
    double yawSine_;
    glm::vec3 position_;
    glm::vec3 scale_;
    Box bounds_;
};

/// Whether there is any scenery around something that moves. It changes only how long a search takes.
struct SceneryCache {
    Box region = {};
    bool isEmpty = false;
};

/// The solid objects of a track's scenery: a tree of their boxes, over one tree of triangles for each model.
class SceneryCollider {
public:
    explicit SceneryCollider(const Scenery& scenery);

    [[nodiscard]] bool empty() const { return objects_.empty(); }

    /// False if no object's box overlaps this one.
    [[nodiscard]] bool mayEnter(const Box& box, SceneryCache& cache) const {
        if (!contains(cache.region, box)) {
            lookAround(box, cache);
        }
        return !cache.isEmpty;
    }

    /// The nearest hit. A miss leaves `hit` as it was.
    [[nodiscard]] bool cast(const Ray& ray, RayHit& hit) const;

    /// Whether some object lies over a point and on all its sides.
    [[nodiscard]] bool encloses(const Vec3& point) const;

    /// Calls visit(object) for each whose box overlaps this one.
    template <typename Visit>
    void search(const Box& region, Visit visit) const {
        tree_.search([&region](const Box& box) { return box.overlaps(region); },
                     [&](std::uint32_t place) {
                         if (const SolidObject& object = objects_[order_[place]]; object.bounds().overlaps(region)) {
                             visit(object);
                         }
                     });
    }

private:
    struct SolidModel {
        explicit SolidModel(const Model& model);

        Mesh mesh;
        MeshCollider collider;
    };

    void lookAround(const Box& box, SceneryCache& cache) const;

    std::vector<std::unique_ptr<const SolidModel>> models_; ///< Null for one that is nowhere solid.
    Buffer<SolidObject> objects_;
    std::vector<std::uint32_t> order_;
    BoxTree tree_;
};

} // namespace camber
