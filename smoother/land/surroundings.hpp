#pragma once

#include <glm/vec2.hpp>

#include <optional>

namespace camber::land {

/// What the trackside asks of the finished land. Points are x and z in the track's coordinates.
class Surroundings {
public:
    Surroundings() = default;
    Surroundings(const Surroundings&) = delete;
    Surroundings& operator=(const Surroundings&) = delete;
    Surroundings(Surroundings&&) = delete;
    Surroundings& operator=(Surroundings&&) = delete;
    virtual ~Surroundings() = default;

    /// m; none where a road lies in the land, or beyond its rim. Quickest near the point that was last asked for.
    [[nodiscard]] virtual std::optional<double> heightAt(const glm::dvec2& point) = 0;
    /// m from the nearest road or run-off, at any height: 0 on, over or under one, and at most `reach`.
    [[nodiscard]] virtual double clearanceAt(const glm::dvec2& point, double reach) const = 0;
    /// Likewise from the nearest road alone.
    [[nodiscard]] virtual double roadDistanceAt(const glm::dvec2& point, double reach) const = 0;
};

} // namespace camber::land
