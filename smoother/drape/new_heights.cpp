#include "smoother/drape/new_heights.hpp"

#include "trackformat/layout_edits.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber::drape {
namespace {

/// What was said of a double click goes to the corner that it repeats.
Layout withoutDoubleClicks(Layout layout) {
    std::vector<Warning> ignored;
    const std::vector<std::size_t> kept = mesher::KeptCorners(layout, ignored).indices();
    std::vector<Corner> corners;
    for (std::size_t index = 0; index < layout.corners.size(); ++index) {
        const Corner& corner = layout.corners[index];
        if (std::ranges::binary_search(kept, index)) {
            corners.push_back(corner);
            continue;
        }
        const auto apart = [&](const Corner& other) { return glm::distance(other.position, corner.position); };
        if (!layout.closed || index < kept.back() || apart(corners.back()) < apart(corners.front())) {
            joinSpanAttributes(corners.back(), corner);
        }
        corners.back().commentsAbove += corner.commentsAbove + corner.comment + (corner.comment.empty() ? "" : "\n");
    }
    layout.corners = std::move(corners);
    return layout;
}

/// m that the road rises near a point. The nearest stations count for nearly all, yet it has no steps.
double riseNear(const glm::dvec3& point, const Stations& stations, std::span<const HeightGoal> goals) {
    constexpr std::size_t kMaxStationsAsked = 4000;
    double sum = 0.0;
    double weights = 0.0;
    for (std::size_t i = 0; i < goals.size(); i += 1 + goals.size() / kMaxStationsAsked) {
        const glm::dvec3& position = stations.points[i].position;
        const double square = glm::dot(position - point, position - point) + stations.spacing * stations.spacing;
        const double weight = 1.0 / (square * square * square);
        sum += weight * (goals[i].height - position.y);
        weights += weight;
    }
    return sum / weights;
}

/// Between two stretches at different heights a branch is near first one and then the other, so its grade is held down.
void followLap(std::vector<Corner>& corners, const Stations& stations, std::span<const HeightGoal> goals) {
    constexpr double kMaxAddedGrade = 0.06;
    constexpr double kCentimetres = 100.0;
    std::vector<double> rises(corners.size());
    std::ranges::transform(corners, rises.begin(),
                           [&](const Corner& corner) { return riseNear(corner.position, stations, goals); });
    const auto holdNear = [&](std::size_t corner, std::size_t other) {
        const double maxRise = kMaxAddedGrade * glm::distance(corners[corner].position, corners[other].position);
        rises[corner] = std::clamp(rises[corner], rises[other] - maxRise, rises[other] + maxRise);
    };
    for (std::size_t corner = 1; corner + 1 < corners.size(); ++corner) {
        holdNear(corner, corner - 1);
    }
    for (std::size_t back = 2; back < corners.size(); ++back) {
        holdNear(corners.size() - back, corners.size() - back + 1);
    }
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        double& height = corners[corner].position.y;
        height = std::round(kCentimetres * (height + rises[corner])) / kCentimetres + 0.0;
    }
}

} // namespace

Layout withNewHeights(Layout layout, const GoalSetter& goalsFor) {
    // Merging one double click may show up another.
    for (std::size_t count = 0; count != layout.corners.size();) {
        count = layout.corners.size();
        layout = withoutDoubleClicks(std::move(layout));
    }
    std::vector<Warning> ignored;
    const mesher::KeptCorners corners(layout, ignored);
    const Stations stations = stationsAlong(mesher::RoadCurve(corners, glm::dvec3(0.0), ignored));
    const std::vector<HeightGoal> goals = goalsFor(layout, stations);
    for (BranchLayout& branch : layout.branches) {
        followLap(branch.corners, stations, goals);
    }
    return pinnedTo(std::move(layout), stations, goals);
}

} // namespace camber::drape
