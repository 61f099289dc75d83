#pragma once

#include "course/centre_line.hpp"
#include "game/view/land/landscape.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/textures/noise.hpp"

namespace camber::test {

/// The track on land with just so many trees in place of its own plants, from 25 to 150 m from the road.
[[nodiscard]] inline std::shared_ptr<const Track> withTrees(const std::shared_ptr<const Track>& bare,
                                                            std::size_t count) {
    Track track = *bare;
    std::erase_if(track.scenery.objects, [&](const SceneryObject& object) {
        const BuiltInObject* builtIn = findBuiltInObject(track.scenery.models[object.model].name);
        return builtIn != nullptr && builtIn->category == ObjectCategory::Nature;
    });
    const Landscape landscape(bare);
    const RoadsFinder roads(track, RoadsFinder::Stretches::All);
    const std::array<std::uint32_t, 3> trees = {addBuiltInModel(track.scenery, "pine"),
                                                addBuiltInModel(track.scenery, "tree"),
                                                addBuiltInModel(track.scenery, "birch")};
    const std::size_t total = track.scenery.objects.size() + count;
    for (int trial = 0; track.scenery.objects.size() < total; ++trial) {
        const auto random = [&](int which) { return whiteNoise(trial, which, 7); };
        const RoadFrame road = frameAt(track, track.length() * random(0));
        glm::vec3 place = road.centre + road.right * (300.0 * random(1) - 150.0);
        if (roads.nearestTo(place, 200.0F).value().place.fromEdge > 25.0F) {
            place.y = landscape.heightAt(place).value();
            track.scenery.objects.push_back(
                {trees[trial % trees.size()], place, 6.28F * random(2), glm::vec3(0.8F + 0.5F * random(3))});
        }
    }
    return std::make_shared<const Track>(std::move(track));
}

} // namespace camber::test
