#include "game/view/scenery/buildings.hpp"

#include "game/physics/model_mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kNarrowestBuildingMetres = 1.8F;

} // namespace

Buildings::Shape::Shape(const Model& model) : mesh(solidMeshOf(model)), collider({&mesh}) {}

Buildings::Buildings(const Scenery& scenery, const SceneryLook& look) {
    std::vector<const Shape*> shapeOfModel(scenery.models.size(), nullptr);
    for (const SceneryObject& object : scenery.objects) {
        const SceneryKind& kind = look.kinds()[object.model];
        const glm::vec3 size = object.scale * (kind.bounds.high - kind.bounds.low);
        if (!object.solid || kind.isNatural || std::min({size.x, size.y, size.z}) < kNarrowestBuildingMetres) {
            continue;
        }
        if (shapeOfModel[object.model] == nullptr) {
            shapeOfModel[object.model] = &shapes_.emplace_back(*kind.versions.front());
        }
        const Stance stance = stanceOf(object);
        const glm::vec3 middle = stance.toScene(sphereAround(kind.bounds).centre);
        buildings_.push_back({shapeOfModel[object.model], stance, Box{middle, middle}.grown(glm::length(size) / 2.0F)});
        widest_ = std::max(widest_, glm::length(size));
    }
    std::ranges::sort(buildings_, {}, [](const Building& building) { return building.bounds.low.x; });
}

float Buildings::roomFrom(const glm::vec3& point, const glm::vec3& direction, float reach) const {
    const Box swept = Ray{point, direction, reach}.bounds();
    auto building = std::ranges::partition_point(
        buildings_, [&](const Building& candidate) { return candidate.bounds.low.x + widest_ < swept.low.x; });
    for (; building != buildings_.end() && building->bounds.low.x <= swept.high.x; ++building) {
        if (!building->bounds.overlaps(swept)) {
            continue;
        }
        const Vec3 from = building->stance.toModel(point);
        const Vec3 way = Vec3(building->stance.toModel(point + reach * direction)) - from;
        const double length = glm::length(way);
        if (const std::optional<TriangleHit> hit =
                length > 0.0 ? building->shape->collider.findNearest({from, way / length, length}) : std::nullopt) {
            reach *= static_cast<float>(hit->distance / length);
        }
    }
    return reach;
}

} // namespace camber
