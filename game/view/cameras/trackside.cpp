#include "game/view/cameras/trackside.hpp"

#include "course/centre_line.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace camber {
namespace {

constexpr double kCameraStretchMetres = 130.0; ///< A shot of three to six seconds.
/// Of the stretch, the best first: past the middle, since a car is best seen coming.
constexpr std::array<double, 4> kCameraAlongShares = {0.65, 0.85, 0.45, 0.25};
constexpr double kClutterMetres = 25.0; ///< A gantry or a sign that is nearer to a camera fills its picture.
constexpr int kSightChecks = 10;
constexpr float kFramedMetres = 11.0F; ///< Of the scene at the car, from the picture's top to its bottom.

/// m beyond the road's edge and over it, the best picture first. The last hangs over the road, as in a tunnel.
constexpr std::array<std::array<double, 2>, 4> kCameraStands = {{{5.0, 3.0}, {4.0, 6.5}, {1.0, 9.0}, {-1.0, 3.0}}};

/// m along the road: the place on a stretch with the fewest things standing at the roadside near it.
double clearPlaceOn(const Track& track, double from, double length) {
    const auto clutterAt = [&](double share) {
        const RoadFrame road = frameAt(track, from + share * length);
        const double reach = std::max(road.leftWidth, road.rightWidth) + kCameraStands[0][0];
        return std::ranges::count_if(track.scenery.objects, [&](const SceneryObject& object) {
            const Vec3 away = Vec3(object.position) - road.centre;
            return std::abs(glm::dot(away, road.forward)) < kClutterMetres &&
                   std::abs(glm::dot(away, road.right)) < reach;
        });
    };
    return from + length * std::ranges::min(kCameraAlongShares, {}, clutterAt);
}

} // namespace

TracksideCameras::TracksideCameras(const Track& track, std::shared_ptr<const Landscape> landscape)
    : landscape_(std::move(landscape)),
      stretchMetres_(track.length() / std::ceil(track.length() / kCameraStretchMetres)),
      eyes_(static_cast<std::size_t>(std::lround(track.length() / stretchMetres_))) {
    for (std::size_t camera = 0; camera < eyes_.size(); ++camera) {
        eyes_[camera] = bestEyeFor(track, static_cast<double>(camera) * stretchMetres_);
    }
}

bool TracksideCameras::sees(const glm::vec3& eye, const glm::vec3& point) const {
    const float range = glm::distance(eye, point);
    return !landscape_ || landscape_->roomFrom(point, (eye - point) / range, range) >= range;
}

glm::vec3 TracksideCameras::bestEyeFor(const Track& track, double from) const {
    const RoadFrame road = frameAt(track, clearPlaceOn(track, from, stretchMetres_));
    const Vec3 turn = frameAt(track, from + stretchMetres_).forward - frameAt(track, from).forward;
    const double outside = glm::dot(turn, road.right) > 0.0 ? -1.0 : 1.0;
    glm::vec3 best(road.centre);
    int mostSeen = -1;
    for (const std::array<double, 2>& stand : kCameraStands) {
        for (const double side : {outside, -outside}) {
            const Vec3 edge = side > 0.0 ? road.rightEdge : road.leftEdge;
            const glm::vec3 eye(edge + road.right * (side * stand[0]) + road.up * stand[1]);
            int seen = 0;
            for (int check = 0; check < kSightChecks; ++check) {
                const RoadFrame there = frameAt(track, from + stretchMetres_ * (check + 0.5) / kSightChecks);
                seen += sees(eye, glm::vec3(there.centre + there.up * 0.5)) ? 1 : 0;
            }
            if (seen > mostSeen) {
                mostSeen = seen;
                best = eye;
            }
        }
    }
    return best;
}

Viewpoint TracksideCameras::watch(const Pose& car, double lapDistance) const {
    const std::size_t camera = static_cast<std::size_t>(std::max(lapDistance, 0.0) / stretchMetres_);
    const glm::vec3 eye = eyes_[std::min(camera, eyes_.size() - 1)];
    const glm::vec3 target(car.toWorld({0.0, 0.5, 0.0}));
    if (!sees(eye, target)) {
        return {glm::vec3(car.toWorld({0.0, 1.7, 5.5})), target, glm::vec3(car.up())};
    }
    const float fieldOfView = 2.0F * std::atan(0.5F * kFramedMetres / glm::distance(eye, target));
    return {eye, target, {0.0F, 1.0F, 0.0F}, std::min(fieldOfView, Viewpoint().fieldOfView)};
}

} // namespace camber
