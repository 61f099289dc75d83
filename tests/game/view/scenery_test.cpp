#include "game/view/cameras/clearance.hpp"
#include "game/view/land/canopy.hpp"
#include "tests/game/view/stage.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <numbers>

namespace camber::test {
namespace {

/// A square wood round the origin, with a tree every 10 m.
Scenery woodOf(int treesAcross) {
    Scenery scenery;
    const std::uint32_t pine = addBuiltInModel(scenery, "pine");
    for (int tree = 0; tree < treesAcross * treesAcross; ++tree) {
        const glm::ivec2 place = 10 * (glm::ivec2(tree % treesAcross, tree / treesAcross) - treesAcross / 2);
        scenery.objects.push_back({pine, glm::vec3(place.x + 5, 0, place.y + 5), 0.1F * static_cast<float>(tree)});
    }
    return scenery;
}

Sight sightNorthFromOrigin(std::span<const glm::vec3> watched = {}) {
    const Viewpoint viewpoint{{0.0F, 2.0F, 0.0F}, {0.0F, 2.0F, -10.0F}};
    const Projection projection(viewpoint, {1280.0F, 720.0F});
    return {projection.frustum(), viewpoint.eye, projection.focalLength(), 0.0F, watched};
}

TEST(StandIns, EveryPlantHasOneOfFewTrianglesThatFacesOutAndFillsItsPlace) {
    for (const BuiltInObject& object : builtInObjects()) {
        if (object.category != ObjectCategory::Nature) {
            continue;
        }
        SCOPED_TRACE(object.name);
        const std::shared_ptr<const Model> model = builtInModel(object.name);
        const ModelOutline outline(*model);
        const std::shared_ptr<const Model> distant = versionsOf(model, outline, true).back();
        EXPECT_LE(triangleCountOf(*distant), 26U);
        const Box bounds = model->bounds();
        EXPECT_NEAR(distant->bounds().high.y, bounds.high.y, 0.01F);
        float outward = 0.0F;
        for (const LitVertex& vertex : distant->batches.at(0).vertices) {
            EXPECT_TRUE(bounds.grown(0.01F).overlaps({vertex.position, vertex.position}));
            outward += glm::dot(vertex.normal, vertex.position - sphereAround(bounds).centre);
        }
        EXPECT_GT(outward, 0.0F);
    }
    EXPECT_TRUE(ModelOutline(*builtInModel("tree")).isNatural());
    EXPECT_FALSE(ModelOutline(*builtInModel("pit-building")).isNatural());
}

TEST(StandIns, KeepTheSnowOnAFir) {
    const std::shared_ptr<const Model> fir = builtInModel("snowy-fir");
    const std::shared_ptr<const Model> distant = versionsOf(fir, ModelOutline(*fir), true).back();
    for (const LitVertex& vertex : distant->batches.at(0).vertices) {
        EXPECT_TRUE(vertex.position.y < 1.0F || vertex.shading.colour.r > 0.35F) << vertex.position.y;
    }
}

TEST(StandIns, TakeTheirColourFromAUsersTexture) {
    Model model = *builtInModel("tree");
    for (ModelBatch& batch : model.batches) {
        batch.texture = std::make_shared<const Texture>(Texture{1, 1, {0, 0, 255, 255}});
        std::ranges::for_each(batch.vertices, [](LitVertex& vertex) { vertex.shading = {}; });
    }
    const std::shared_ptr<const Model> distant =
        versionsOf(std::make_shared<const Model>(model), ModelOutline(model), true).back();
    ASSERT_EQ(distant->batches.at(0).texture, nullptr);
    for (const LitVertex& vertex : distant->batches[0].vertices) {
        EXPECT_LT(glm::distance(vertex.shading.colour, glm::vec3(0.0F, 0.0F, 1.0F)), 0.01F);
    }
}

TEST(SceneryLook, ChoosesEachTreeInSightOnceAndTheFarOnesInFewTriangles) {
    const Scenery wood = woodOf(100);
    const SceneryLook look(wood, nullptr);
    const Sight sight = sightNorthFromOrigin();
    SceneryChoice choice;
    look.choose(sight, choice);

    std::map<std::pair<int, int>, int> times;
    const auto count = [&](const glm::vec3& place) {
        ++times[{static_cast<int>(std::floor(place.x / 10.0F)), static_cast<int>(std::floor(place.z / 10.0F))}];
    };
    std::size_t triangles = 0;
    const SceneryKind& pine = look.kinds().at(0);
    for (std::size_t detail = 0; detail < kDetailCount; ++detail) {
        for (const Stance& stance : choice.stances[0][detail]) {
            count(stance.position);
            triangles += triangleCountOf(*pine.versions[detail]);
        }
    }
    for (const SceneryChoice::Run& run : choice.farRuns) {
        triangles += run.triangleCount;
        for (std::size_t done = 0; done < run.triangleCount; done += triangleCountOf(*pine.versions.back())) {
            count(look.farVertices()[look.farTriangles()[run.firstTriangle + done].x].position);
        }
    }
    for (const SceneryObject& tree : wood.objects) {
        const int chosen = times[{static_cast<int>(std::floor(tree.position.x / 10.0F)),
                                  static_cast<int>(std::floor(tree.position.z / 10.0F))}];
        ASSERT_LE(chosen, tree.position.z > 20.0F ? 0 : 1);
        ASSERT_GE(chosen, sight.frustum.touches(Sphere{tree.position, 0.0F}) ? 1 : 0);
    }
    EXPECT_FALSE(choice.stances[0][0].empty());
    EXPECT_LT(triangles, wood.objects.size() * triangleCountOf(*pine.versions.front()) / 10);
}

TEST(SceneryLook, SeesThroughOnlyTheTreeThatHidesACar) {
    Scenery scenery;
    const std::uint32_t tree = addBuiltInModel(scenery, "tree");
    scenery.objects = {{tree, {0.0F, 0.0F, -12.0F}}, {tree, {12.0F, 0.0F, -20.0F}}, {tree, {0.0F, 0.0F, -40.0F}}};
    const std::array<glm::vec3, 1> car = {{{0.0F, 0.5F, -25.0F}}};
    SceneryChoice choice;
    SceneryLook(scenery, nullptr).choose(sightNorthFromOrigin(car), choice);
    ASSERT_EQ(choice.seenThrough[0].size(), 1U);
    EXPECT_EQ(choice.seenThrough[0][0].position.z, -12.0F);
    EXPECT_EQ(choice.stances[0][0].size(), 2U);
}

TEST(Canopy, ShadesAWoodAndNotTheFieldBesideIt) {
    const Scenery wood = woodOf(20);
    const Canopy canopy(wood, SceneryLook(wood, nullptr));
    EXPECT_GT(canopy.over({-13.0F, 0.0F, 7.0F}), 0.3F);
    EXPECT_EQ(canopy.over({140.0F, 0.0F, 0.0F}), 0.0F);
}

TEST(CamerasOnLand, KeepOutOfBuildingsAndBarriersButNotOfTrees) {
    Track track =
        *roadFrom("ground: flat\ntheme: bare\nclosed: no\nwidth: 10\nrunoff: 8\nbarrier: fence\n0 0\n0 400\n");
    const glm::vec3 middle = glm::dvec3(0.0, 2.0, -200.0) - track.origin;
    Model shed;
    shed.addBox({-3.0F, -1.0F, -1.0F}, {3.0F, 2.0F, 1.0F}, {});
    track.scenery = {.models = {{"shed.obj", std::make_shared<const Model>(shed)}}};
    const glm::vec3 foot = middle + glm::vec3(0.0F, -2.0F, -30.0F);
    track.scenery.objects = {
        {0, foot, std::numbers::pi_v<float> / 2.0F, glm::vec3(2.0F), true},
        {addBuiltInModel(track.scenery, "tree"), foot + glm::vec3(0, 0, 45), 0.0F, glm::vec3(1.0F), true}};
    const Landscape landscape(std::make_shared<const Track>(std::move(track)));
    EXPECT_NEAR(landscape.roomFrom(middle, {0.0F, 0.0F, -1.0F}, 50.0F), 24.0F, 0.01F);
    EXPECT_NEAR(landscape.roomFrom(middle, {1.0F, 0.0F, 0.0F}, 50.0F), 13.0F, 0.6F);
    EXPECT_EQ(landscape.roomFrom(middle, {0.0F, 0.0F, 1.0F}, 50.0F), 50.0F);
    EXPECT_GT(pullInToSee({foot + glm::vec3(0.0F, 2.0F, 0.0F), middle}, middle, landscape), 6.0F);
}

TEST(StartLights, ComeOnOneByOneAndTurnGreenInTheSkyAndOnLand) {
    for (const TrackPtr& track :
         {straightRoad(12.0), roadFrom("ground: flat\ntheme: bare\nclosed: no\n0 0\n0 400\n")}) {
        Game game(track, {});
        std::vector<std::size_t> counts;
        play(game, 10.0, {}, [&] {
            if (game.session().race().phase() != RacePhase::Countdown) {
                return true;
            }
            const std::vector<Instance>& lights = sceneOf(game).lights;
            EXPECT_TRUE(std::ranges::all_of(lights, [](const Instance& light) { return light.paint.g == 0.0F; }));
            if (counts.empty() || counts.back() != lights.size()) {
                counts.push_back(lights.size());
            }
            return false;
        });
        EXPECT_THAT(counts, testing::ElementsAre(1, 2, 3, 4, 5));
        ASSERT_EQ(sceneOf(game).lights.size(), 5U);
        EXPECT_GT(sceneOf(game).lights[0].paint.g, 0.5F);
        EXPECT_EQ(sceneOf(game).roadPaint.empty(), track->timing.has_value()) << "one start line, and not two";
    }
}

TEST(Game, UsesALandscapeThatIsAtHandOnlyIfItIsTheTracks) {
    const TrackPtr track = roadFrom("ground: flat\ntheme: bare\nclosed: no\n0 0\n0 300\n");
    const std::shared_ptr<const Landscape> known = landscapeOf(track);
    EXPECT_EQ(Game(track, {}, known).session().landscape(), known);
    EXPECT_EQ(Game(straightRoad(10.0), {}, known).session().landscape(), nullptr);
}

} // namespace
} // namespace camber::test
