#include "trackformat/objects/catalogue.hpp"

#include "trackformat/objects/builders.hpp"

#include <algorithm>
#include <cassert>
#include <mutex>
#include <string>

namespace camber {
namespace objects {
namespace {

using enum ObjectCategory;
using Part = SolidPart;

constexpr std::array kCatalogue = std::to_array<BuiltInObject>({
    // name, title, category, solid, solidPart, build, span, hasPlinth
    {"tree", "Tree", Nature, true, Part::Stem, oak},
    {"maple", "Maple", Nature, true, Part::Stem, maple},
    {"birch", "Birch", Nature, true, Part::Stem, birch},
    {"poplar", "Poplar", Nature, true, Part::Stem, poplar},
    {"pine", "Pine", Nature, true, Part::Stem, pine},
    {"snowy-fir", "Snowy fir", Nature, true, Part::Stem, snowyFir},
    {"palm", "Palm", Nature, true, Part::Stem, palm},
    {"cactus", "Cactus", Nature, true, Part::Stem, cactus},
    {"dead-tree", "Dead tree", Nature, true, Part::Stem, deadTree},
    {"bush", "Bush", Nature, false, Part::Box, bush},
    {"dry-bush", "Dry bush", Nature, false, Part::Box, dryBush},
    {"rock", "Rock", Nature, true, Part::Faces, rock},
    {"red-rock", "Red rock", Nature, true, Part::Faces, redRock},
    {"rock-spire", "Rock spire", Nature, true, Part::Faces, rockSpire},
    {"snowy-rock", "Snowy rock", Nature, true, Part::Faces, snowyRock},

    {"grandstand", "Grandstand", Buildings, true, Part::Box, grandstand},
    {"pit-building", "Pit building", Buildings, true, Part::Box, pitBuilding},
    {"pit-garage", "Pit garage", Buildings, true, Part::Box, pitGarage},
    {"control-tower", "Control tower", Buildings, true, Part::Box, controlTower},
    {"marshal-post", "Marshal post", Buildings, true, Part::Faces, marshalPost},
    {"chalet", "Chalet", Buildings, true, Part::Box, chalet, 0.0F, true},
    {"tent", "Tent", Buildings, true, Part::Faces, tent},

    {"footbridge", "Footbridge", Trackside, true, Part::Legs, footbridge, kFootbridgeSpan},
    {"start-gantry", "Start gantry", Trackside, true, Part::Legs, startGantry, kGantrySpan},
    {"finish-gantry", "Finish gantry", Trackside, true, Part::Legs, finishGantry, kGantrySpan},
    {"lamp", "Lamp", Trackside, true, Part::Stem, lamp},
    {"floodlight", "Floodlight", Trackside, true, Part::Stem, floodlight},
    {"flag", "Flag", Trackside, true, Part::Stem, flag},
    {"tyre-stack", "Tyre stack", Trackside, true, Part::Box, tyreStack},
    {"hay-bale", "Hay bale", Trackside, true, Part::Box, hayBale},
    {"cone", "Cone", Trackside, false, Part::Box, cone},
    {"balloon", "Balloon", Trackside, false, Part::Faces, balloon},

    {"advertising-board", "Advertising board", Signs, true, Part::Box, [] { return advertisingBoard(0); }},
    {"advertising-board-2", "Yellow board", Signs, true, Part::Box, [] { return advertisingBoard(1); }},
    {"advertising-board-3", "Red board", Signs, true, Part::Box, [] { return advertisingBoard(2); }},
    {"advertising-board-4", "White board", Signs, true, Part::Box, [] { return advertisingBoard(3); }},
    {"braking-board-50", "50 m board", Signs, false, Part::Box, [] { return brakingBoard("50"); }},
    {"braking-board-100", "100 m board", Signs, false, Part::Box, [] { return brakingBoard("100"); }},
    {"braking-board-150", "150 m board", Signs, false, Part::Box, [] { return brakingBoard("150"); }},
    {"bend-sign-left", "Left bend sign", Signs, false, Part::Stem, [] { return bendSign(-1.0F); }},
    {"bend-sign-right", "Right bend sign", Signs, false, Part::Stem, [] { return bendSign(1.0F); }},
    {"edge-post", "Edge post", Signs, false, Part::Stem, edgePost},

    // For the sky and bridges. Their origin is on the road's edge, and they hang outside it.
    {"hung-sign-left", "Left bend sign on an arm", Fittings, false, Part::Faces, [] { return hungSign(-1.0F); }},
    {"hung-sign-right", "Right bend sign on an arm", Fittings, false, Part::Faces, [] { return hungSign(1.0F); }},
    {"hung-post-left", "Left post on an arm", Fittings, false, Part::Faces, [] { return hungPost(-1.0F); }},
    {"hung-post-right", "Right post on an arm", Fittings, false, Part::Faces, [] { return hungPost(1.0F); }},
    {"placeholder", "Missing model", Fittings, false, Part::Box, placeholder},
});

constexpr float kCarReach = 3.0F;   ///< m over the ground; what is higher, such as a roof, does not widen a solid box.
constexpr float kStemHeight = 6.0F; ///< m; a car that flies higher passes through the crown.

/// Round the corners of `model` that `holds` accepts, and as high as the whole of it.
template <typename Predicate>
Box boxRound(const Model& model, Predicate holds) {
    Box box;
    for (const ModelBatch& batch : model.batches) {
        for (const LitVertex& vertex : batch.vertices) {
            if (holds(vertex.position)) {
                box.add(vertex.position);
            }
        }
    }
    box.high.y = model.bounds().high.y;
    return box;
}

Model solidBoxes(const Model& model, SolidPart part) {
    Model solid;
    if (part == Part::Stem) {
        const Box box = boxRound(model, [](const glm::vec3& at) { return at.y < 0.0F; });
        solid.addBox(box.low, {box.high.x, std::min(box.high.y, kStemHeight), box.high.z}, {});
    } else if (part == Part::Legs) {
        for (const float side : {-1.0F, 1.0F}) {
            const Box box = boxRound(model, [&](const glm::vec3& at) { return at.y < kCarReach && at.x * side > 0; });
            solid.addBox(box.low, box.high, {});
        }
    } else {
        const Box box = boxRound(model, [](const glm::vec3& at) { return at.y < kCarReach; });
        solid.addBox(box.low, box.high, {});
    }
    return solid;
}

struct BuiltModels {
    std::once_flag once;
    std::shared_ptr<const Model> drawn;
    std::shared_ptr<const Model> solid;
};

const BuiltModels& modelsOf(const BuiltInObject& object) {
    static std::array<BuiltModels, kCatalogue.size()> all;
    BuiltModels& models = all[&object - kCatalogue.data()];
    std::call_once(models.once, [&] {
        models.drawn = std::make_shared<const Model>(object.build());
        models.solid = object.solidPart == Part::Faces
                           ? models.drawn
                           : std::make_shared<const Model>(solidBoxes(*models.drawn, object.solidPart));
    });
    return models;
}

} // namespace
} // namespace objects

std::span<const BuiltInObject> builtInObjects() {
    return objects::kCatalogue;
}

const BuiltInObject* findBuiltInObject(std::string_view name) {
    const auto found = std::ranges::find(objects::kCatalogue, name, &BuiltInObject::name);
    return found == objects::kCatalogue.end() ? nullptr : &*found;
}

std::shared_ptr<const Model> builtInModel(std::string_view name) {
    const BuiltInObject* object = findBuiltInObject(name);
    return object != nullptr ? objects::modelsOf(*object).drawn : nullptr;
}

std::shared_ptr<const Model> titledGantry(std::string_view title, float stretch) {
    return std::make_shared<const Model>(objects::gantryWithLights(title, stretch));
}

std::shared_ptr<const Model> solidPartOf(const SceneryModel& model) {
    const BuiltInObject* object = findBuiltInObject(model.name);
    return object != nullptr ? objects::modelsOf(*object).solid : model.model;
}

std::uint32_t addModelOnce(Scenery& scenery, const SceneryModel& model) {
    const std::size_t index =
        std::ranges::find(scenery.models, model.name, &SceneryModel::name) - scenery.models.begin();
    if (index == scenery.models.size()) {
        scenery.models.push_back(model);
    }
    return static_cast<std::uint32_t>(index);
}

std::uint32_t addBuiltInModel(Scenery& scenery, std::string_view name) {
    assert(findBuiltInObject(name) != nullptr);
    return addModelOnce(scenery, {std::string(name), builtInModel(name)});
}

} // namespace camber
