#include "smoother/branches/surface.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace camber::branches {
namespace {

/// A vertex of a row that is nearer than this share of the row to the lap's edge would only make a sliver.
constexpr double kMinShareFromSeam = 0.04;
/// Likewise for a vertex of the lap's edge that is this near to where a row crosses it.
constexpr double kMinMetresFromRow = 0.004;
/// A triangle that tilts further from the road would jolt a wheel.
constexpr double kMinFaceCosine = 0.9; // 26°

/// The surface is tucked this far under the lap's edge, so that rounding to floats opens no crack for a wheel.
double tuckMetresAt(const Vec3& position) {
    return std::max(0.0007, 2.0 * std::numeric_limits<float>::epsilon() * glm::length(position));
}

/// Cuts a simple polygon, given counter-clockwise from above, into the triangles that are most nearly
/// equilateral. False if it has none that all face up.
bool triangulateRing(const Mesh& mesh, std::span<const std::uint32_t> ring, std::vector<glm::uvec3>& triangles) {
    const std::size_t count = ring.size();
    const auto shapeOf = [&](std::size_t a, std::size_t b, std::size_t c) {
        const Vec3 first = Vec3(mesh.positions[ring[b]]) - Vec3(mesh.positions[ring[a]]);
        const Vec3 second = Vec3(mesh.positions[ring[c]]) - Vec3(mesh.positions[ring[a]]);
        const Vec3 face = glm::cross(first, second);
        if (glm::dot(face, Vec3(mesh.normals[ring[a]])) < kMinFaceCosine * glm::length(face)) {
            return 0.0;
        }
        return face.y / (glm::dot(first, first) + glm::dot(second, second) + glm::dot(second - first, second - first));
    };
    // For the part of the ring from one vertex to a later one: the sum of its triangles' badness, and the apex.
    std::vector<std::pair<double, std::size_t>> best(count * count, {0.0, 0});
    for (std::size_t length = 2; length < count; ++length) {
        for (std::size_t first = 0, last = length; last < count; ++first, ++last) {
            std::pair<double, std::size_t>& entry = best[first * count + last];
            entry.first = HUGE_VAL;
            for (std::size_t apex = first + 1; apex < last; ++apex) {
                const double shape = shapeOf(first, apex, last);
                if (shape > 0.0) {
                    const double badness = best[first * count + apex].first + best[apex * count + last].first;
                    entry = std::min(entry, {badness + 1.0 / shape, apex});
                }
            }
        }
    }
    if (best[count - 1].first == HUGE_VAL) {
        return false;
    }
    std::vector<std::pair<std::size_t, std::size_t>> parts = {{0, count - 1}};
    while (!parts.empty()) {
        const auto [first, last] = parts.back();
        parts.pop_back();
        if (last > first + 1) {
            const std::size_t apex = best[first * count + last].second;
            triangles.emplace_back(ring[first], ring[apex], ring[last]);
            parts.insert(parts.end(), {{first, apex}, {apex, last}});
        }
    }
    return true;
}

class SurfaceBuilder {
public:
    explicit SurfaceBuilder(const Track& way)
        : way_(way), mesh_{way.road.positions, way.road.normals, way.road.uvs}, ofStep_(way.stepCount()) {
        for (const glm::uvec3& triangle : way.road.triangles) {
            ofStep_[std::min({triangle.x, triangle.y, triangle.z}) / way.across].push_back(triangle);
        }
    }

    /// Puts, in place of each step of the join, the part of it that lies outside the lap.
    void trim(const PathJoin& join, const Seam& seam) {
        std::vector<std::uint32_t> near = outsidePart(join, seam, 0);
        for (std::size_t steps = 0; steps + 1 < seam.size(); ++steps) {
            const std::vector<std::uint32_t> far = outsidePart(join, seam, steps + 1);
            std::vector<std::uint32_t> ring = near;
            addKinks(join, seam[steps], seam[steps + 1], near.back(), far.back(), ring);
            ring.insert(ring.end(), far.rbegin(), far.rend());
            if (signOf(join.edge.side()) == join.end.direction) {
                std::ranges::reverse(ring);
            }
            std::vector<glm::uvec3>& triangles = join.end.of(ofStep_, steps);
            triangles.clear();
            if (!triangulateRing(mesh_, ring, triangles)) {
                throw tooSharpToJoin(join.end);
            }
            near = far;
        }
    }

    /// Groups the triangles by material, and keeps only the vertices that they use.
    [[nodiscard]] Mesh finish() const {
        constexpr std::uint32_t kUnused = ~0U;
        std::vector<std::uint32_t> kept(mesh_.positions.size(), kUnused);
        Mesh surface;
        const auto keep = [&](std::uint32_t vertex) {
            if (kept[vertex] == kUnused) {
                kept[vertex] = static_cast<std::uint32_t>(surface.positions.size());
                surface.positions.push_back(mesh_.positions[vertex]);
                surface.normals.push_back(mesh_.normals[vertex]);
                surface.uvs.push_back(mesh_.uvs[vertex]);
            }
            return kept[vertex];
        };
        for (const MeshPart& part : way_.road.parts) {
            const std::size_t first = surface.triangles.size();
            for (std::size_t step = 0; step < ofStep_.size(); ++step) {
                if (materialOf(way_.spanOfStep(step).surface) != part.material) {
                    continue;
                }
                for (const glm::uvec3& triangle : ofStep_[step]) {
                    surface.triangles.push_back(glm::uvec3{keep(triangle.x), keep(triangle.y), keep(triangle.z)});
                }
            }
            surface.parts.push_back({part.material, first, surface.triangles.size() - first});
        }
        return surface;
    }

private:
    std::uint32_t addVertex(const LapEdge& edge, const Vec3& position, const glm::vec2& uv) {
        const Vec2 inward =
            -signOf(edge.side()) * tuckMetresAt(position) * rightOf(edge.footOf(planOf(position)).ahead);
        mesh_.positions.emplace_back(position.x + inward.x, edge.levelAt(planOf(position) + inward).height,
                                     position.z + inward.y);
        mesh_.normals.emplace_back(edge.levelAt(planOf(position)).normal);
        mesh_.uvs.push_back(uv);
        return static_cast<std::uint32_t>(mesh_.positions.size() - 1);
    }

    /// A row's vertices from its outer edge to the lap's.
    std::vector<std::uint32_t> outsidePart(const PathJoin& join, const Seam& seam, std::size_t steps) {
        const std::size_t row = join.end.index(way_.rowCount(), steps);
        const auto vertexAt = [&](int column) {
            return static_cast<std::uint32_t>(vertexFrom(way_, row, join.edge.side(), column));
        };
        const SeamPoint& point = seam[steps];
        const bool isNose = steps + 1 == seam.size();
        std::vector<std::uint32_t> vertices = {vertexAt(0)};
        for (int column = 1; column < way_.across; ++column) {
            if (isNose || static_cast<double>(column) / (way_.across - 1) < point.across - kMinShareFromSeam) {
                vertices.push_back(vertexAt(column));
            }
        }
        const glm::vec2 uv =
            glm::mix(mesh_.uvs[vertexAt(0)], mesh_.uvs[vertexAt(way_.across - 1)], static_cast<float>(point.across));
        const std::uint32_t onEdge = addVertex(join.edge, point.position, uv);
        if (steps == 0 || isNose) {
            mesh_.positions[vertices.back()] = mesh_.positions[onEdge];
        } else {
            vertices.push_back(onEdge);
        }
        return vertices;
    }

    /// Adds the lap's own vertices between two rows to the ring.
    void addKinks(const PathJoin& join, const SeamPoint& near, const SeamPoint& far, std::uint32_t nearVertex,
                  std::uint32_t farVertex, std::vector<std::uint32_t>& ring) {
        const std::vector<LapEdge::Point>& points = join.edge.points();
        for (std::size_t steps = 0; steps < points.size(); ++steps) {
            const LapEdge::Point& point = join.end.of(points, steps);
            const double share = (point.distance - near.distance) / (far.distance - near.distance);
            if (point.isKink && share > 0.0 && share < 1.0 &&
                glm::distance(point.position, near.position) > kMinMetresFromRow &&
                glm::distance(point.position, far.position) > kMinMetresFromRow) {
                const glm::vec2 uv = glm::mix(mesh_.uvs[nearVertex], mesh_.uvs[farVertex], static_cast<float>(share));
                ring.push_back(addVertex(join.edge, point.position, uv));
            }
        }
    }

    const Track& way_;
    Mesh mesh_;
    std::vector<std::vector<glm::uvec3>> ofStep_;
};

} // namespace

Mesh surfaceOf(const Track& way, const std::array<PathJoin, 2>& joins, const std::array<Seam, 2>& seams) {
    SurfaceBuilder builder(way);
    builder.trim(joins[0], seams[0]);
    builder.trim(joins[1], seams[1]);
    return builder.finish();
}

} // namespace camber::branches
