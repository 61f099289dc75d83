#include "game/physics/scenery_collider.hpp"

#include "game/physics/model_mesh.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <algorithm>
#include <limits>

namespace camber {
namespace {

/// The box around one that has this middle and half size before it is transformed.
Box transformedBox(const glm::dmat3& transform, const Vec3& middle, const Vec3& half, const Vec3& shift) {
    const Vec3 reach =
        glm::abs(transform[0]) * half.x + glm::abs(transform[1]) * half.y + glm::abs(transform[2]) * half.z;
    const Vec3 centre = transform * middle + shift;
    return {centre - reach, centre + reach};
}

/// m; more than a float rounds a position by.
double roundingAt(const Vec3& point) {
    constexpr double kLeast = 1e-3;
    return kLeast + 2.0 * std::numeric_limits<float>::epsilon() * glm::length(point);
}

} // namespace

SolidObject::SolidObject(const MeshCollider& model, const SceneryObject& object)
    : model_(&model), yawCosine_(std::cos(static_cast<double>(object.yaw))),
      yawSine_(std::sin(static_cast<double>(object.yaw))), position_(object.position), scale_(object.scale) {
    const Vec3 low = model.tree().bounds().low;
    const Vec3 high = model.tree().bounds().high;
    bounds_ = transformedBox(toWorld(), 0.5 * (low + high), 0.5 * (high - low), position_)
                  .grown(static_cast<float>(roundingAt(position_)));
}

glm::dmat3 SolidObject::toWorld() const {
    const Vec3 scale = scale_;
    return {Vec3(yawCosine_, 0.0, -yawSine_) * scale.x, Vec3(0.0, scale.y, 0.0),
            Vec3(yawSine_, 0.0, yawCosine_) * scale.z};
}

glm::dmat3 SolidObject::toOwn() const {
    const Vec3 shrink = 1.0 / Vec3(scale_);
    return {Vec3(yawCosine_, 0.0, yawSine_) * shrink, Vec3(0.0, shrink.y, 0.0),
            Vec3(-yawSine_, 0.0, yawCosine_) * shrink};
}

Box SolidObject::inOwnFrame(const Box& region) const {
    const Vec3 low = region.low;
    const Vec3 high = region.high;
    return transformedBox(toOwn(), 0.5 * (low + high) - Vec3(position_), 0.5 * (high - low) + roundingAt(high),
                          Vec3(0.0));
}

StaticTriangle SolidObject::placed(StaticTriangle triangle) const {
    const glm::dmat3 transform = toWorld();
    for (glm::vec3& corner : triangle.corners) {
        corner = transform * Vec3(corner) + Vec3(position_);
    }
    return triangle;
}

std::optional<SolidHit> SolidObject::findNearest(const Ray& ray) const {
    const glm::dmat3 transform = toOwn();
    const Vec3 direction = transform * ray.direction;
    const double unitsAMetre = glm::length(direction);
    const std::optional<TriangleHit> hit = model_->findNearest(
        {transform * (ray.origin - Vec3(position_)), direction / unitsAMetre, ray.length * unitsAMetre});
    if (!hit) {
        return std::nullopt;
    }
    // Rounding may leave a tiny triangle with no area, and so no normal.
    const StaticTriangle triangle = placed(*hit->triangle);
    return triangle.area() != Vec3(0.0) ? std::optional(SolidHit{triangle, hit->distance / unitsAMetre}) : std::nullopt;
}

SceneryCollider::SolidModel::SolidModel(const Model& model) : mesh(solidMeshOf(model)), collider({&mesh}) {}

SceneryCollider::SceneryCollider(const Scenery& scenery) : models_(scenery.models.size()) {
    std::vector<Box> boxes;
    boxes.reserve(scenery.objects.size());
    objects_.reserve(scenery.objects.size());
    for (const SceneryObject& object : scenery.objects) {
        if (!object.solid || object.scale.x * object.scale.y * object.scale.z == 0.0F) {
            continue;
        }
        std::unique_ptr<const SolidModel>& solid = models_[object.model];
        if (!solid) {
            solid = std::make_unique<const SolidModel>(*solidPartOf(scenery.models[object.model]));
        }
        if (!solid->collider.tree().empty()) {
            boxes.push_back(objects_.emplace_back(solid->collider, object).bounds());
        }
    }
    tree_ = BoxTree(boxes, order_);
}

void SceneryCollider::lookAround(const Box& box, SceneryCache& cache) const {
    constexpr float kAroundMetres = 4.0F; // Several time steps of driving, and less than most things stand from a road.
    cache = {box.grown(kAroundMetres), true};
    search(cache.region, [&cache](const SolidObject& /*object*/) { cache.isEmpty = false; });
}

bool SceneryCollider::cast(const Ray& ray, RayHit& hit) const {
    Ray rest = ray;
    search(ray.bounds(), [&](const SolidObject& object) {
        if (const std::optional<SolidHit> nearest = object.findNearest(rest)) {
            const Vec3 area = nearest->triangle.area();
            rest.length = nearest->distance;
            hit = {nearest->distance, glm::normalize(glm::dot(area, ray.direction) < 0.0 ? area : -area),
                   nearest->triangle.surface};
        }
    });
    return rest.length < ray.length;
}

bool SceneryCollider::encloses(const Vec3& point) const {
    static constexpr std::array<Vec3, 5> kWaysOut = {
        {{1.0, 0.0, 0.0}, {-1.0, 0.0, 0.0}, {0.0, 0.0, 1.0}, {0.0, 0.0, -1.0}, {0.0, 1.0, 0.0}}};
    bool enclosed = false;
    search({point, point}, [&](const SolidObject& object) {
        const double across = glm::distance(object.bounds().low, object.bounds().high);
        enclosed = enclosed || std::ranges::all_of(kWaysOut, [&](const Vec3& way) {
                       return object.findNearest({point, way, across}).has_value();
                   });
    });
    return enclosed;
}

} // namespace camber
