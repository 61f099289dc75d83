#pragma once

#include "course/point_car.hpp"
#include "smoother/checks/segments.hpp"

#include <optional>

namespace camber {

inline constexpr float kCheckGravity = static_cast<float>(kGravity);
inline constexpr float kKilometresAnHour = static_cast<float>(kKmhPerMetreASecond);

/// The cosine of 45°, the steepest road that 1 g of grip holds a car on.
inline constexpr float kSteepestHold = 0.7071F;

/// Quicker than any bundled car on every surface, and driven at its limit. What it cannot pass is an error.
[[nodiscard]] const PointCar& fastCar();
/// A rear-driven road car, with something kept in hand. What it cannot pass is a warning.
[[nodiscard]] const PointCar& ordinaryCar();

/// Where on the road a car drives.
enum class CheckedLine : std::uint8_t {
    Centre,
    Wide, ///< It eases each bend by using the whole width.
};

struct SegmentSpeeds {
    float safe = 0.0F;    ///< m/s; any faster, and the car cannot make this bend or a later one.
    float reached = 0.0F; ///< m/s, with the throttle and the brakes used as well as they can be.
};

/// A car's speeds along a road. Most roads need few of them, so each stretch is worked out when it is first asked for.
class SpeedProfile {
public:
    /// The car stands at rest on the segment `start`; with none, it takes a flying lap. The road and the car must
    /// outlive this.
    SpeedProfile(const SegmentedRoad& road, const PointCar& car, CheckedLine line, std::optional<std::size_t> start);

    /// m/s: on a branch, what the car brings from the lap, and the most that it may do. Call it before at().
    void setSpeeds(double arriving, double limit) {
        arriving_ = arriving;
        limit_ = limit;
    }

    [[nodiscard]] const PointCar& car() const { return car_; }
    /// The side force that the car's driver counts on, as a share of the load.
    [[nodiscard]] float gripOn(Surface surface) const { return static_cast<float>(car_.sideGrip(surface)); }
    [[nodiscard]] PathPoint pathOver(const Segment& segment) const;
    [[nodiscard]] SegmentSpeeds at(std::size_t segment);

private:
    [[nodiscard]] std::vector<SegmentSpeeds> planBlock(std::size_t first) const;

    const SegmentedRoad& road_;
    const PointCar& car_;
    CheckedLine line_;
    std::optional<std::size_t> start_;
    double arriving_ = HUGE_VAL;
    double limit_ = HUGE_VAL;
    std::vector<std::vector<SegmentSpeeds>> blocks_;
};

/// The speeds that a road is judged at.
struct CheckSpeeds {
    /// Each start is as SpeedProfile's.
    CheckSpeeds(const SegmentedRoad& road, std::optional<std::size_t> fastStart,
                std::optional<std::size_t> ordinaryStart)
        : fast(road, fastCar(), CheckedLine::Wide, fastStart), likely(road, fastCar(), CheckedLine::Centre, fastStart),
          ordinary(road, ordinaryCar(), CheckedLine::Centre, ordinaryStart) {}

    SpeedProfile fast;
    SpeedProfile likely; ///< For crests and dips: what a driver is likely to bring, not the most that one could.
    SpeedProfile ordinary;
};

} // namespace camber
