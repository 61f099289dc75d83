#include "game/view/cameras/clearance.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <vector>

namespace camber {
namespace {

constexpr float kClearanceInNearPlanes = 2.0F;
constexpr float kWidestOrbitInTunnel = 40.0F;     ///< m
constexpr float kLargestNearPlaneInTunnel = 0.9F; ///< m; a larger one would cut the lining.
constexpr float kOrbitPivotLiftMetres = 1.0F;     ///< Over a target, which may lie on the road.
/// The pivot is never quite reached, so that there is always a way to look.
constexpr float kDeepestPullInShare = 0.98F;

/// Of unit length: to the faces, edges and corners of a cube.
std::vector<glm::vec3> directionsAllRound() {
    std::vector<glm::vec3> directions;
    for (int index = 0; index < 27; ++index) {
        if (const glm::vec3 way = glm::ivec3(index % 3, index / 3 % 3, index / 9) - 1; way != glm::vec3(0.0F)) {
            directions.push_back(glm::normalize(way));
        }
    }
    return directions;
}

const std::vector<glm::vec3> kAllRound = directionsAllRound();
const std::array<glm::vec3, 5> kHereAndBeside = {{{0, 0, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

float clearanceOf(const Viewpoint& viewpoint) {
    return kClearanceInNearPlanes * viewpoint.nearPlane();
}

} // namespace

Viewpoint raisedOverLand(Viewpoint viewpoint, const Landscape& landscape) {
    const float clearance = clearanceOf(viewpoint);
    if (viewpoint.nearPlane() > kLargestNearPlaneInTunnel || !landscape.isInTunnel(viewpoint.eye)) {
        for (const glm::vec3& offset : kHereAndBeside) {
            if (const std::optional<float> height = landscape.heightAt(viewpoint.eye + clearance * offset)) {
                viewpoint.eye.y = std::max(viewpoint.eye.y, *height + clearance);
            }
        }
    } else {
        viewpoint.eye.y += std::max(clearance - landscape.light().heightInTunnel(viewpoint.eye).value_or(0.0F), 0.0F);
    }
    if (const std::optional<float> depth = landscape.depthInStructure(viewpoint.eye)) {
        viewpoint.eye.y += *depth + clearance;
    }
    return viewpoint;
}

float pullInToSee(const Viewpoint& viewpoint, const glm::vec3& pivot, const Landscape& landscape) {
    const float distance = glm::distance(viewpoint.eye, pivot);
    const float reach = distance + clearanceOf(viewpoint);
    return distance > 0.0F ? reach - landscape.roomFrom(pivot, (viewpoint.eye - pivot) / distance, reach) : 0.0F;
}

Viewpoint pulledIn(Viewpoint viewpoint, const glm::vec3& pivot, float metres, const Landscape& landscape) {
    if (metres > 0.0F) {
        const float share = std::min(metres / glm::distance(viewpoint.eye, pivot), kDeepestPullInShare);
        viewpoint.eye = glm::mix(viewpoint.eye, pivot, share);
    }
    const float clearance = clearanceOf(viewpoint);
    for (const glm::vec3& way : kAllRound) {
        if (const float lacking = clearance - landscape.roomFrom(viewpoint.eye, way, clearance); lacking > 0.0F) {
            viewpoint.eye -= way * std::min(lacking, landscape.roomFrom(viewpoint.eye, -way, 2.0F * lacking) / 2.0F);
        }
    }
    return viewpoint;
}

Viewpoint orbitClearOfLand(const Viewpoint& viewpoint, const Landscape& landscape) {
    const glm::vec3 pivot = viewpoint.target + glm::vec3(0.0F, kOrbitPivotLiftMetres, 0.0F);
    Viewpoint level = viewpoint;
    level.eye.y = std::max(level.eye.y, pivot.y); // The road is no obstacle to a ray, so the eye must not dip to it.
    if (viewpoint.range() < kWidestOrbitInTunnel && landscape.isInTunnel(pivot)) {
        return raisedOverLand(pulledIn(level, pivot, pullInToSee(level, pivot, landscape), landscape), landscape);
    }
    return pulledIn(raisedOverLand(viewpoint, landscape), pivot, 0.0F, landscape);
}

} // namespace camber
