#include "smoother/land/ground.hpp"

#include "smoother/land/land_points.hpp"
#include "smoother/parallel.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace camber::land {
namespace {

constexpr std::size_t kVerticesPerLot = 4096;
/// Enough that the few triangles along a region's ends are outvoted.
constexpr std::size_t kVotersOfRegion = 15;
/// A triangle with a longer side spans a bay in the land's rim, where there are no points.
constexpr double kLongestSideMetres = 2.2 * kCoarsestCellMetres;

/// Morton order: the bits of the two coordinates in turn, in metres from a corner that no land reaches.
std::uint64_t mortonKeyOf(const glm::vec2& point) {
    constexpr float kCornerMetres = 1 << 21;
    std::uint64_t key = 0;
    for (int axis = 0; axis < 2; ++axis) {
        std::uint64_t bits = static_cast<std::uint32_t>(point[axis] + kCornerMetres);
        bits = (bits | bits << 16U) & 0x0000FFFF0000FFFFU;
        bits = (bits | bits << 8U) & 0x00FF00FF00FF00FFU;
        bits = (bits | bits << 4U) & 0x0F0F0F0F0F0F0F0FU;
        bits = (bits | bits << 2U) & 0x3333333333333333U;
        bits = (bits | bits << 1U) & 0x5555555555555555U;
        key |= bits << static_cast<unsigned>(axis);
    }
    return key;
}

/// Twice the area, as seen from above; positive in the triangulation's order of corners.
double planArea(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    return crossOf(planOf(b - a), planOf(c - a));
}

bool holds(const TunnelMouth& mouth, const glm::dvec3& point) {
    std::size_t onLeft = 0;
    for (std::size_t corner = 0; corner < mouth.size(); ++corner) {
        onLeft += planArea(mouth[corner], mouth[(corner + 1) % mouth.size()], point) > 0.0 ? 1 : 0;
    }
    return onLeft % mouth.size() == 0;
}

} // namespace

Ground::Ground(const Earthworks& earthworks, const Outlines& outlines, const std::vector<LandPoint>& scattered,
               unsigned threads)
    : Ground(earthworks, outlines, sorted(outlines, scattered), threads) {}

Ground::Ground(const Earthworks& earthworks, const Outlines& outlines, const SortedPoints& points, unsigned threads)
    : sheet_(points.positions) {
    std::size_t point = 0;
    for (const Outline& line : outlines.lines) {
        for (const std::size_t end = point + line.points.size(); ++point < end;) {
            if (!sheet_.constrain(sheet_.vertexOf(points.placeOfPoint[point - 1]),
                                  sheet_.vertexOf(points.placeOfPoint[point]))) {
                tangledPanel_ = line.panel;
                return;
            }
        }
    }
    constexpr float kUnset = std::numeric_limits<float>::infinity();
    heights_.assign(sheet_.positions().size(), kUnset);
    for (Index place = 0; place < points.heights.size(); ++place) {
        float& height = heights_[sheet_.vertexOf(place)];
        height = std::min(height, points.heights[place].value_or(kUnset));
    }
    parallelFor(heights_.size(), kVerticesPerLot, threads, [&](std::size_t begin, std::size_t end) {
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            if (heights_[vertex] == kUnset) {
                heights_[vertex] = static_cast<float>(earthworks.heightAt(sheet_.positions()[vertex]));
            }
        }
    });
    judgeRegions(outlines, earthworks);
}

Ground::SortedPoints Ground::sorted(const Outlines& outlines, const std::vector<LandPoint>& scattered) {
    std::vector<LandPoint> all;
    for (const Outline& line : outlines.lines) {
        all.insert(all.end(), line.points.begin(), line.points.end());
    }
    all.insert(all.end(), scattered.begin(), scattered.end());
    std::vector<std::pair<std::uint64_t, Index>> order(all.size());
    for (Index point = 0; point < all.size(); ++point) {
        order[point] = {mortonKeyOf(all[point].position), point};
    }
    std::ranges::stable_sort(order);
    SortedPoints points = {{}, {}, std::vector<Index>(all.size())};
    for (const auto& [key, point] : order) {
        points.placeOfPoint[point] = static_cast<Index>(points.positions.size());
        points.positions.push_back(all[point].position);
        points.heights.push_back(all[point].height);
    }
    return points;
}

std::array<glm::dvec3, 3> Ground::cornersOf(Index triangle) const {
    std::array<glm::dvec3, 3> corners = {};
    std::ranges::transform(sheet_.corners(triangle), corners.begin(), [this](Index vertex) {
        return glm::dvec3(sheet_.positions()[vertex].x, heights_[vertex], sheet_.positions()[vertex].y);
    });
    return corners;
}

/// Outlines part the sheet into regions that are wholly open, wholly run-off or wholly other land, so one triangle
/// decides for each: its largest, whose middle is well clear of the outline.
void Ground::judgeRegions(const Outlines& outlines, const Earthworks& earthworks) {
    const PanelTree& groundedRoad = earthworks.groundedRoad();
    struct Sample {
        double area = -1.0;
        glm::dvec3 middle = {};
    };
    regionOf_ = sheet_.regions();
    std::vector<Sample> samples(std::ranges::max(regionOf_) + 1);
    covers_.resize(sheet_.triangleCount());
    for (Index triangle = 0; triangle < sheet_.triangleCount(); ++triangle) {
        const auto [a, b, c] = cornersOf(triangle);
        if (Sample& sample = samples[regionOf_[triangle]]; planArea(a, b, c) > sample.area) {
            sample = {planArea(a, b, c), (a + b + c) / 3.0};
        }
        const bool isBeyondRim = std::max({glm::length(planOf(b - a)), glm::length(planOf(c - b)),
                                           glm::length(planOf(a - c))}) > kLongestSideMetres &&
                                 !groundedRoad.nearestTo(planOf(a), kHorizonMetres / 2.0);
        const bool isOnFrame =
            std::ranges::any_of(sheet_.corners(triangle), [this](Index v) { return sheet_.isFrame(v); });
        covers_[triangle] = isBeyondRim || isOnFrame ? Cover::BeyondRim : Cover::Land;
    }
    std::vector<bool> isOpen;
    std::vector<bool> isEnclosed;
    for (const Sample& sample : samples) {
        isEnclosed.push_back(earthworks.runoffs().enclosure().covers(planOf(sample.middle)));
        isOpen.push_back(groundedRoad.covers(planOf(sample.middle)) ||
                         std::ranges::any_of(outlines.mouths, [&sample](const TunnelMouth& mouth) {
                             return holds(mouth, sample.middle);
                         }));
    }
    for (Index triangle = 0; triangle < sheet_.triangleCount(); ++triangle) {
        covers_[triangle] = isOpen[regionOf_[triangle]] ? Cover::Opening : covers_[triangle];
    }
    chooseVerges(isEnclosed, earthworks);
}

/// By a vote of triangles from all over each region. One that lies along a border may be nearest to the road beyond it.
void Ground::chooseVerges(const std::vector<bool>& isEnclosed, const Earthworks& earthworks) {
    std::vector<std::vector<Index>> trianglesOf(isEnclosed.size());
    for (Index triangle = 0; triangle < sheet_.triangleCount(); ++triangle) {
        if (isEnclosed[regionOf_[triangle]]) {
            trianglesOf[regionOf_[triangle]].push_back(triangle);
        }
    }
    for (const std::vector<Index>& triangles : trianglesOf) {
        const std::size_t voters = std::min(triangles.size(), kVotersOfRegion);
        std::vector<Surface> votes;
        for (std::size_t voter = 0; voter < voters; ++voter) {
            const auto [a, b, c] = cornersOf(triangles[voter * triangles.size() / voters]);
            const std::optional<NearestPoint> road =
                earthworks.groundedRoad().nearestTo(planOf((a + b + c) / 3.0), HUGE_VAL);
            votes.push_back(earthworks.runoffs().vergeAt(road.value()));
        }
        const auto countOf = [&votes](Surface verge) { return std::ranges::count(votes, verge); };
        vergeOfRegion_.push_back(votes.empty() ? std::nullopt : std::optional(std::ranges::max(votes, {}, countOf)));
    }
}

std::optional<double> Ground::heightAt(const glm::dvec2& point) {
    lastTriangle_ = sheet_.locate(point, lastTriangle_);
    if (covers_[lastTriangle_] != Cover::Land) {
        return std::nullopt;
    }
    const auto [a, b, c] = cornersOf(lastTriangle_);
    const glm::dvec3 at = {point.x, 0.0, point.y};
    const glm::dvec3 weights = glm::max(glm::dvec3(planArea(at, b, c), planArea(a, at, c), planArea(a, b, at)), 1e-12);
    return glm::dot(weights, glm::dvec3(a.y, b.y, c.y)) / (weights.x + weights.y + weights.z);
}

std::vector<Border> Ground::borders() const {
    return bordersWhere(
        [this](Index own, Index other) { return covers_[own] == Cover::Land && covers_[other] == Cover::Opening; });
}

std::vector<Border> Ground::bordersOfEnclosure() const {
    return bordersWhere(
        [this](Index own, Index other) { return vergeOfRegion_[regionOf_[own]] && !vergeOfRegion_[regionOf_[other]]; });
}

std::vector<Border> Ground::bordersWhere(const std::function<bool(Index, Index)>& parts) const {
    std::vector<Border> found;
    for (Index triangle = 0; triangle < sheet_.triangleCount(); ++triangle) {
        for (Index corner = 0; corner < 3; ++corner) {
            const Index other = sheet_.neighbour(triangle, corner);
            if (other < sheet_.triangleCount() && regionOf_[other] != regionOf_[triangle] && parts(triangle, other)) {
                const std::array<glm::dvec3, 3> corners = cornersOf(triangle);
                found.push_back({corners[corner], corners[(corner + 1) % 3], corners[(corner + 2) % 3]});
            }
        }
    }
    return found;
}

BareMesh Ground::bareMesh() const {
    // A counting sort of the triangles by their first vertex, since the vertices are in Morton order.
    std::vector<Index> firstAt(heights_.size() + 1);
    std::vector<Index> numberOf(heights_.size());
    for (Index triangle = 0; triangle < sheet_.triangleCount(); ++triangle) {
        if (covers_[triangle] == Cover::Land) {
            ++firstAt[std::ranges::min(sheet_.corners(triangle)) + 1];
            std::ranges::for_each(sheet_.corners(triangle), [&numberOf](Index vertex) { numberOf[vertex] = 1; });
        }
    }
    std::partial_sum(firstAt.begin(), firstAt.end(), firstAt.begin());
    BareMesh bare;
    Mesh& mesh = bare.mesh;
    for (Index vertex = 0; vertex < heights_.size(); ++vertex) {
        if (std::exchange(numberOf[vertex], static_cast<Index>(mesh.positions.size())) != 0) {
            mesh.positions.emplace_back(sheet_.positions()[vertex].x, heights_[vertex], sheet_.positions()[vertex].y);
        }
    }
    mesh.triangles.resize(firstAt.back());
    bare.verges.resize(firstAt.back());
    for (Index triangle = 0; triangle < sheet_.triangleCount(); ++triangle) {
        if (const std::array<Index, 3> corners = sheet_.corners(triangle); covers_[triangle] == Cover::Land) {
            const Index place = firstAt[std::ranges::min(corners)]++;
            bare.verges[place] = vergeOfRegion_[regionOf_[triangle]];
            // Counter-clockwise in x and z is clockwise from above.
            mesh.triangles[place] = {numberOf[corners[0]], numberOf[corners[2]], numberOf[corners[1]]};
        }
    }
    return bare;
}

} // namespace camber::land
