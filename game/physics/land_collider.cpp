#include "game/physics/land_collider.hpp"

#include <algorithm>
#include <numeric>

namespace camber {
namespace {

/// Triangles; a longer walk is slower than the tree, and may be going round in a circle.
constexpr int kLongestWalk = 12;

/// At every height.
Box columnOver(Box box) {
    box.low.y = std::numeric_limits<float>::lowest();
    box.high.y = std::numeric_limits<float>::max();
    return box;
}

} // namespace

LandCollider::LandCollider(const Mesh& land, const TriangleTree& tree, std::uint32_t meshInTree,
                           std::span<const Mesh* const> others)
    : land_(land), links_(land.triangles.size()) {
    if (links_.empty()) {
        return;
    }
    linkNeighbours();
    tree.search([](const Box& /*box*/) { return true; },
                [&](const StaticTriangle& triangle) {
                    if (triangle.mesh == meshInTree) {
                        links_[triangle.index].surface = triangle.surface;
                        links_[triangle.index].isOpen = triangle.area().y > 0.0;
                    }
                });
    for (const Mesh* other : others) {
        closeWhereCovered(tree, meshInTree, *other);
    }
}

void LandCollider::linkNeighbours() {
    // Every edge, sorted by the vertex that it leaves and then by the one that it reaches.
    struct Edge {
        std::uint32_t to;
        std::uint32_t triangle;
    };
    std::vector<std::uint32_t> firsts(land_.positions.size() + 1);
    for (const glm::uvec3& corners : land_.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            ++firsts[corners[corner]];
        }
    }
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<Edge> edges(firsts.back());
    for (std::uint32_t triangle = 0; triangle < links_.size(); ++triangle) {
        const glm::uvec3& corners = land_.triangles[triangle];
        for (int corner = 0; corner < 3; ++corner) {
            edges[--firsts[corners[corner]]] = {corners[(corner + 1) % 3], triangle};
        }
    }
    const auto leaving = [&](std::size_t vertex) {
        return std::span(edges).subspan(firsts[vertex], firsts[vertex + 1] - firsts[vertex]);
    };
    for (std::size_t vertex = 0; vertex < land_.positions.size(); ++vertex) {
        std::ranges::sort(leaving(vertex), {}, &Edge::to);
    }
    for (std::uint32_t triangle = 0; triangle < links_.size(); ++triangle) {
        const glm::uvec3& corners = land_.triangles[triangle];
        for (int corner = 0; corner < 3; ++corner) {
            const std::span<Edge> back = leaving(corners[(corner + 1) % 3]);
            const auto twin = std::ranges::lower_bound(back, corners[corner], {}, &Edge::to);
            if (twin != back.end() && twin->to == corners[corner]) {
                links_[triangle].neighbours[corner] = twin->triangle;
            }
        }
    }
}

void LandCollider::closeWhereCovered(const TriangleTree& tree, std::uint32_t meshInTree, const Mesh& cover) {
    // A run of triangles that lie close together shares one search.
    constexpr float kRunMetres = 16.0F;
    std::vector<PlanTriangle> run;
    Box around;
    const auto closeUnderRun = [&] {
        const Box column = columnOver(around);
        tree.search([&](const Box& box) { return box.overlaps(column); },
                    [&](const StaticTriangle& triangle) {
                        if (triangle.mesh == meshInTree && links_[triangle.index].isOpen) {
                            const PlanTriangle own = inPlan(triangle.corners);
                            links_[triangle.index].isOpen = std::ranges::none_of(
                                run, [&](const PlanTriangle& other) { return overlap(own, other); });
                        }
                    });
        run.clear();
        around = {};
    };
    for (const glm::uvec3& corners : cover.triangles) {
        const StaticTriangle triangle = {
            {cover.positions[corners.x], cover.positions[corners.y], cover.positions[corners.z]}};
        Box grown = around;
        grown.add(triangle.bounds());
        if (!run.empty() && std::max(grown.high.x - grown.low.x, grown.high.z - grown.low.z) > kRunMetres) {
            closeUnderRun();
        }
        around.add(triangle.bounds());
        run.push_back(inPlan(triangle.corners));
    }
    if (!run.empty()) {
        closeUnderRun();
    }
}

bool LandCollider::moveTo(std::uint32_t triangle, LandCursor& cursor) const {
    if (triangle == LandCursor::kNowhere || !links_[triangle].isOpen) {
        cursor.triangle = LandCursor::kNowhere;
        return false;
    }
    const glm::uvec3& at = land_.triangles[triangle];
    const std::array<Vec3, 3> corners = {land_.positions[at.x], land_.positions[at.y], land_.positions[at.z]};
    cursor.triangle = triangle;
    cursor.surface = links_[triangle].surface;
    cursor.normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    cursor.offset = glm::dot(cursor.normal, corners[0]);
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        cursor.edges[edge] = {corners[edge], corners[(edge + 1) % 3]};
    }
    return true;
}

bool LandCollider::findOrigin(const Ray& ray, LandCursor& cursor) const {
    for (int moves = 0; moves < kLongestWalk; ++moves) {
        std::size_t edge = 0;
        while (edge < 3 && cursor.edges[edge].leftOf(ray.origin) >= 0.0) {
            ++edge;
        }
        if (edge == 3) {
            return true;
        }
        if (!moveTo(links_[cursor.triangle].neighbours[edge], cursor)) {
            break;
        }
    }
    cursor.triangle = LandCursor::kNowhere;
    return false;
}

LandCollider::Answer LandCollider::walk(const Ray& ray, LandCursor& cursor, RayHit& hit) const {
    if (!findOrigin(ray, cursor) || glm::dot(cursor.normal, ray.origin) <= cursor.offset) {
        return Answer::Unsure;
    }
    LandCursor ahead;
    const LandCursor* under = &cursor;
    double entry = 0.0; // m along the ray.
    for (int moves = 0; moves < kLongestWalk; ++moves) {
        double exit = ray.length;
        std::optional<std::size_t> exitEdge;
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const double leaving = -under->edges[edge].leftward(ray.direction);
            if (const double room = under->edges[edge].leftOf(ray.origin); leaving > 0.0 && room < leaving * exit) {
                exit = room / leaving;
                exitEdge = edge;
            }
        }
        // A ray that is under a triangle where it leaves it has hit that one, so none slips between two.
        const double height = glm::dot(under->normal, ray.origin) - under->offset;
        const double descent = -glm::dot(under->normal, ray.direction);
        if (height <= descent * exit) {
            hit = {descent > 0.0 ? std::max(height / descent, entry) : entry, under->normal, under->surface};
            return Answer::Hit;
        }
        if (!exitEdge) {
            return Answer::Miss;
        }
        if (!moveTo(links_[under->triangle].neighbours[*exitEdge], ahead)) {
            break;
        }
        under = &ahead;
        entry = exit;
    }
    return Answer::Unsure;
}

} // namespace camber
