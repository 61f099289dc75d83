#pragma once

#include "game/physics/pose.hpp"
#include "game/view/land/landscape.hpp"
#include "game/view/scene/viewpoint.hpp"

namespace camber {

/// A replay's cameras: one for each stretch of the road, standing where it sees most of that stretch.
class TracksideCameras {
public:
    /// The landscape is null in the sky.
    TracksideCameras(const Track& track, std::shared_ptr<const Landscape> landscape);

    /// From the camera of the car's stretch, or from just behind the car while that camera cannot see it.
    [[nodiscard]] Viewpoint watch(const Pose& car, double lapDistance) const;

private:
    [[nodiscard]] bool sees(const glm::vec3& eye, const glm::vec3& point) const;
    [[nodiscard]] glm::vec3 bestEyeFor(const Track& track, double from) const;

    std::shared_ptr<const Landscape> landscape_;
    double stretchMetres_;
    std::vector<glm::vec3> eyes_;
};

} // namespace camber
