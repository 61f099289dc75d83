#include "smoother/land/panels.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace camber::land {
namespace {

/// Over this length, even a harsh crest is within a centimetre of straight.
constexpr double kShortestPanelMetres = 1.0;
/// Road that turns by less than this, in radians, cannot come back beside itself.
constexpr double kOneStretchTurn = 1.0;
/// Beyond this the lap could only meet a join as another stretch.
constexpr double kNearJoinMetres = 40.0;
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

glm::dvec3 Transect::outward(std::size_t side) const {
    const glm::dvec3 half = edges[side] - centre;
    return glm::dvec3(half.x, 0.0, half.z) / levelLength(half);
}

double Transect::crossfall(std::size_t side) const {
    return (edges[side].y - centre.y) / levelLength(edges[side] - centre);
}

Transect transectAt(const Track& track, std::size_t row) {
    return {{track.left(row), track.right(row)}, track.centre(row), track.up(row)};
}

Transect transectBetween(const Transect& from, const Transect& to, double share) {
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
    nearest.side = side;
    nearest.share = side == 0 ? shares[kSideLines[0]] : 1.0 - shares[kSideLines[1]];
    if (squares[kSideLines[side]] <= squares[line] + kNoLength) {
        const Transect transect = transectBetween(ends[0], ends[1], nearest.share);
        // Round the corner of an end, the road's bank fades out.
        const double sideways = glm::dot(point - planOf(transect.edges[side]), planOf(transect.outward(side)));
        nearest.crossfall = transect.crossfall(side) * sideways / (nearest.distance + kNoLength);
        nearest.isOnSide = sideways > nearest.distance / 2.0;
    }
    return nearest;
}

Panels::Panels(const Track& track) : firstOfRoad_{0}, closed_(track.closed), length_(track.length()) {
    addRoad(track, 0, nullptr);
    for (std::size_t road = 1; road < track.roadCount(); ++road) {
        addRoad(track.roadAt(road), road, &track.branches[road - 1]);
        addJoin(track.branches[road - 1], road, false);
        addJoin(track.branches[road - 1], road, true);
    }
}

void Panels::addRoad(const Track& track, std::size_t index, const Branch* branch) {
    const auto mustEndAt = [&](std::size_t row) {
        return row % track.stepsPerSpan() == 0 ||
               (branch != nullptr && (row == branch->joins[0].noseRow || row == branch->joins[1].noseRow));
    };
    glm::dvec3 heading = {0.0, 0.0, 0.0};
    double turned = 0.0;
    for (std::size_t first = 0, end = 1; first < track.stepCount(); first = end++) {
        while (!mustEndAt(end) && longestSide(track, first, end + 1) < 2.0 * kShortestPanelMetres &&
               longestSide(track, first, end) < kShortestPanelMetres) {
            ++end;
        }
        const Transect from = transectAt(track, first);
        const Transect to = transectAt(track, end);
        const glm::dvec3 ahead = glm::normalize(to.centre - from.centre);
        turned += first == 0 ? 0.0 : glm::distance(ahead, heading);
        heading = ahead;
        const double length = track.distances[end] - track.distances[first];
        const int parts = static_cast<int>(std::ceil(length / kLongestPanelMetres));
        for (int part = 0; part < parts; ++part) {
            panels_.push_back({{transectBetween(from, to, static_cast<double>(part) / parts),
                                transectBetween(from, to, static_cast<double>(part + 1) / parts)},
                               first,
                               end,
                               track.distances[first] + part * length / parts,
                               length / parts,
                               turned,
                               index});
        }
    }
    firstOfRoad_.push_back(panels_.size());
}

void Panels::addJoin(const Branch& branch, std::size_t road, bool isExit) {
    const Join& join = branch.joins[isExit ? 1 : 0];
    JoinedPanels& joined = joins_.emplace_back();
    for (const std::size_t panel : ofRoad(road)) {
        if ((panels_[panel].firstStep >= join.noseRow) == isExit) {
            panels_[panel].joinSide = join.side;
            joined.ofBranch.push_back(panel);
        }
    }
    const auto lapPanelAt = [this](double distance) -> std::size_t {
        const std::span<const Panel> lap = std::span(panels_).first(firstOfRoad_[1]).subspan(1);
        return std::ranges::upper_bound(lap, distance, {}, &Panel::distance) - lap.begin();
    };
    const std::size_t last = lapPanelAt(isExit ? branch.to : join.noseDistance);
    for (std::optional<std::size_t> panel = lapPanelAt(isExit ? join.noseDistance : branch.from); panel;
         panel = panel == last ? std::nullopt : neighbour(*panel, 1)) {
        joined.ofLap.push_back(*panel);
    }
}

std::optional<std::size_t> Panels::neighbour(std::size_t index, int direction) const {
    const std::size_t road = panels_[index].road;
    const std::size_t first = firstOfRoad_[road];
    const std::size_t last = firstOfRoad_[road + 1] - 1;
    if (index == (direction > 0 ? last : first)) {
        return closed_ && road == 0 ? std::optional(direction > 0 ? first : last) : std::nullopt;
    }
    return index + direction;
}

bool Panels::areOneStretch(std::size_t first, std::size_t second) const {
    const Panel& before = panels_[std::min(first, second)];
    const Panel& after = panels_[std::max(first, second)];
    if (before.road != after.road) {
        return false;
    }
    const double turn = after.turned - before.turned;
    const bool isAcrossStart = closed_ && after.road == 0 && after.distance - before.distance > length_ / 2.0;
    const bool touch = neighbour(first, 1) == second || neighbour(first, -1) == second;
    return touch || (isAcrossStart ? panels_[firstOfRoad_[1] - 1].turned - turn : turn) < kOneStretchTurn;
}

double Panels::metresBetween(std::size_t first, std::size_t second) const {
    const double metres = std::abs(panels_[first].distance - panels_[second].distance);
    if (panels_[first].road != panels_[second].road) {
        return HUGE_VAL;
    }
    return closed_ && panels_[first].road == 0 ? std::min(metres, length_ - metres) : metres;
}

std::vector<std::size_t> Panels::ofRoad(std::size_t road) const {
    std::vector<std::size_t> indices(firstOfRoad_[road + 1] - firstOfRoad_[road]);
    std::iota(indices.begin(), indices.end(), firstOfRoad_[road]);
    return indices;
}

bool Panels::overlapInJoin(std::size_t first, std::size_t second) const {
    const std::size_t onLap = std::min(first, second);
    const std::size_t onBranch = std::max(first, second);
    if (panels_[onLap].road != 0 || !panels_[onBranch].joinSide) {
        return false;
    }
    return std::ranges::any_of(joins_, [&](const JoinedPanels& join) {
        return std::ranges::binary_search(join.ofBranch, onBranch) &&
               (std::ranges::find(join.ofLap, onLap) != join.ofLap.end() ||
                std::min(metresBetween(onLap, join.ofLap.front()), metresBetween(onLap, join.ofLap.back())) <
                    kNearJoinMetres);
    });
}

void Panels::sweep(const std::function<void(std::size_t, std::size_t, double)>& carry) const {
    for (std::size_t road = 0; road + 1 < firstOfRoad_.size(); ++road) {
        const std::size_t first = firstOfRoad_[road];
        const std::size_t count = firstOfRoad_[road + 1] - first;
        const std::size_t steps = closed_ && road == 0 ? 2 * count : count - 1;
        for (std::size_t step = 0; step < steps; ++step) {
            carry(first + step % count, first + (step + 1) % count, panels_[first + step % count].length);
        }
        for (std::size_t step = steps; step-- > 0;) {
            carry(first + (step + 1) % count, first + step % count, -panels_[first + step % count].length);
        }
    }
}

void Panels::widen(std::size_t index, std::size_t side, const std::array<double, 2>& metres) {
    for (std::size_t end = 0; end < 2; ++end) {
        Transect& transect = panels_[index].ends[end];
        transect.edges[side] = transect.beyond(side, metres[end]);
    }
}

} // namespace camber::land
