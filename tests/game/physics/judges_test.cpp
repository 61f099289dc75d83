#include "course/centre_line.hpp"
#include "game/files/model_hull.hpp"
#include "game/physics/collision_world.hpp"
#include "game/physics/hull_pair.hpp"
#include "tests/game/embree_road.hpp"
#include "tests/game/scenes.hpp"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <gtest/gtest.h>

#include <random>
#include <set>

namespace camber::test {
namespace {

constexpr double kSameHitMetres = 2e-3;   ///< Along a ray: what Embree's floats may be out by.
constexpr double kHairMetres = 2e-4;      ///< A ray that is moved this far may hit or miss by rounding alone.
constexpr double kSameThingMetres = 0.05; ///< Along a ray that was moved by a hair.
constexpr int kHairTrials = 400;

class SpatialDice {
public:
    double share() { return std::uniform_real_distribution<double>()(random_); }
    std::size_t below(std::size_t count) { return random_() % count; }
    Vec3 direction() { return glm::normalize(Vec3{normal_(random_), normal_(random_), normal_(random_)}); }
    Quat orientation() { return glm::normalize(Quat{normal_(random_), direction()}); }

private:
    std::mt19937 random_{11};
    std::normal_distribution<double> normal_;
};

/// For each vertex, whether it is on an edge that only one triangle has: an outline, or a sharp corner.
std::vector<bool> outlineOf(const Mesh& mesh) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> unpaired;
    for (const glm::uvec3& triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            if (unpaired.erase({triangle[(i + 1) % 3], triangle[i]}) == 0) {
                unpaired.emplace(triangle[i], triangle[(i + 1) % 3]);
            }
        }
    }
    std::vector<bool> outline(mesh.positions.size());
    for (const auto& [from, to] : unpaired) {
        outline[from] = outline[to] = true;
    }
    return outline;
}

struct AimedRay {
    Ray ray;
    bool atOutline;                      ///< Whether it hits is up to rounding.
    std::optional<std::uint32_t> vertex; ///< That it is aimed at, or at an edge of.
};

/// At a vertex, an edge, the inside of a triangle or thereabouts; square on like a wheel's, or from anywhere.
AimedRay rayAt(const Mesh& mesh, const std::vector<bool>& outline, std::size_t triangle, SpatialDice& dice) {
    const glm::uvec3 corners = mesh.triangles[triangle];
    const std::size_t first = dice.below(3);
    const std::size_t kind = dice.below(4);
    Vec3 target = mesh.positions[corners[static_cast<int>(first)]];
    for (std::size_t i = 1; i <= std::min<std::size_t>(kind, 2); ++i) {
        target = glm::mix(target, Vec3(mesh.positions[corners[static_cast<int>((first + i) % 3)]]), dice.share());
    }
    target += kind == 3 ? dice.direction() : Vec3(0.0);
    const bool wheel = dice.below(2) == 0;
    const Vec3 back = glm::normalize(dice.direction() + (wheel ? 5.0 : 0.0) * Vec3(mesh.normals[corners.x]));
    const double length = wheel ? 0.6 : 20.0;
    // Rounded to floats, so that both are asked the same question.
    const glm::vec3 origin = target + back * (length * (0.1 + 0.8 * dice.share()));
    const bool atOutline =
        kind < 2 && outline[corners[static_cast<int>(first)]] && outline[corners[static_cast<int>((first + kind) % 3)]];
    return {{origin, glm::vec3(glm::normalize(target - Vec3(origin))), length},
            atOutline,
            kind < 2 ? std::optional(corners[static_cast<int>(first)]) : std::nullopt};
}

/// Whether the judge itself gives our answer for a ray that is moved by a hair, as at the road's outer edge.
bool isGrazing(const EmbreeRoad& judge, const Ray& ray, std::optional<double> ours) {
    SpatialDice dice;
    for (int attempt = 0; attempt < kHairTrials; ++attempt) {
        const std::optional<float> theirs =
            judge.cast({ray.origin + kHairMetres * dice.direction(), ray.direction, ray.length});
        if (theirs.has_value() == ours.has_value() && (!ours || std::abs(*theirs - *ours) < kSameThingMetres)) {
            return true;
        }
    }
    return false;
}

#ifdef CAMBER_SANITIZE
constexpr int kRaysAMesh = 4'000;
#else
constexpr int kRaysAMesh = 200'000;
#endif

/// Embree works in floats, so it may differ on a ray that grazes something. Those are pardoned, up to a count.
void expectEmbreesHits(const Mesh& mesh, const std::function<bool(const Ray&, RayHit&)>& cast) {
    constexpr double kMaxPardonedShareAtOutlines = 0.55; // Half, as for a tossed coin, with room for chance.
    constexpr double kMaxPardonedShareElsewhere = 0.001;
    EmbreeRoad judge;
    judge.load(mesh);
    judge.buildTree();
    const std::vector<bool> outline = outlineOf(mesh);
    SpatialDice dice;
    int hits = 0;
    int atOutlines = 0;
    int pardonedAtOutlines = 0;
    int pardonedElsewhere = 0;
    for (int i = 0; i < kRaysAMesh; ++i) {
        const AimedRay aimed = rayAt(mesh, outline, i / 8 % mesh.triangles.size(), dice);
        RayHit hit;
        const std::optional<double> ours = cast(aimed.ray, hit) ? std::optional(hit.distance) : std::nullopt;
        const std::optional<float> theirs = judge.cast(aimed.ray);
        hits += ours ? 1 : 0;
        atOutlines += aimed.atOutline ? 1 : 0;
        if (ours.has_value() != theirs.has_value() || (ours && std::abs(*ours - *theirs) > kSameHitMetres)) {
            // On a triangle that is all but edge on, a hair across it is centimetres along the ray.
            const bool edgeOn =
                ours && theirs && std::abs((*ours - *theirs) * glm::dot(hit.normal, aimed.ray.direction)) < 5e-4;
            ASSERT_TRUE(edgeOn || isGrazing(judge, aimed.ray, ours))
                << "ray " << i << ": " << ours.value_or(-1.0) << " against " << theirs.value_or(-1.0F);
            ++(aimed.atOutline ? pardonedAtOutlines : pardonedElsewhere);
        }
    }
    EXPECT_GT(hits, kRaysAMesh / 2);
    EXPECT_LE(pardonedAtOutlines, kMaxPardonedShareAtOutlines * atOutlines);
    EXPECT_LE(pardonedElsewhere, kMaxPardonedShareElsewhere * (kRaysAMesh - atOutlines));
}

TEST(Judges, AMillionRaysGiveEmbreesHits) {
    // The last crosses itself 30 cm apart, within reach of one wheel's ray.
    for (const TrackPtr& track : {caseRoad("loop"), caseRoad("hairpin"), caseRoad("jump"), sampleRoad("track05"),
                                  roadFrom("0 0 0\n80 0 -40\n80 0 40\n0 0.3 0\n-80 0 -40\n-80 0 40\n")}) {
        const RoadCollider road(*track);
        RoadCursor cursor;
        expectEmbreesHits(track->road, [&](const Ray& ray, RayHit& hit) { return road.cast(ray, cursor, hit); });
    }
}

TEST(Judges, RaysAtLandAndAtARoadWithWallsGiveEmbreesHits) {
    const TrackPtr walled = roadFrom("walls: both\n0 0 0\n80 0 -40\n80 6 40\n0 4 0\n-80 0 -40\n-80 0 40\n");
    // The second land is so fine that a ray's cache overflows.
    for (const TrackPtr& track :
         {walled, withSolid(*walled, landOf(160, 3.0, hillsAt)), withSolid(*walled, landOf(40, 0.1, hillsAt))}) {
        const Mesh all = everythingSolidIn(*track);
        const CollisionWorld world(*track);
        RayCache cache;
        expectEmbreesHits(all, [&](const Ray& ray, RayHit& hit) { return world.cast(ray, cache, hit); });
    }
}

/// Whether the ray would hit or miss as the judge says, if it were moved by a hair.
bool isWithinAHair(const CollisionWorld& world, const Ray& ray, std::optional<float> theirs) {
    const double hair = std::max(kHairMetres, 4.0 * glm::length(ray.origin) * std::numeric_limits<float>::epsilon());
    SpatialDice dice;
    for (int attempt = 0; attempt < kHairTrials; ++attempt) {
        RayCache cache;
        RayHit hit;
        const bool found = world.cast({ray.origin + hair * dice.direction(), ray.direction, ray.length}, cache, hit);
        if (found == theirs.has_value() && (!found || std::abs(*theirs - hit.distance) < kSameThingMetres)) {
            return true;
        }
    }
    return false;
}

/// For each vertex, the normals of the triangles around it.
std::vector<std::vector<Vec3>> fansOf(const Mesh& mesh) {
    std::vector<std::vector<Vec3>> fans(mesh.positions.size());
    for (const glm::uvec3& at : mesh.triangles) {
        const Vec3 first = mesh.positions[at.x];
        for (int corner = 0; corner < 3; ++corner) {
            fans[at[corner]].push_back(
                glm::cross(Vec3(mesh.positions[at.y]) - first, Vec3(mesh.positions[at.z]) - first));
        }
    }
    return fans;
}

/// Hills have ridges, and a ray that is aimed exactly at one from the side is as much up to rounding as at an outline.
TEST(Judges, AMillionRaysOnLandGiveEmbreesHits) {
    for (const TrackPtr& dressed : landTracks()) {
        const TrackPtr track = inOpenCountry(*dressed);
        const CollisionWorld world(*track);
        const Mesh all = everythingSolidIn(*track);
        EmbreeRoad judge;
        judge.load(all);
        judge.buildTree();
        const std::vector<bool> outline = outlineOf(all);
        const std::vector<std::vector<Vec3>> fans = fansOf(all);
        RayCache cache;
        SpatialDice dice;
        int upToRounding = 0;
        int pardonedElsewhere = 0;
        for (int i = 0; i < kRaysAMesh; ++i) {
            const AimedRay aimed = rayAt(all, outline, i / 8 % all.triangles.size(), dice);
            RayHit hit;
            const bool found = world.cast(aimed.ray, cache, hit);
            const std::optional<float> theirs = judge.cast(aimed.ray);
            if (found == theirs.has_value() &&
                (!found || std::abs((hit.distance - *theirs) * glm::dot(hit.normal, aimed.ray.direction)) < 1e-3)) {
                continue;
            }
            ASSERT_TRUE(isWithinAHair(world, aimed.ray, theirs) ||
                        isGrazing(judge, aimed.ray, found ? std::optional(hit.distance) : std::nullopt))
                << "ray " << i << ": " << (found ? hit.distance : -1.0) << " against " << theirs.value_or(-1.0F);
            const auto facesRay = [&](const Vec3& normal) { return glm::dot(normal, aimed.ray.direction) < 0.0; };
            const bool atRidge = aimed.vertex && std::ranges::any_of(fans[*aimed.vertex], facesRay) &&
                                 !std::ranges::all_of(fans[*aimed.vertex], facesRay);
            ++(aimed.atOutline || atRidge ? upToRounding : pardonedElsewhere);
        }
        EXPECT_LE(upToRounding, kRaysAMesh / 20);
        EXPECT_LE(pardonedElsewhere, kRaysAMesh / 1'000);
    }
}

/// Like a wheel's, it moves a little at a time: to and fro across the road, and over and under all that stands there.
TEST(Judges, ARayThatWandersOverTheLandGivesEmbreesHits) {
    for (const TrackPtr& dressed : landTracks()) {
        const TrackPtr track = inOpenCountry(*dressed);
        const CollisionWorld world(*track);
        EmbreeRoad judge;
        judge.load(everythingSolidIn(*track));
        judge.buildTree();
        EmbreeRoad land;
        land.load(track->ground);
        land.buildTree();
        RayCache cache;
        SpatialDice dice;
        int walked = 0;
        int pardoned = 0;
        for (int i = 0; i < kRaysAMesh; ++i) {
            const RoadFrame road = frameAt(*track, std::fmod(0.03 * i, track->length()));
            Vec3 at = road.centre + road.right * (40.0 * std::sin(0.005 * i));
            at.y += 300.0 - land.cast({at + Vec3(0.0, 300.0, 0.0), {0.0, -1.0, 0.0}, 600.0}).value_or(300.0F);
            const Ray ray = {glm::vec3(at + Vec3(0.0, 1.5 * dice.share() - 0.1, 0.0)),
                             glm::vec3(glm::normalize(dice.direction() - Vec3(0.0, i % 4, 0.0))), 2.0};
            walked += cache.land.triangle != LandCursor::kNowhere ? 1 : 0;
            RayHit hit;
            const std::optional<double> ours = world.cast(ray, cache, hit) ? std::optional(hit.distance) : std::nullopt;
            const std::optional<float> theirs = judge.cast(ray);
            if (ours.has_value() != theirs.has_value() || (ours && std::abs(*ours - *theirs) > kSameHitMetres)) {
                ASSERT_TRUE(isGrazing(judge, ray, ours))
                    << "ray " << i << ": " << ours.value_or(-1.0) << " against " << theirs.value_or(-1.0F);
                ++pardoned;
            }
        }
        EXPECT_GT(walked, kRaysAMesh / 2);
        EXPECT_LE(pardoned, kRaysAMesh / 1'000);
    }
}

TEST(Judges, NoRaySlipsBetweenTrianglesWhereverItsSearchStarts) {
    const TrackPtr track = caseRoad("figure-eight");
    const RoadCollider road(*track);
    SpatialDice dice;
    for (int i = 0; i < 20'000; ++i) {
        const std::size_t vertex = track->vertexAt(dice.below(track->stepCount()), 1 + static_cast<int>(dice.below(3)));
        const Vec3 along = track->road.positions[vertex + (i % 2 == 0 ? track->across : 1)];
        const Vec3 target = glm::mix(Vec3(track->road.positions[vertex]), along, i % 3 == 0 ? 0.0 : dice.share());
        const Vec3 back = glm::normalize(dice.direction() + 3.0 * Vec3(track->road.normals[vertex]));
        RoadCursor cursor = {static_cast<std::uint32_t>(dice.below(track->stepCount())), 0};
        RayHit hit;
        ASSERT_TRUE(road.cast({target + 0.3 * back, -back, 0.5}, cursor, hit)) << "ray " << i;
        ASSERT_NEAR(hit.distance, 0.3, 1e-6);
        ASSERT_GT(glm::dot(hit.normal, Vec3(track->road.normals[vertex])), 0.99);
    }
}

Hull pebble(SpatialDice& dice, int points) {
    CarPart part;
    for (int i = 0; i < points; ++i) {
        part.vertices.push_back({dice.direction() * Vec3(1.0, 0.7, 2.0)});
    }
    return hullOfModel({.parts = {part}}, roadster().spec, {});
}

/// With the first hull scaled about its centre.
bool bulletFindsOverlap(const Hull& first, double scale, const Hull& second, const Pose& placed) {
    std::array<btConvexHullShape, 2> shapes;
    const auto fill = [](btConvexHullShape& shape, const Vec3& point) {
        const glm::vec3 rounded = point;
        shape.addPoint({rounded.x, rounded.y, rounded.z}, false);
    };
    for (const Vec3& point : first.points) {
        fill(shapes[0], point * scale);
    }
    for (const Vec3& point : second.points) {
        fill(shapes[1], placed.toWorld(point));
    }
    btGjkEpaSolver2::sResults results;
    const btTransform& still = btTransform::getIdentity();
    // In floats, GJK now and then stops short of an overlap, so it is asked from three directions.
    for (const btVector3& guess : {btVector3(1, 0, 0), btVector3(0, 1, 0), btVector3(0, 0, 1)}) {
        if (!btGjkEpaSolver2::Distance(&shapes[0], still, &shapes[1], still, guess, results)) {
            return true;
        }
    }
    return false;
}

TEST(Judges, PairsOfHullsGetBulletsVerdictOnOverlap) {
    SpatialDice dice;
    const std::array<Hull, 3> hulls = {roadster().spec.hull(), pebble(dice, 20), pebble(dice, 300)};
    EXPECT_LE(hulls[2].points.size(), kMaxHullPoints);
    std::array<int, 2> verdicts = {};
    for (int pair = 0; pair < 3000; ++pair) {
        const Hull& first = hulls[pair % 2];
        const Hull& second = hulls[pair % 3];
        const Pose stand = {dice.direction() * 50.0, dice.orientation()};
        const Pose placed = {dice.direction() * (0.5 + 3.0 * dice.share()), dice.orientation()};
        const bool theirs = bulletFindsOverlap(first, 0.99, second, placed);
        if (theirs == bulletFindsOverlap(first, 1.01, second, placed)) {
            const Pose inWorld = {stand.toWorld(placed.position), stand.orientation * placed.orientation};
            const std::optional<HullContact> ours = collideHulls(first, stand, second, inWorld, Vec3(0.0));
            ASSERT_EQ(ours.has_value(), theirs) << "pair " << pair;
            ++verdicts[theirs ? 1 : 0];
        }
    }
    EXPECT_GT(verdicts[0], 800);
    EXPECT_GT(verdicts[1], 800);
}

} // namespace
} // namespace camber::test
