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

class Dice {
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
    bool atOutline; ///< Whether it hits is up to rounding.
};

/// At a vertex, an edge, the inside of a triangle or thereabouts; square on like a wheel's, or from anywhere.
AimedRay rayAt(const Mesh& mesh, const std::vector<bool>& outline, std::size_t triangle, Dice& dice) {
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
    return {{origin, glm::vec3(glm::normalize(target - Vec3(origin))), length}, atOutline};
}

/// Whether the judge itself gives our answer for a ray that is moved by a hair, as at the road's outer edge.
bool isGrazing(const EmbreeRoad& judge, const Ray& ray, std::optional<double> ours) {
    Dice dice;
    for (int attempt = 0; attempt < 400; ++attempt) {
        const std::optional<float> theirs =
            judge.cast({ray.origin + 2e-4 * dice.direction(), ray.direction, ray.length});
        if (theirs.has_value() == ours.has_value() && (!ours || std::abs(*theirs - *ours) < 0.05)) {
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
    Dice dice;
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
        if (ours.has_value() != theirs.has_value() || (ours && std::abs(*ours - *theirs) > 2e-3)) {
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
        Mesh all = track->walls;
        for (const glm::uvec3& triangle : track->road.triangles) {
            all.triangles.push_back(triangle + static_cast<std::uint32_t>(all.positions.size()));
        }
        all.positions.insert(all.positions.end(), track->road.positions.begin(), track->road.positions.end());
        all.normals.insert(all.normals.end(), track->road.normals.begin(), track->road.normals.end());
        const CollisionWorld world(*track);
        RayCache cache;
        expectEmbreesHits(all, [&](const Ray& ray, RayHit& hit) { return world.cast(ray, cache, hit); });
    }
}

TEST(Judges, NoRaySlipsBetweenTrianglesWhereverItsSearchStarts) {
    const TrackPtr track = caseRoad("figure-eight");
    const RoadCollider road(*track);
    Dice dice;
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

Hull pebble(Dice& dice, int points) {
    ModelPart part;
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
    Dice dice;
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
