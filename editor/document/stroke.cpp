#include "editor/document/stroke.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/distances.hpp"
#include "editor/document/drawing.hpp"
#include "editor/document/geometry.hpp"
#include "smoother/fit/fit.hpp"
#include "trackformat/layout_edits.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// How near the start a stroke must come to close the lap, in multiples of the jitter.
constexpr double kClosingJitters = 14.0;

std::vector<glm::dvec3> evenlySpaced(const std::vector<glm::dvec3>& points, double spacing) {
    std::vector<glm::dvec3> even = {points.front()};
    for (const glm::dvec3& point : points) {
        while (planDistance(even.back(), point) > spacing) {
            even.push_back(even.back() + spacing * headingOf(point - even.back()));
        }
    }
    even.back() = points.back();
    return even;
}

/// A quick hand, or a busy machine, leaves few points. Their angles are no more meant than the hand's shaking is.
std::vector<glm::dvec3> lowPassFiltered(const Stroke& stroke, bool closed) {
    constexpr int kPasses = 24;
    constexpr double kSpacingJitters = 1.5;
    std::vector<glm::dvec3> points = stroke.points;
    if (closed) {
        points.push_back(points.front());
    }
    points = evenlySpaced(points, kSpacingJitters * stroke.jitter);
    const std::size_t count = points.size() - (closed ? 1 : 0);
    points.resize(count);
    const std::size_t fixedEnds = closed ? 0 : 1;
    for (int pass = 0; pass < kPasses; ++pass) {
        const std::vector<glm::dvec3> before = points;
        for (std::size_t index = fixedEnds; index + fixedEnds < count; ++index) {
            points[index] =
                (before[(index + count - 1) % count] + 2.0 * before[index] + before[(index + 1) % count]) / 4.0;
        }
    }
    return points;
}

std::vector<glm::dvec3> fitCornersTo(const Stroke& stroke, bool closed, double width) {
    std::vector<SourcePoint> points;
    for (const glm::dvec3& point : lowPassFiltered(stroke, closed)) {
        points.push_back({flattened(point)});
    }
    const FittedLayout fitted = fitLayout(points, {.tolerance = stroke.jitter, .closed = closed, .width = width});
    std::vector<glm::dvec3> places;
    for (const Corner& corner : fitted.layout.corners) {
        places.push_back({roundedTo(corner.position.x, 0.1), 0.0, roundedTo(corner.position.z, 0.1)});
    }
    return places;
}

/// Hands overshoot, or stop short. This cuts the stroke where it comes back to `start`, and tells whether it does.
bool cutAtReturn(Stroke& stroke, const glm::dvec3& start) {
    std::vector<glm::dvec3>& points = stroke.points;
    const double reach = kClosingJitters * stroke.jitter;
    const auto isAway = [&](const glm::dvec3& point) { return planDistance(point, start) > reach; };
    const auto farthest = std::max_element(points.begin(), points.end(), [&](const glm::dvec3& a, const glm::dvec3& b) {
        return planDistance(a, start) < planDistance(b, start);
    });
    const auto back = std::find_if_not(farthest, points.end(), isAway);
    const bool endsNearby = planDistance(points.back(), start) < 0.5 * planDistance(*farthest, start);
    if (back == farthest || back == points.end() || !endsNearby) {
        return false;
    }
    points.erase(back + 1, points.end());
    return true;
}

} // namespace

void extendRoad(EditState& state, const Stroke& stroke) {
    const std::vector<Corner>& corners = state.layout.corners;
    const bool fresh = corners.empty();
    Stroke line = stroke;
    const bool closes = cutAtReturn(line, fresh ? stroke.points.front() : corners.front().position);
    std::vector<glm::dvec3> places = fitCornersTo(line, fresh && closes, state.layout.width);
    if (!fresh && closes) {
        places.pop_back();
    }
    if (!fresh && planDistance(places.front(), corners.back().position) < kClosingJitters * stroke.jitter) {
        places.erase(places.begin());
    }
    const Indices drawn = indexRange(corners.size(), places.size());
    for (const glm::dvec3& place : places) {
        appendCorner(state, place);
    }
    if (closes && corners.size() >= 3) {
        closeLap(state);
    }
    roundSharpCorners(state, drawn, drawn);
}

std::vector<glm::dvec3> cornersWithin(const Stroke& stroke, double width) {
    const std::vector<glm::dvec3> places = fitCornersTo(stroke, false, width);
    return places.size() > 2 ? std::vector(places.begin() + 1, places.end() - 1) : std::vector<glm::dvec3>();
}

void redrawRoad(EditState& state, const Stroke& stroke, RoadPoint from, RoadPoint to) {
    const Layout old = state.layout;
    const std::size_t count = old.corners.size();
    std::vector<glm::dvec3> places = fitCornersTo(stroke, false, old.width);

    const bool descends = std::pair(to.corner, to.fraction) < std::pair(from.corner, from.fraction);
    const std::size_t between = descends ? from.corner - to.corner : to.corner - from.corner;
    const bool overStart = isLap(old) && 2 * between > count;
    if (descends != overStart) {
        std::swap(from, to);
        std::reverse(places.begin(), places.end());
    }

    // The ends are left out, so that the road eases into the new stretch instead of kinking where the hand met it.
    const std::size_t ends = places.size() > 2 ? 1 : 0;
    const Corner style = cornerOnRoad(old, from);
    std::vector<Corner> drawn;
    for (std::size_t index = ends; index + ends < places.size(); ++index) {
        const double fraction = static_cast<double>(index) / static_cast<double>(places.size() - 1);
        Corner corner = {.position = {places[index].x, rounded(std::lerp(from.position.y, to.position.y, fraction)),
                                      places[index].z},
                         .width = style.width,
                         .bank = wholeTurns(style.bank)};
        continueSpanAttributes(style, corner);
        drawn.push_back(corner);
    }

    // What is left of a straight stays one.
    if (style.straight) {
        drawn.insert(drawn.begin(), style)->straight = false;
    }
    if (old.corners[to.corner].straight) {
        drawn.push_back(cornerOnRoad(old, to));
    }

    state.selection = Selection::ofCorners(
        overStart ? united(indexRange(0, to.corner + 1), indexRange(from.corner + 1, count - from.corner - 1))
                  : indexRange(from.corner + 1, between));
    deleteSelected(state);
    insertCorners(state, overStart ? state.layout.corners.size() : from.corner + 1, drawn);
    state.layout.closed = old.closed;
    const Indices added = state.selection.corners();
    roundSharpCorners(state, added, added);
    keepRoadsidePlaces(state.layout, old);
}

} // namespace camber::editor
