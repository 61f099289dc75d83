#include "game/view/render/edge_smoother.hpp"

#include <glm/geometric.hpp>

namespace camber {
namespace {

constexpr std::size_t kMostTracedRows = 4096;
constexpr float kEdgeStripWidth = 4.0F; ///< Pixels.
constexpr float kWidestPatch = 0.55F;   ///< Of the window's shorter side. A larger model costs too much.
constexpr float kPatchShare = 0.7F;     ///< Of a bounding sphere, which a model never fills.

FlatVertices traceEdges(const Track& track) {
    FlatVertices lines;
    const std::size_t stride = track.stepCount() / kMostTracedRows + 1;
    for (std::size_t row = 0; row < track.stepCount(); row += stride) {
        const Span& span = track.spanOfStep(row);
        for (const int column : {0, track.across - 1}) {
            const float height = (column == 0 ? span.hasLeftWall() : span.hasRightWall()) ? kWallHeightMetres : 0.0F;
            const auto top = [&](std::size_t atRow) {
                const std::size_t vertex = track.vertexAt(std::min(atRow, track.stepCount()), column);
                return track.road.positions[vertex] + track.road.normals[vertex] * height;
            };
            addLine(lines, top(row), top(row + stride), {}, kEdgeStripWidth + 8.0F * height);
        }
    }
    return lines;
}

} // namespace

EdgeSmoother::EdgeSmoother() {
    for (Geometry* geometry : {&edges_, &patches_}) {
        geometry->addVertices(FlatVertices(), {3, 2, 4});
    }
}

void EdgeSmoother::setTrack(const std::shared_ptr<const Track>& track) {
    pendingTrack_ = track;
    edgeVertices_ = 0;
}

void EdgeSmoother::smooth(GLuint picture, const Viewpoint& viewpoint, std::span<const Sphere> models, glm::vec2 size) {
    if (pendingTrack_) {
        const FlatVertices lines = traceEdges(*pendingTrack_);
        edges_.replaceVertices(lines);
        edgeVertices_ = lines.size();
        pendingTrack_.reset();
    }
    // A patch is a line as wide as it is long.
    FlatVertices patches;
    const glm::vec3 up = viewpoint.screenUp();
    for (const Sphere& model : models) {
        const float radius = kPatchShare * model.radius;
        const float share =
            radius / (glm::distance(model.centre, viewpoint.eye) * std::tan(viewpoint.fieldOfView / 2.0F));
        if (share < kWidestPatch) {
            addLine(patches, model.centre - up * radius, model.centre + up * radius, {},
                    1.2F * share * std::min(size.x, size.y) + kEdgeStripWidth);
        }
    }
    patches_.replaceVertices(patches);

    program_.use();
    program_.set("transform", Projection(viewpoint, size).matrix());
    program_.set("origin", viewpoint.eye);
    bindFiltered(picture);
    edges_.drawVertices(GL_LINES, 0, edgeVertices_);
    patches_.drawVertices(GL_LINES, 0, patches.size());
}

} // namespace camber
