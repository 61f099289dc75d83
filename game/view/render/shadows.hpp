#pragma once

#include "game/view/render/model_store.hpp"
#include "game/view/render/scenery_pass.hpp"
#include "game/view/render/track_meshes.hpp"

#include <QOpenGLFramebufferObject>

namespace camber {

/// The shadows that the track and its scenery cast near the camera's target. Since they stand still, the map is
/// drawn again only when the target has moved a good way.
class TrackShadowMap {
public:
    TrackShadowMap();
    ~TrackShadowMap();
    TrackShadowMap(const TrackShadowMap&) = delete;
    TrackShadowMap& operator=(const TrackShadowMap&) = delete;

    void invalidate() { covered_ = {}; }
    /// Leaves the map bound to kShadowMapUnit, and may leave its framebuffer bound.
    void update(const Scene& scene, TrackMeshes& meshes, SceneryPass& scenery, ModelStore& models);

    /// From points relative to `eye` to the map's texture coordinates and depth.
    [[nodiscard]] glm::mat4 lookUp(const glm::vec3& eye) const;
    [[nodiscard]] float texelMetres() const;

private:
    Program caster_{{"caster.vert", "caster.frag"}};
    QOpenGLTexture depths_{QOpenGLTexture::Target2D};
    GLuint framebuffer_ = 0;
    Sphere covered_;
};

/// Each car's outline as the sun sees it, blurred and laid on the road and the land. This is far sharper than a map of
/// the whole scene, and only the pixels near a car pay for it.
class CarShadows {
public:
    /// Leaves a framebuffer of its own bound.
    void prepare(const Scene& scene, const Projection& projection, ModelStore& models);
    void layOnRoad(const Scene& scene, TrackMeshes& meshes);

private:
    static constexpr int kTexels = 96;

    /// A car's shadow moves with it unchanged, so it is drawn again only once the car has turned enough to show.
    struct Shade {
        QOpenGLFramebufferObject picture{kTexels, kTexels};
        std::weak_ptr<const Model> body = {};
        glm::mat3 turn = glm::mat3(1.0F); ///< The body's, when it was drawn.
        bool isInSight = false;
    };

    void draw(const CarInstance& car, Shade& shade, ModelStore& models);

    Program caster_{{"caster.vert", "caster.frag"}};
    Program softener_{{"car_shade.vert", "car_shade.frag"}};
    Program receiver_{{"car_shadow.vert", "car_shadow.frag"}};
    Geometry noVertices_;
    QOpenGLFramebufferObject outline_{2 * kTexels, 2 * kTexels};
    std::list<Shade> shades_; ///< One for each car.
};

} // namespace camber
