#include "smoother/trackside/object_model.hpp"

#include "trackformat/from_above.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/words.hpp"

#include <vector>

namespace camber::trackside {
namespace {

Box baseOf(const Model& model, double top) {
    Box base;
    for (const ModelBatch& batch : model.batches) {
        for (const LitVertex& vertex : batch.vertices) {
            if (vertex.position.y <= top) {
                base.add(vertex.position);
            }
        }
    }
    return base;
}

std::shared_ptr<const Model> modelAmong(const Assets* assets, const std::string& name) {
    if (assets == nullptr || !assets->models.contains(name)) {
        return nullptr;
    }
    const std::shared_ptr<const Model>& model = assets->models.at(name);
    return model && model->bounds().low.x <= model->bounds().high.x ? model : nullptr;
}

} // namespace

ObjectModel objectModelOf(std::string_view name, const Assets* assets) {
    constexpr double kBaseShare = 0.1; // Of the height.
    ObjectModel object = {.scenery = {std::string(name), modelAmong(assets, std::string(name))}};
    const bool isFile = object.scenery.model != nullptr;
    if (!isFile) {
        const BuiltInObject* known = findBuiltInObject(lowerCase(name));
        const BuiltInObject& builtIn = known != nullptr ? *known : *findBuiltInObject("placeholder");
        object = {.scenery = {std::string(builtIn.name), builtInModel(builtIn.name)},
                  .span = builtIn.span,
                  .solid = builtIn.solid,
                  .missing = known == nullptr,
                  .hasPlinth = builtIn.hasPlinth};
    }
    object.bounds = object.scenery.model->bounds();
    object.sole = isFile ? object.bounds.low.y : std::max(object.bounds.low.y, 0.0F);
    object.base = baseOf(*object.scenery.model, object.sole + kBaseShare * (object.bounds.high.y - object.sole));
    return object;
}

glm::dvec3 pointOnTrack(const SceneryObject& object, const glm::dvec3& point) {
    const glm::dvec3 scaled = point * glm::dvec3(object.scale);
    const double cosine = std::cos(static_cast<double>(object.yaw));
    const double sine = std::sin(static_cast<double>(object.yaw));
    return glm::dvec3(object.position) +
           glm::dvec3(cosine * scaled.x + sine * scaled.z, scaled.y, cosine * scaled.z - sine * scaled.x);
}

Footprint footprintOf(const SceneryObject& object, const Box& box, double margin) {
    const glm::dvec3 extra = glm::dvec3(margin, 0.0, margin) / glm::dvec3(object.scale);
    const glm::dvec3 low = glm::dvec3(box.low) - extra;
    const glm::dvec3 high = glm::dvec3(box.high) + extra;
    const auto cornerAt = [&object](double x, double z) { return planOf(pointOnTrack(object, {x, 0.0, z})); };
    return {{cornerAt(low.x, low.z), cornerAt(high.x, low.z), cornerAt(high.x, high.z), cornerAt(low.x, high.z)},
            object.position.y + low.y * object.scale.y,
            object.position.y + high.y * object.scale.y};
}

FootprintMap footprintsOf(const Scenery& scenery) {
    std::vector<Box> bounds;
    bounds.reserve(scenery.models.size());
    for (const SceneryModel& model : scenery.models) {
        bounds.push_back(model.model->bounds());
    }
    FootprintMap footprints;
    for (const SceneryObject& object : scenery.objects) {
        footprints.add(footprintOf(object, bounds[object.model]));
    }
    return footprints;
}

} // namespace camber::trackside
