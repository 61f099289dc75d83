#include "smoother/mesher/knots.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace camber::mesher {
namespace {

constexpr int kPointsEachSide = 4;
constexpr double kMinTurnRadians = 1e-3;
/// A plain corner needs some of the span for its own bend.
constexpr double kShareBesidePlainCorner = 0.8;
/// A straight shorter than this share of a bend's point spacing would put a spike in the curvature.
constexpr double kMinStraightShare = 0.5;
/// Two straights that meet need a bend, whether or not it was asked for. On a road of 12 m this is one for second gear.
constexpr double kWidthsOfRadiusBetweenStraights = 2.5;

/// Half a bend of radius 1, from its middle outward; x is along the middle's tangent, and y towards the inside.
/// Curvature holds for the first half and falls evenly to zero over the second.
std::array<glm::dvec2, kPointsEachSide> halfBend(double turn) {
    constexpr int kSlicesPerPoint = 2;
    constexpr double kSlice = 1.0 / (kPointsEachSide * kSlicesPerPoint);
    const double length = turn * 2.0 / 3.0;
    const auto direction = [length](double share) {
        const double easing = std::max(0.0, share - 0.5);
        const double heading = length * (share - easing * easing);
        return glm::dvec2(std::cos(heading), std::sin(heading));
    };
    std::array<glm::dvec2, kPointsEachSide> points = {};
    glm::dvec2 point(0.0);
    for (int slice = 0; slice < kPointsEachSide * kSlicesPerPoint; ++slice) {
        const double from = slice * kSlice;
        // Simpson's rule.
        point +=
            length * kSlice / 6.0 * (direction(from) + 4.0 * direction(from + kSlice / 2) + direction(from + kSlice));
        points[slice / kSlicesPerPoint] = point;
    }
    return points;
}

struct Bend {
    double turn = 0.0;           ///< Radians; 0 for a plain corner.
    double radius = 0.0;         ///< m
    double reachPerRadius = 0.0; ///< From the corner to where the bend leaves a straight.

    [[nodiscard]] bool exists() const { return turn > 0.0; }
    [[nodiscard]] double reach() const { return reachPerRadius * radius; }
    [[nodiscard]] double spacing() const { return radius * turn * 2.0 / 3.0 / kPointsEachSide; }
};

Bend requestedBend(const KeptCorners& corners, std::size_t k) {
    double radius = corners.layout().radiusAt(corners[k]);
    if (radius <= 0.0 && corners.isStraight(k) && corners.isStraight(corners.before(k))) {
        radius = kWidthsOfRadiusBetweenStraights * corners.layout().widthAt(corners[k]);
    }
    if (radius <= 0.0 || corners.isEnd(k)) {
        return {};
    }
    const glm::dvec3 arriving = corners.chord(corners.before(k));
    const glm::dvec3 leaving = corners.chord(k);
    const double turn = std::atan2(glm::length(glm::cross(arriving, leaving)), glm::dot(arriving, leaving));
    // No bend this large fits any layout, and its reach would overflow.
    constexpr double kMaxRadiusMetres = 1e12;
    return turn < kMinTurnRadians
               ? Bend{}
               : Bend{turn, std::min(radius, kMaxRadiusMetres), halfBend(turn).back().x / std::cos(turn / 2.0)};
}

/// How much of its size each bend on span k may keep.
double shareThatFits(const KeptCorners& corners, const std::vector<Bend>& bends, std::size_t k) {
    const std::size_t next = corners.after(k);
    const auto isPlain = [&](std::size_t corner) { return !bends[corner].exists() && !corners.isEnd(corner); };
    const double room = glm::length(corners.chord(k)) * (isPlain(k) || isPlain(next) ? kShareBesidePlainCorner : 1.0);
    return room / std::max(room, bends[k].reach() + bends[next].reach());
}

std::vector<Bend> fittedBends(const KeptCorners& corners, std::vector<Warning>& warnings) {
    std::vector<Bend> requested(corners.size());
    for (std::size_t k = 0; k < corners.size(); ++k) {
        requested[k] = requestedBend(corners, k);
    }
    std::vector<Bend> bends = requested;
    for (std::size_t k = 0; k < corners.size(); ++k) {
        if (!requested[k].exists()) {
            continue;
        }
        bends[k].radius *=
            std::min(shareThatFits(corners, requested, corners.before(k)), shareThatFits(corners, requested, k));
        if (bends[k].radius < 0.999 * requested[k].radius && corners.layout().radiusAt(corners[k]) > 0.0) {
            warnings.push_back(
                makeWarning("radius-shrunk",
                            fmt::format("a radius of {:g} m does not fit the spans at corner {}, and shrinks to "
                                        "{:.1f} m",
                                        requested[k].radius, corners.number(k), bends[k].radius),
                            "lower it, or move the corners apart", corners.place(k)));
        }
    }
    return bends;
}

/// Whether the bends at the two ends of span k leave next to no straight between them.
bool bendsTouch(const KeptCorners& corners, const std::vector<Bend>& bends, std::size_t k) {
    const Bend& first = bends[k];
    const Bend& second = bends[corners.after(k)];
    const double spacing = first.exists() && second.exists() ? std::min(first.spacing(), second.spacing())
                                                             : first.spacing() + second.spacing();
    return glm::length(corners.chord(k)) - first.reach() - second.reach() < kMinStraightShare * spacing;
}

/// Appends the bend's knots and returns the index of its middle one.
std::size_t appendBend(const KeptCorners& corners, const std::vector<Bend>& bends, std::size_t k,
                       const glm::dvec3& corner, std::vector<Knot>& knots) {
    const Bend& bend = bends[k];
    const glm::dvec3 arriving = glm::normalize(corners.chord(corners.before(k)));
    const glm::dvec3 leaving = glm::normalize(corners.chord(k));
    const glm::dvec3 along = bend.radius * glm::normalize(arriving + leaving);
    const glm::dvec3 inward = bend.radius * glm::normalize(leaving - arriving);
    const std::array<glm::dvec2, kPointsEachSide> half = halfBend(bend.turn);
    const glm::dvec3 middle = corner + (half.back().x * std::tan(bend.turn / 2.0) - half.back().y) * inward;

    // Where bends touch, one knot serves both: the first one's last, or else the plain corner.
    const int before = kPointsEachSide - (bendsTouch(corners, bends, corners.before(k)) ? 1 : 0);
    const int after = kPointsEachSide - (bendsTouch(corners, bends, k) && !bends[corners.after(k)].exists() ? 1 : 0);
    for (int point = before - 1; point >= 0; --point) {
        knots.push_back({middle - half[point].x * along + half[point].y * inward});
    }
    knots.push_back({middle});
    for (int point = 0; point < after; ++point) {
        knots.push_back({middle + half[point].x * along + half[point].y * inward});
    }
    return knots.size() - 1 - after;
}

} // namespace

Knots knotsOf(const KeptCorners& corners, const glm::dvec3& origin, std::vector<Warning>& warnings) {
    const std::vector<Bend> bends = fittedBends(corners, warnings);
    Knots result;
    result.knots.reserve(corners.size());
    result.ofCorner.reserve(corners.size() + 1);
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const glm::dvec3 position = corners[k].position - origin;
        if (bends[k].exists()) {
            result.ofCorner.push_back(appendBend(corners, bends, k, position, result.knots));
        } else {
            result.ofCorner.push_back(result.knots.size());
            result.knots.push_back({position, k < corners.spanCount() && corners.span(k).gap});
        }
        // Where bends touch, nothing is left of the straight.
        const bool hasBend = bends[k].exists() || bends[corners.after(k)].exists();
        result.knots.back().straight = corners.isStraight(k) && !(hasBend && bendsTouch(corners, bends, k));
    }
    const std::size_t first = result.ofCorner[0];
    std::rotate(result.knots.begin(), result.knots.begin() + first, result.knots.end());
    for (std::size_t& knot : result.ofCorner) {
        knot -= first;
    }
    if (corners.layout().closed) {
        result.ofCorner.push_back(result.knots.size());
    }
    return result;
}

} // namespace camber::mesher
