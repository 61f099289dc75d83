#include "game/view/scenery/scenery_look.hpp"

#include "game/physics/ray.hpp"
#include "game/view/land/land_light.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace camber {
namespace {

constexpr float kSceneryCellMetres = 96.0F;

// The least radius on the screen, in pixels, at which each version is drawn.
constexpr float kFullPixels = 60.0F;
constexpr float kMiddlePixels = 28.0F;
constexpr float kFarBuildingPixels = 7.0F; ///< In place of kMiddlePixels, since a building has no middle stand-in.
constexpr float kVanishingPixels = 1.6F;

/// A model that is used less often than this costs too little to need stand-ins.
constexpr std::size_t kFewestForStandIns = 24;

std::vector<SceneryKind> kindsOf(const Scenery& scenery) {
    std::vector<std::size_t> uses(scenery.models.size());
    for (const SceneryObject& object : scenery.objects) {
        ++uses[object.model];
    }
    std::vector<SceneryKind> kinds;
    kinds.reserve(uses.size());
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const std::shared_ptr<const Model>& model = scenery.models[index].model;
        const ModelOutline outline(*model);
        const BuiltInObject* builtIn = findBuiltInObject(scenery.models[index].name);
        const bool isNatural = builtIn != nullptr ? builtIn->category == ObjectCategory::Nature : outline.isNatural();
        kinds.push_back(
            {uses[index] < kFewestForStandIns ? std::array{model, model, model} : versionsOf(model, outline, isNatural),
             model->bounds(), isNatural});
    }
    return kinds;
}

/// No two plants of a wood are quite the same colour.
glm::vec3 tintOfPlant(const SceneryObject& object) {
    const glm::ivec2 key(1000.0F * glm::fract(glm::vec2(object.yaw, object.scale.y)));
    const float warmth = whiteNoise(key.x, key.y, 301) - 0.5F;
    return (0.88F + 0.2F * whiteNoise(key.x, key.y, 302)) * (1.0F + warmth * glm::vec3(0.12F, 0.03F, -0.06F));
}

bool hides(const Box& bounds, const Stance& stance, const glm::vec3& eye, const glm::vec3& point) {
    const Vec3 from = stance.toModel(eye);
    const Vec3 to = stance.toModel(point);
    const double length = glm::distance(from, to);
    return length > 0.0 && RayBoxTest({from, (to - from) / length, length}).mayEnter(bounds, length);
}

} // namespace

SceneryLook::SceneryLook(const Scenery& scenery, const LandLight* light) : kinds_(kindsOf(scenery)) {
    using Order = std::tuple<int, int, bool, float, const SceneryObject*>;
    std::vector<Order> order;
    order.reserve(scenery.objects.size());
    for (const SceneryObject& object : scenery.objects) {
        const Box& bounds = kinds_[object.model].bounds;
        if (bounds.low.x <= bounds.high.x) {
            const glm::ivec3 cell = glm::floor(object.position / kSceneryCellMetres);
            const float radius = glm::length(object.scale * (bounds.high - bounds.low)) / 2.0F;
            order.emplace_back(cell.z, cell.x, !hasFarStandIn(object.model), -radius, &object);
        }
    }
    std::ranges::sort(order);

    items_.reserve(order.size() + 1);
    std::optional<glm::ivec2> lastCell;
    for (const auto& [row, column, isPlain, negativeRadius, object] : order) {
        if (std::exchange(lastCell, glm::ivec2(column, row)) != glm::ivec2(column, row)) {
            cells_.push_back({{}, items_.size(), items_.size(), items_.size()});
        }
        const SceneryKind& kind = kinds_[object->model];
        Stance stance = stanceOf(*object);
        const Sphere bounds{stance.toScene(sphereAround(kind.bounds).centre), -negativeRadius};
        stance.tint = kind.isNatural && !object->source ? tintOfPlant(*object) : glm::vec3(1.0F);
        stance.sun = light == nullptr || light->isSunlit(bounds.centre) ? 1.0F : 0.0F;
        items_.push_back({stance, bounds, object->model, farTriangles_.size()});
        Cell& cell = cells_.back();
        cell.bounds.add(Box{bounds.centre, bounds.centre}.grown(bounds.radius));
        cell.end = items_.size();
        if (!isPlain) {
            cell.plain = items_.size();
            addFarStandIn(items_.back());
        }
    }
    items_.push_back({{}, {}, 0, farTriangles_.size()});
}

bool SceneryLook::hasFarStandIn(std::uint32_t kind) const {
    return kinds_[kind].isNatural && kinds_[kind].versions.back() != kinds_[kind].versions.front();
}

void SceneryLook::addFarStandIn(const Item& item) {
    const ModelBatch& batch = kinds_[item.kind].versions.back()->batches.front();
    const Stance& stance = item.stance;
    const unsigned offset = static_cast<unsigned>(farVertices_.size());
    for (const LitVertex& vertex : batch.vertices) {
        farVertices_.push_back({stance.toScene(vertex.position), stance.turned(vertex.normal),
                                stance.tint * vertex.shading.colour, stance.sun});
    }
    for (std::size_t first = 0; first < batch.indices.size(); first += 3) {
        farTriangles_.push_back(glm::uvec3(batch.indices[first], batch.indices[first + 1], batch.indices[first + 2]) +
                                offset);
    }
}

void SceneryLook::chooseItem(const Item& item, const Sight& sight, SceneryChoice& choice) const {
    const float range = glm::distance(item.bounds.centre, sight.eye);
    const float pixels = item.bounds.radius * sight.focalPixels / std::max({range, sight.leastRange, 1e-3F});
    if (pixels < kVanishingPixels || !sight.frustum.touches(item.bounds)) {
        return;
    }
    const SceneryKind& kind = kinds_[item.kind];
    if (kind.isNatural && pixels > kMiddlePixels && std::ranges::any_of(sight.watched, [&](const glm::vec3& point) {
            return hides(kind.bounds, item.stance, sight.eye, point);
        })) {
        choice.seenThrough[item.kind].push_back(item.stance);
        return;
    }
    const float farPixels = kind.isNatural ? kMiddlePixels : kFarBuildingPixels;
    const Detail detail = pixels > kFullPixels ? Detail::Full : pixels > farPixels ? Detail::Middle : Detail::Far;
    choice.stances[item.kind][static_cast<std::size_t>(detail)].push_back(item.stance);
}

void SceneryLook::choose(const Sight& sight, SceneryChoice& choice) const {
    choice.stances.resize(kinds_.size());
    choice.seenThrough.resize(kinds_.size());
    choice.farRuns.clear();
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        std::ranges::for_each(choice.stances[kind], [](std::vector<Stance>& list) { list.clear(); });
        choice.seenThrough[kind].clear();
    }

    std::vector<std::pair<float, const Cell*>> inSight;
    for (const Cell& cell : cells_) {
        if (sight.frustum.touches(cell.bounds)) {
            inSight.emplace_back(glm::distance(sight.eye, glm::clamp(sight.eye, cell.bounds.low, cell.bounds.high)),
                                 &cell);
        }
    }
    std::ranges::sort(inSight);
    for (const auto& [range, cell] : inSight) {
        const float pixelMetres = std::max(range, sight.leastRange) / sight.focalPixels;
        const auto firstBelow = [&, first = &items_[cell->first], end = &items_[cell->plain]](float pixels) {
            return std::partition_point(first, end,
                                        [&](const Item& item) { return item.bounds.radius > pixels * pixelMetres; });
        };
        const Item* const distant = firstBelow(kMiddlePixels);
        for (const Item* item = &items_[cell->first]; item != distant; ++item) {
            chooseItem(*item, sight, choice);
        }
        if (const std::size_t count = firstBelow(kVanishingPixels)->firstFarTriangle - distant->firstFarTriangle;
            count > 0) {
            choice.farRuns.push_back({distant->firstFarTriangle, count});
        }
        for (std::size_t item = cell->plain; item < cell->end; ++item) {
            chooseItem(items_[item], sight, choice);
        }
    }
}

} // namespace camber
