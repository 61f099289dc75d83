#include "smoother/fit/fit.hpp"

#include "smoother/fit/cleaning/cleaning.hpp"
#include "smoother/fit/corners/corner_search.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr int kMaxMeshRounds = 4;
/// A long road is meshed a part at a time, which needs little memory. Corners beyond a part's margin do not shape it.
constexpr std::size_t kSpansInPart = 1024;
constexpr std::size_t kPartMarginSpans = 16;
/// On a narrow road, the default tolerance is the width over this.
constexpr double kWidthInTolerances = 6.0;
/// The curve is held to this share of the tolerance. The rest is for rounding, and for the mesh's chords.
constexpr double kCurveShareOfTolerance = 0.96;
/// Where the mesh still misses a point, the point's tolerance is multiplied by this for the next round.
constexpr double kTightening = 0.6;
/// Numbers are rounded so that the `.data` file reads well: to hundredths, or finer if the tolerance is fine.
constexpr double kTenThousandths = 10'000.0;
constexpr double kFineToleranceMetres = 0.2;

void requireValidPoints(std::span<const SourcePoint> points, double width) {
    glm::dvec3 low(HUGE_VAL);
    glm::dvec3 high(-HUGE_VAL);
    for (const SourcePoint& point : points) {
        low = glm::min(low, point.position);
        high = glm::max(high, point.position);
        const glm::dvec3 size = high - low;
        if (!std::isfinite(glm::dot(point.position, point.position) + point.bank) ||
            std::max({size.x, size.y, size.z}) > kMaxExtentMetres) {
            throw Error(
                "the path passes the limit of 200 km across; check for a stray point, or scale it with --length",
                {.line = point.line});
        }
    }
    const double across = points.empty() ? 0.0 : glm::distance(low, high);
    if (across < width) {
        throw Error(fmt::format("the path is {:.3g} m across, smaller than the road's width of {:g} m; units are "
                                "metres; --length scales it",
                                across, width));
    }
}

void setCorners(Layout& layout, const std::vector<GuideCorner>& corners, std::span<const GuidePoint> guide,
                double tolerance) {
    const double perMetre = tolerance < kFineToleranceMetres ? kTenThousandths : kHundredths;
    layout.corners.assign(corners.size() - (layout.closed ? 1 : 0), {});
    for (std::size_t k = 0; k < layout.corners.size(); ++k) {
        const GuidePoint& point = guide[corners[k].point];
        Corner& corner = layout.corners[k];
        corner.position = rounded(point.position + corners[k].shift, perMetre);
        const bool hasOwnWidth = std::abs(point.width - layout.width) > 0.5 / kHundredths;
        corner.width = hasOwnWidth ? std::optional(rounded(point.width, kHundredths)) : std::nullopt;
        corner.bank = rounded(point.bank, kHundredths);
        corner.line = point.line;
    }
}

/// From the centre line's steps between two rows, and one step beyond each.
double distanceFromRows(const Track& track, std::size_t from, std::size_t to, const glm::dvec3& position) {
    double nearest = HUGE_VAL;
    for (std::size_t row = from > 0 ? from - 1 : 0; row < std::min(to + 1, track.stepCount()); ++row) {
        nearest =
            std::min(nearest, distanceFromStep(position - track.origin, track.centre(row), track.centre(row + 1)));
    }
    return nearest;
}

SmoothedRoad roadOf(const Layout& layout) {
    try {
        return smooth(layout, {.roadOnly = true});
    } catch (const Error& error) {
        if (!error.place().corner) {
            throw;
        }
        // The smoother's own cure is for corners, which the user has not seen.
        throw Error("the path doubles back too sharply for any road to follow; cut it short there, raise --fit, or "
                    "pass --open if it is no lap",
                    {.line = error.place().line});
    }
}

/// The spans from `first` to `last`, with `before` more ahead of them and a margin after. A short road stays whole.
Layout partOf(const Layout& layout, std::size_t first, std::size_t last, std::size_t before) {
    const std::size_t count = layout.corners.size();
    if (first == 0 && last + 1 >= count && before == 0) {
        return layout;
    }
    Layout part = {.width = layout.width, .closed = false};
    for (std::size_t k = count + first - before;
         k <= count + last + kPartMarginSpans && (layout.closed || k < 2 * count); ++k) {
        part.corners.push_back(layout.corners[k % count]);
    }
    return part;
}

/// The mesh's rows cut slightly inside the curve. Returns the furthest point's distance from the mesh itself, and
/// asks more of the curve wherever that is too far.
double tightenToMesh(const FittedLayout& fitted, const std::vector<GuideCorner>& corners,
                     std::vector<GuidePoint>& guide) {
    const std::size_t spans = corners.size() - 1;
    double maxDeviation = 0.0;
    for (std::size_t first = 0; first < spans; first += kSpansInPart) {
        const std::size_t last = std::min(first + kSpansInPart, spans);
        const std::size_t before = first > 0 || (fitted.layout.closed && last < spans) ? kPartMarginSpans : 0;
        const SmoothedRoad road = roadOf(partOf(fitted.layout, first, last, before));
        const std::size_t steps = road.track.stepsPerSpan();
        const auto pointAt = [&](std::size_t span) {
            return span < road.keptCorners.size()
                       ? corners[std::min(first + std::max(road.keptCorners[span], before) - before, last)].point
                       : corners[last].point;
        };
        for (std::size_t span = 0; span < road.track.spans.size(); ++span) {
            for (std::size_t i = pointAt(span); i < pointAt(span + 1); ++i) {
                GuidePoint& point = guide[i];
                const double deviation =
                    point.isSource ? distanceFromRows(road.track, span * steps, (span + 1) * steps, point.position)
                                   : 0.0;
                maxDeviation = std::max(maxDeviation, deviation);
                point.tolerance *= deviation > fitted.tolerance ? kTightening : 1.0;
            }
        }
    }
    return maxDeviation;
}

/// Keeps a polygon's own corners, each with a radius, which gives exact straights.
void roundPolygon(FittedLayout& fitted, const std::vector<double>& radii, std::vector<GuidePoint>& guide) {
    std::vector<GuideCorner> corners;
    for (std::size_t i = 0; i < guide.size(); ++i) {
        if (guide[i].isSource) {
            corners.push_back({i});
        }
    }
    setCorners(fitted.layout, corners, guide, fitted.tolerance);
    for (std::size_t k = 0; k < radii.size(); ++k) {
        fitted.layout.corners[k].radius = radii[k] > 0.0 ? std::optional(rounded(radii[k], kHundredths)) : std::nullopt;
    }
    fitted.deviation = tightenToMesh(fitted, corners, guide);
}

} // namespace

FittedLayout fitLayout(std::span<const SourcePoint> points, const FitOptions& options) {
    FittedLayout fitted;
    fitted.layout.closed = options.closed;
    const bool hasWidths = !points.empty() && points.front().width > 0.0;
    fitted.layout.width = hasWidths ? rounded(points.front().width, kHundredths) : options.width;
    requireValidPoints(points, fitted.layout.width);
    fitted.tolerance =
        options.tolerance.value_or(std::min(kDefaultFitMetres, fitted.layout.width / kWidthInTolerances));

    Trace trace = cleanedTrace(points, options, fitted);
    if (trace.size() < (options.closed ? 3U : 2U)) {
        throw Error(options.closed ? "a lap needs 3 distinct points; add one, or pass --open"
                                   : "the points all lie in one place; check that the file holds a path");
    }
    for (SourcePoint& point : trace.points) {
        point.width = point.width > 0.0 ? point.width : fitted.layout.width;
    }
    std::vector<GuidePoint> guide = guideAlong(trace, options.closed, kCurveShareOfTolerance * fitted.tolerance);
    if (const std::vector<double> radii = polygonRadii(trace, options.closed, fitted.tolerance); !radii.empty()) {
        roundPolygon(fitted, radii, guide);
        return fitted;
    }
    std::vector<GuideCorner> corners = searchCorners(guide, options.closed);
    for (int round = 1;; ++round) {
        requireCornerCountInLimits(corners.size());
        setCorners(fitted.layout, corners, guide, fitted.tolerance);
        fitted.deviation = tightenToMesh(fitted, corners, guide);
        if (fitted.deviation <= fitted.tolerance || round == kMaxMeshRounds) {
            return fitted;
        }
        refineCorners(corners, guide, options.closed);
    }
}

} // namespace camber
