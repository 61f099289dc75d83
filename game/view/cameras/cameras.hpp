#pragma once

#include "game/view/cameras/chase.hpp"
#include "game/view/cameras/orbit.hpp"

namespace camber {

enum class CameraMode : std::uint8_t { Chase, Bonnet, RoundCars, RoundOrigin };
inline constexpr std::size_t kCameraModeCount = 4;

/// The cameras of a race. Two cars that share them have no bonnet camera.
class Cameras {
public:
    /// They follow one car, or keep two in view.
    Cameras(const Session& session, const std::vector<std::size_t>& cars);

    [[nodiscard]] const std::vector<std::size_t>& cars() const { return cars_; }
    [[nodiscard]] bool followsOnly(std::size_t car) const { return cars_.size() == 1 && cars_.front() == car; }

    [[nodiscard]] CameraMode mode() const { return mode_; }
    void setMode(CameraMode mode) { mode_ = mode; }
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
    Viewpoint bonnet_;
    Orbit roundCars_;
    Orbit roundOrigin_;
    int placings_ = -1;
};

} // namespace camber
