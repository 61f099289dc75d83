#include "game/view/render/shadows.hpp"

#include "game/view/scene/daylight.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr int kShadowMapTexels = 2048;
constexpr float kMinShadowRadius = 128.0F; ///< m
constexpr float kShadowMapDepth = 3.0F;    ///< In radii, towards the sun and away from it.
constexpr float kLongestCarShadow = 30.0F; ///< m
/// A shadow's edge is soft, so a texel of the map needs only this share of the detail that a pixel does.
constexpr float kShadowDetail = 0.6F;
constexpr int kCarShadowClipPlanes = 5;
constexpr float kCarShadowReach = 2.0F; ///< In the car's radii: one further out of the picture shades none of it.
constexpr float kSmallestCarShadowPixels = 6.0F; ///< That a metre covers. Further off, the road is seen edge on.
constexpr float kStaleShadowPixels = 1.5F;       ///< That the edge of a shadow may be out by.

/// Turns directions so that z runs away from the sun.
glm::mat4 sunAxes() {
    const glm::mat4 view = glm::lookAt(glm::vec3(0.0F), -kSunDirection, glm::vec3(0.0F, 1.0F, 0.0F));
    return glm::scale(glm::mat4(1.0F), glm::vec3(1.0F, 1.0F, -1.0F)) * view;
}

/// Fits points relative to the centre of the map into -1 to 1.
glm::mat4 mapView(float radius) {
    return glm::scale(glm::mat4(1.0F), 1.0F / (radius * glm::vec3(1.0F, 1.0F, kShadowMapDepth))) * sunAxes();
}

/// Fits a car, as the sun sees it, tightly into -1 to 1 in x and y. It takes points relative to the middle of the
/// car's box, and z stays in metres.
glm::mat4 outlineView(const CarInstance& car) {
    const glm::mat3 box = glm::mat3(sunAxes() * car.box);
    const glm::mat4 turn = glm::rotate(glm::mat4(1.0F), -std::atan2(box[2].y, box[2].x), glm::vec3(0.0F, 0.0F, 1.0F));
    const glm::mat3 turned = glm::mat3(turn) * box;
    const glm::vec2 reach = 1.12F * (glm::abs(turned[0]) + glm::abs(turned[1]) + glm::abs(turned[2]));
    return glm::scale(glm::mat4(1.0F), glm::vec3(1.0F / reach, 1.0F)) * turn * sunAxes();
}

/// An outlineView() that takes in the longest shadow.
glm::mat4 deepened(const glm::mat4& view) {
    return glm::scale(glm::mat4(1.0F), glm::vec3(1.0F, 1.0F, 1.0F / kLongestCarShadow)) * view;
}

} // namespace

TrackShadowMap::TrackShadowMap() {
    depths_.setFormat(QOpenGLTexture::D16);
    depths_.setSize(kShadowMapTexels, kShadowMapTexels);
    depths_.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::UInt16);
    depths_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    depths_.setWrapMode(QOpenGLTexture::ClampToEdge);
    depths_.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
    depths_.setComparisonFunction(QOpenGLTexture::CompareLessEqual);
    gl().glGenFramebuffers(1, &framebuffer_);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.textureId(), 0);
    const GLenum noColour = GL_NONE;
    gl().glDrawBuffers(1, &noColour);
    gl().glReadBuffer(GL_NONE);
}

TrackShadowMap::~TrackShadowMap() {
    gl().glDeleteFramebuffers(1, &framebuffer_);
}

void TrackShadowMap::update(const Scene& scene, TrackMeshes& meshes, SceneryPass& scenery, ModelStore& models) {
    depths_.bind(kShadowMapUnit);
    gl().glActiveTexture(GL_TEXTURE0);
    const Viewpoint& viewpoint = scene.viewpoint;
    const float doublings = std::ceil(std::log2(std::max(1.3F * viewpoint.range() / kMinShadowRadius, 1.0F)));
    const float radius = kMinShadowRadius * std::exp2(doublings);
    if (radius == covered_.radius && glm::distance(viewpoint.target, covered_.centre) < 0.15F * radius) {
        return;
    }
    // Moving by whole texels keeps the shadows' edges still.
    covered_.radius = radius;
    const glm::mat3 axes(sunAxes());
    covered_.centre = glm::round(axes * viewpoint.target / texelMetres()) * texelMetres() * axes;

    gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl().glViewport(0, 0, kShadowMapTexels, kShadowMapTexels);
    gl().glClear(GL_DEPTH_BUFFER_BIT);
    // Only faces that are turned from the sun cast, so no lit face can shade itself.
    gl().glCullFace(GL_FRONT);
    caster_.use();
    const glm::mat4 view = mapView(radius);
    const Frustum frustum(view, covered_.centre);
    caster_.set("transform", glm::translate(view, -covered_.centre));
    meshes.draw({MeshRole::Road, MeshRole::Wall, MeshRole::Underside, MeshRole::Barrier}, frustum);
    meshes.ground().draw(frustum);
    models.drawShapes(scene.scenery, caster_, view, covered_.centre);
    // The sun has no perspective, so all that is in the map counts as equally far off.
    const float range = 2.0F * kShadowMapDepth * radius;
    scenery.drawShapes({frustum, covered_.centre, kShadowDetail * range / texelMetres(), range}, view);
    gl().glCullFace(GL_BACK);
}

glm::mat4 TrackShadowMap::lookUp(const glm::vec3& eye) const {
    const glm::mat4 toTexture = glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(0.5F));
    return toTexture * glm::translate(mapView(covered_.radius), eye - covered_.centre);
}

float TrackShadowMap::texelMetres() const {
    return 2.0F * covered_.radius / kShadowMapTexels;
}

void CarShadows::draw(const CarInstance& car, Shade& shade, ModelStore& models) {
    const glm::mat4 view = outlineView(car);
    outline_.bind();
    gl().glViewport(0, 0, outline_.width(), outline_.height());
    gl().glClear(GL_COLOR_BUFFER_BIT);
    caster_.use();
    models.drawShapes(car.pieces, caster_, deepened(view), car.box[3]);

    shade.picture.bind();
    gl().glViewport(0, 0, kTexels, kTexels);
    bindFiltered(outline_.texture());
    softener_.use();
    softener_.set("toCar", glm::inverse(view * glm::mat4(glm::mat3(car.box))));
    noVertices_.drawVertices(GL_TRIANGLES, 0, 3);
}

void CarShadows::prepare(const Scene& scene, const Projection& projection, ModelStore& models) {
    shades_.resize(std::max(shades_.size(), scene.cars.size()));
    const Frustum frustum = projection.frustum();
    auto next = shades_.begin();
    for (const CarInstance& car : scene.cars) {
        Shade& shade = *next++;
        const glm::vec3 middle(car.box[3]);
        const float pixelsInMetre =
            projection.focalLength() / std::max(glm::distance(middle, scene.viewpoint.eye), 1.0F);
        const float reach = kCarShadowReach * glm::length(glm::mat3(car.box) * glm::vec3(1.0F));
        shade.isInSight = pixelsInMetre > kSmallestCarShadowPixels && frustum.touches(Sphere{middle, reach});
        const Instance& body = car.pieces.front();
        const glm::mat3 turn(body.transform);
        const float radians = std::max(glm::distance(turn[1], shade.turn[1]), glm::distance(turn[2], shade.turn[2]));
        if (shade.isInSight && (shade.body.lock() != body.model || radians * pixelsInMetre > kStaleShadowPixels)) {
            shade.body = body.model;
            shade.turn = turn;
            draw(car, shade, models);
        }
    }
}

void CarShadows::layOnRoad(const Scene& scene, TrackMeshes& meshes) {
    for (int plane = 0; plane < kCarShadowClipPlanes; ++plane) {
        gl().glEnable(GL_CLIP_DISTANCE0 + plane);
    }
    auto next = shades_.begin();
    for (const CarInstance& car : scene.cars) {
        const Shade& shade = *next++;
        if (!shade.isInSight) {
            continue;
        }
        const glm::mat4 view = outlineView(car);
        const glm::vec3 middle(car.box[3]);
        bindFiltered(shade.picture.texture());
        receiver_.use();
        receiver_.set("toOutline", glm::translate(view, scene.viewpoint.eye - middle));
        receiver_.set("longest", kLongestCarShadow);
        receiver_.set("sunlit", scene.landscape ? scene.landscape->light().round(middle).sun : 1.0F);
        const Frustum reach(deepened(view), middle);
        meshes.draw({MeshRole::Road, MeshRole::Wall, MeshRole::Barrier}, reach);
        meshes.ground().draw(reach);
    }
    for (int plane = 0; plane < kCarShadowClipPlanes; ++plane) {
        gl().glDisable(GL_CLIP_DISTANCE0 + plane);
    }
}

} // namespace camber
