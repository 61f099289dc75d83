#include "game/view/render/shadows.hpp"

#include "game/view/scene/daylight.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace camber {
namespace {

constexpr int kShadowMapTexels = 2048;
constexpr float kLeastShadowRadius = 128.0F; ///< m
constexpr float kShadowMapDepth = 3.0F;      ///< In radii, towards the sun and away from it.
constexpr int kOutlineTexels = 128;
constexpr float kLongestCarShadow = 12.0F; ///< In the car's radii, as in car_shadow.frag.
constexpr int kCarShadowClipPlanes = 5;

/// Turns directions so that z runs away from the sun.
glm::mat4 sunAxes() {
    const glm::mat4 view = glm::lookAt(glm::vec3(0.0F), -kSunDirection, glm::vec3(0.0F, 1.0F, 0.0F));
    return glm::scale(glm::mat4(1.0F), glm::vec3(1.0F, 1.0F, -1.0F)) * view;
}

/// Fits points relative to the centre of a sphere into -1 to 1, with `depth` radii along z.
glm::mat4 sunView(float radius, float depth) {
    return glm::scale(glm::mat4(1.0F), 1.0F / (radius * glm::vec3(1.0F, 1.0F, depth))) * sunAxes();
}

/// Leaves room round the car for the blur and for the dark patch under it.
float outlineRadius(const CarFigure& car) {
    return 1.15F * car.bounds.radius;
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

void TrackShadowMap::update(const Scene& scene, TrackMeshes& meshes, ModelStore& models) {
    depths_.bind(kShadowMapUnit);
    gl().glActiveTexture(GL_TEXTURE0);
    const Viewpoint& viewpoint = scene.viewpoint;
    const float doublings = std::ceil(std::log2(std::max(viewpoint.range() / kLeastShadowRadius, 1.0F)));
    const float radius = kLeastShadowRadius * std::exp2(doublings);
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
    const glm::mat4 view = sunView(radius, kShadowMapDepth);
    const Frustum frustum(view, covered_.centre);
    caster_.set("transform", glm::translate(view, -covered_.centre));
    for (CulledMesh* mesh : {&meshes.road, &meshes.walls, &meshes.underside}) {
        mesh->draw(frustum);
    }
    models.drawShapes(scene.scenery, caster_, view, covered_.centre);
    gl().glCullFace(GL_BACK);
}

glm::mat4 TrackShadowMap::lookUp(const glm::vec3& eye) const {
    const glm::mat4 toTexture = glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(0.5F));
    return toTexture * glm::translate(sunView(covered_.radius, kShadowMapDepth), eye - covered_.centre);
}

float TrackShadowMap::texelMetres() const {
    return 2.0F * covered_.radius / kShadowMapTexels;
}

void CarShadows::drawOutlines(const std::vector<CarFigure>& cars, ModelStore& models) {
    while (outlines_.size() < cars.size()) {
        gl().glBindTexture(GL_TEXTURE_2D, outlines_.emplace_back(kOutlineTexels, kOutlineTexels).texture());
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    }
    auto outline = outlines_.begin();
    for (const CarFigure& car : cars) {
        (outline++)->bind();
        gl().glViewport(0, 0, kOutlineTexels, kOutlineTexels);
        gl().glClear(GL_COLOR_BUFFER_BIT);
        caster_.use();
        models.drawShapes(car.pieces, caster_, sunView(outlineRadius(car), 1.0F), car.bounds.centre);
    }
}

void CarShadows::layOnRoad(const Scene& scene, TrackMeshes& meshes) {
    for (int plane = 0; plane < kCarShadowClipPlanes; ++plane) {
        gl().glEnable(GL_CLIP_DISTANCE0 + plane);
    }
    const glm::vec3& eye = scene.viewpoint.eye;
    auto outline = outlines_.begin();
    for (const CarFigure& car : scene.cars) {
        gl().glBindTexture(GL_TEXTURE_2D, (outline++)->texture());
        glm::mat4 frame = car.pieces.front().transform;
        frame[3] = glm::vec4(car.bounds.centre - eye, 1.0F);
        receiver_.use();
        receiver_.set("toSilhouette", glm::translate(sunView(outlineRadius(car), 1.0F), eye - car.bounds.centre));
        receiver_.set("toCar", glm::inverse(frame));
        receiver_.set("carRadius", car.bounds.radius);
        const Frustum reach(sunView(outlineRadius(car), kLongestCarShadow), car.bounds.centre);
        meshes.road.draw(reach);
        meshes.walls.draw(reach);
    }
    for (int plane = 0; plane < kCarShadowClipPlanes; ++plane) {
        gl().glDisable(GL_CLIP_DISTANCE0 + plane);
    }
}

} // namespace camber
