#include "trackformat/exports/games/scene.hpp"

#include "trackformat/error.hpp"
#include "trackformat/exports/games/nearest_points.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/textures/track_textures.hpp"
#include "trackformat/track_meshes.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

namespace camber {
namespace {

/// Games cull whole meshes, so each keeps to a square this wide.
constexpr float kBatchTileMetres = 512.0F;
constexpr std::size_t kMaxUsersVertices = 10'000'000;
/// The height of a face's unit normal, below which it is hit and not driven on.
constexpr float kSteepestFloor = 0.3F;
/// The shaders take no vertex colours, so those are looked up in a picture of every colour at six bits a channel.
constexpr int kPaletteLevels = 64;
constexpr int kPaletteSide = 512;

Texture everyColour() {
    Texture palette = {kPaletteSide, kPaletteSide};
    for (int texel = 0; texel < kPaletteSide * kPaletteSide; ++texel) {
        for (const int level : {texel, texel / kPaletteLevels, texel / (kPaletteLevels * kPaletteLevels)}) {
            palette.rgba.push_back(static_cast<std::uint8_t>(level % kPaletteLevels * 255 / (kPaletteLevels - 1)));
        }
        palette.rgba.push_back(255);
    }
    return palette;
}

glm::vec2 paletteUvOf(const glm::vec3& colour) {
    const glm::ivec3 level(glm::round(glm::clamp(colour, 0.0F, 1.0F) * static_cast<float>(kPaletteLevels - 1)));
    const int texel = level.r + kPaletteLevels * (level.g + kPaletteLevels * level.b);
    return (glm::vec2(glm::ivec2(texel % kPaletteSide, texel / kPaletteSide)) + 0.5F) /
           static_cast<float>(kPaletteSide);
}

Texture tintedToPowersOfTwo(const Texture& source, const glm::vec3& tint) {
    Texture result = {static_cast<int>(std::bit_ceil(static_cast<unsigned>(source.width))),
                      static_cast<int>(std::bit_ceil(static_cast<unsigned>(source.height)))};
    const glm::vec4 scale(glm::clamp(tint, 0.0F, 1.0F), 1.0F);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            const int texel = y * source.height / result.height * source.width + x * source.width / result.width;
            for (int channel = 0; channel < 4; ++channel) {
                const float value = source.rgba[4 * texel + channel];
                result.rgba.push_back(static_cast<std::uint8_t>(std::lround(value * scale[channel])));
            }
        }
    }
    return result;
}

bool isUnderSpeedLimit(const Branch& branch, const glm::vec3& point) {
    const Track& way = *branch.way;
    std::size_t nearest = 0;
    float nearestGap = std::numeric_limits<float>::max();
    for (std::size_t row = 0; row < way.rowCount(); ++row) {
        if (const float gap = glm::dot(point - way.centre(row), point - way.centre(row)); gap < nearestGap) {
            nearestGap = gap;
            nearest = row;
        }
    }
    return way.distances[nearest] >= branch.pitLane->limitFrom && way.distances[nearest] <= branch.pitLane->limitTo;
}

SceneContact sceneContactOf(const TrackMesh& kind, const Branch* branch, const std::array<SceneVertex, 3>& corners) {
    if (kind.mesh == &Track::road) {
        const bool inPits = branch != nullptr && branch->pitLane && isUnderSpeedLimit(*branch, corners[0].position);
        return inPits ? SceneContact::PitLane : SceneContact::Road;
    }
    if (kind.mesh == &Track::kerbs) {
        return SceneContact::Kerb;
    }
    if (kind.mesh == &Track::ground || kind.mesh == &Track::structures) {
        const glm::vec3 facing =
            glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
        return facing.y >= kSteepestFloor * glm::length(facing) ? SceneContact::Land : SceneContact::Wall;
    }
    return kind.solid ? SceneContact::Wall : SceneContact::None;
}

void shrinkUvs(std::array<SceneVertex, 3>& corners) {
    constexpr float kRepeats = 4.0F; // Neighbours that move alike can share their vertices.
    const glm::vec2 shift = kRepeats * glm::round((corners[0].uv + corners[1].uv + corners[2].uv) / (3.0F * kRepeats));
    for (SceneVertex& corner : corners) {
        corner.uv -= shift;
    }
}

class SceneMaker {
public:
    SceneMaker(const Track& track, bool smallUvs) : track_(track), smallUvs_(smallUvs) {
        scene_.textures.push_back(everyColour());
    }

    void addMesh(const TrackMesh& kind, const Mesh& mesh, const Branch* branch) {
        copies_.assign(mesh.positions.size(), {});
        const bool isFlat = kind.mesh == &Track::road || kind.mesh == &Track::kerbs || kind.mesh == &Track::paint ||
                            kind.mesh == &Track::ground;
        for (const MeshPart& part : mesh.parts) {
            SharedTexture& picture = materialPictures_[part.material];
            picture = picture ? picture : textureOf(track_, part.material);
            const std::size_t texture = indexOfPicture(picture, glm::vec3(1.0F));
            const Surface surface = surfaceShownBy(part.material);
            for (std::size_t index = part.firstTriangle; index < part.firstTriangle + part.triangleCount; ++index) {
                const glm::uvec3 ids = mesh.triangles[index];
                const auto vertex = [&mesh](std::size_t id) {
                    return SceneVertex{mesh.positions[id], mesh.normals[id], mesh.uvs[id]};
                };
                const std::array corners = {vertex(ids.x), vertex(ids.y), vertex(ids.z)};
                addTriangle({texture, sceneContactOf(kind, branch, corners), surface, true, !isFlat},
                            corners[0].position, ids, corners);
            }
        }
    }

    /// What is not drawn is solid.
    void addModel(const Model& model, const SceneryObject& object, bool drawn) {
        const float sine = std::sin(object.yaw);
        const float cosine = std::cos(object.yaw);
        const glm::mat3 turn(cosine, 0.0F, -sine, 0.0F, 1.0F, 0.0F, sine, 0.0F, cosine);
        for (const ModelBatch& batch : model.batches) {
            copies_.assign(batch.vertices.size(), {});
            const bool textured = drawn && batch.texture && !batch.vertices.empty();
            const BatchKind kind = {textured ? indexOfPicture(batch.texture, batch.vertices[0].shading.colour) : 0,
                                    drawn ? SceneContact::None : SceneContact::Wall, Surface::Asphalt, drawn, drawn};
            for (std::size_t first = 0; first + 2 < batch.indices.size(); first += 3) {
                const glm::uvec3 ids(batch.indices[first], batch.indices[first + 1], batch.indices[first + 2]);
                const glm::vec2 swatch =
                    paletteUvOf((batch.vertices[ids.x].shading.colour + batch.vertices[ids.y].shading.colour +
                                 batch.vertices[ids.z].shading.colour) /
                                3.0F);
                const auto vertex = [&](std::size_t id) {
                    const LitVertex& own = batch.vertices[id];
                    const glm::vec3 normal = turn * (own.normal / object.scale);
                    return SceneVertex{object.position + turn * (own.position * object.scale),
                                       glm::length(normal) > 0.0F ? glm::normalize(normal) : turn[1],
                                       textured ? own.uv : swatch};
                };
                addTriangle(kind, object.position, ids, {vertex(ids.x), vertex(ids.y), vertex(ids.z)});
            }
        }
    }

    [[nodiscard]] Scene finish() { return std::move(scene_); }

private:
    /// Where a vertex of the source was last put.
    struct Copy {
        std::size_t batch = std::numeric_limits<std::size_t>::max();
        std::uint16_t index = 0;
    };

    std::size_t indexOfPicture(const SharedTexture& picture, const glm::vec3& tint) {
        const auto [entry, isNew] = pictures_.try_emplace({picture, tint.r, tint.g, tint.b}, scene_.textures.size());
        if (isNew) {
            scene_.textures.push_back(tintedToPowersOfTwo(*picture, tint));
        }
        return entry->second;
    }

    void addTriangle(const BatchKind& kind, const glm::vec3& place, const glm::uvec3& ids,
                     std::array<SceneVertex, 3> corners) {
        if (smallUvs_) {
            shrinkUvs(corners);
        }
        const glm::ivec3 tile(glm::floor(place / kBatchTileMetres));
        const auto [open, isNew] =
            open_.try_emplace({tile.x, tile.z, kind.texture, kind.contact, kind.surface, kind.drawn, kind.castsShadow});
        if (isNew || scene_.batches[open->second].vertices.size() + 3 > kMaxBatchVertices) {
            open->second = scene_.batches.size();
            scene_.batches.push_back({kind});
        }
        SceneBatch& batch = scene_.batches[open->second];
        for (int corner = 0; corner < 3; ++corner) {
            Copy& copy = copies_[ids[corner]];
            if (copy.batch != open->second || batch.vertices[copy.index].uv != corners[corner].uv) {
                copy = {open->second, static_cast<std::uint16_t>(batch.vertices.size())};
                batch.vertices.push_back(corners[corner]);
            }
            batch.indices.push_back(copy.index);
        }
    }

    const Track& track_;
    bool smallUvs_;
    Scene scene_;
    std::vector<Copy> copies_;
    std::map<Material, SharedTexture> materialPictures_;
    std::map<std::tuple<SharedTexture, float, float, float>, std::size_t> pictures_;
    /// The batch that is being filled, for each tile and kind.
    std::map<std::tuple<int, int, std::size_t, SceneContact, Surface, bool, bool>, std::size_t> open_;
};

/// The user's objects, and as many automatic ones as the budget holds, nearest to the line first.
std::vector<const SceneryObject*> objectsInBudget(const Scenery& scenery, const DrivingLine& line,
                                                  const SceneRules& rules) {
    const auto verticesOf = [&scenery](const SceneryObject& object) {
        std::size_t count = 0;
        for (const ModelBatch& batch : scenery.models[object.model].model->batches) {
            count += batch.vertices.size();
        }
        return count;
    };
    std::vector<const SceneryObject*> kept;
    std::vector<std::pair<float, const SceneryObject*>> automatic;
    NearestPoints nearest(line, 1);
    std::size_t usersVertices = 0;
    for (const SceneryObject& object : scenery.objects) {
        if (object.source) {
            kept.push_back(&object);
            usersVertices += verticesOf(object);
        } else {
            automatic.emplace_back(nearest.to({object.position.x, object.position.z}).front().first, &object);
        }
    }
    if (usersVertices > kMaxUsersVertices) {
        throw Error(fmt::format("{} stores each copy of an object, and these come to {} vertices, over the "
                                "limit of {}; use fewer objects, or simpler models",
                                rules.game, usersVertices, kMaxUsersVertices));
    }
    std::ranges::sort(automatic);
    std::size_t spent = 0;
    for (const auto& [gap, object] : automatic) {
        spent += verticesOf(*object);
        if (spent <= rules.automaticVertices) {
            kept.push_back(object);
        }
    }
    return kept;
}

} // namespace

Surface surfaceShownBy(Material material) {
    const auto found = std::ranges::find(kSurfaces, material, &SurfaceProperties::material);
    return found == kSurfaces.end() ? Surface::Asphalt : found->surface;
}

Scene sceneOf(const Track& track, const DrivingLine& racingLine, const SceneRules& rules) {
    const std::vector<const SceneryObject*> objects = objectsInBudget(track.scenery, racingLine, rules);
    SceneMaker maker(track, rules.smallUvs);
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        const Branch* const branch = road == 0 ? nullptr : &track.branches[road - 1];
        for (const TrackMesh& kind : kTrackMeshes) {
            const bool isSurface = branch != nullptr && kind.mesh == &Track::road;
            maker.addMesh(kind, isSurface ? branch->surface : track.roadAt(road).*kind.mesh, branch);
        }
    }
    std::vector<std::shared_ptr<const Model>> solids(track.scenery.models.size());
    std::ranges::transform(track.scenery.models, solids.begin(), solidPartOf);
    for (const SceneryObject* object : objects) {
        maker.addModel(*track.scenery.models[object->model].model, *object, true);
        if (object->solid && solids[object->model]) {
            maker.addModel(*solids[object->model], *object, false);
        }
    }
    Scene scene = maker.finish();
    scene.objectsLeftOut = track.scenery.objects.size() - objects.size();
    return scene;
}

} // namespace camber
