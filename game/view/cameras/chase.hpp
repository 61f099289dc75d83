#pragma once

#include "game/physics/pose.hpp"
#include "game/view/play/session.hpp"
#include "game/view/scene/viewpoint.hpp"

namespace camber {

/// Follows a lone car from behind, or the trailing one of two with both in view. Its up is the road's, and it
/// turns as one rotation, so it goes through loops and corkscrews without a flip.
class ChaseCamera {
public:
    /// The next follow() jumps to its place.
    void cut() { settled_ = false; }
    void follow(const Session& session, double seconds, float aspect);

    [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }

private:
    /// What the camera hangs behind.
    struct Subject {
        Vec3 position;
        Vec3 velocity;
        Vec3 heading; ///< Zero to look along the road.
        double distance;
        double spread; ///< m between the cars.
        bool falling;
    };

    [[nodiscard]] static Subject subjectOf(const Session& session);
    [[nodiscard]] double easing(double rate, double seconds) const;
    void showBothCars(const Session& session, double seconds, float aspect);

    bool settled_ = false;
    Pose anchor_;
    double pursuit_ = 1.0; ///< The share of a falling car's speed that the camera still keeps.
    double rush_ = 0.0;    ///< From 0 at rest to 1 at speed.
    double retreat_ = 0.0; ///< m
    Viewpoint viewpoint_;
};

} // namespace camber
