#pragma once

#include "game/view/cameras/chase.hpp"
#include "game/view/cameras/orbit.hpp"

namespace camber {

enum class CameraMode : std::uint8_t { Chase, RoundCars, RoundOrigin };

/// The three cameras of a race.
class Cameras {
public:
    /// They follow one car, or keep two in view.
    Cameras(const Session& session, const std::vector<std::size_t>& cars);

    [[nodiscard]] bool followsOnly(std::size_t car) const { return cars_.size() == 1 && cars_.front() == car; }

    [[nodiscard]] CameraMode mode() const { return mode_; }
    void next();
    void follow(const Session& session, double seconds, float aspect);
    [[nodiscard]] Viewpoint viewpoint() const;

    /// Both move the orbit that is in use, if one is. With two cars the zoom is not the player's.
    void turn(glm::vec2 drag);
    void zoom(float drag);

private:
    [[nodiscard]] Orbit* orbitInUse();

    std::vector<std::size_t> cars_;
    std::shared_ptr<const Landscape> landscape_;
    CameraMode mode_ = CameraMode::Chase;
    ChaseCamera chase_;
    Orbit roundCars_;
    Orbit roundOrigin_;
    int placings_ = -1;
};

} // namespace camber
