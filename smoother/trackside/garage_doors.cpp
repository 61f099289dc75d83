#include "smoother/trackside/garage_doors.hpp"

#include "smoother/trackside/object_model.hpp"
#include "smoother/trackside/road_map.hpp"

#include <algorithm>

namespace camber::trackside {
namespace {

/// No car slips through a narrower gap, between two garages or between one and the barrier's face.
constexpr float kSlitMetres = 1.3F;
/// The barrier runs on this far before the last garage.
constexpr float kDoorOverlapMetres = 1.5F;
constexpr double kCutStepMetres = 0.25;

FootprintMap forecourtsOf(std::span<const SceneryObject> garages, const Box& box) {
    const auto frontCorner = [&box](const SceneryObject& garage, float x) {
        return planOf(pointOnTrack(garage, {x, 0.0F, box.high.z}));
    };
    FootprintMap forecourts;
    for (std::size_t index = 0; index < garages.size(); ++index) {
        const SceneryObject& garage = garages[index];
        const auto reachPast = [&](float x, float neighboursX) {
            for (const std::size_t other : {index - 1, index + 1}) {
                if (other < garages.size() &&
                    glm::distance(frontCorner(garage, x), frontCorner(garages[other], neighboursX)) < kSlitMetres) {
                    return kSlitMetres / garage.scale.x;
                }
            }
            return -kDoorOverlapMetres / garage.scale.x;
        };
        const Box forecourt = {{box.low.x - reachPast(box.low.x, box.high.x), box.low.y, box.high.z},
                               {box.high.x + reachPast(box.high.x, box.low.x), box.high.y, box.high.z + kSlitMetres}};
        forecourts.add(footprintOf(garage, forecourt));
    }
    return forecourts;
}

void addOutside(const FootprintMap& forecourts, const BarrierLine& line, std::vector<BarrierLine>& kept) {
    const auto isCut = [&forecourts](const Vec3& from, const Vec3& to) {
        return forecourts.overlaps(
            {{planOf(from), planOf(from), planOf(to), planOf(to)}, std::min(from.y, to.y), std::max(from.y, to.y)});
    };
    bool isStanding = false;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const Vec3 from = line.points[index - 1];
        const Vec3 to = line.points[index];
        const int steps = isCut(from, to) ? 1 + static_cast<int>(glm::distance(from, to) / kCutStepMetres) : 1;
        for (int step = 0; step < steps; ++step) {
            const Vec3 near = glm::mix(from, to, 1.0 * step / steps);
            const Vec3 far = glm::mix(from, to, (step + 1.0) / steps);
            const bool stands = !isCut(near, far);
            if (stands && !isStanding) {
                kept.push_back({line.kind, {near, far}});
            } else if (stands && step == 0) {
                kept.back().points.emplace_back(far);
            } else if (stands) {
                kept.back().points.back() = far;
            }
            isStanding = stands;
        }
    }
}

} // namespace

void openGarageDoors(std::vector<BarrierLine>& lines, std::span<const SceneryObject> garages, const Box& box) {
    const FootprintMap forecourts = forecourtsOf(garages, box);
    std::vector<BarrierLine> kept;
    for (const BarrierLine& line : lines) {
        addOutside(forecourts, line, kept);
    }
    lines = std::move(kept);
}

} // namespace camber::trackside
