#include "game/physics/walls.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kWallFriction = 0.12;

/// One flat piece of a wall, from a row to the next.
struct Panel {
    Vec3 foot;
    Vec3 along;
    double length;
    Vec3 up;
    Vec3 normal; ///< Towards the road.
};

std::optional<Panel> panelOf(const Track& track, std::size_t step, bool left) {
    constexpr double kShortest = 1e-4; // m; inside a hairpin, the edge waits in place.
    const Span& span = track.spanOfStep(step);
    if (!(left ? span.hasLeftWall() : span.hasRightWall())) {
        return std::nullopt;
    }
    const std::size_t from = track.vertexAt(step, left ? 0 : track.across - 1);
    const std::size_t to = from + track.across;
    const Vec3 foot = track.road.positions[from];
    const Vec3 run = Vec3(track.road.positions[to]) - foot;
    const double length = glm::length(run);
    if (length < kShortest) {
        return std::nullopt;
    }
    const Vec3 along = run / length;
    const Vec3 up = unitOr(flattened(track.road.normals[from] + track.road.normals[to], along), perpendicularTo(along));
    return Panel{foot, along, length, up, left ? glm::cross(along, up) : glm::cross(up, along)};
}

/// Whether the wall carries on past a panel's end with no sharp corner.
bool carriesOn(const Track& track, std::size_t step, bool left, bool forwards, const Panel& panel) {
    constexpr double kGentle = 0.9; // The cosine of the turn.
    const std::size_t count = track.stepCount();
    if (!track.closed && step == (forwards ? count - 1 : 0)) {
        return false;
    }
    const std::optional<Panel> next = panelOf(track, (step + (forwards ? 1 : count - 1)) % count, left);
    return next && glm::dot(next->along, panel.along) > kGentle;
}

/// A wall pushes at the height of the centre of mass. Pushing at the floor would trip the car over it.
void pushFromPanel(HullProbe& probe, const Panel& panel, const Vec3& arm, double gap) {
    probe.add(flattened(arm, panel.up), panel.normal, gap, kWallFriction);
}

void meetHullPoints(HullProbe& probe, const Panel& panel) {
    const Vec3 centre = probe.body().position() - panel.foot;
    const double clearance = glm::dot(centre, panel.normal);
    for (std::size_t i = 0; i < probe.hull().points.size(); ++i) {
        const Vec3 point = probe.nextPose().toWorld(probe.hull().points[i]) - panel.foot;
        const double height = glm::dot(point, panel.normal);
        if (height < HullProbe::kMargin && height < clearance) {
            const Vec3 crossing = glm::mix(centre, point, std::clamp(clearance / (clearance - height), 0.0, 1.0));
            const double along = glm::dot(crossing, panel.along);
            if (along > -HullProbe::kMargin && along < panel.length + HullProbe::kMargin) {
                const Vec3 arm = probe.body().axes() * probe.hull().points[i];
                pushFromPanel(probe, panel, arm, glm::dot(centre + arm, panel.normal));
                probe.markPoint(i);
            }
        }
    }
}

/// On the inside of a bend, the joins poke into the car's flank. They push as the wall does, so nothing catches.
void meetJoin(HullProbe& probe, const Panel& panel, const Vec3& foot) {
    const Pose& next = probe.nextPose();
    const Vec3 join = foot + panel.up * glm::dot(next.position - foot, panel.up);
    const std::optional<ClippedSegment> piece =
        probe.hull().clip(next.toLocal(join), next.toLocal(join - panel.normal * probe.hull().radius), 0.0);
    if (piece && !piece->faces[0] && piece->faces[1]) {
        const Vec3 arm = probe.body().axes() * piece->ends[1];
        pushFromPanel(probe, panel, arm, glm::dot(probe.body().position() + arm - join, panel.normal));
        probe.markFace(*piece->faces[1]);
    }
}

void meetPanel(HullProbe& probe, const Track& track, std::size_t step, bool left, Panel panel) {
    const Vec3 centre = probe.body().position() - panel.foot;
    const Vec3 rise = panel.up * double{kWallHeightMetres};
    const Vec3 run = panel.along * panel.length;
    const double height = glm::dot(centre, panel.up);
    if (height > kWallHeightMetres - probe.hull().low.y) {
        probe.meetEdge(panel.foot + rise, panel.foot + run + rise);
        return;
    }
    if (height < -probe.hull().high.y) {
        return;
    }
    if (glm::dot(centre, panel.normal) < -0.5 * kWallThicknessMetres) {
        panel.foot -= panel.normal * double{kWallThicknessMetres};
        panel.normal = -panel.normal;
    }
    if (glm::dot(probe.nextPose().position - panel.foot, panel.normal) > probe.hull().radius + HullProbe::kMargin) {
        return;
    }
    meetHullPoints(probe, panel);
    if (carriesOn(track, step, left, false, panel)) {
        meetJoin(probe, panel, panel.foot);
    } else {
        probe.meetEdge(panel.foot, panel.foot + rise);
    }
    if (!carriesOn(track, step, left, true, panel)) {
        probe.meetEdge(panel.foot + run, panel.foot + run + rise);
    }
}

} // namespace

void meetWalls(HullProbe& probe, const Track& track, std::size_t step) {
    for (const bool left : {true, false}) {
        if (const std::optional<Panel> panel = panelOf(track, step, left)) {
            meetPanel(probe, track, step, left, *panel);
        }
    }
}

} // namespace camber
