#include "smoother/trackside/runoff_check.hpp"

#include "smoother/branches/branches.hpp"
#include "smoother/reference_lap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace camber::trackside {
namespace {

/// m/s: 80 km/h. Barriers are built to take less.
constexpr double kMaxImpactSpeed = 22.2;

struct Impact {
    double speed = 0.0;  ///< m/s
    double runoff = 0.0; ///< m, as typed.
    double needed = 0.0; ///< m
    std::size_t corner = 0;
};

bool hasTypedRunoff(const Layout& layout, std::span<const Corner> corners) {
    return std::ranges::any_of(corners, [&](const Corner& corner) {
        return layout.sideFrom(corner, kLeftSide).runoff->metres || layout.sideFrom(corner, kRightSide).runoff->metres;
    });
}

/// The hardest in each stretch where a sliding car would pass the typed run-off.
std::vector<Impact> impactsAlong(const Layout& layout, const Track& road, const Route& route,
                                 std::span<const double> reaches, std::span<const Corner> corners,
                                 std::span<const std::size_t> cornerOfSpan, std::size_t side) {
    constexpr double kOneStretchMetres = 100.0;
    std::vector<Impact> impacts;
    long last = 0;
    for (long station = 0; station < route.size(); ++station) {
        const std::size_t corner = cornerOfSpan[stepAt(road, route[station].place.distance) / road.stepsPerSpan()];
        const Roadside typed = layout.sideFrom(corners[corner], side);
        const Span& span = route[station].road.span;
        const double runoff = typed.runoff->metres.value_or(HUGE_VAL);
        const double speed = speedAfter(0.0, kSlideDeceleration, reaches[station] - runoff);
        const bool isWalled = side == kLeftSide ? span.hasLeftWall() : span.hasRightWall();
        if (speed > kMaxImpactSpeed && typed.barrier != Barrier::None && !isWalled && !span.gap) {
            const double needed = reaches[station] - squared(kMaxImpactSpeed) / (2.0 * kSlideDeceleration);
            const Impact impact = {speed, runoff, std::ceil(needed), corner};
            if (impacts.empty() || station - last > route.count(kOneStretchMetres)) {
                impacts.push_back(impact);
            } else if (speed > impacts.back().speed) {
                impacts.back() = impact;
            }
            last = station;
        }
    }
    return impacts;
}

void warnAlong(const Layout& layout, const Route& route, std::optional<std::size_t> branch, SmoothedRoad& road) {
    const std::vector<Corner>& corners = branch ? road.branches[*branch].layout.corners : layout.corners;
    const std::vector<std::size_t>& cornerOfSpan = branch ? road.branches[*branch].cornerOfSpan : road.keptCorners;
    const std::array<std::vector<double>, 2> reaches = slideReachesOf(route);
    for (const std::size_t side : kLeftAndRight) {
        const std::string_view name = side == kLeftSide ? "left" : "right";
        for (const Impact& impact : impactsAlong(layout, road.track.roadAt(branch ? *branch + 1 : 0), route,
                                                 reaches[side], corners, cornerOfSpan, side)) {
            const std::string fault = fmt::format(
                "a car that slides off after corner {} crosses the {:g} m of run-off on the {} and hits the "
                "barrier at {:.0f} km/h",
                impact.corner + 1, impact.runoff, name, impact.speed * kKmhPerMetreASecond);
            road.warnings.push_back(makeWarning(
                "short-runoff", branch ? branches::ofBranch(road.branches[*branch].layout.name, fault) : fault,
                fmt::format("use runoff-{}={:.0f} or more there, or auto", name, impact.needed),
                {.line = corners[impact.corner].line, .corner = impact.corner, .branch = branch}));
        }
    }
}

bool asksForGround(const std::array<Roadside, 2>& sides) {
    return std::ranges::any_of(sides, [](const Roadside& side) {
        const Barrier barrier = side.barrier.value_or(Barrier::Auto);
        return side.runoff.value_or(Runoff{}).metres.value_or(0.0) > 0.0 ||
               side.verge.value_or(Verge::Auto) != Verge::Auto ||
               (barrier != Barrier::Auto && barrier != Barrier::None);
    });
}

} // namespace

void warnOfShortRunoffs(const Layout& layout, const Route& lap, SmoothedRoad& road) {
    if (hasTypedRunoff(layout, layout.corners)) {
        warnAlong(layout, lap, std::nullopt, road);
    }
    for (std::size_t index = 0; index < road.branches.size(); ++index) {
        const Branch& branch = road.track.branches[index];
        if (branch.kind != BranchKind::Pit && hasTypedRunoff(layout, road.branches[index].layout.corners)) {
            warnAlong(layout, referenceRunOf(branch, lap), index, road);
        }
    }
}

void warnOfMissingGround(const Layout& layout, std::vector<Warning>& warnings) {
    std::optional<Place> place = asksForGround(layout.sides) ? std::optional(Place{}) : std::nullopt;
    const auto search = [&place](const std::vector<Corner>& corners, std::optional<std::size_t> branch) {
        for (std::size_t index = 0; index < corners.size() && !place; ++index) {
            if (asksForGround(corners[index].sides)) {
                place = Place{.line = corners[index].line, .corner = index, .branch = branch};
            }
        }
    };
    search(layout.corners, std::nullopt);
    for (std::size_t index = 0; index < layout.branches.size(); ++index) {
        search(layout.branches[index].corners, index);
    }
    if (place) {
        warnings.push_back(makeWarning("no-ground", "a road in the sky has no run-off, verge or barrier",
                                       "add ground: land, or use walls", *place));
    }
}

} // namespace camber::trackside
