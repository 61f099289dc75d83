#pragma once

#include "game/race/race.hpp"
#include "game/view/scene/scene.hpp"

namespace camber {

/// The lights of a scene's start gantries: whatever faces of its scenery are both painted and lamps.
class StartLights {
public:
    explicit StartLights(const Scene& scene);

    /// Those that shine, just in front of the dark ones. They come on red from left to right through the countdown,
    /// and turn green at its end.
    [[nodiscard]] std::vector<Instance> shining(const Race& race) const;

private:
    void addRow(const std::vector<std::shared_ptr<const Model>>& row, const glm::mat4& transform);

    struct Light {
        Instance instance;
        double share; ///< Of the countdown, after which it is on.
    };

    std::vector<Light> lights_;
};

} // namespace camber
