#pragma once

#include "game/view/render/edge_smoother.hpp"
#include "game/view/render/flat_pass.hpp"
#include "game/view/render/ground_pass.hpp"
#include "game/view/render/road_pass.hpp"
#include "game/view/render/shadows.hpp"
#include "game/view/render/sky_pass.hpp"

namespace camber {

/// The framebuffer to draw into, or a part of it.
struct RenderTarget {
    GLuint framebuffer = 0;
    QSize pixels = {};
    float pixelRatio = 1.0F;  ///< Device pixels in a device-independent one.
    QPoint corner = {};       ///< Device pixels from the framebuffer's bottom left to the part's.
    std::size_t viewport = 0; ///< Each keeps a shadow map of its own from frame to frame.

    [[nodiscard]] glm::vec2 size() const { return glm::vec2(pixels.width(), pixels.height()) / pixelRatio; }
};

/// Draws a Scene, and a HudLayer over it, with OpenGL 3.3. It knows nothing of races or of widgets.
class Renderer {
public:
    Renderer();

    [[nodiscard]] static bool isSoftware();
    /// To black, for what lies between viewports.
    static void clear(GLuint framebuffer);
    void draw(const Scene& scene, const HudLayer& layer, const Quality& quality, const RenderTarget& target);

private:
    /// What depends on the quality, and on whether there is land and a tunnel in it.
    struct Lighting {
        Lighting(const Quality& chosen, const Landscape* landscape);

        Quality quality;
        QByteArray defines;
        MaterialTextures textures;
        RoadPass road;
        Program models;
        std::optional<GroundPass> ground; ///< On land.
    };

    Lighting& lightingFor(const Quality& quality, const Landscape* landscape);
    void followTrack(const Scene& scene);
    void bindOffscreen(QSize pixels, int samples);
    void setFrameUniforms(const Scene& scene, const Projection& projection, const RenderTarget& target);
    /// Returns the boxes of the models that it drew.
    std::vector<glm::mat4> drawSolids(const Scene& scene, const Projection& projection, Lighting& lighting,
                                      float detail);
    void drawSeeThrough(const Scene& scene, const Projection& projection, Lighting& lighting, float detail);

    std::shared_ptr<const Track> track_;
    std::optional<TrackMeshes> meshes_;
    std::size_t sceneryCount_ = 0;
    ModelStore models_;
    SceneryPass scenery_;
    std::list<Lighting> lightings_;
    std::map<std::size_t, TrackShadowMap> shadowMaps_; ///< By viewport.
    CarShadows carShadows_;
    std::map<Backdrop, SkyPass> skies_; ///< Each is made when it is first needed.
    FlatPass flat_;
    EdgeSmoother smoother_;
    QOpenGLBuffer frameUniforms_;
    std::optional<QOpenGLFramebufferObject> offscreen_; ///< The scene is drawn here, and then copied to the target.
    int offscreenSamples_ = 0;
};

} // namespace camber
