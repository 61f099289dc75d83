#include "game/physics/hull_probe.hpp"

#include "game/physics/drifter_model.hpp"

#include <algorithm>

namespace camber {
namespace {

/// A drifter's rays carry it over gentle land. All else is a wall, which pushes it within the plane that it slides in.
/// Returns whether it feels the contact.
bool fitToDrifterOnLand(const Chassis& chassis, Contact& contact) {
    if (chassis.state.wheelsGrounded() == 0) {
        // It cannot tip off a ledge, so it slips off.
        contact.friction = chassis.state.tippedOff ? contact.friction : 0.0;
        return true;
    }
    constexpr double kLeastSine = 0.3; // A face that is any nearer the plane cannot push within it.
    const Vec3& up = chassis.body.up();
    const Vec3 inPlane = flattened(contact.normal, up);
    const double sine = glm::length(inPlane);
    if (sine < kLeastSine || std::min(contact.normal.y, glm::dot(contact.normal, up)) >= kSteepestFooting) {
        return false;
    }
    contact.arm = flattened(contact.arm, up);
    contact.normal = inPlane / sine;
    contact.gap /= sine;
    return true;
}

} // namespace

HullProbe::HullProbe(Chassis& chassis, bool onLand, std::vector<Contact>& contacts, TouchedParts& parts)
    : chassis_(chassis), onLand_(onLand), next_(chassis.body.nextPose()), contacts_(contacts), parts_(parts) {}

Box HullProbe::bounds() const {
    const double reach = hull().radius;
    return {glm::min(body().position(), next_.position) - reach, glm::max(body().position(), next_.position) + reach};
}

Ray HullProbe::rayToPoint(std::size_t point) const {
    const Vec3& own = hull().points[point];
    const Vec3 path = next_.toWorld(own + kMargin * glm::sign(own)) - body().position();
    return {body().position(), unitOr(path, body().up()), glm::length(path)};
}

double HullProbe::scrapeFriction() const {
    constexpr double kFloor = 0.1;     // A car on its wheels scrapes with its smooth floor, as in a loop.
    constexpr double kBodywork = 0.45; // Any other digs in.
    return chassis_.state.wheelsGrounded() > 0 ? kFloor : kBodywork;
}

bool HullProbe::add(const Vec3& arm, const Vec3& normal, double gap, double friction) {
    Contact contact = {.body = &chassis_.body, .arm = arm, .normal = normal, .gap = gap, .friction = friction};
    if (onLand_ && chassis_.setup.handling == Handling::Drifter && !fitToDrifterOnLand(chassis_, contact)) {
        return false;
    }
    if (room_ > 0) {
        --room_;
        contacts_.push_back(contact);
    }
    return true;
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

void HullProbe::collideRoadSurface(const RoadCollider& road) {
    // Rays bring back the smooth normal, so the edges between triangles are never felt.
    RoadCursor cursor = chassis_.rayCaches[0].road;
    for (std::size_t i = 0; i < hull().points.size(); ++i) {
        const Ray ray = rayToPoint(i);
        if (RayHit hit; road.cast(ray, cursor, hit)) {
            const Vec3 arm = body().axes() * hull().points[i];
            add(arm, hit.normal, glm::dot(arm - ray.direction * hit.distance, hit.normal), scrapeFriction());
            markPoint(i);
        }
    }
}

void HullProbe::collideEdge(const Vec3& from, const Vec3& to) {
    const std::optional<ClippedSegment> piece = hull().clip(next_.toLocal(from), next_.toLocal(to), 0.0);
    if (!piece) {
        return;
    }
    // The car rides over an edge that it only grazes. A deeper one stops at the face that it came in by.
    const Vec3 middle = 0.5 * (piece->ends[0] + piece->ends[1]);
    std::size_t face = hull().faceNearest(middle);
    if (hull().faces[face].heightOf(middle) < -kGraze) {
        face = hull().faceNearest(body().pose().toLocal(next_.toWorld(middle)));
    }
    const HullFace& plane = hull().faces[face];
    for (const Vec3& end : piece->ends) {
        const Vec3 point = next_.toWorld(end);
        const double gap = plane.heightOf(body().pose().toLocal(point));
        add(point - body().position(), body().axes() * -plane.normal, gap, scrapeFriction());
    }
    markFace(face);
}

} // namespace camber
