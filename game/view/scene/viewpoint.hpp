#pragma once

#include "trackformat/box.hpp"

#include <glm/common.hpp>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>

#include <array>
#include <limits>
#include <optional>

namespace camber {

/// Where a camera is. Like all of the scene, it is in metres from Track::origin.
struct Viewpoint {
    glm::vec3 eye = {0.0F, 0.0F, 1.0F};
    glm::vec3 target = {0.0F, 0.0F, 0.0F};
    glm::vec3 up = {0.0F, 1.0F, 0.0F};
    float fieldOfView = 0.9F; ///< Radians, across the window's shorter side.

    [[nodiscard]] float range() const;
    /// m; what is nearer to the eye than this is not drawn.
    [[nodiscard]] float nearPlane() const;
    /// Unit vectors along the screen's edges.
    [[nodiscard]] glm::vec3 screenRight() const;
    [[nodiscard]] glm::vec3 screenUp() const;
};

struct Sphere {
    glm::vec3 centre = {0.0F, 0.0F, 0.0F};
    float radius = 0.0F;
};

[[nodiscard]] Sphere sphereAround(const Box& box);

/// Takes the cube from -1 to 1 to the box. It always has an inverse, as a flat box is given a little depth.
[[nodiscard]] glm::mat4 transformOf(const Box& box);

/// The part of space that a projection shows.
class Frustum {
public:
    /// `matrix` takes points relative to `origin`.
    Frustum(const glm::mat4& matrix, const glm::vec3& origin);

    /// Of a perspective whose eye is the origin: the part within this depth.
    [[nodiscard]] Frustum upTo(float metres) const;
    [[nodiscard]] bool touches(const Sphere& sphere) const;
    [[nodiscard]] bool touches(const Box& box) const;

private:
    std::array<glm::vec4, 6> planes_ = {};
    glm::vec3 origin_;
};

/// A viewpoint's picture in a window of some size.
class Projection {
public:
    Projection(const Viewpoint& viewpoint, glm::vec2 size);

    /// Takes points relative to the eye, which keeps them precise far from the origin.
    [[nodiscard]] const glm::mat4& matrix() const { return matrix_; }
    [[nodiscard]] Frustum frustum() const { return {matrix_, eye_}; }
    /// From the window's top left corner; none if the point is behind the eye.
    [[nodiscard]] std::optional<glm::vec2> toScreen(const glm::vec3& point) const;
    /// From the eye through a place in the window; of unit length.
    [[nodiscard]] glm::vec3 directionThrough(glm::vec2 place) const;
    /// How much of the window a metre covers, at a range of one metre.
    [[nodiscard]] float focalLength() const;

private:
    glm::mat4 matrix_;
    glm::vec3 eye_;
    glm::vec2 size_;
};

} // namespace camber
