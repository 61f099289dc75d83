#include "trackformat/exports/writers.hpp"
#include "trackformat/textures/track_textures.hpp"
#include "trackformat/trk/glb.hpp"

#include <glm/gtc/quaternion.hpp>

namespace camber {

void prepareForEngines(Glb& glb, const Track& track) {
    for (const Material material : glb.materialsInUse()) {
        glb.setTexture(material, textureOf(track, material));
    }
    const RoadMarker start = startMarkerOf(track);
    const glm::quat turn = glm::normalize(glm::quatLookAtRH(start.forward, start.up));
    glb.addNode({{"name", "start"},
                 {"translation", {start.position.x, start.position.y, start.position.z}},
                 {"rotation", {turn.x, turn.y, turn.z, turn.w}}});
}

} // namespace camber
