#include "editor/document/built_road.hpp"

#include "editor/document/current_error.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

constexpr std::size_t kMaxQuickRows = 24'000;
constexpr std::size_t kMaxQuickRowsWithTrim = 4'096;
constexpr int kMaxQuickLevel = 6;

Layout inSky(Layout layout) {
    layout.ground.clear();
    return layout;
}

} // namespace

BuiltRoad::BuiltRoad(const Layout& layout, const SmoothOptions& options) {
    try {
        smoothed_ = std::make_shared<const SmoothedRoad>(smooth(layout, options));
    } catch (...) {
        error_ = currentError();
    }
}

BuiltRoad BuiltRoad::quick(const Layout& layout) {
    const int ownLevel = layout.level.value_or(kDefaultLevel);
    int level = std::min(ownLevel, kMaxQuickLevel);
    const auto rows = [&] { return layout.corners.size() << static_cast<unsigned>(level); };
    while (level > 1 && rows() > kMaxQuickRows) {
        --level;
    }
    const BuiltRoad road = rows() > kMaxQuickRowsWithTrim ? BuiltRoad(layout, {.level = level, .roadOnly = true})
                                                          : BuiltRoad(inSky(layout), {.level = level});
    // Long steps can fail, on a twist for one, where the layout's own do not.
    return road.exists() || level == ownLevel ? road : BuiltRoad(layout, {.roadOnly = true});
}

BuiltRoad BuiltRoad::full(Layout layout, ElevationSource& source, unsigned threads) {
    std::optional<Error> failure;
    if (isOnLand(layout)) {
        try {
            layout.elevation = source.elevationFor(layout);
            BuiltRoad road;
            road.smoothed_ = std::make_shared<const SmoothedRoad>(smooth(layout, {.threads = threads}));
            road.land_ = road.track().hasGround() ? std::make_shared<const LandMap>(road.sharedTrack()) : nullptr;
            return road;
        } catch (...) {
            failure = currentError();
        }
    }
    BuiltRoad road(inSky(std::move(layout)), {.threads = threads});
    road.landError_ = road.exists() ? failure : std::nullopt;
    return road;
}

std::shared_ptr<const Track> BuiltRoad::sharedTrack() const {
    return exists() ? std::shared_ptr<const Track>(smoothed_, &smoothed_->track) : nullptr;
}

Bounds BuiltRoad::bounds() const {
    Bounds all = {centre(0), centre(0)};
    for (std::size_t row = 1; row < track().rowCount(); ++row) {
        all = unionOf(all, {centre(row), centre(row)});
    }
    return all;
}

std::size_t BuiltRoad::rowOf(std::size_t corner) const {
    const std::vector<std::size_t>& kept = smoothed_->keptCorners;
    const auto next = std::upper_bound(kept.begin() + 1, kept.end(), corner);
    return (next - kept.begin() - 1) * track().stepsPerSpan();
}

std::size_t BuiltRoad::cornerNearest(double distance) const {
    const std::vector<std::size_t>& kept = smoothed_->keptCorners;
    const RoadPoint point = pointAt(distance);
    const std::size_t span = rowOf(point.corner) / track().stepsPerSpan();
    return point.fraction < 0.5 ? point.corner : kept[(span + 1) % kept.size()];
}

RoadPoint BuiltRoad::pointAt(double distance) const {
    const Buffer<double>& distances = track().distances;
    const auto fractionOf = [&](std::size_t from, std::size_t to) {
        return std::clamp((distance - distances[from]) / std::max(distances[to] - distances[from], 1e-9), 0.0, 1.0);
    };
    const std::size_t row =
        std::upper_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin() - 1;
    const std::size_t steps = track().stepsPerSpan();
    const std::size_t span = row / steps;
    return {centre(row) + fractionOf(row, row + 1) * (centre(row + 1) - centre(row)), smoothed_->keptCorners[span],
            fractionOf(span * steps, (span + 1) * steps)};
}

} // namespace camber::editor
