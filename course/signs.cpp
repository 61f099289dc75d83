#include "course/signs.hpp"

#include "trackformat/row_geometry.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kSignSpacingMetres = 11.0; ///< Posts stand at every other place.
constexpr double kSignedRadiusMetres = 95.0;

// A slice is in the way of what is nearer than these.
constexpr double kSliceAlongMetres = 3.5;
constexpr double kSliceUpMetres = 4.5;
constexpr double kSliceAsideMetres = 0.2;

/// A very long road's signs stand further apart, so that their number has a limit.
double spreadOf(const Track& track) {
    constexpr double kLongestAtFullCountMetres = 12'000.0;
    return std::max(track.length() / kLongestAtFullCountMetres, 1.0);
}

bool liesIn(const std::vector<RowRange>& ranges, std::size_t step) {
    return std::ranges::any_of(ranges,
                               [step](const RowRange& range) { return step >= range.first && step < range.last; });
}

RoadSign signAtEdge(const RoadFrame& road, double distance, std::size_t side, bool isChevron, bool hangs) {
    constexpr double kPostSetbackMetres = 0.6;
    constexpr double kChevronSetbackMetres = 1.3;
    const bool isLeft = side == kLeftSide;
    const double setback = hangs ? 0.0 : isChevron ? kChevronSetbackMetres : kPostSetbackMetres;
    // A chevron points away from its own side.
    const std::string_view chevron =
        hangs ? (isLeft ? "hung-sign-right" : "hung-sign-left") : (isLeft ? "bend-sign-right" : "bend-sign-left");
    const std::string_view post = hangs ? (isLeft ? "hung-post-left" : "hung-post-right") : "edge-post";
    const double across = isLeft ? -road.leftWidth - setback : road.rightWidth + setback;
    return {isChevron,    distance, side, isChevron ? chevron : post, road.centre + road.right * across,
            road.forward, road.up,  hangs};
}

} // namespace

RoadFrame heldFrameAt(const Track& track, double distance) {
    RoadFrame road = frameAt(track, distance);
    const std::size_t row = stepAt(track, distance);
    const double halfWidth = std::max(widthAt(track, row), widthAt(track, row + 1)) / 2.0;
    road.leftWidth = std::min(road.leftWidth, halfWidth);
    road.rightWidth = std::min(road.rightWidth, halfWidth);
    return road;
}

bool isByTunnel(const Track& track, double distance) {
    constexpr double kBerthMetres = 4.0;
    return std::ranges::any_of(std::array{-kBerthMetres, 0.0, kBerthMetres},
                               [&](double along) { return liesIn(track.tunnels, stepAt(track, distance + along)); });
}

RoadSlices::RoadSlices(const Track& track) {
    constexpr double kSliceSpacingMetres = 5.0; // Under twice kSliceAlongMetres, so that slices overlap.
    const double spacing = kSliceSpacingMetres * spreadOf(track);
    for (int slice = 0; slice * spacing <= track.length(); ++slice) {
        const RoadFrame& road = slices_.emplace_back(heldFrameAt(track, slice * spacing));
        reach_ = std::max(reach_, std::hypot(std::max(road.leftWidth, road.rightWidth) + kSliceAsideMetres,
                                             kSliceAlongMetres, kSliceUpMetres));
    }
    std::ranges::sort(slices_, {}, [](const RoadFrame& slice) { return slice.centre.x; });
}

bool RoadSlices::isInTheWay(const Vec3& point) const {
    const auto eastOf = [](const RoadFrame& slice) { return slice.centre.x; };
    return std::any_of(std::ranges::lower_bound(slices_, point.x - reach_, {}, eastOf),
                       std::ranges::upper_bound(slices_, point.x + reach_, {}, eastOf), [&](const RoadFrame& slice) {
                           const Vec3 offset = point - slice.centre;
                           return std::abs(glm::dot(offset, slice.forward)) < kSliceAlongMetres &&
                                  std::abs(glm::dot(offset, slice.up)) < kSliceUpMetres &&
                                  glm::dot(offset, slice.right) > -slice.leftWidth - kSliceAsideMetres &&
                                  glm::dot(offset, slice.right) < slice.rightWidth + kSliceAsideMetres;
                       });
}

std::vector<RoadSign> roadSignsOf(const Track& track) {
    constexpr double kChordMetres = 16.0;
    constexpr double kToSignMetres = 1.0; // From the edge to about the middle of a sign.
    const RoadSlices slices(track);
    const double spacing = kSignSpacingMetres * spreadOf(track);
    std::vector<RoadSign> signs;
    for (int place = 1; (place + 0.5) * spacing < track.length(); ++place) {
        const double distance = place * spacing;
        const RoadFrame road = heldFrameAt(track, distance);
        if (road.span.gap || isByTunnel(track, distance)) {
            continue;
        }
        const bool onBridge = liesIn(track.bridges, stepAt(track, distance));
        const Vec3 turn = frameAt(track, distance + kChordMetres / 2.0).forward -
                          frameAt(track, distance - kChordMetres / 2.0).forward;
        const double curvature = glm::dot(turn, road.right) / kChordMetres;
        for (const std::size_t side : kLeftAndRight) {
            const double outward = side == kLeftSide ? -1.0 : 1.0;
            const bool isChevron = -outward * curvature > 1.0 / kSignedRadiusMetres;
            const bool isWalled = side == kLeftSide ? road.span.hasLeftWall() : road.span.hasRightWall();
            const double width = side == kLeftSide ? road.leftWidth : road.rightWidth;
            if ((isChevron || (place % 2 == 0 && !isWalled && !onBridge)) &&
                !slices.isInTheWay(road.centre + road.right * (outward * (width + kToSignMetres)))) {
                signs.push_back(signAtEdge(road, distance, side, isChevron, onBridge || !track.hasGround()));
            }
        }
    }
    return signs;
}

} // namespace camber
