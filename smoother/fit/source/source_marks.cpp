#include "smoother/fit/source/source_marks.hpp"

#include "smoother/branches/lap_finder.hpp"
#include "smoother/fit/trace.hpp"
#include "smoother/smooth.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Corners nearer together than this would put a kink in the road, so they are one.
constexpr double kSameMarkMetres = 1.5;
/// Further from the centre line, a timing line is another layout's, or was left in the logger from another track.
constexpr double kMaxTimingLineAwayMetres = 30.0;

/// Where the road starts to be of another kind.
struct SpanChange {
    double distance = 0.0; ///< m along the road.
    glm::dvec3 position = {0.0, 0.0, 0.0};
    SourceSpan span = {};
};

/// In driving order.
std::vector<SpanChange> spanChangesOf(std::span<const SourcePoint> points, const Track& track) {
    const branches::LapFinder finder(track);
    std::vector<SpanChange> changes;
    for (std::size_t i = track.closed ? 0 : 1; i < points.size(); ++i) {
        if (points[i].span != points[(i + points.size() - 1) % points.size()].span) {
            const branches::LapPlace place = finder.nearest(points[i].position - track.origin);
            const bool isAtSeam = track.closed && place.distance > track.length() - kSameMarkMetres;
            changes.push_back({isAtSeam ? 0.0 : place.distance, place.centre + track.origin, points[i].span});
        }
    }
    std::ranges::stable_sort(changes, {}, &SpanChange::distance);
    return changes;
}

void setSpan(Corner& corner, const SourceSpan& span) {
    corner.surface = span.surface;
    corner.gap = span.gap;
    corner.bridge = span.bridge ? std::optional(true) : std::nullopt;
    corner.tunnel = span.tunnel && !span.bridge ? std::optional(true) : std::nullopt;
}

/// One that leaves the road as it is: on the curve or, between rounded corners, on the straight that joins them.
Corner cornerBetween(const Layout& layout, const Corner& from, const Corner& to, const SpanChange& change,
                     double share) {
    Corner corner = {.position = change.position, .line = from.line};
    if (from.radius || to.radius) {
        const glm::dvec3 side = to.position - from.position;
        corner.position =
            from.position + side * (glm::dot(change.position - from.position, side) / glm::dot(side, side));
    }
    corner.position = rounded(corner.position, kHundredths);
    corner.bank = rounded(std::lerp(from.bank, to.bank, share), kHundredths);
    if (from.width || to.width) {
        corner.width = rounded(std::lerp(layout.widthAt(from), layout.widthAt(to), share), kHundredths);
    }
    return corner;
}

void applySpans(std::span<const SourcePoint> points, Layout& layout) {
    const SmoothedRoad road = smooth(layout, {.roadOnly = true});
    const Track& track = road.track;
    const std::vector<SpanChange> changes = spanChangesOf(points, track);
    SourceSpan span = track.closed && !changes.empty() ? changes.back().span : points.front().span;
    std::vector<Corner> corners;
    std::vector<SpanChange>::const_iterator change = changes.begin();
    for (std::size_t k = 0; k < track.spans.size(); ++k) {
        const Corner& from = layout.corners[road.keptCorners[k]];
        const Corner& to = layout.corners[road.keptCorners[(k + 1) % road.keptCorners.size()]];
        const double start = track.distances[k * track.stepsPerSpan()];
        const double end = track.distances[(k + 1) * track.stepsPerSpan()];
        setSpan(corners.emplace_back(from), span);
        for (double last = start; change != changes.end() && change->distance < end - kSameMarkMetres; ++change) {
            if (change->distance > last + kSameMarkMetres) {
                corners.push_back(cornerBetween(layout, from, to, *change, (change->distance - start) / (end - start)));
                last = change->distance;
            }
            span = change->span;
            setSpan(corners.back(), span);
        }
    }
    if (!layout.closed) {
        corners.push_back(layout.corners.back());
    }
    layout.corners = std::move(corners);
}

/// m along the road; nothing if the line is not on it.
std::optional<double> distanceTo(const TimingLine& line, std::span<const SourcePoint> points,
                                 const branches::LapFinder& finder) {
    const SourcePoint place = {line.position};
    const SourcePoint& nearest =
        *std::ranges::min_element(points, {}, [&](const SourcePoint& point) { return planDistance(point, place); });
    const glm::dvec3 position = glm::dvec3(line.position.x, nearest.position.y, line.position.z) - finder.lap().origin;
    const branches::LapPlace found = finder.nearest(position);
    const bool isNear = planDistance({found.centre}, {position}) <= kMaxTimingLineAwayMetres;
    return isNear ? std::optional(std::floor(found.distance)) : std::nullopt;
}

void applyTimingLines(const SourcePath& path, ImportedLayout& imported) {
    Layout& layout = imported.layout;
    const Track track = smooth(layout, {.roadOnly = true}).track;
    const branches::LapFinder finder(track);
    layout.start = path.startLine ? distanceTo(*path.startLine, path.points, finder) : std::nullopt;
    std::vector<double> sectors;
    for (const TimingLine& line : path.sectorLines) {
        if (const std::optional<double> distance = distanceTo(line, path.points, finder)) {
            sectors.push_back(*distance);
        }
    }
    std::ranges::sort(sectors);
    const std::size_t kept = sectors.size() + (layout.start ? 1 : 0);
    const std::size_t given = path.sectorLines.size() + (path.startLine ? 1 : 0);
    if (!sectors.empty()) {
        layout.sectors = std::move(sectors);
    }
    imported.notes.push_back(
        kept == given
            ? fmt::format("kept the file's {} timing line{}", kept, kept == 1 ? "" : "s")
            : fmt::format("left out {} of the file's {} timing lines, for lying off the road", given - kept, given));
}

} // namespace

void applySourceMarks(const SourcePath& path, ImportedLayout& imported) {
    if (std::ranges::any_of(path.points, [](const SourcePoint& point) { return point.span != SourceSpan(); })) {
        applySpans(path.points, imported.layout);
    }
    if (path.startLine || !path.sectorLines.empty()) {
        applyTimingLines(path, imported);
    }
}

} // namespace camber
