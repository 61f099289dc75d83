#include "smoother/smooth.hpp"

#include "smoother/branches/branches.hpp"
#include "smoother/land/land.hpp"
#include "smoother/mesher/frames.hpp"
#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/key_rows.hpp"
#include "smoother/mesher/road.hpp"
#include "smoother/mesher/roadside.hpp"
#include "smoother/reference_lap.hpp"
#include "smoother/trackside/dress.hpp"
#include "smoother/trackside/plants.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace camber {
namespace {

/// Up to here, floats resolve half a millimetre.
constexpr double kNearZeroMetres = 4096.0;

glm::dvec3 originOf(const Layout& layout) {
    const glm::dvec3 middle = boundsOf(layout).middle();
    return glm::length(middle) > kNearZeroMetres ? glm::round(middle) : glm::dvec3(0.0);
}

Track emptyTrack(const mesher::KeptCorners& corners, int level) {
    const std::size_t triangles = corners.spanCount() * mesher::kTrianglesPerStep << static_cast<unsigned>(level);
    if (triangles > kMaxTriangles) {
        throw Error(fmt::format("at level {} the road would have {} triangles, over the limit of 50,000,000; use a "
                                "lower --level",
                                level, triangles));
    }
    const Layout& layout = corners.layout();
    Track track = {layout.name, layout.closed, level, mesher::kAcross, originOf(layout)};
    track.spans.reserve(corners.spanCount());
    for (std::size_t k = 0; k < corners.spanCount(); ++k) {
        track.spans.push_back(corners.span(k));
    }
    return track;
}

void summarise(std::span<const mesher::Row> rows, SmoothedRoad& road) {
    constexpr float kStraightCurvature = 1e-7F; // 1/m
    float curvature = 0.0F;
    float lowest = rows[0].centre.y;
    float highest = lowest;
    for (const mesher::Row& row : rows) {
        curvature = std::max(curvature, std::abs(row.curvature()));
        lowest = std::min(lowest, row.centre.y);
        highest = std::max(highest, row.centre.y);
    }
    road.minRadius = curvature > kStraightCurvature ? 1.0 / curvature : std::numeric_limits<double>::infinity();
    road.climb = static_cast<double>(highest) - lowest;
}

} // namespace

SmoothedRoad smooth(const Layout& layout, const SmoothOptions& options) {
    const auto report = [&options](double share) {
        if (options.progress) {
            options.progress(share);
        }
    };
    const int level = options.level.value_or(layout.level.value_or(kDefaultLevel));
    if (level < 0 || level > kMaxLevel) {
        throw Error(fmt::format("level {} is outside the limit; use 0 to {}", level, kMaxLevel));
    }
    SmoothedRoad result;
    const mesher::KeptCorners corners(layout, result.warnings);
    result.keptCorners = corners.indices();
    Track& track = result.track;
    track = emptyTrack(corners, level);
    report(0.05);

    Buffer<mesher::Row> rows =
        mesher::placeRows(mesher::RoadCurve(corners, track.origin, result.warnings), level, options.threads);
    report(0.3);
    mesher::orientRows(rows, layout.closed, options.threads);
    summarise(rows, result);
    report(0.4);
    const std::vector<std::size_t> stepsThatMayFold =
        mesher::buildRoad(rows, corners, options.threads, track, result.warnings);
    trackside::markOut(layout, result);
    const std::vector<mesher::Opening> openings = branches::addBranches(layout, options, result);
    report(0.7);
    if (!options.roadOnly) {
        const std::vector<std::uint8_t> keyRows = mesher::findKeyRows(track, stepsThatMayFold, options.threads);
        const mesher::FinishedRoad road = {track, corners, rows, stepsThatMayFold, keyRows, openings, options.threads};
        const bool hasGround = groundKindOf(layout) != GroundKind::Sky;
        const Route lap = hasGround ? referenceLapOf(track) : Route{};
        track.kerbs = mesher::buildKerbs(road, hasGround ? &lap : nullptr);
        track.walls = mesher::buildWalls(road);
        report(0.85);
        track.underside = mesher::buildUnderside(road);
        const std::unique_ptr<land::Surroundings> surroundings =
            hasGround ? land::layLand(layout, result, lap, options.threads) : nullptr;
        trackside::dress(layout, lap, surroundings.get(), result);
        if (surroundings) {
            trackside::plant(layout, track, *surroundings);
        }
    }
    std::ranges::stable_sort(result.warnings, {}, [](const Warning& warning) {
        return std::pair(warning.place.branch, warning.place.corner);
    });
    report(1.0);
    return result;
}

} // namespace camber
