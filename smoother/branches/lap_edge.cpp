#include "smoother/branches/lap_edge.hpp"

#include "course/centre_line.hpp"
#include "course/nearest_share.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::branches {
namespace {

/// Long facets are cut into pieces of this length, so that each weighs in levelAt() by where it is.
constexpr double kEdgePieceMetres = 2.0;
/// A vertex this near the line between its neighbours makes no kink. Floats are no finer a few kilometres out.
constexpr double kStraightEdgeMetres = 0.0002;
constexpr double kJoinableUprightCosine = 0.75; // 41°
/// An edge that moves less for each metre of centre line is the inside of a hairpin.
constexpr double kMinEdgePace = 0.25;
/// The blend in levelAt() widens this much faster than a point leaves the edge, so that the lap's creases fade within
/// a wheel's first metre on the branch. Any wider than the limit, it would flatten a crest.
constexpr double kBlendPerClearance = 3.0;
constexpr double kMaxBlendMetres = 3.0;

double missOfLine(const Vec3& point, const Vec3& from, const Vec3& to) {
    return glm::length(flattened(point - from, unitOr(to - from, Vec3(0.0))));
}

/// Drops the points of a finely stepped lap that add nothing to its edge.
std::vector<LapEdge::Point> thinned(const std::vector<LapEdge::Point>& points) {
    std::vector<LapEdge::Point> kept = {points.front()};
    std::size_t last = 0;
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Vec3& from = points[last].position;
        const Vec3& to = points[index + 1].position;
        bool isNeeded = glm::distance(from, to) > kEdgePieceMetres;
        for (std::size_t between = last + 1; between <= index && !isNeeded; ++between) {
            isNeeded = missOfLine(points[between].position, from, to) > kStraightEdgeMetres;
        }
        if (isNeeded && planOf(points[index].position) != planOf(from)) {
            kept.push_back(points[index]);
            last = index;
        } else {
            kept.back().isJoinable = kept.back().isJoinable && points[index].isJoinable;
        }
    }
    kept.push_back(points.back());
    for (std::size_t index = 1; index + 1 < kept.size(); ++index) {
        kept[index].isKink = missOfLine(kept[index].position, kept[index - 1].position, kept[index + 1].position) >
                             kStraightEdgeMetres / 4.0;
    }
    return kept;
}

} // namespace

LapEdge::LapEdge(const Track& lap, std::size_t side, double from, double to) : side_(side) {
    if (!lap.closed) {
        from = std::max(from, 0.0);
        to = std::min(to, lap.length());
    }
    double lapsBefore = lap.closed ? std::floor(from / lap.length()) : 0.0;
    for (std::size_t step = stepAt(lap, from); points_.empty() || points_.back().distance < to; ++step) {
        if (step == lap.stepCount()) {
            step = 0;
            lapsBefore += 1.0;
        }
        addStep(lap, step, lapsBefore, from, to);
    }
    points_ = thinned(points_);
}

void LapEdge::addStep(const Track& lap, std::size_t step, double lapsBefore, double from, double to) {
    const int column = side_ == kLeftSide ? 0 : lap.across - 1;
    const auto pointOf = [&](std::size_t row) {
        const Vec3 position = lap.road.positions[lap.vertexAt(row, column)];
        const Vec3 normal = lap.road.normals[lap.vertexAt(row, column)];
        const Vec3 outward = position - Vec3(lap.centre(row));
        return Point{position, normal, unitOr(outward, Vec3(0.0)), lap.distances[row] + lapsBefore * lap.length(),
                     (normal - Vec3(lap.up(row))) / std::max(glm::length(outward), kStraightEdgeMetres)};
    };
    const Point near = pointOf(step);
    const Point far = pointOf(step + 1);
    const double length = far.distance - near.distance;
    const bool isRoad = !lap.spanOfStep(step).gap && std::min(near.normal.y, far.normal.y) > kJoinableUprightCosine &&
                        glm::distance(near.position, far.position) > kMinEdgePace * length;
    const auto pointAt = [&](double distance) {
        const double share = (distance - near.distance) / length;
        return Point{glm::mix(near.position, far.position, share), glm::mix(near.normal, far.normal, share),
                     glm::mix(near.outward, far.outward, share), distance,
                     glm::mix(near.normalRate, far.normalRate, share)};
    };
    if (points_.empty()) {
        points_.push_back(pointAt(from));
    }
    const double first = points_.back().distance;
    const double last = std::min(to, far.distance);
    const int pieces = static_cast<int>(std::ceil((last - first) / kEdgePieceMetres));
    for (int piece = 1; piece <= pieces; ++piece) {
        points_.back().isJoinable = isRoad;
        points_.push_back(pointAt(piece == pieces ? last : first + (last - first) * piece / pieces));
    }
}

bool LapEdge::isJoinable(double from, double to) const {
    const double low = std::min(from, to);
    const double high = std::max(from, to);
    for (std::size_t piece = 0; piece + 1 < points_.size(); ++piece) {
        if (!points_[piece].isJoinable && points_[piece].distance <= high && points_[piece + 1].distance >= low) {
            return false;
        }
    }
    return low > points_.front().distance && high < points_.back().distance;
}

double LapEdge::shareNearest(std::size_t piece, const Vec2& point) const {
    return nearestShare(point, planOf(points_[piece].position), planOf(points_[piece + 1].position));
}

LapEdge::Foot LapEdge::footOn(std::size_t piece, double share) const {
    const Point& from = points_[piece];
    const Point& to = points_[piece + 1];
    return {glm::mix(from.position, to.position, share), headingOf(to.position - from.position),
            glm::mix(from.distance, to.distance, share)};
}

LapEdge::Foot LapEdge::footAt(double distance) const {
    const std::size_t piece =
        std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, distance, {}, &Point::distance) -
        points_.begin() - 1;
    return footOn(piece,
                  (distance - points_[piece].distance) / (points_[piece + 1].distance - points_[piece].distance));
}

LapEdge::Foot LapEdge::footOf(const Vec2& point) const {
    double minSquare = HUGE_VAL;
    std::size_t nearest = 0;
    for (std::size_t piece = 0; piece + 1 < points_.size(); ++piece) {
        const Vec2 miss = point - glm::mix(planOf(points_[piece].position), planOf(points_[piece + 1].position),
                                           shareNearest(piece, point));
        if (glm::dot(miss, miss) < minSquare) {
            minSquare = glm::dot(miss, miss);
            nearest = piece;
        }
    }
    Foot foot = footOn(nearest, shareNearest(nearest, point));
    foot.clearance =
        std::copysign(std::sqrt(minSquare), signOf(side_) * rightward(foot.ahead, point - planOf(foot.position)));
    return foot;
}

// Shepard's blend of the pieces' own planes. Following the lap's rows outward would fail inside a bend, where they
// cross, and would magnify each kink of a twisting lap.
LapEdge::Level LapEdge::levelAt(const Vec2& point) const {
    const double growth = squared(kBlendPerClearance * footOf(point).clearance);
    const double blendSquare = growth / (1.0 + growth / squared(kMaxBlendMetres)) + 1e-12;
    double total = 0.0;
    Level sum;
    for (std::size_t piece = 0; piece + 1 < points_.size(); ++piece) {
        const Point& from = points_[piece];
        const Point& to = points_[piece + 1];
        if (!from.isJoinable) {
            continue;
        }
        const double share = shareNearest(piece, point);
        const Vec3 foot = glm::mix(from.position, to.position, share);
        const Vec3 outward = glm::mix(from.outward, to.outward, share);
        const Vec3 face = glm::cross(to.position - from.position, outward);
        const Vec2 away = point - planOf(foot);
        const double square = glm::dot(away, away) + blendSquare;
        const double weight = std::abs(face.y) / (square * square * square);
        if (weight > 0.0) {
            sum.height += weight * (foot.y - glm::dot(planOf(face), away) / face.y);
            const double outside = glm::dot(away, planOf(outward)) / glm::dot(planOf(outward), planOf(outward));
            sum.normal += weight * (glm::mix(from.normal, to.normal, share) +
                                    outside * glm::mix(from.normalRate, to.normalRate, share));
            total += weight;
        }
    }
    return {sum.height / total, glm::normalize(sum.normal)};
}

} // namespace camber::branches
