#include "game/physics/hull.hpp"

#include <algorithm>
#include <cassert>
#include <map>

namespace camber {

std::optional<ClippedSegment> Hull::clip(const Vec3& from, const Vec3& to, double margin) const {
    ClippedSegment piece;
    double enter = 0.0;
    double leave = 1.0;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const double start = faces[face].heightOf(from) - margin;
        const double end = faces[face].heightOf(to) - margin;
        if (start > 0.0 && end > 0.0) {
            return std::nullopt;
        }
        if (start > 0.0 && start / (start - end) > enter) {
            enter = start / (start - end);
            piece.faces[0] = face;
        } else if (end > 0.0 && start / (start - end) < leave) {
            leave = start / (start - end);
            piece.faces[1] = face;
        }
    }
    if (enter > leave) {
        return std::nullopt;
    }
    piece.ends = {glm::mix(from, to, enter), glm::mix(from, to, leave)};
    return piece;
}

std::size_t Hull::faceNearest(const Vec3& point) const {
    const auto lower = [&](const HullFace& a, const HullFace& b) { return a.heightOf(point) < b.heightOf(point); };
    return std::max_element(faces.begin(), faces.end(), lower) - faces.begin();
}

Hull makeHull(std::vector<Vec3> points, const std::vector<std::vector<std::size_t>>& faces) {
    assert(points.size() >= 4 && points.size() <= kMaxHullPoints);
    Hull hull = {.points = std::move(points)};
    hull.low = hull.high = hull.points.front();
    for (const Vec3& point : hull.points) {
        hull.radius = std::max(hull.radius, glm::length(point));
        hull.low = glm::min(hull.low, point);
        hull.high = glm::max(hull.high, point);
    }
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> faceLeftOf;
    for (const std::vector<std::size_t>& corners : faces) {
        const std::size_t face = hull.faces.size();
        Vec3 area(0.0);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t from = corners[i];
            const std::size_t to = corners[(i + 1) % corners.size()];
            area += glm::cross(hull.points[from], hull.points[to]);
            faceLeftOf[{from, to}] = face;
            if (const auto twin = faceLeftOf.find({to, from}); twin != faceLeftOf.end()) {
                hull.edges.push_back({{from, to}, {face, twin->second}});
            }
        }
        const Vec3 normal = glm::normalize(area);
        hull.faces.push_back({normal, glm::dot(normal, hull.points[corners.front()]), corners});
    }
    return hull;
}

Hull boxHull(const Vec3& low, const Vec3& high) {
    std::vector<Vec3> points(8);
    for (unsigned corner = 0; corner < points.size(); ++corner) {
        points[corner] = glm::mix(low, high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
    }
    return makeHull(points, {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}});
}

} // namespace camber
