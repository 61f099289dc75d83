#include "editor/document/object_map.hpp"

#include "smoother/trackside/object_placer.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

namespace camber::editor {

glm::dvec3 StandingObject::placed(const glm::dvec3& point) const {
    const glm::dvec3 sized = point * scale;
    return position - sized.x * rightOf(front()) + glm::dvec3(0.0, sized.y, 0.0) + sized.z * front();
}

glm::dvec3 StandingObject::local(const glm::dvec3& place) const {
    const glm::dvec3 arm = place - position;
    return glm::dvec3(-glm::dot(arm, rightOf(front())), arm.y, glm::dot(arm, front())) / scale;
}

std::array<glm::dvec3, 4> StandingObject::footprint() const {
    return {placed({box.low.x, 0.0, box.low.z}), placed({box.high.x, 0.0, box.low.z}),
            placed({box.high.x, 0.0, box.high.z}), placed({box.low.x, 0.0, box.high.z})};
}

double StandingObject::reachAlong(const glm::dvec3& direction) const {
    const std::array<glm::dvec3, 4> corners = footprint();
    const auto reach = [&](const glm::dvec3& corner) { return glm::dot(corner - position, direction); };
    return reach(std::ranges::max(corners, {}, reach));
}

StandingObject standingObjectOf(const Track& track, const SceneryObject& object, std::shared_ptr<const Model> model,
                                const Box& box) {
    return {std::move(model), box, track.origin + glm::dvec3(object.position), object.yaw, object.scale};
}

namespace {

trackside::LandHeight landHeightOf(const BuiltRoad& road) {
    if (!road.land()) {
        return {};
    }
    return [land = road.land(), origin = road.track().origin](const glm::dvec2& point) {
        const std::optional<double> height = land->heightAt(origin + glm::dvec3(point.x, 0.0, point.y));
        return height ? std::optional(*height - origin.y) : std::nullopt;
    };
}

} // namespace

struct ObjectMap::Placer {
    explicit Placer(const BuiltRoad& road) : rule(road.track(), landHeightOf(road)) {}

    trackside::ObjectPlacer rule;
    std::map<std::string, trackside::ObjectModel> models;
};

ObjectMap::ObjectMap() = default;
ObjectMap::~ObjectMap() = default;

void ObjectMap::update(const Layout& layout, const BuiltRoad& road) {
    if (road.sharedTrack() != road_.sharedTrack() || layout.assets != assets_) {
        placer_.reset();
        lines_.clear();
        road_ = road;
        assets_ = layout.assets;
    }
    lines_.resize(layout.objects.size());
    std::size_t count = 0;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (lines_[index].line != layout.objects[index] && count <= kMaxObjects) {
            lines_[index] = {layout.objects[index], place(layout.objects[index])};
        }
        count += lines_[index].copies.size();
    }
}

std::vector<StandingObject> ObjectMap::place(const ObjectLine& line) const {
    std::vector<StandingObject> copies;
    if (!road_.exists()) {
        return copies;
    }
    if (!placer_) {
        placer_ = std::make_unique<Placer>(road_);
    }
    if (!placer_->models.contains(line.model)) {
        placer_->models.emplace(line.model, trackside::objectModelOf(line.model, assets_.get()));
    }
    const trackside::ObjectModel& model = placer_->models.at(line.model);
    const std::vector<SceneryObject> placed = placer_->rule.place(line, model);
    copies.reserve(placed.size());
    for (const SceneryObject& object : placed) {
        copies.push_back(standingObjectOf(road_.track(), object, model.scenery.model, model.bounds));
    }
    return copies;
}

} // namespace camber::editor
