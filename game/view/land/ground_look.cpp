#include "game/view/land/ground_look.hpp"

#include "game/view/land/theme_look.hpp"
#include "trackformat/sea.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <span>

namespace camber {
namespace {

// Sines of the slope.
constexpr float kFirstRock = 0.5F;     ///< 30°
constexpr float kAllRock = 0.84F;      ///< 57°
constexpr float kSteepestField = 0.2F; ///< 12°
/// With less of a rock share than this, no rock shows through the grass; see ground.frag.
constexpr float kLeastRockShown = 0.2F;

// m from the road. The land ends at about 4 km.
constexpr float kRimFromMetres = 2300.0F;
constexpr float kRimToMetres = 3800.0F;
constexpr float kFieldsFromMetres = 45.0F;
constexpr float kFieldsToMetres = 85.0F;
constexpr float kWoodsFromMetres = 90.0F;
constexpr float kWoodsToMetres = 300.0F;

constexpr float kNarrowestVergeMetres = 6.0F;
constexpr float kVergeMarginMetres = 0.6F; ///< Wild grass starts no nearer to a verge; see ground.frag.

// m over the sea. Fields and woods give out between these, as in the Alps.
constexpr float kUplandFromMetres = 1500.0F;
constexpr float kUplandToMetres = 2100.0F;

/// The broadest variation repeats over this distance, far beyond what is in sight at once.
constexpr double kRegionRepeatMetres = 32'768.0;

/// Gives each vertex the mean of the triangles round it.
void blur(const Mesh& ground, std::vector<GroundVertex>& vertices, float GroundVertex::*value) {
    std::vector<glm::vec2> sums(vertices.size(), glm::vec2(0.0F));
    for (const glm::uvec3& triangle : ground.triangles) {
        const glm::vec2 sum(vertices[triangle.x].*value + vertices[triangle.y].*value + vertices[triangle.z].*value, 3);
        for (int corner = 0; corner < 3; ++corner) {
            sums[triangle[corner]] += sum;
        }
    }
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        vertices[vertex].*value = sums[vertex].x / std::max(sums[vertex].y, 1.0F);
    }
}

/// What follows from the faces round each vertex: rock, masonry and hollows.
void readShape(const Mesh& ground, std::vector<GroundVertex>& vertices) {
    struct Faces {
        glm::vec3 sum = {0.0F, 1e-9F, 0.0F};
        float area = 1e-9F;
        float slope = 0.0F; ///< Weighted by area, as is `masonry`.
        float masonry = 0.0F;
        float steepest = 0.0F;
        float rise = 0.0F; ///< Of the sides, out of the vertex's own plane.
        float run = 1e-9F;
    };
    std::vector<Faces> round(vertices.size());
    for (const MeshPart& part : ground.parts) {
        for (const glm::uvec3& triangle : std::span(ground.triangles).subspan(part.firstTriangle, part.triangleCount)) {
            const glm::vec3& first = ground.positions[triangle.x];
            const glm::vec3 face =
                glm::cross(ground.positions[triangle.y] - first, ground.positions[triangle.z] - first);
            const float area = glm::length(face) + 1e-9F;
            const float slope = std::sqrt(face.x * face.x + face.z * face.z) / area;
            for (int corner = 0; corner < 3; ++corner) {
                const glm::vec3 side =
                    ground.positions[triangle[(corner + 1) % 3]] - ground.positions[triangle[corner]];
                Faces& faces = round[triangle[corner]];
                faces.sum += face;
                faces.area += area;
                faces.slope += area * slope;
                faces.masonry += part.material == Material::Concrete ? area : 0.0F;
                faces.steepest = std::max(faces.steepest, slope);
                faces.rise += glm::dot(side, ground.normals[triangle[corner]]);
                faces.run += glm::length(side);
            }
        }
    }
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        const Faces& faces = round[index];
        GroundVertex& vertex = vertices[index];
        vertex.position = ground.positions[index];
        vertex.rock = glm::smoothstep(kFirstRock, kAllRock, glm::mix(faces.slope / faces.area, faces.steepest, 0.35F));
        vertex.masonry = faces.masonry / faces.area;
        // The mesh's own normals favour level ground, and would light a cliff as if it were its top.
        vertex.normal = glm::normalize(glm::mix(ground.normals[index], glm::normalize(faces.sum), vertex.rock));
        vertex.hollow = std::clamp(9.0F * faces.rise / faces.run, -1.0F, 1.0F);
    }
    blur(ground, vertices, &GroundVertex::hollow);
    blur(ground, vertices, &GroundVertex::masonry);
}

void findSea(const Track& track, std::vector<GroundVertex>& vertices) {
    if (!mayHaveSea(track)) {
        return;
    }
    for (const glm::uvec3& triangle : track.ground.triangles) {
        const std::array<GroundVertex*, 3> corners = {&vertices[triangle.x], &vertices[triangle.y],
                                                      &vertices[triangle.z]};
        if (std::ranges::all_of(corners, [&](const GroundVertex* corner) {
                return isAtSeaLevel(corner->position.y + track.origin.y);
            })) {
            std::ranges::for_each(corners, [](GroundVertex* corner) { corner->sea = 1.0F; });
        }
    }
    blur(track.ground, vertices, &GroundVertex::sea);
}

/// Fields lie on gentle ground, and woods on slopes and in hollows. Both keep back from the road, and give way to
/// scree on high land.
void plant(GroundVertex& vertex, const glm::dvec3& origin, const ThemeLook& theme) {
    const glm::dvec3 place = glm::dvec3(vertex.position) + origin;
    const glm::vec2 region = glm::fract(glm::dvec2(place.x, place.z) / kRegionRepeatMetres);
    const float wildness = tiledNoise(region, {37, 37}, 201);
    const float slope = std::sqrt(std::max(1.0F - vertex.normal.y * vertex.normal.y, 0.0F));
    const float lowland = 1.0F - glm::smoothstep(kUplandFromMetres, kUplandToMetres, static_cast<float>(place.y));
    vertex.fields =
        theme.fields * lowland *
        glm::smoothstep(kFieldsFromMetres, kFieldsToMetres, vertex.fromRoad - vertex.mown + kNarrowestVergeMetres) *
        (1.0F - glm::smoothstep(kSteepestField, 1.7F * kSteepestField, slope));
    vertex.woods = theme.woods * lowland * glm::smoothstep(kWoodsFromMetres, kWoodsToMetres, vertex.fromRoad) *
                   (0.22F + 0.24F * wildness + 0.45F * std::min(slope, 0.45F) + 0.12F * vertex.hollow);
    const float remoteness = glm::smoothstep(kFieldsFromMetres, kWoodsToMetres, vertex.fromRoad);
    vertex.rock = std::max(vertex.rock,
                           (1.0F - lowland) * remoteness * std::min(0.25F + 0.6F * slope - 0.3F * vertex.hollow, 1.0F));
    // Away from the road's cuttings, snow lies on all but the crags, and sand on no slope at all.
    if (theme.cover == Material::Snow) {
        vertex.rock *= glm::mix(1.0F, 0.52F, remoteness);
    } else if (theme.cover == Material::Sand) {
        vertex.rock = std::max(vertex.rock, remoteness * glm::smoothstep(kSteepestField, kFirstRock, slope));
    }
    vertex.dryness = 0.4F * (tiledNoise(region, {83, 83}, 202) - 0.5F) - 0.3F * vertex.hollow + 0.25F * slope +
                     0.2F * (1.0F - lowland) + 0.2F * (tiledNoise(region, {1800, 1800}, 203) - 0.5F);
}

GroundCover coverOf(const GroundVertex& a, const GroundVertex& b, const GroundVertex& c) {
    if (std::max({a.sea, b.sea, c.sea}) > 0.0F) {
        return std::min({a.sea, b.sea, c.sea}) < 1.0F ? GroundCover::Shore : GroundCover::Sea;
    }
    if (std::max({a.rock, b.rock, c.rock}) > kLeastRockShown) {
        return GroundCover::Rock;
    }
    if (std::max({a.fromRoad - a.mown, b.fromRoad - b.mown, c.fromRoad - c.mown}) < kVergeMarginMetres) {
        return GroundCover::Verge;
    }
    return std::max({a.fields, b.fields, c.fields, a.woods, b.woods, c.woods}) > 0.0F ? GroundCover::Country
                                                                                      : GroundCover::Meadow;
}

/// m from the road's edge to the far side of its run-off, or of a plain verge.
float mownWidthAt(const RoadsFinder::Nearest& nearest) {
    const std::vector<RunoffSlice>& slices = nearest.road->runoffs[nearest.place.side];
    const auto slice = std::ranges::lower_bound(slices, nearest.place.distance, {}, &RunoffSlice::distance);
    return std::max(slice != slices.end() ? glm::distance(slice->edge, slice->rim) : 0.0F, kNarrowestVergeMetres);
}

void sortTriangles(const Mesh& ground, Material cover, GroundLook& look) {
    for (const MeshPart& part : ground.parts) {
        const bool isLaid =
            part.material != cover && part.material != Material::Rock && part.material != Material::Concrete;
        for (const glm::uvec3& triangle : std::span(ground.triangles).subspan(part.firstTriangle, part.triangleCount)) {
            const GroundCover own =
                coverOf(look.vertices[triangle.x], look.vertices[triangle.y], look.vertices[triangle.z]);
            look.triangles[isLaid ? GroundShading{GroundCover::Laid, part.material} : GroundShading{own, cover}]
                .push_back(triangle);
        }
    }
    // Each part is in Morton order, as are the vertices, so merging the parts by first vertex keeps that order.
    const auto firstVertex = [](const glm::uvec3& triangle) { return std::min({triangle.x, triangle.y, triangle.z}); };
    for (auto& [kind, triangles] : look.triangles) {
        if (!std::ranges::is_sorted(triangles, {}, firstVertex)) {
            std::ranges::stable_sort(triangles, {}, firstVertex);
        }
    }
}

} // namespace

GroundLook groundLookOf(const Track& track, const LandLight& light, const RoadsFinder& groundedRoads,
                        const Canopy& canopy) {
    const ThemeLook& theme = lookOf(track.theme);
    GroundLook look{std::vector<GroundVertex>(track.ground.positions.size())};
    readShape(track.ground, look.vertices);
    findSea(track, look.vertices);
    const RoadsFinder anyRoads(track, RoadsFinder::Stretches::All);
    for (GroundVertex& vertex : look.vertices) {
        const std::optional<RoadsFinder::Nearest> nearest = groundedRoads.nearestTo(vertex.position, kRimToMetres);
        vertex.fromRoad = nearest ? nearest->place.fromEdge : kRimToMetres;
        vertex.mown = nearest ? mownWidthAt(*nearest) : 0.0F;
        if (vertex.fromRoad > kRimFromMetres) {
            const std::optional<RoadsFinder::Nearest> any = anyRoads.nearestTo(vertex.position, kRimToMetres);
            vertex.rim = any ? glm::smoothstep(kRimFromMetres, kRimToMetres, any->place.fromEdge) : 1.0F;
        }
        vertex.sun = light.isSunlit(vertex.position + 0.3F * vertex.normal) ? 1.0F : 0.0F;
        plant(vertex, track.origin, theme);
    }
    blur(track.ground, look.vertices, &GroundVertex::sun);
    for (GroundVertex& vertex : look.vertices) {
        vertex.sun *= vertex.sun; // Or the blur would all but lose a shadow as narrow as a bridge's.
        if (vertex.fromRoad > vertex.mown + 1.0F) {
            const float shade = canopy.over(vertex.position);
            vertex.sun *= 1.0F - 0.75F * shade;
            vertex.hollow = glm::mix(vertex.hollow, 1.0F, 0.8F * shade);
            vertex.fields *= 1.0F - shade;
        }
    }
    sortTriangles(track.ground, theme.cover, look);
    return look;
}

} // namespace camber
