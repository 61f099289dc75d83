#pragma once

#include "game/physics/world.hpp"
#include "game/view/scene/scene.hpp"

namespace camber {

/// Smoke, dust, stones, spray, sparks and the flames of a boost, in a ring of fixed size.
class Particles {
public:
    /// Call after each time step of the world.
    void update(const World& world);
    void draw(const Viewpoint& viewpoint, FlatVertices& triangles) const;

    /// A kind of particle.
    struct Kind {
        glm::vec4 colour;  ///< Premultiplied.
        float firstRadius; ///< m
        float lastRadius;  ///< m
        float lifeSeconds;
        float scatter; ///< m/s, of its first velocity.
        float lift;    ///< m/s²
    };

private:
    struct Particle {
        const Kind* kind = nullptr; ///< None once it has faded.
        glm::vec3 position = {};
        glm::vec3 velocity = {};
        glm::vec3 up = {};     ///< The normal of the road that it swells from, if any.
        glm::vec4 colour = {}; ///< Premultiplied.
        float strength = 0.0F;
        float angle = 0.0F;
        float age = 0.0F; ///< From 0 to 1.
    };

    void emitFrom(const CarState& car, const CarSpec& spec);
    void add(const Kind& kind, const Vec3& position, const Vec3& velocity, double strength, const Vec3& up = Vec3(0.0),
             const glm::vec3& tint = glm::vec3(1.0F));

    std::array<Particle, 256> particles_ = {};
    int emitted_ = 0;
    int steps_ = 0;
};

} // namespace camber
