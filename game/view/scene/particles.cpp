#include "game/view/scene/particles.hpp"

#include "game/view/scene/surface_colours.hpp"
#include "trackformat/textures/noise.hpp"

namespace camber {
namespace {

const Particles::Kind kSmoke{glm::vec4(0.93F, 0.94F, 0.97F, 1.0F) * 0.42F, 0.25F, 1.4F, 1.2F, 0.7F, 0.8F};
const Particles::Kind kDust{glm::vec4(0.62F), 0.25F, 1.4F, 0.9F, 1.4F, 1.2F};
const Particles::Kind kSpray{glm::vec4(0.95F, 0.98F, 1.0F, 1.0F) * 0.7F, 0.2F, 0.8F, 0.5F, 2.0F, 0.5F};
const Particles::Kind kBit{glm::vec4(1.0F), 0.07F, 0.06F, 0.55F, 1.6F, -14.0F};
const Particles::Kind kFlame{{1.0F, 0.5F, 0.1F, 0.35F}, 0.32F, 0.1F, 0.16F, 0.8F, 0.0F};
const Particles::Kind kSpark{{1.6F, 1.2F, 0.5F, 0.6F}, 0.08F, 0.04F, 0.45F, 6.0F, -9.0F};

constexpr int kStepsBetweenParticles = 5;
constexpr float kParticleDrag = 2.5F;     ///< Of its velocity, a second.
constexpr double kMinSparkImpulse = 40.0; ///< N·s

} // namespace

void Particles::add(const Kind& kind, const Vec3& position, const Vec3& velocity, double strength, const Vec3& up,
                    const glm::vec3& tint) {
    const auto chance = [&](int which) { return 2.0F * whiteNoise(emitted_, which, 80) - 1.0F; };
    particles_[static_cast<std::size_t>(emitted_) % particles_.size()] = {
        &kind,
        position,
        glm::vec3(velocity) + kind.scatter * glm::vec3(chance(0), chance(1), chance(2)),
        up,
        kind.colour * glm::vec4(tint, 1.0F),
        static_cast<float>(std::min(strength, 1.0)),
        3.2F * chance(3)};
    ++emitted_;
}

void Particles::emitFrom(const CarState& car, const CarSpec& spec) {
    for (std::size_t index = 0; index < kWheelCount; ++index) {
        const WheelState& wheel = car.wheels[index];
        if (!wheel.grounded) {
            continue;
        }
        const SurfaceProperties& surface = propertiesOf(wheel.surface);
        if (surface.boost > 0.0 && !isFrontWheel(index)) {
            const Vec3 exhaust(0.55 * wheel.hub.x, wheel.hub.y, spec.footprint().z + spec.body.length / 2.0);
            add(kFlame, car.pose.toWorld(exhaust), car.velocity, 1.0);
        }
        // The wheels take turns, and the front ones smoke less, to spare a software renderer.
        const int turn = steps_ + 2 * static_cast<int>(index);
        if (turn % (isFrontWheel(index) ? 3 * kStepsBetweenParticles : kStepsBetweenParticles) != 0) {
            continue;
        }
        const bool dusty = isLoose(wheel.surface);
        const double strength = wheel.skid + (dusty ? std::min(car.speed() / 30.0, 0.8) : 0.0);
        if (strength > 0.12) {
            const Kind& kind = dusty ? kDust : (surface.tyreEffect == TyreEffect::Spray ? kSpray : kSmoke);
            const Debris debris = dusty ? debrisOf(wheel.surface) : Debris();
            add(kind, wheel.rayEnd, 0.7 * car.velocity + 0.6 * wheel.normal, strength * debris.dust, wheel.normal,
                dusty ? dustColour(wheel.surface) : glm::vec3(1.0F));
            if (whiteNoise(steps_, static_cast<int>(index), 81) < 2.0 * strength * debris.bits) {
                add(kBit, wheel.rayEnd, 0.85 * car.velocity + 4.5 * wheel.normal, 1.0, wheel.normal,
                    0.8F * mapColourOf(wheel.surface));
            }
        }
    }
}

void Particles::update(const World& world) {
    constexpr float kSeconds = static_cast<float>(kTimeStep);
    ++steps_;
    for (Particle& particle : particles_) {
        if (particle.kind != nullptr) {
            particle.velocity +=
                (glm::vec3(0.0F, particle.kind->lift, 0.0F) - kParticleDrag * particle.velocity) * kSeconds;
            particle.position += particle.velocity * kSeconds;
            particle.age += kSeconds / particle.kind->lifeSeconds;
            particle.kind = particle.age < 1.0F ? particle.kind : nullptr;
        }
    }
    for (std::size_t car = 0; car < world.carCount(); ++car) {
        emitFrom(world.state(car), world.setup(car).spec);
    }
    for (const Collision& collision : world.collisions()) {
        const CarState& car = world.state(collision.car);
        const int sparks = car.speed() < 3.0 ? 0 : static_cast<int>(std::sqrt(collision.impulse / kMinSparkImpulse));
        for (int spark = 0; spark < std::min(2 * sparks, 16); ++spark) {
            add(kSpark, collision.point, 0.9 * car.velocity + Vec3(0.0, 3.0, 0.0), 1.0);
        }
    }
}

void Particles::draw(const Viewpoint& viewpoint, FlatVertices& triangles) const {
    const glm::vec3 right = viewpoint.screenRight();
    const glm::vec3 up = viewpoint.screenUp();
    triangles.clear();
    for (const Particle& particle : particles_) {
        if (particle.kind == nullptr) {
            continue;
        }
        const float radius = glm::mix(particle.kind->firstRadius, particle.kind->lastRadius, std::sqrt(particle.age));
        // It swells upward, since the road would cut it along a hard line.
        const glm::vec3 centre = particle.position + particle.up * (0.68F * radius);
        // A particle near the eye would blind the driver, and fill the screen many times over.
        const float shown = glm::smoothstep(3.0F, 6.0F, glm::distance(centre, viewpoint.eye) / radius);
        const float opacity = particle.strength * (1.0F - particle.age) * shown;
        if (opacity > 0.04F) {
            const glm::vec4 colour = particle.colour * opacity;
            const float angle = particle.angle * (1.0F + 0.4F * particle.age);
            const glm::vec3 along = (right * std::cos(angle) + up * std::sin(angle)) * radius;
            const glm::vec3 across = (up * std::cos(angle) - right * std::sin(angle)) * radius;
            addQuad(triangles, {{{centre - along - across, {0.0F, 0.0F}, colour},
                                 {centre + along - across, {1.0F, 0.0F}, colour},
                                 {centre + along + across, {1.0F, 1.0F}, colour},
                                 {centre - along + across, {0.0F, 1.0F}, colour}}});
        }
    }
}

} // namespace camber
