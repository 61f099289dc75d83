#pragma once

#include "game/physics/pose.hpp"
#include "game/view/play/session.hpp"
#include "game/view/scene/viewpoint.hpp"

namespace camber {

/// Follows a lone car from behind, or the trailing one of two with both in view. Its up is the road's, and it
/// turns as one rotation, so it goes through loops and corkscrews without a flip.
class ChaseCamera {
public:
    /// For a lone car, give it twice.
    ChaseCamera(std::size_t first, std::size_t second) : first_(first), second_(second) {}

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
        bool offRoad;
        std::size_t road; ///< That `distance` is along; see Track::roadAt().
    };

    [[nodiscard]] bool followsTwo() const { return first_ != second_; }
    [[nodiscard]] Subject subjectOf(const Session& session) const;
    [[nodiscard]] double easing(double rate, double seconds) const;
    void showBothCars(const Session& session, double seconds, float aspect);
    void keepClearOfLand(const Session& session, const Subject& subject, double seconds);

    std::size_t first_;
    std::size_t second_;
    bool settled_ = false;
    Pose anchor_;
    double fallFollowShare_ = 1.0; ///< The share of a falling car's speed that the camera still keeps.
    double speedShare_ = 0.0;      ///< From 0 at rest to 1 at speed.
    double pullBack_ = 0.0;        ///< m
    double offRoadShare_ = 0.0;
    double duckShare_ = 0.0; ///< 1 when the eye keeps low for a tunnel.
    double pullIn_ = 0.0;    ///< m
    Viewpoint viewpoint_;
};

} // namespace camber
