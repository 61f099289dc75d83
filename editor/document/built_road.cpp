#include "editor/document/built_road.hpp"

#include "editor/document/current_error.hpp"
#include "editor/document/roads.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

constexpr std::size_t kMaxQuickRows = 24'000;
constexpr std::size_t kMaxQuickRowsWithTrim = 4'096;
constexpr int kMaxQuickLevel = 6;

Layout inSky(Layout layout) {
    // Land brings timing lines, which a road in the sky has only if it asks for one of them.
    if (isOnLand(layout)) {
        layout.grid = layout.grid.value_or(kDefaultGridSlots);
    }
    layout.ground.clear();
    return layout;
}

Layout withoutPit(Layout layout) {
    layout.pit = PitSide::None;
    return layout;
}

} // namespace

BuiltRoad::BuiltRoad(const Layout& layout, const SmoothOptions& options) {
    try {
        build(layout, options);
    } catch (...) {
        error_ = currentError();
    }
}

void BuiltRoad::build(const Layout& layout, const SmoothOptions& options) {
    const std::size_t branches = layout.branches.size() + (layout.pit == PitSide::None ? 0 : 1);
    while (!smoothed_) {
        try {
            smoothed_ = std::make_shared<const SmoothedRoad>(
                branchErrors_.empty() ? smooth(layout, options) : smooth(withoutFailedBranches(layout), options));
        } catch (const Error& error) {
            Place place = placeInLayout(error.place());
            // That there is no room for a pit lane names no branch. If the fault is the lap's, it will be met again.
            if (!place.branch && layout.pit != PitSide::None && !isLeftOut(layout.branches.size())) {
                place = {.branch = layout.branches.size()};
            }
            if (!place.branch || *place.branch >= branches) {
                throw;
            }
            branchErrors_.emplace_back(error.what(), place);
        }
    }
}

bool BuiltRoad::isLeftOut(std::size_t branch) const {
    return std::ranges::any_of(branchErrors_, [branch](const Error& error) { return error.place().branch == branch; });
}

Layout BuiltRoad::withoutFailedBranches(Layout layout) const {
    if (isLeftOut(layout.branches.size())) {
        layout.pit = PitSide::None;
    }
    for (std::size_t branch = layout.branches.size(); branch-- > 0;) {
        if (isLeftOut(branch)) {
            layout.branches.erase(layout.branches.begin() + branch);
        }
    }
    return layout;
}

Place BuiltRoad::placeInLayout(Place place) const {
    for (std::size_t branch = 0; place.branch && branch <= *place.branch; ++branch) {
        *place.branch += isLeftOut(branch) ? 1 : 0;
    }
    return place;
}

BuiltRoad BuiltRoad::roadAt(std::size_t road) const {
    for (const BuiltRoad& built : roads()) {
        if (built.number_ == road) {
            return built;
        }
    }
    return {};
}

std::vector<BuiltRoad> BuiltRoad::roads() const {
    std::vector<BuiltRoad> all(exists() ? smoothed_->track.roadCount() : 0);
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].smoothed_ = smoothed_;
        all[index].index_ = index;
        all[index].number_ = index == 0 ? 0 : 1 + placeInLayout({.branch = index - 1}).branch.value_or(0);
    }
    return all;
}

BuiltRoad BuiltRoad::quick(const Layout& layout) {
    const int ownLevel = layout.level.value_or(kDefaultLevel);
    int level = std::min(ownLevel, kMaxQuickLevel);
    const auto rows = [&] { return layout.corners.size() << static_cast<unsigned>(level); };
    while (level > 1 && rows() > kMaxQuickRows) {
        --level;
    }
    // On land, the trim is shown from the full road. So is the ready-made pit lane, whose place takes long to find.
    const bool roadOnly = isOnLand(layout) || rows() > kMaxQuickRowsWithTrim;
    const SmoothOptions options = {.level = level, .roadOnly = roadOnly};
    const BuiltRoad road = isOnLand(layout) && layout.pit != PitSide::None ? BuiltRoad(withoutPit(layout), options)
                                                                           : BuiltRoad(layout, options);
    // Long steps can fail, on a twist for one, where the layout's own do not.
    return road.exists() || level == ownLevel ? road : BuiltRoad(layout, {.roadOnly = true});
}

BuiltRoad BuiltRoad::bareLap(const Layout& layout) {
    return {layoutOfRoad(layout, 0), {.roadOnly = true}};
}

BuiltRoad BuiltRoad::full(Layout layout, ElevationSource& source, unsigned threads) {
    std::optional<Error> failure;
    if (isOnLand(layout)) {
        try {
            layout.elevation = source.elevationFor(layout);
            BuiltRoad road;
            road.build(layout, {.threads = threads});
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

glm::dvec3 BuiltRoad::headingAt(std::size_t row) const {
    return headingOf(centre(std::min(row + 1, track().stepCount())) - centre(std::max<std::size_t>(row, 1) - 1));
}

Bounds BuiltRoad::bounds() const {
    Bounds all = {centre(0), centre(0)};
    for (std::size_t row = 1; row < track().rowCount(); ++row) {
        all = unionOf(all, {centre(row), centre(row)});
    }
    return all;
}

const std::vector<std::size_t>& BuiltRoad::spanCorners() const {
    return index_ == 0 ? smoothed_->keptCorners : branch().cornerOfSpan;
}

std::size_t BuiltRoad::rowOf(std::size_t corner) const {
    const std::vector<std::size_t>& corners = spanCorners();
    if (index_ > 0) {
        // A join adds spans, which have the corner of the span that they lead to or from.
        const bool isLast = corner + 1 >= branch().layout.corners.size();
        return isLast ? track().stepCount()
                      : (std::ranges::lower_bound(corners, corner) - corners.begin()) * track().stepsPerSpan();
    }
    const auto next = std::upper_bound(corners.begin() + 1, corners.end(), corner);
    return (next - corners.begin() - 1) * track().stepsPerSpan();
}

std::size_t BuiltRoad::cornerNearest(double distance) const {
    const std::vector<std::size_t>& corners = spanCorners();
    const RoadPoint point = pointAt(distance);
    if (point.fraction < 0.5) {
        return point.corner;
    }
    return index_ > 0 ? point.corner + 1 : corners[(rowOf(point.corner) / track().stepsPerSpan() + 1) % corners.size()];
}

RowRange BuiltRoad::rowsFrom(std::size_t corner) const {
    const std::size_t first = rowOf(corner);
    return {first, index_ > 0 ? rowOf(corner + 1) : std::min(first + track().stepsPerSpan(), track().stepCount())};
}

RoadPoint BuiltRoad::pointAt(double distance) const {
    const Buffer<double>& distances = track().distances;
    const auto fractionOf = [&](std::size_t from, std::size_t to) {
        return std::clamp((distance - distances[from]) / std::max(distances[to] - distances[from], 1e-9), 0.0, 1.0);
    };
    const std::size_t row =
        std::upper_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin() - 1;
    std::size_t corner = spanCorners()[row / track().stepsPerSpan()];
    if (index_ > 0) {
        corner = std::min(corner, branch().layout.corners.size() - 2);
    }
    const RowRange span = rowsFrom(corner);
    return {centre(row) + fractionOf(row, row + 1) * (centre(row + 1) - centre(row)), corner,
            fractionOf(span.first, span.last), number_, distance};
}

} // namespace camber::editor
