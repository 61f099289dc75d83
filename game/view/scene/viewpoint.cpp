#include "game/view/scene/viewpoint.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace camber {
namespace {

glm::mat4 perspectiveOf(const Viewpoint& viewpoint, float aspect) {
    const float halfHeight = std::tan(viewpoint.fieldOfView / 2.0F) / std::min(aspect, 1.0F);
    const float farthest = 12'000.0F + 4.0F * viewpoint.range();
    return glm::perspective(2.0F * std::atan(halfHeight), aspect, viewpoint.nearPlane(), farthest) *
           glm::lookAt(glm::vec3(0.0F), viewpoint.target - viewpoint.eye, viewpoint.up);
}

} // namespace

float Viewpoint::range() const {
    return glm::distance(eye, target);
}

float Viewpoint::nearPlane() const {
    return std::max(0.3F, 0.02F * range());
}

glm::vec3 Viewpoint::screenRight() const {
    return glm::normalize(glm::cross(target - eye, up));
}

glm::vec3 Viewpoint::screenUp() const {
    return glm::normalize(glm::cross(screenRight(), target - eye));
}

Sphere sphereAround(const Box& box) {
    return box.low.x > box.high.x ? Sphere{}
                                  : Sphere{(box.low + box.high) / 2.0F, glm::distance(box.low, box.high) / 2.0F};
}

glm::mat4 transformOf(const Box& box) {
    return glm::scale(glm::translate(glm::mat4(1.0F), sphereAround(box).centre),
                      glm::max(box.high / 2.0F - box.low / 2.0F, 0.01F));
}

Frustum::Frustum(const glm::mat4& matrix, const glm::vec3& origin) : origin_(origin) {
    const glm::mat4 rows = glm::transpose(matrix);
    for (int side = 0; side < 6; ++side) {
        const glm::vec4 plane = rows[3] + (side % 2 == 0 ? rows[side / 2] : -rows[side / 2]);
        planes_[side] = plane / glm::length(glm::vec3(plane));
    }
}

Frustum Frustum::upTo(float metres) const {
    Frustum nearer = *this;
    nearer.planes_[5] = glm::vec4(-glm::vec3(planes_[4]), metres);
    return nearer;
}

bool Frustum::touches(const Sphere& sphere) const {
    const glm::vec4 centre(sphere.centre - origin_, 1.0F);
    return std::all_of(planes_.begin(), planes_.end(),
                       [&](const glm::vec4& plane) { return glm::dot(plane, centre) > -sphere.radius; });
}

bool Frustum::touches(const Box& box) const {
    const glm::vec4 centre((box.low + box.high) / 2.0F - origin_, 1.0F);
    const glm::vec3 half = (box.high - box.low) / 2.0F;
    return std::all_of(planes_.begin(), planes_.end(), [&](const glm::vec4& plane) {
        return glm::dot(plane, centre) > -glm::dot(glm::abs(glm::vec3(plane)), half);
    });
}

Projection::Projection(const Viewpoint& viewpoint, glm::vec2 size)
    : matrix_(perspectiveOf(viewpoint, std::max(size.x, 1.0F) / std::max(size.y, 1.0F))), eye_(viewpoint.eye),
      size_(size) {}

std::optional<glm::vec2> Projection::toScreen(const glm::vec3& point) const {
    const glm::vec4 clip = matrix_ * glm::vec4(point - eye_, 1.0F);
    if (clip.w < 0.01F) {
        return std::nullopt;
    }
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * size_ / 2.0F;
}

glm::vec3 Projection::directionThrough(glm::vec2 place) const {
    const glm::vec2 clip = 2.0F * place / glm::max(size_, 1.0F) - 1.0F;
    const glm::mat4 rows = glm::transpose(matrix_);
    const glm::mat3 toClip = glm::transpose(glm::mat3(glm::vec3(rows[0]), glm::vec3(rows[1]), glm::vec3(rows[3])));
    return glm::normalize(glm::inverse(toClip) * glm::vec3(clip.x, -clip.y, 1.0F));
}

float Projection::focalLength() const {
    return glm::length(glm::vec3(glm::transpose(matrix_)[1])) * std::max(size_.y, 1.0F) / 2.0F;
}

} // namespace camber
