#include "game/view/render/sky_pass.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace camber {
namespace {

constexpr unsigned kSkyRings = 24;
constexpr unsigned kSkySectors = 40;

} // namespace

SkyPass::SkyPass(Backdrop backdrop) : texture_(upload(panorama(backdrop), Mipmaps::None)) {
    std::vector<glm::vec3> directions;
    std::vector<glm::vec2> uvs;
    std::vector<unsigned> indices;
    for (unsigned sector = 0; sector <= kSkySectors; ++sector) {
        for (unsigned ring = 0; ring <= kSkyRings; ++ring) {
            uvs.push_back(glm::vec2(ring, sector) / glm::vec2(kSkyRings, kSkySectors));
            directions.push_back(
                panoramaDirection(backdrop, glm::vec2(ring, sector % kSkySectors) / glm::vec2(kSkyRings, kSkySectors)));
            if (sector < kSkySectors && ring < kSkyRings) {
                const unsigned here = sector * (kSkyRings + 1) + ring;
                const unsigned beside = here + kSkyRings + 1;
                indices.insert(indices.end(), {here, beside, beside + 1, here, beside + 1, here + 1});
            }
        }
    }
    sphere_.addVertices(directions, {3});
    sphere_.addVertices(uvs, {2});
    sphere_.setIndices(indices);
}

void SkyPass::draw(const Viewpoint& viewpoint, const Projection& projection) {
    program_.use();
    program_.set("transform", glm::scale(projection.matrix(), glm::vec3(100.0F + viewpoint.range())));
    texture_->bind();
    gl().glDepthRangef(1.0F, 1.0F);
    sphere_.drawTriangles(0, std::size_t{2} * kSkyRings * kSkySectors);
    gl().glDepthRangef(0.0F, 1.0F);
}

} // namespace camber
