#include "game/physics/pose.hpp"

namespace camber {

double Pose::heading() const {
    const Vec3 nose = forward();
    return std::fmod(glm::degrees(std::atan2(nose.x, -nose.z)) + 360.0, 360.0);
}

Pose between(const Pose& from, const Pose& to, double share) {
    return {glm::mix(from.position, to.position, share),
            glm::normalize(glm::slerp(from.orientation, to.orientation, share))};
}

Quat facing(const Vec3& forward, const Vec3& up) {
    const Vec3 right = unitOr(glm::cross(forward, up), perpendicularTo(up));
    return glm::normalize(glm::quat_cast(glm::dmat3(right, up, glm::cross(right, up))));
}

Vec3 directionOf(double heading) {
    return {std::sin(glm::radians(heading)), 0.0, -std::cos(glm::radians(heading))};
}

} // namespace camber
