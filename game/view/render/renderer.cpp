#include "game/view/render/renderer.hpp"

#include "game/view/land/theme_look.hpp"
#include "game/view/scene/daylight.hpp"

namespace camber {
namespace {

/// The Frame block of common.glsl.
struct FrameUniforms {
    glm::mat4 projection;
    glm::mat4 toShadowMap;
    glm::vec3 eye;
    float hazeRange;
    glm::vec3 sun;
    float seconds;
    glm::vec3 hazeColour;
    float shadowTexel;
    glm::vec2 viewSize;
    glm::vec2 viewCorner;
    glm::vec4 skyLight;
    glm::vec4 sunLight;
    glm::vec4 groundLight;
};

// What a metre must cover on the screen, for these to be drawn.
constexpr float kSmallestWoodsPixels = 0.65F;
constexpr float kSmallestSceneryPixels = 0.8F;
constexpr float kThinnestTrimPixels = 1.6F;
constexpr float kThinnestFencePixels = 2.0F;

/// m at which a metre covers so many pixels. A view from far off reaches past its target all the same.
float reachOf(float pixels, const Viewpoint& viewpoint, const Projection& projection, float detail) {
    return detail * projection.focalLength() / pixels + 3.0F * viewpoint.range();
}

QByteArray shaderDefines(const Quality& quality, const Landscape* landscape) {
    return QByteArray(landscape != nullptr ? "#define LAND\n" : "") +
           (landscape != nullptr && landscape->light().hasTunnels() ? "#define TUNNELS\n" : "") +
           (quality.trackShadows != TrackShadows::None ? "#define TRACK_SHADOWS\n" : "") +
           (quality.trackShadows == TrackShadows::Soft ? "#define SOFT_SHADOWS\n" : "");
}

/// The state that each pass finds, and leaves.
void setUsualState() {
    gl().glEnable(GL_DEPTH_TEST);
    gl().glDepthFunc(GL_LEQUAL);
    gl().glDepthMask(GL_TRUE);
    gl().glEnable(GL_CULL_FACE);
    gl().glDisable(GL_BLEND);
    gl().glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl().glPolygonOffset(-1.0F, -4.0F);
    gl().glClearColor(0.0F, 0.0F, 0.0F, 1.0F);
}

} // namespace

Renderer::Lighting::Lighting(const Quality& chosen, const Landscape* landscape)
    : quality(chosen), defines(shaderDefines(chosen, landscape)), textures(chosen.anisotropic), road(textures, defines),
      models({"model.vert", "model.frag"}, defines) {
    if (landscape != nullptr) {
        ground.emplace(textures, chosen, defines);
    }
}

Renderer::Renderer() {
    frameUniforms_.create();
}

bool Renderer::isSoftware() {
    const QByteArray name(reinterpret_cast<const char*>(gl().glGetString(GL_RENDERER)));
    return name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software");
}

void Renderer::clear(GLuint framebuffer) {
    setUsualState();
    gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl().glClear(GL_COLOR_BUFFER_BIT);
}

Renderer::Lighting& Renderer::lightingFor(const Quality& quality, const Landscape* landscape) {
    const QByteArray defines = shaderDefines(quality, landscape);
    for (Lighting& lighting : lightings_) {
        if (lighting.defines == defines && lighting.quality.anisotropic == quality.anisotropic) {
            return lighting;
        }
    }
    return lightings_.emplace_back(quality, landscape);
}

void Renderer::followTrack(const Scene& scene) {
    const bool isNewTrack = scene.track != track_ || !meshes_;
    if (isNewTrack) {
        track_ = scene.track;
        const Track none;
        const Track& track = track_ ? *track_ : none;
        meshes_.emplace(track, scene.landscape.get());
        if (scene.landscape) {
            scenery_.show({scene.landscape, &scene.landscape->scenery()}, scene.landscape->farWoods());
        } else {
            scenery_.show(std::make_shared<const SceneryLook>(track.scenery, nullptr), {});
        }
    }
    if (isNewTrack || scene.scenery.size() != sceneryCount_) {
        sceneryCount_ = scene.scenery.size();
        for (std::pair<const std::size_t, TrackShadowMap>& entry : shadowMaps_) {
            entry.second.invalidate();
        }
    }
    models_.dropUnused();
}

void Renderer::setFrameUniforms(const Scene& scene, const Projection& projection, const RenderTarget& target) {
    const Viewpoint& viewpoint = scene.viewpoint;
    const TrackShadowMap& shadowMap = shadowMaps_.at(target.viewport);
    const Daylight daylight = scene.landscape ? lookOf(track_->theme).daylight : Daylight();
    const FrameUniforms uniforms{
        .projection = projection.matrix(),
        .toShadowMap = shadowMap.lookUp(viewpoint.eye),
        .eye = viewpoint.eye,
        // The air clears for a view from far off.
        .hazeRange = daylight.hazeMetres + 9.0F * viewpoint.range(),
        .sun = kSunDirection,
        .seconds = scene.seconds,
        .hazeColour = daylight.haze,
        .shadowTexel = shadowMap.texelMetres(),
        .viewSize = target.size(),
        .viewCorner = {target.corner.x(), target.corner.y()},
        .skyLight = {daylight.sky, 0.0F},
        .sunLight = {daylight.sun, 0.0F},
        .groundLight = {daylight.ground, 0.0F},
    };
    gl().glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBlockBinding, frameUniforms_.bufferId());
    gl().glBufferData(GL_UNIFORM_BUFFER, sizeof(uniforms), &uniforms, GL_STREAM_DRAW);
}

std::vector<glm::mat4> Renderer::drawSolids(const Scene& scene, const Projection& projection, Lighting& lighting,
                                            float detail) {
    // Near things first, so that the pixels behind them are never shaded.
    const Frustum frustum = projection.frustum();
    lighting.models.use();
    std::vector<glm::mat4> drawn = models_.draw(scene.scenery, lighting.models, frustum, scene);
    models_.draw(scene.lights, lighting.models, frustum, scene);
    for (const CarInstance& car : scene.cars) {
        models_.draw(car.pieces, lighting.models, frustum, scene);
        drawn.push_back(car.box);
    }
    const Frustum nearer = frustum.upTo(reachOf(kSmallestSceneryPixels, scene.viewpoint, projection, detail));
    scenery_.draw({nearer, scene.viewpoint.eye, detail * projection.focalLength(), 0.0F, scene.watched},
                  lighting.defines);
    lighting.road.draw(*meshes_, frustum, reachOf(kThinnestTrimPixels, scene.viewpoint, projection, detail));
    if (lighting.ground) {
        scenery_.drawFarWoods(frustum.upTo(reachOf(kSmallestWoodsPixels, scene.viewpoint, projection, detail)),
                              lighting.defines);
        lighting.ground->draw(meshes_->ground(), frustum, scene.viewpoint, *track_);
    }
    const Backdrop backdrop = scene.landscape ? Backdrop(track_->theme) : std::nullopt;
    skies_.try_emplace(backdrop, backdrop).first->second.draw(scene.viewpoint, projection);
    return drawn;
}

void Renderer::drawSeeThrough(const Scene& scene, const Projection& projection, Lighting& lighting, float detail) {
    flat_.setCamera(projection.matrix(), scene.viewpoint.eye);
    gl().glEnable(GL_BLEND);
    gl().glEnable(GL_POLYGON_OFFSET_FILL);
    gl().glDepthMask(GL_FALSE);
    lighting.models.use();
    models_.draw(scene.roadPaint, lighting.models, projection.frustum(), scene);
    flat_.drawBlobs(scene.marks);
    flat_.drawBlobs(scene.lineGuide);
    carShadows_.layOnRoad(scene, *meshes_);

    // The ghost's depth goes first, so that only its nearest faces show.
    gl().glDepthMask(GL_TRUE);
    lighting.models.use();
    for (const GLboolean colour : {GL_FALSE, GL_TRUE}) {
        gl().glColorMask(colour, colour, colour, colour);
        models_.draw(scene.ghost, lighting.models, projection.frustum(), scene);
    }

    gl().glDepthMask(GL_FALSE);
    lighting.road.drawFences(
        *meshes_, projection.frustum().upTo(reachOf(kThinnestFencePixels, scene.viewpoint, projection, detail)));
    gl().glDisable(GL_CULL_FACE);
    flat_.drawStaticLines(scene.roadLines);
    gl().glDisable(GL_POLYGON_OFFSET_FILL);
    flat_.drawBlobs(scene.particles);
}

void Renderer::bindOffscreen(QSize pixels, int samples) {
    if (!offscreen_ || offscreen_->size() != pixels || offscreenSamples_ != samples) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(samples);
        offscreen_.emplace(pixels, format);
        offscreenSamples_ = samples;
        if (samples == 0) {
            // In a window's own byte order, Mesa's software renderer copies the picture without redrawing it.
            gl().glBindTexture(GL_TEXTURE_2D, offscreen_->texture());
            gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pixels.width(), pixels.height(), 0, GL_BGRA, GL_UNSIGNED_BYTE,
                              nullptr);
        }
    }
    offscreen_->bind();
    gl().glViewport(0, 0, pixels.width(), pixels.height());
    gl().glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Renderer::draw(const Scene& scene, const HudLayer& layer, const Quality& quality, const RenderTarget& target) {
    setUsualState();
    followTrack(scene);
    TrackShadowMap& shadowMap = shadowMaps_[target.viewport];
    if (quality.trackShadows != TrackShadows::None) {
        shadowMap.update(scene, *meshes_, scenery_, models_);
    }
    const Projection projection(scene.viewpoint, target.size());
    carShadows_.prepare(scene, projection, models_);

    const QSize pixels = (target.pixels * quality.resolution).expandedTo({1, 1});
    bindOffscreen(pixels, quality.samples);
    Lighting& lighting = lightingFor(quality, scene.landscape.get());
    lighting.textures.follow(track_);
    setFrameUniforms(scene, projection, target);
    const std::vector<glm::mat4> models = drawSolids(scene, projection, lighting, quality.detail);
    drawSeeThrough(scene, projection, lighting, quality.detail);

    gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
    const QRect area(target.corner, target.pixels);
    gl().glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), area.x(), area.y(), area.x() + area.width(),
                           area.y() + area.height(), GL_COLOR_BUFFER_BIT,
                           pixels == target.pixels ? GL_NEAREST : GL_LINEAR);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl().glViewport(area.x(), area.y(), area.width(), area.height());
    gl().glDisable(GL_DEPTH_TEST);
    if (quality.smoothsEdges) {
        gl().glDisable(GL_BLEND);
        smoother_.smooth(offscreen_->texture(), scene, models, target.size());
        gl().glEnable(GL_BLEND);
    }
    flat_.drawBlobs(scene.frontFaces);
    flat_.drawLines(scene.frontLines);
    flat_.drawSprites(layer.sprites(), target.pixels);
    gl().glDepthMask(GL_TRUE);
    gl().glDisable(GL_BLEND);
}

} // namespace camber
