#include "game/view/render/warm_up.hpp"

#include "game/view/scene/props.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace camber {

void warmUp(Renderer& renderer, const std::shared_ptr<const Track>& track, const Quality& quality, GLuint framebuffer) {
    const glm::vec3 place = track->centre(0);
    const Instance prop{makeBendSign(1.0F), glm::translate(glm::mat4(1.0F), place)};
    const Scene scene{.viewpoint = {place + glm::vec3(0.0F, 5.0F, 20.0F), place},
                      .track = track,
                      .scenery = {prop},
                      .roadPaint = {prop},
                      .cars = {{{prop}, prop.transform}}};
    Canvas canvas;
    canvas.text("0", 12.0F, {0.0F, 0.0F});
    renderer.draw(scene, canvas, quality, {framebuffer, {64, 64}});
}

} // namespace camber
