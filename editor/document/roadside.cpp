#include "editor/document/roadside.hpp"

#include "course/centre_line.hpp"
#include "editor/document/geometry.hpp"
#include "editor/document/roads.hpp"

#include <algorithm>
#include <limits>

namespace camber::editor {

SideSlice sideSliceAt(const Track& road, double distance, std::size_t side) {
    const RoadFrame frame = frameAt(road, distance);
    const glm::dvec3 right = rightOf(headingOf(frame.forward));
    SideSlice slice = {road.origin + (side == kRightSide ? frame.rightEdge : frame.leftEdge),
                       side == kRightSide ? right : -right};
    if (const std::vector<RunoffSlice>& slices = road.runoffs[side]; slices.size() >= 2) {
        const double along = wrapDistance(road, distance);
        const auto next =
            std::ranges::upper_bound(slices.begin() + 1, slices.end() - 1, along, {}, &RunoffSlice::distance);
        const RunoffSlice& before = *(next - 1);
        const double share = (along - before.distance) / std::max(next->distance - before.distance, 1e-9);
        slice.runoff = std::lerp(widthOf(before), widthOf(*next), std::clamp(share, 0.0, 1.0));
        slice.verge = before.verge;
    }
    return slice;
}

std::span<const RunoffSlice> runoffFrom(const BuiltRoad& road, std::size_t corner, std::size_t side) {
    const Track& track = road.track();
    const auto sliceAt = [&](std::size_t row) {
        return std::ranges::lower_bound(track.runoffs[side], track.distances[row], {}, &RunoffSlice::distance);
    };
    const RowRange rows = road.rowsFrom(corner);
    return {sliceAt(rows.first), sliceAt(rows.last)};
}

bool isVergeChosen(const Layout& layout, const RoadPoint& point, std::size_t side) {
    const Item corner = cornerItem(point.corner, point.road);
    const Roadside asked =
        hasCorner(layout, corner) ? layout.sideFrom(cornerOf(layout, corner), side) : layout.sides[side];
    return asked.verge.value_or(Verge::Auto) != Verge::Auto;
}

double tidyDistance(const Track& road, double distance) {
    constexpr double kRoundingError = 1e-6;
    return std::floor(wrapDistance(road, distance) * 10.0 + kRoundingError) / 10.0;
}

double distanceNearest(const Track& road, const glm::dvec3& place) {
    const glm::dvec3 point = place - road.origin;
    double nearest = 0.0;
    double bestMiss = std::numeric_limits<double>::infinity();
    for (std::size_t row = 0; row < road.stepCount(); ++row) {
        const glm::dvec3 step = flattened(road.centre(row + 1) - road.centre(row));
        const glm::dvec3 arm = flattened(point - glm::dvec3(road.centre(row)));
        const double share = std::clamp(glm::dot(arm, step) / std::max(glm::dot(step, step), 1e-12), 0.0, 1.0);
        if (const double miss = glm::length(arm - share * step); miss < bestMiss) {
            bestMiss = miss;
            nearest = std::lerp(road.distances[row], road.distances[row + 1], share);
        }
    }
    return nearest;
}

RoadsidePlace roadsidePlaceOf(const Track& road, const glm::dvec3& place) {
    const double distance = distanceNearest(road, place);
    const RoadFrame frame = frameAt(road, distance);
    const bool isRight = glm::dot(place - road.origin - frame.centre, rightOf(headingOf(frame.forward))) >= 0.0;
    const std::size_t side = isRight ? kRightSide : kLeftSide;
    const SideSlice slice = sideSliceAt(road, distance, side);
    return {distance, side, glm::dot(place - slice.pointAt(0.0), slice.outward)};
}

} // namespace camber::editor
