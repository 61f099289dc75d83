// A track as flat lists of textured triangles, in metres from Track::origin.
#pragma once

#include "trackformat/exports/race_marks.hpp"
#include "trackformat/model.hpp"
#include "trackformat/track.hpp"

namespace camber::assetto {

struct SceneVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

/// What the triangles of a batch have in common.
struct BatchKind {
    std::size_t texture = 0;       ///< Index into Scene::textures.
    std::string_view surface = {}; ///< Its key; empty if cars pass through.
    bool drawn = true;
    bool castsShadow = true;

    bool operator==(const BatchKind&) const = default;
};

/// Triangles that lie near one another, with at most 65,535 vertices.
struct SceneBatch {
    BatchKind kind = {};
    std::vector<SceneVertex> vertices = {};
    std::vector<std::uint16_t> indices = {};
};

struct Scene {
    std::vector<Texture> textures = {}; ///< Their sides are powers of two.
    std::vector<SceneBatch> batches = {};
    std::size_t objectsLeftOut = 0; ///< Automatic ones, the furthest from the racing line.
};

[[nodiscard]] Scene sceneOf(const Track& track, const DrivingLine& racingLine);

} // namespace camber::assetto
