#include "game/view/render/edge_smoother.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace camber {
namespace {

constexpr std::size_t kMaxTracedRows = 8192;
constexpr float kEdgeStripWidth = 4.0F; ///< Pixels.
constexpr float kFarthestEdge = 500.0F; ///< m
constexpr float kMinStrip = 0.07F;      ///< Of its distance. Many short strips cost more than one long one.
constexpr float kLargestPatch = 0.15F;  ///< Of the window. A model that fills more would cost too much.

void traceEdges(const Track& track, const glm::vec3& eye, FlatVertices& lines) {
    const std::size_t stride = track.stepCount() / kMaxTracedRows + 1;
    for (std::size_t from = 0, to = stride; to < track.rowCount(); to += stride) {
        const float range = glm::distance(track.centre(from), eye);
        if (glm::distance(track.centre(from), track.centre(to)) < kMinStrip * range && to + stride < track.rowCount()) {
            continue;
        }
        const Span& span = track.spanOfStep(from);
        for (const int column : {0, track.across - 1}) {
            const float height = (column == 0 ? span.hasLeftWall() : span.hasRightWall()) ? kWallHeightMetres : 0.0F;
            const auto top = [&](std::size_t row) {
                const std::size_t vertex = track.vertexAt(row, column);
                return track.road.positions[vertex] + track.road.normals[vertex] * height;
            };
            if (range < kFarthestEdge) {
                addLine(lines, top(from), top(to), {}, kEdgeStripWidth + 8.0F * height);
            }
        }
        from = to;
    }
}

/// A patch is a line across the screen that is as wide as the model is tall.
void addPatch(const glm::mat4& model, const Projection& projection, glm::vec2 size, FlatVertices& lines) {
    Box patch;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 signs = 2.0F * glm::vec3(corner % 2, corner / 2 % 2, corner / 4) - 1.0F;
        const std::optional<glm::vec2> place = projection.toScreen(model * glm::vec4(signs, 1.0F));
        if (!place) {
            return;
        }
        patch.add(glm::vec3(*place, 0.0F));
    }
    const glm::vec3 extent = patch.high - patch.low + 2.0F;
    const float middle = (patch.low.y + patch.high.y) / 2.0F;
    if (extent.x * extent.y < kLargestPatch * size.x * size.y) {
        addLine(lines, {patch.low.x - 1.0F, middle, 0.0F}, {patch.high.x + 1.0F, middle, 0.0F}, {}, extent.y);
    }
}

} // namespace

EdgeSmoother::EdgeSmoother() {
    geometry_.addVertices(lines_, {3, 2, 4});
}

void EdgeSmoother::draw(const glm::mat4& transform, const glm::vec3& origin) {
    program_.set("transform", transform);
    program_.set("origin", origin);
    geometry_.replaceVertices(lines_);
    geometry_.drawVertices(GL_LINES, 0, lines_.size());
    lines_.clear();
}

void EdgeSmoother::smooth(GLuint picture, const Scene& scene, std::span<const glm::mat4> models, glm::vec2 size) {
    const Projection projection(scene.viewpoint, size);
    program_.use();
    bindFiltered(picture);
    if (scene.track) {
        traceEdges(*scene.track, scene.viewpoint.eye, lines_);
        draw(projection.matrix(), scene.viewpoint.eye);
    }
    for (const glm::mat4& model : models) {
        addPatch(model, projection, size, lines_);
    }
    draw(glm::ortho(0.0F, size.x, size.y, 0.0F), glm::vec3(0.0F));
}

} // namespace camber
