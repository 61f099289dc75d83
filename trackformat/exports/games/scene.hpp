// A track as flat lists of textured triangles, in metres from Track::origin.
#pragma once

#include "trackformat/exports/race_marks.hpp"
#include "trackformat/model.hpp"
#include "trackformat/track.hpp"

namespace camber {

struct SceneVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

/// What a triangle is to a car.
enum class SceneContact : std::uint8_t { None, Road, PitLane, Kerb, Land, Wall };

/// What the triangles of a batch have in common.
struct BatchKind {
    std::size_t texture = 0; ///< Index into Scene::textures.
    SceneContact contact = SceneContact::None;
    Surface surface = Surface::Asphalt; ///< Of road or land.
    bool drawn = true;
    bool castsShadow = true;

    bool operator==(const BatchKind&) const = default;
};

inline constexpr std::size_t kMaxBatchVertices = 65'535;

/// Triangles that lie near one another.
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

struct SceneRules {
    std::string_view game = {};        ///< For messages.
    std::size_t automaticVertices = 0; ///< The most to spend on automatic objects, since each copy is written out.
    bool smallUvs = false;             ///< Moves texture coordinates toward 0 by whole repeats, for half floats.
};

/// What is no surface of its own, such as rock, grips as asphalt does.
[[nodiscard]] Surface surfaceShownBy(Material material);

/// Throws Error if the user's objects come to too many vertices.
[[nodiscard]] Scene sceneOf(const Track& track, const DrivingLine& racingLine, const SceneRules& rules);

} // namespace camber
