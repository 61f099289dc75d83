#include "game/view/render/ground_pass.hpp"

#include "game/view/land/land_maps.hpp"
#include "game/view/land/land_palette.hpp"

namespace camber {
namespace {

constexpr GLuint kFirstMapUnit = kShadowMapUnit + 1;
/// Every map repeats a whole number of times in this distance; see ground.vert.
constexpr double kCommonRepeatMetres = 12'288.0;

/// In the order of GroundCover.
constexpr std::array<const char*, kGroundCoverCount> kCoverDefines = {
    "#define GRASS\n", "#define GRASS\n#define COUNTRY\n", "#define GRASS\n#define COUNTRY\n#define ROCK\n",
    "#define GRASS\n#define COUNTRY\n#define ROCK\n#define SEA\n", "#define COUNTRY\n#define SEA\n"};

glm::vec3 meanColourOf(const Texture& texture) {
    glm::dvec3 sum(0.0);
    for (std::size_t red = 0; red < texture.rgba.size(); red += 4) {
        sum += glm::dvec3(texture.rgba[red], texture.rgba[red + 1], texture.rgba[red + 2]);
    }
    return sum / (255.0 * texture.width * texture.height);
}

} // namespace

GroundPass::GroundPass(const Quality& quality, QByteArray defines) : defines_(std::move(defines)) {
    const auto addMap = [&](const char* sampler, const Texture& texture) {
        QOpenGLTexture& map = *maps_.emplace_back(Map{sampler, upload(texture, Mipmaps::Made)}).texture;
        map.setWrapMode(QOpenGLTexture::Repeat);
        filterForSlant(map, quality.anisotropic);
    };
    static const Texture grass = makeTexture(Material::Grass);
    static const Texture rock = makeTexture(Material::Rock);
    addMap("countryMap", countryMap());
    addMap("meadowMap", meadowMap());
    addMap("grassMap", grass);
    addMap("rockMap", rock);
    meanGrass_ = meanColourOf(grass);
    meanRock_ = meanColourOf(rock);
}

void GroundPass::setUniforms(Program& program, const glm::dvec3& origin) {
    for (GLuint map = 0; map < maps_.size(); ++map) {
        program.setSampler(maps_[map].sampler, kFirstMapUnit + map);
    }
    program.set("mapOrigin", glm::vec3(origin - kCommonRepeatMetres * glm::round(origin / kCommonRepeatMetres)));
    program.set("detailRange", kDetailMetres);
    program.set("grassScale", 1.0F / meanGrass_);
    program.set("rockScale", 1.0F / meanRock_);
    const LandPalette& palette = kLandPalette;
    program.set("palette.grass", palette.grass);
    program.set("palette.dryGrass", palette.dryGrass);
    program.set("palette.verge", palette.verge);
    program.set("palette.soil", palette.soil);
    program.set("palette.greenCrop", palette.greenCrop);
    program.set("palette.ripeCrop", palette.ripeCrop);
    program.set("palette.woodland", palette.woodland);
    program.set("palette.rock", palette.rock);
    program.set("palette.masonry", palette.masonry);
    program.set("palette.water", palette.water);
    program.set("palette.lowSky", palette.lowSky);
}

void GroundPass::draw(GroundMesh& mesh, const Frustum& frustum, const glm::vec3& eye, const glm::dvec3& origin) {
    for (GLuint map = 0; map < maps_.size(); ++map) {
        maps_[map].texture->bind(kFirstMapUnit + map);
    }
    gl().glActiveTexture(GL_TEXTURE0);
    mesh.drawNearFirst(frustum, eye, [&](GroundCover cover, bool isNear) {
        const QByteArray own =
            kCoverDefines[static_cast<std::size_t>(cover)] + QByteArray(isNear ? "#define NEAR\n" : "");
        Program& program =
            programs_.try_emplace(own, QStringList{"ground.vert", "ground.frag"}, defines_ + own).first->second;
        program.use();
        setUniforms(program, origin);
    });
}

} // namespace camber
