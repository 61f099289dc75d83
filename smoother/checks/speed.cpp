#include "smoother/checks/speed.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr std::size_t kSegmentsInBlock = 8192;
/// At least 1 km before and after a block: road that is further off has no bearing on its speeds.
constexpr std::size_t kRunInSegments = 512;
constexpr double kTopSpeed = 60.0; // m/s
constexpr double kMinSpeed = 1.0;  // m/s; a car that stalls is pushed on, so that the road beyond is judged too.

/// `offRoadGrip` scales the grip of the surfaces that have less than asphalt.
std::vector<Traction> tractionWith(double offRoadGrip, double rollingResistance, double yawRate) {
    std::vector<Traction> traction;
    traction.reserve(kSurfaces.size());
    for (const SurfaceProperties& surface : kSurfaces) {
        traction.push_back({.grip = surface.grip < 1.0 ? std::min(offRoadGrip * surface.grip, 1.0) : surface.grip,
                            .rollingResistance = rollingResistance * surface.rollingResistance,
                            .braking = HUGE_VAL,
                            .yawRate = yawRate});
    }
    return traction;
}

/// A crest or a stunt is no reason to slow down: what it does to a car is judged at the speed that the car brings.
double corneringSpeed(const PointCar& car, PathPoint path) {
    if (path.airborne || path.upY < kSteepestHold) {
        return kTopSpeed;
    }
    path.verticalCurvature = std::max(path.verticalCurvature, 0.0);
    return std::min(car.holds(path).max, kTopSpeed);
}

} // namespace

const PointCar& fastCar() {
    constexpr double kRallyTyres = 1.4;
    static const PointCar kCar({.sideGrip = 1.0,
                                .forwardGrip = 1.0,
                                .traction = tractionWith(kRallyTyres, 0.0, HUGE_VAL),
                                .throttle = [](Surface, double) { return 1.1 * kGravity; }});
    return kCar;
}

const PointCar& ordinaryCar() {
    constexpr double kRoadTyres = 0.87;
    constexpr double kRollingResistance = 0.013; // Share of the load.
    constexpr double kYawRate = 0.9;             // Radians a second.
    static constexpr double kFirstGear = 6.0;    // m/s²
    constexpr double kPowerToMass = 115.0;       // W/kg at the wheels.
    static const PointCar kCar(
        {.mass = 1260.0,
         .dragFactor = 0.42,
         .sideGrip = 0.98,
         .forwardGrip = 1.08,
         .drivenShare = 0.46,
         .corneringShare = 0.84,
         .brakingShare = 0.86,
         .traction = tractionWith(kRoadTyres, kRollingResistance, kYawRate),
         .throttle = [](Surface, double speed) { return std::min(kFirstGear, kPowerToMass / std::max(speed, 1.0)); }});
    return kCar;
}

PathPoint SpeedProfile::pathOver(const Segment& segment) const {
    // The widest arc through a right angle has a radius about three widths more than the centre line's.
    constexpr double kWidthsGained = 3.0;
    const double gained =
        line_ == CheckedLine::Wide && !segment.inStunt ? kWidthsGained * 2.0 * segment.halfWidth : 0.0;
    return {.curvature = -segment.bend / (1.0 + gained * std::abs(segment.bend)),
            .verticalCurvature = segment.gap ? 0.0 : segment.sag,
            .upY = segment.up.y,
            .rightY = -segment.left().y,
            .forwardY = segment.forward.y,
            .surface = segment.surface,
            .airborne = segment.gap};
}

SpeedProfile::SpeedProfile(const SegmentedRoad& road, const PointCar& car, CheckedLine line,
                           std::optional<std::size_t> start)
    : road_(road), car_(car), line_(line), start_(start), blocks_(road.segments.size() / kSegmentsInBlock + 1) {}

SegmentSpeeds SpeedProfile::at(std::size_t segment) {
    std::vector<SegmentSpeeds>& block = blocks_[segment / kSegmentsInBlock];
    if (block.empty()) {
        block = planBlock(segment - segment % kSegmentsInBlock);
    }
    return block[segment % kSegmentsInBlock];
}

std::vector<SegmentSpeeds> SpeedProfile::planBlock(std::size_t first) const {
    const std::size_t count = road_.segments.size();
    const std::size_t size = std::min(kSegmentsInBlock, count - first);
    const std::size_t before = std::min(kRunInSegments, road_.closed ? count : first);
    const std::size_t after = std::min(kRunInSegments, road_.closed ? count : count - first - size);
    const auto indexOf = [&](std::size_t at) { return (first + count - before + at) % count; };
    std::vector<SegmentSpeeds> speeds(before + size + after);

    double speed = kTopSpeed;
    for (std::size_t at = speeds.size(); at-- > 0;) {
        const Segment& segment = road_.segments[indexOf(at)];
        const PathPoint path = pathOver(segment);
        // What follows a jump is no reason to take it slowly.
        speed = std::min(segment.gap ? kTopSpeed : speed, corneringSpeed(car_, path));
        speeds[at].safe = static_cast<float>(speed);
        const double slowing = car_.braking(path, speed) - car_.coasting(path, speed);
        speed = std::max(speedAfter(speed, slowing, segment.length), kMinSpeed);
    }
    speed = first == 0 ? std::min(arriving_, kTopSpeed) : kTopSpeed;
    for (std::size_t at = 0; at < before + size; ++at) {
        const Segment& segment = road_.segments[indexOf(at)];
        const PathPoint path = pathOver(segment);
        speed = indexOf(at) == start_ ? kMinSpeed : std::min<double>({speed, speeds[at].safe, limit_});
        speeds[at].reached = static_cast<float>(speed);
        const double gaining = car_.driving(path, speed) + car_.coasting(path, speed);
        speed = std::max(speedAfter(speed, gaining, segment.length), kMinSpeed);
    }
    speeds.resize(before + size);
    speeds.erase(speeds.begin(), speeds.begin() + static_cast<std::ptrdiff_t>(before));
    return speeds;
}

} // namespace camber
