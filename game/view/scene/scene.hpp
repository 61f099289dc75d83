#pragma once

#include "game/view/scene/viewpoint.hpp"
#include "trackformat/model.hpp"
#include "trackformat/track.hpp"

#include <glm/ext/vector_float4.hpp>

#include <memory>

namespace camber {

class Landscape;

/// A model in its place.
struct Instance {
    std::shared_ptr<const Model> model = {};
    glm::mat4 transform = glm::mat4(1.0F); ///< Turns and moves; never scales.
    glm::vec3 paint = {1.0F, 1.0F, 1.0F};
    float lamps = 0.0F; ///< From 0 (off) to 1.
    float opacity = 1.0F;
};

/// A car's body and wheels, which cast one shadow.
struct CarInstance {
    std::vector<Instance> pieces = {};
    glm::mat4 box = glm::mat4(1.0F); ///< Round the whole car, as from transformOf().
};

/// A corner of an unlit triangle, or an end of a line.
struct FlatVertex {
    glm::vec3 position;
    glm::vec2 uv;     ///< A line has its width here instead, in x, in device-independent pixels.
    glm::vec4 colour; ///< Premultiplied by alpha, so a colour with alpha 0 adds light.
};

using FlatVertices = std::vector<FlatVertex>;

/// Where the blob that flat triangles are textured with is solid.
inline const glm::vec2 kSolidUv(0.5F, 0.5F);

inline void addQuad(FlatVertices& triangles, const std::array<FlatVertex, 4>& corners) {
    for (const std::size_t corner : kQuadCorners) {
        triangles.push_back(corners[corner]);
    }
}

inline void addLine(FlatVertices& lines, const glm::vec3& from, const glm::vec3& to, const glm::vec4& colour,
                    float width) {
    lines.insert(lines.end(), {{from, {width, 0.0F}, colour}, {to, {width, 0.0F}, colour}});
}

/// All that the renderer draws in three dimensions, as plain data. Shared parts never change, so the renderer
/// keeps its copy of each until another takes its place.
struct Scene {
    Viewpoint viewpoint = {};
    float seconds = 0.0F; ///< Animates the boost pads.

    std::shared_ptr<const Track> track = {};
    std::shared_ptr<const Landscape> landscape = {}; ///< The track's; null in the sky.
    std::vector<Instance> scenery = {};              ///< Beyond the track's own.
    std::vector<Instance> lights = {};               ///< They cast no shadow.
    std::vector<Instance> roadPaint = {};            ///< It lies on the road, under marks and shadows.
    std::vector<CarInstance> cars = {};
    std::vector<glm::vec3> watched = {}; ///< Where the cars are that no tree may hide.
    std::vector<Instance> ghost = {};

    // Triangles whose texture is one soft blob: solid in the middle and clear at the edges.
    FlatVertices marks = {};     ///< They lie on the road, under shadows.
    FlatVertices lineGuide = {}; ///< Likewise.
    FlatVertices particles = {}; ///< They float.

    std::shared_ptr<const FlatVertices> roadLines = {}; ///< Hidden by what is in front of them.
    FlatVertices frontLines = {};                       ///< In front of everything.
    FlatVertices frontFaces = {};
};

} // namespace camber
