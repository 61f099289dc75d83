#include "game/physics/hull_probe.hpp"

namespace camber {
namespace {

/// A car on its wheels scrapes with its smooth floor, as in a loop. Any other digs in.
double scrapeFriction(const Chassis& chassis) {
    return chassis.state.wheelsGrounded() > 0 ? 0.1 : 0.45;
}

} // namespace

HullProbe::HullProbe(Chassis& chassis, std::vector<Contact>& contacts, TouchedParts& parts)
    : chassis_(chassis), next_(chassis.body.nextPose()), contacts_(contacts), parts_(parts) {}

Box HullProbe::bounds(double margin) const {
    const double reach = hull().radius + margin;
    return {glm::min(body().position(), next_.position) - reach, glm::max(body().position(), next_.position) + reach};
}

void HullProbe::add(const Vec3& arm, const Vec3& normal, double gap, double friction) {
    if (room_ > 0) {
        --room_;
        contacts_.push_back({.body = &chassis_.body, .arm = arm, .normal = normal, .gap = gap, .friction = friction});
    }
}

void HullProbe::markPoint(std::size_t point) {
    for (std::size_t i = 0; i < hull().edges.size(); ++i) {
        const HullEdge& edge = hull().edges[i];
        if (edge.ends[0] == point || edge.ends[1] == point) {
            parts_.edges.set(i);
            parts_.faces.set(edge.faces[0]).set(edge.faces[1]);
        }
    }
}

void HullProbe::meetSurface(const Road& road) {
    // Rays go out from the centre of mass, which is surely on the right side of the road. They bring back the
    // smooth normal, so the edges between triangles are never felt.
    RoadCursor cursor = chassis_.cursors[0];
    for (std::size_t i = 0; i < hull().points.size(); ++i) {
        const Vec3& point = hull().points[i];
        const Vec3 path = next_.toWorld(point + kMargin * glm::sign(point)) - body().position();
        const Ray ray = {body().position(), unitOr(path, body().up()), glm::length(path)};
        if (RoadHit hit; road.cast(ray, cursor, hit)) {
            const Vec3 arm = body().axes() * point;
            add(arm, hit.normal, glm::dot(arm - ray.direction * hit.distance, hit.normal), scrapeFriction(chassis_));
            markPoint(i);
        }
    }
}

void HullProbe::meetEdge(const Vec3& from, const Vec3& to) {
    const std::optional<ClippedSegment> piece = hull().clip(next_.toLocal(from), next_.toLocal(to), 0.0);
    if (!piece) {
        return;
    }
    // The car rides over an edge that it only grazes. A deeper one stops at the face that it came in by.
    constexpr double kGraze = 0.15; // m
    const Vec3 middle = 0.5 * (piece->ends[0] + piece->ends[1]);
    std::size_t face = hull().faceNearest(middle);
    if (hull().faces[face].heightOf(middle) < -kGraze) {
        face = hull().faceNearest(body().pose().toLocal(next_.toWorld(middle)));
    }
    const HullFace& plane = hull().faces[face];
    for (const Vec3& end : piece->ends) {
        const Vec3 point = next_.toWorld(end);
        const double gap = plane.heightOf(body().pose().toLocal(point));
        add(point - body().position(), body().axes() * -plane.normal, gap, scrapeFriction(chassis_));
    }
    markFace(face);
}

} // namespace camber
