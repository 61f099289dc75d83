#include "game/files/model_hull.hpp"

#include <libqhull_r/libqhull_r.h>

#include <algorithm>
#include <map>
#include <memory>
#include <numbers>

namespace camber {
namespace {

struct Polyhedron {
    std::vector<Vec3> points;
    std::vector<std::vector<std::size_t>> faces;
};

void orderCorners(std::vector<std::size_t>& corners, const std::vector<Vec3>& points, const Vec3& normal) {
    Vec3 middle(0.0);
    for (const std::size_t corner : corners) {
        middle += points[corner] / static_cast<double>(corners.size());
    }
    const Vec3 u = perpendicularTo(normal);
    const Vec3 v = glm::cross(normal, u);
    const auto angleOf = [&](std::size_t i) {
        return std::atan2(glm::dot(points[i] - middle, v), glm::dot(points[i] - middle, u));
    };
    std::sort(corners.begin(), corners.end(), [&](std::size_t a, std::size_t b) { return angleOf(a) < angleOf(b); });
}

Polyhedron polyhedronOf(qhT& qhull, const std::vector<Vec3>& cloud) {
    Polyhedron shape;
    std::map<int, std::size_t> indexOf;
    for (const facetT* facet = qhull.facet_list; facet->next != nullptr; facet = facet->next) {
        std::vector<std::size_t>& corners = shape.faces.emplace_back();
        for (const setelemT* vertex = facet->vertices->e; vertex->p != nullptr; ++vertex) {
            const int id = qh_pointid(&qhull, static_cast<const vertexT*>(vertex->p)->point);
            if (indexOf.try_emplace(id, shape.points.size()).second) {
                shape.points.push_back(cloud[id]);
            }
            corners.push_back(indexOf[id]);
        }
        orderCorners(corners, shape.points, {facet->normal[0], facet->normal[1], facet->normal[2]});
    }
    return shape;
}

/// Empty if the points have no volume. This uses Qhull's C interface, as its C++ one does not compile as C++20.
Polyhedron convexHull(std::vector<Vec3> cloud) {
    if (cloud.empty()) {
        return {};
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> messages(std::tmpfile(), std::fclose);
    std::string options = "qhull C-0.0001"; // Faces within 0.1 mm of one plane are merged.
    qhT qhull;
    qh_zero(&qhull, messages.get());
    const int status = qh_new_qhull(&qhull, 3, static_cast<int>(cloud.size()), &cloud.front().x, False, options.data(),
                                    nullptr, messages.get());
    Polyhedron shape = status == 0 ? polyhedronOf(qhull, cloud) : Polyhedron();
    int blocksLeft = 0;
    int bytesLeft = 0;
    qh_freeqhull(&qhull, False);
    qh_memfreeshort(&qhull, &blocksLeft, &bytesLeft);
    return shape;
}

/// The farthest point in each of kMaxHullPoints directions, spread evenly over the sphere.
std::vector<Vec3> extremePoints(const std::vector<Vec3>& points) {
    const double goldenAngle = std::numbers::pi * (3.0 - std::sqrt(5.0));
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < kMaxHullPoints; ++i) {
        const double y = 1.0 - (2.0 * static_cast<double>(i) + 1.0) / kMaxHullPoints;
        const double angle = goldenAngle * static_cast<double>(i);
        const Vec3 way = Vec3(std::cos(angle), 0.0, std::sin(angle)) * std::sqrt(1.0 - y * y) + Vec3(0.0, y, 0.0);
        kept.push_back(*std::max_element(points.begin(), points.end(),
                                         [&](const Vec3& a, const Vec3& b) { return glm::dot(a - b, way) < 0.0; }));
    }
    return kept;
}

} // namespace

Hull hullOfModel(const CarModel& model, const CarSpec& spec, const std::string& file) {
    const double floor = spec.footprint().y + spec.body.floorHeight;
    std::vector<Vec3> cloud;
    for (const CarPart& part : model.parts) {
        for (std::size_t i = 0; !part.wheel && i < part.vertices.size(); ++i) {
            const Vec3 position = part.vertices[i].position;
            cloud.emplace_back(position.x, std::max(position.y, floor), position.z);
        }
    }
    Polyhedron shape = convexHull(cloud);
    if (shape.points.size() > kMaxHullPoints) {
        shape = convexHull(extremePoints(shape.points));
    }
    if (shape.points.empty()) {
        throw Error(R"(the model's body has no volume above the car's floor; check model.scale, or set hull to "box")",
                    {file});
    }
    Hull hull = makeHull(shape.points, shape.faces);
    if (!(hull.faces[hull.faceNearest(Vec3(0.0))].offset > 0.0)) {
        throw Error("the car's centre of mass is outside the model; check model.scale and body.centre_of_mass_height_m",
                    {file});
    }
    return hull;
}

} // namespace camber
