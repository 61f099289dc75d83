#include "tests/smoother/land/ground_faults.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>

namespace camber::test {
namespace {

/// A triangle goes in the finest grid whose cells are larger than it is, or else the last.
constexpr std::array<double, 4> kCellMetres = {3.0, 12.0, 48.0, 192.0};
constexpr double kJoinedMetres = 0.05;
constexpr double kUnderRoadMetres = 0.01;
constexpr double kProbeMetres = 0.03;
constexpr double kRimMetres = 150.0;
constexpr double kShortestSideMetres = 0.1;

std::uint64_t cellAt(std::size_t grid, double x, double z) {
    const auto bitsOf = [grid](double metres) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(metres / kCellMetres[grid]))) &
               0xFFFFFFU;
    };
    return std::uint64_t{grid} << 48U | bitsOf(x) << 24U | bitsOf(z);
}

std::array<glm::dvec3, 3> cornersOf(const Mesh& mesh, const glm::uvec3& triangle) {
    return {mesh.positions[triangle.x], mesh.positions[triangle.y], mesh.positions[triangle.z]};
}

double areaFromAbove(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    return (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
}

class Judge {
public:
    explicit Judge(const Track& track) : track_(track), land_(track.ground), road_(track.road) {
        for (const Branch& branch : track.branches) {
            branches_.emplace_back(branch.surface);
        }
    }

    void judgeRoad() {
        for (const glm::uvec3& triangle : track_.road.triangles) {
            const auto [a, b, c] = cornersOf(track_.road, triangle);
            const std::size_t step = std::min({triangle.x, triangle.y, triangle.z}) / track_.across;
            for (const glm::dvec3& corner : {a, b, c, (a + b + c) / 3.0}) {
                const glm::dvec3 point = 0.85 * corner + 0.05 * (a + b + c);
                const std::vector<double> heights = land_.heightsAt(point);
                if (!holdsStep(track_.tunnels, step) && !heights.empty() &&
                    heights.back() > point.y - kUnderRoadMetres) {
                    note("land covers the road", point);
                }
            }
        }
        for (const Branch& branch : track_.branches) {
            for (const glm::uvec3& triangle : branch.surface.triangles) {
                const auto [a, b, c] = cornersOf(branch.surface, triangle);
                const std::vector<double> heights = land_.heightsAt((a + b + c) / 3.0);
                if (branch.way->tunnels.empty() && !heights.empty() &&
                    heights.back() > (a + b + c).y / 3.0 - kUnderRoadMetres) {
                    note("land covers a branch", a);
                }
            }
        }
        judgeEdges(track_, {});
        for (const Branch& branch : track_.branches) {
            judgeEdges(*branch.way, branch.joins);
        }
    }

    void judgeEdges(const Track& road, const std::optional<std::array<Join, 2>>& joins) {
        const auto liesOnLap = [&joins](std::size_t step, std::size_t side) {
            return joins && ((step < (*joins)[0].noseRow && side != (*joins)[0].side) ||
                             (step >= (*joins)[1].noseRow && side != (*joins)[1].side));
        };
        for (std::size_t step = 0; step < road.stepCount(); ++step) {
            if (road.spanOfStep(step).gap || holdsStep(road.bridges, step) || holdsStep(road.tunnels, step)) {
                continue;
            }
            if (!liesOnLap(step, kLeftSide)) {
                note("the road's edge has a lip", dropBeyond(road.left(step), road.left(step + 1), road.centre(step)));
            }
            if (!liesOnLap(step, kRightSide)) {
                note("the road's edge has a lip",
                     dropBeyond(road.right(step), road.right(step + 1), road.centre(step)));
            }
        }
    }

    void judgeLand() {
        std::vector<std::array<std::uint32_t, 3>> sides;
        for (const glm::uvec3& t : track_.ground.triangles) {
            sides.insert(sides.end(), {{t.x, t.y, t.z}, {t.y, t.z, t.x}, {t.z, t.x, t.y}});
            if (const auto [a, b, c] = cornersOf(track_.ground, t); areaFromAbove(a, b, c) < -1e-3) {
                note("the land faces down", a);
            }
        }
        const auto ends = [](const std::array<std::uint32_t, 3>& side) {
            return std::uint64_t{std::min(side[0], side[1])} << 32U | std::max(side[0], side[1]);
        };
        std::ranges::sort(sides, {}, ends);
        for (std::size_t at = 0; at < sides.size(); ++at) {
            if (at + 1 < sides.size() && ends(sides[at]) == ends(sides[at + 1])) {
                ++at;
                continue;
            }
            const auto [a, b, c] = cornersOf(track_.ground, {sides[at][0], sides[at][1], sides[at][2]});
            if (const std::optional<glm::dvec3> drop = dropBeyond(a, b, c); drop && !mayBeOpen(*drop)) {
                note("the land has a crack", drop);
            }
        }
    }

    [[nodiscard]] std::vector<std::string> faults() const {
        std::vector<std::string> found;
        for (const auto& [fault, point] : firstPlaces_) {
            found.push_back(fmt::format("{} at {:.2f} {:.2f} {:.2f}", fault, point.x, point.y, point.z));
        }
        return found;
    }

private:
    void note(std::string_view fault, const std::optional<glm::dvec3>& point) {
        if (point) {
            firstPlaces_.emplace(fault, *point);
        }
    }

    /// The point just outside a side, if nothing there is level with it.
    [[nodiscard]] std::optional<glm::dvec3> dropBeyond(const glm::dvec3& from, const glm::dvec3& to,
                                                       const glm::dvec3& inner) const {
        const glm::dvec3 across = {to.z - from.z, 0.0, from.x - to.x};
        if (glm::distance(from, to) <= kShortestSideMetres) {
            return std::nullopt;
        }
        const glm::dvec3 middle = (from + to) / 2.0;
        const glm::dvec3 point = middle + std::copysign(kProbeMetres, glm::dot(across, middle - inner)) * across /
                                              (glm::length(across) + 1e-12);
        const auto isLevel = [&point](double height) { return std::abs(height - point.y) <= kJoinedMetres; };
        const bool isJoined = std::ranges::any_of(land_.heightsAt(point), isLevel) ||
                              std::ranges::any_of(road_.heightsAt(point), isLevel) ||
                              std::ranges::any_of(branches_, [&](const Sheet& branch) {
                                  return std::ranges::any_of(branch.heightsAt(point), isLevel);
                              });
        return isJoined ? std::nullopt : std::optional(point);
    }

    /// Far from the road, or at the mouth of a tunnel.
    [[nodiscard]] bool mayBeOpen(const glm::dvec3& point) const {
        for (const RowRange& tunnel : track_.tunnels) {
            for (const std::size_t row : {tunnel.first, tunnel.last}) {
                if (glm::distance(point, glm::dvec3(track_.centre(row))) <
                    8.0 + glm::distance(track_.left(row), track_.right(row))) {
                    return true;
                }
            }
        }
        for (std::size_t row = 0; row < track_.rowCount(); ++row) {
            const glm::dvec3 apart = point - glm::dvec3(track_.centre(row));
            const double step = row > 0 ? track_.distances[row] - track_.distances[row - 1] : 0.0;
            if (apart.x * apart.x + apart.z * apart.z < (kRimMetres + step) * (kRimMetres + step)) {
                return false;
            }
        }
        return true;
    }

    const Track& track_;
    Sheet land_;
    Sheet road_;
    std::vector<Sheet> branches_;
    std::map<std::string_view, glm::dvec3> firstPlaces_;
};

} // namespace

Sheet::Sheet(const Mesh& mesh) : mesh_(mesh) {
    for (const glm::uvec3& triangle : mesh.triangles) {
        const auto [a, b, c] = cornersOf(mesh, triangle);
        const glm::dvec2 low = {std::min({a.x, b.x, c.x}), std::min({a.z, b.z, c.z})};
        const glm::dvec2 high = {std::max({a.x, b.x, c.x}), std::max({a.z, b.z, c.z})};
        std::size_t grid = 0;
        while (grid + 1 < kCellMetres.size() && std::max(high.x - low.x, high.y - low.y) > kCellMetres[grid]) {
            ++grid;
        }
        const double side = kCellMetres[grid];
        for (int x = static_cast<int>(std::floor(low.x / side)); x * side <= high.x; ++x) {
            for (int z = static_cast<int>(std::floor(low.y / side)); z * side <= high.y; ++z) {
                cells_[cellAt(grid, (x + 0.5) * side, (z + 0.5) * side)].push_back(triangle);
            }
        }
    }
}

std::vector<double> Sheet::heightsAt(const glm::dvec3& point) const {
    std::vector<double> heights;
    for (std::size_t grid = 0; grid < kCellMetres.size(); ++grid) {
        const auto cell = cells_.find(cellAt(grid, point.x, point.z));
        if (cell == cells_.end()) {
            continue;
        }
        for (const glm::uvec3& triangle : cell->second) {
            const auto [a, b, c] = cornersOf(mesh_, triangle);
            const double area = areaFromAbove(a, b, c);
            const double u = areaFromAbove(a, point, c) / area;
            const double v = areaFromAbove(a, b, point) / area;
            if (std::abs(area) > 1e-9 && u > -1e-6 && v > -1e-6 && u + v < 1.0 + 1e-6) {
                heights.push_back(a.y + u * (b.y - a.y) + v * (c.y - a.y));
            }
        }
    }
    std::ranges::sort(heights);
    return heights;
}

bool holdsStep(const std::vector<RowRange>& ranges, std::size_t step) {
    return std::ranges::any_of(ranges,
                               [step](const RowRange& range) { return range.first <= step && step < range.last; });
}

std::vector<std::string> groundFaults(const Track& track) {
    if (!track.hasGround()) {
        return {"there is no land"};
    }
    Judge judge(track);
    judge.judgeRoad();
    judge.judgeLand();
    return judge.faults();
}

} // namespace camber::test
