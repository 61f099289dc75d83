#include "game/view/render/ground_pass.hpp"

#include "game/view/land/land_maps.hpp"
#include "game/view/land/skyline.hpp"
#include "game/view/land/theme_look.hpp"

namespace camber {
namespace {

constexpr GLuint kFirstMapUnit = kShadowMapUnit + 1;
/// With its target nearer than this, a view's shadow map ends within kDetailMetres.
constexpr float kCloseViewMetres = 40.0F;
/// Of the built-in textures on open land, which are finer there than in an export.
constexpr float kCoverRepeatMetres = 8.0F;

/// In the order of GroundCover.
constexpr std::array<const char*, kGroundCoverCount> kCoverDefines = {
    "#define GRASS\n#define VERGE\n",
    "#define GRASS\n",
    "#define GRASS\n#define COUNTRY\n",
    "#define GRASS\n#define COUNTRY\n#define ROCK\n",
    "#define GRASS\n#define COUNTRY\n#define ROCK\n#define SEA\n",
    "#define COUNTRY\n#define SEA\n",
    "#define LAID\n"};

GpuTexture uploadMap(const Texture& texture, const Quality& quality) {
    GpuTexture map = upload(texture, Mipmaps::Made);
    map->setWrapMode(QOpenGLTexture::Repeat);
    filterForSlant(*map, quality.anisotropic);
    return map;
}

} // namespace

GroundPass::GroundPass(MaterialTextures& textures, const Quality& quality, QByteArray defines)
    : textures_(textures), defines_(std::move(defines)), countryMap_(uploadMap(countryMap(), quality)),
      meadowMap_(uploadMap(meadowMap(), quality)) {}

void GroundPass::setUniforms(Program& program, const Track& track, Material material) {
    const MaterialTextures::Entry& cover = textures_.of(material);
    const MaterialTextures::Entry& rock = textures_.of(Material::Rock);
    GLuint unit = kFirstMapUnit;
    for (const auto& [sampler, map] :
         {std::pair("countryMap", countryMap_.get()), std::pair("meadowMap", meadowMap_.get()),
          std::pair("grassMap", cover.texture.get()), std::pair("rockMap", rock.texture.get())}) {
        map->bind(unit);
        program.setSampler(sampler, unit++);
    }
    gl().glActiveTexture(GL_TEXTURE0);

    // The track's origin keeps the fields in their places when an edit moves it.
    program.set("mapOrigin",
                glm::vec3(track.origin - kCommonRepeatMetres * glm::round(track.origin / kCommonRepeatMetres)));
    program.set("detailRange", kDetailMetres);
    program.set("grassRepeat", cover.isCustom ? static_cast<float>(kTextureRepeatMetres) : kCoverRepeatMetres);
    program.set("grassScale", 1.0F / glm::max(cover.meanColour, 0.01F));
    program.set("rockScale", 1.0F / glm::max(rock.meanColour, 0.01F));

    const ThemeLook& theme = lookOf(track.theme);
    const LandPalette& palette = theme.land;
    program.set("mowing", theme.mowing);
    program.set("woodsEdge", theme.farTrees == FarTrees::None ? 0.3F : 0.035F);
    program.set("farPlain", farPlainOf(theme));
    program.set("strata", theme.strata);
    program.set("palette.grass", cover.isCustom ? cover.meanColour : palette.grass);
    program.set("palette.dryGrass", cover.isCustom ? cover.meanColour : palette.dryGrass);
    program.set("palette.verge", cover.isCustom ? cover.meanColour : palette.verge);
    program.set("palette.soil", palette.soil);
    program.set("palette.greenCrop", palette.greenCrop);
    program.set("palette.ripeCrop", palette.ripeCrop);
    program.set("palette.woodland", palette.woodland);
    program.set("palette.rock", rock.isCustom ? rock.meanColour : palette.rock);
    program.set("palette.masonry", palette.masonry);
    program.set("palette.water", palette.water);
    program.set("palette.lowSky", theme.sky.low);
}

void GroundPass::draw(GroundMesh& mesh, const Frustum& frustum, const Viewpoint& viewpoint, const Track& track) {
    const bool shadowsAreNear = viewpoint.range() < kCloseViewMetres;
    mesh.drawNearFirst(frustum, viewpoint.eye, [&](GroundShading kind, bool isNear) {
        const QByteArray own = kCoverDefines[static_cast<std::size_t>(kind.cover)] +
                               QByteArray(isNear && kind.cover != GroundCover::Laid ? "#define NEAR\n" : "") +
                               (!isNear && shadowsAreNear ? "#define BEYOND_SHADOWS\n" : "");
        Program& program =
            programs_.try_emplace(own, QStringList{"ground.vert", "ground.frag"}, defines_ + own).first->second;
        program.use();
        setUniforms(program, track, kind.material);
    });
}

} // namespace camber
