#include "smoother/land/panels.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::land {
namespace {

/// Over this length, even a harsh crest is within a centimetre of straight.
constexpr double kShortestPanelMetres = 1.0;
/// Road that turns by less than this, in radians, cannot come back beside itself.
constexpr double kOneStretchTurn = 1.0;
/// m; keeps a row that stands on its side, or a step that goes straight up, from dividing by zero.
constexpr double kNoLength = 1e-9;

double levelLength(const glm::dvec3& line) {
    return std::max(glm::length(planOf(line)), kNoLength);
}

/// m. In a hairpin the outer edge moves much further than the centre line.
double longestSide(const Track& track, std::size_t fromRow, std::size_t toRow) {
    return std::max(glm::distance(track.left(fromRow), track.left(toRow)),
                    glm::distance(track.right(fromRow), track.right(toRow)));
}

} // namespace

glm::dvec3 Station::outward(std::size_t side) const {
    const glm::dvec3 half = edges[side] - centre;
    return glm::dvec3(half.x, 0.0, half.z) / levelLength(half);
}

double Station::crossfall(std::size_t side) const {
    return (edges[side].y - centre.y) / levelLength(edges[side] - centre);
}

Station stationAt(const Track& track, std::size_t row) {
    return {{track.left(row), track.right(row)}, track.centre(row), track.up(row)};
}

Station stationBetween(const Station& from, const Station& to, double share) {
    return {{glm::mix(from.edges[0], to.edges[0], share), glm::mix(from.edges[1], to.edges[1], share)},
            glm::mix(from.centre, to.centre, share),
            glm::mix(from.up, to.up, share)};
}

NearestPoint Panel::nearestTo(const glm::dvec2& point) const {
    // The left side, the far end, the right side and the near end. A hairpin bends an end in its middle.
    const std::array<const glm::dvec3*, 7> outline = {&ends[0].edges[0], &ends[1].edges[0], &ends[1].centre,
                                                      &ends[1].edges[1], &ends[0].edges[1], &ends[0].centre,
                                                      &ends[0].edges[0]};
    constexpr std::array<std::size_t, 2> kSideLines = {0, 3};
    std::array<double, 6> squares = {};
    std::array<double, 6> shares = {};
    bool inside = false;
    for (std::size_t line = 0; line < squares.size(); ++line) {
        const glm::dvec2 from = planOf(*outline[line]) - point;
        const glm::dvec2 to = planOf(*outline[line + 1]) - point;
        const glm::dvec2 along = to - from;
        shares[line] = std::clamp(-glm::dot(from, along) / (glm::dot(along, along) + kNoLength), 0.0, 1.0);
        const glm::dvec2 miss = from + shares[line] * along;
        squares[line] = glm::dot(miss, miss);
        inside ^= (from.y > 0.0) != (to.y > 0.0) && (from.x * to.y - from.y * to.x > 0.0) == (to.y > 0.0);
    }
    const auto heightOn = [&](std::size_t line) {
        return glm::mix(outline[line]->y, outline[line + 1]->y, shares[line]);
    };
    if (inside) {
        // A blend across and a blend along, each of which is exact on the lines that it blends.
        const auto between = [&](std::size_t first, std::size_t second) {
            const double share =
                std::sqrt(squares[first]) / (std::sqrt(squares[first]) + std::sqrt(squares[second]) + kNoLength);
            return glm::dvec2(glm::mix(heightOn(first), heightOn(second), share),
                              std::min(squares[first], squares[second]));
        };
        const glm::dvec2 across = between(kSideLines[0], kSideLines[1]);
        const glm::dvec2 along = between(squares[1] < squares[2] ? 1 : 2, squares[4] < squares[5] ? 4 : 5);
        return {.height = glm::mix(across.x, along.x, across.y / (across.y + along.y + kNoLength))};
    }
    const std::size_t side = squares[kSideLines[0]] <= squares[kSideLines[1]] ? 0 : 1;
    const std::size_t line = std::ranges::min_element(squares) - squares.begin();
    NearestPoint nearest = {.distance = std::sqrt(squares[line]), .height = heightOn(line)};
    if (squares[kSideLines[side]] <= squares[line] + kNoLength) {
        const double share = side == 0 ? shares[kSideLines[0]] : 1.0 - shares[kSideLines[1]];
        const Station station = stationBetween(ends[0], ends[1], share);
        // Round the corner of an end, the road's bank fades out.
        const double sideways = glm::dot(point - planOf(station.edges[side]), planOf(station.outward(side)));
        nearest.crossfall = station.crossfall(side) * sideways / (nearest.distance + kNoLength);
        nearest.isOnSide = sideways > nearest.distance / 2.0;
    }
    return nearest;
}

Panels::Panels(const Track& track) : closed_(track.closed), length_(track.length()) {
    glm::dvec3 heading = {0.0, 0.0, 0.0};
    double turned = 0.0;
    for (std::size_t first = 0, end = 1; first < track.stepCount(); first = end++) {
        while (end % track.stepsPerSpan() != 0 && longestSide(track, first, end + 1) < 2.0 * kShortestPanelMetres &&
               longestSide(track, first, end) < kShortestPanelMetres) {
            ++end;
        }
        const Station from = stationAt(track, first);
        const Station to = stationAt(track, end);
        const glm::dvec3 ahead = glm::normalize(to.centre - from.centre);
        turned += first == 0 ? 0.0 : glm::distance(ahead, heading);
        heading = ahead;
        const double length = track.distances[end] - track.distances[first];
        const int parts = static_cast<int>(std::ceil(length / kLongestPanelMetres));
        for (int part = 0; part < parts; ++part) {
            panels_.push_back({{stationBetween(from, to, static_cast<double>(part) / parts),
                                stationBetween(from, to, static_cast<double>(part + 1) / parts)},
                               first,
                               end,
                               track.distances[first] + part * length / parts,
                               length / parts,
                               turned});
        }
    }
}

std::optional<std::size_t> Panels::neighbour(std::size_t index, int direction) const {
    if (index == (direction > 0 ? size() - 1 : 0)) {
        return closed_ ? std::optional(direction > 0 ? 0 : size() - 1) : std::nullopt;
    }
    return index + direction;
}

bool Panels::areOneStretch(std::size_t first, std::size_t second) const {
    const Panel& before = panels_[std::min(first, second)];
    const Panel& after = panels_[std::max(first, second)];
    const double turn = after.turned - before.turned;
    const bool isAcrossStart = closed_ && after.distance - before.distance > length_ / 2.0;
    const bool touch = neighbour(first, 1) == second || neighbour(first, -1) == second;
    return touch || (isAcrossStart ? panels_.back().turned - turn : turn) < kOneStretchTurn;
}

} // namespace camber::land
