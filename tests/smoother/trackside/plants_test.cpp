#include "smoother/smooth.hpp"
#include "smoother/trackside/plants.hpp"
#include "tests/smoother/land/ground_faults.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/seeded_branches.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>

namespace camber::test {
namespace {

/// About 4 km round.
constexpr std::string_view kLongLap = "0 0\n700 0\n1400 0\n1500 250\n1400 500\n700 420\n0 500\n-100 250\n";

Track woodedTrack(const std::string& header, std::string_view corners = kLongLap) {
    return smooth(layoutFrom("ground: land\n" + header + std::string(corners))).track;
}

std::vector<SceneryObject> plantsOf(const Track& track) {
    std::vector<SceneryObject> plants;
    std::ranges::copy_if(track.scenery.objects, std::back_inserter(plants), [&](const SceneryObject& object) {
        const BuiltInObject* kind = findBuiltInObject(track.scenery.models[object.model].name);
        return !object.source && kind != nullptr && kind->category == ObjectCategory::Nature;
    });
    return plants;
}

float planGap(const glm::vec3& one, const glm::vec3& other) {
    return std::hypot(one.x - other.x, one.z - other.z);
}

/// Land of any shape round a road that runs along x.
class MadeUpLand final : public land::Surroundings {
public:
    explicit MadeUpLand(std::function<double(const glm::dvec2&)> height, const glm::dvec2& origin = {0.0, 0.0})
        : height_(std::move(height)), origin_(origin) {}

    std::optional<double> heightAt(const glm::dvec2& point) override { return height_(point + origin_); }
    [[nodiscard]] double clearanceAt(const glm::dvec2& point, double reach) const override {
        return roadDistanceAt(point, reach);
    }
    [[nodiscard]] double roadDistanceAt(const glm::dvec2& point, double reach) const override {
        const glm::dvec2 place = point + origin_;
        return std::min(glm::distance(place, glm::dvec2(std::clamp(place.x, 0.0, 300.0), 0.0)), reach);
    }

private:
    std::function<double(const glm::dvec2&)> height_;
    glm::dvec2 origin_;
};

std::vector<SceneryObject> forestOn(const std::function<double(const glm::dvec2&)>& height,
                                    const glm::dvec2& origin = {0.0, 0.0}) {
    Layout layout = layoutFrom("closed: no\nup: y\n0 9 0\n150 9 0\n300 9 0\n");
    Track track = smooth(layout).track;
    track.origin = {origin.x, 0.0, origin.y};
    for (glm::vec3& position : track.road.positions) {
        position -= glm::vec3(track.origin);
    }
    layout.theme = LandTheme::Forest;
    MadeUpLand land(height, origin);
    trackside::plant(layout, track, land);
    return track.scenery.objects;
}

TEST(Plants, GrowHoweverFarFromZeroTheLayoutIs) {
    EXPECT_FALSE(plantsOf(woodedTrack("closed: no\nup: y\n", "3e10 0 0\n3e10 0 -200\n")).empty());
}

TEST(Plants, AreAsManyAsTheThemeWants) {
    const std::size_t forest = plantsOf(woodedTrack("theme: forest\n")).size();
    EXPECT_GT(forest, 7'000U);
    EXPECT_LT(forest, 14'000U);
    const std::size_t meadow = plantsOf(woodedTrack("")).size();
    EXPECT_GT(meadow, 300U);
    EXPECT_LT(meadow, forest / 3);
    EXPECT_TRUE(plantsOf(woodedTrack("theme: bare\n")).empty());
}

void expectPlantsClearOfTheCircuit(const Track& track) {
    std::vector<SceneryObject> plants = plantsOf(track);
    ASSERT_GT(plants.size(), 100U);
    std::ranges::sort(plants, {}, [](const SceneryObject& object) { return object.position.x; });
    const auto isCrowded = [&](const glm::vec3& point, float berth, const SceneryObject* but = nullptr) {
        auto other = std::ranges::lower_bound(plants, point.x - berth, {},
                                              [](const SceneryObject& object) { return object.position.x; });
        for (; other != plants.end() && other->position.x < point.x + berth; ++other) {
            if (&*other != but && planGap(other->position, point) < berth) {
                return true;
            }
        }
        return false;
    };
    const Sheet ground(track.ground);
    for (const SceneryObject& object : plants) {
        const std::vector<double> heights = ground.heightsAt(object.position);
        ASSERT_FALSE(heights.empty());
        ASSERT_NEAR(heights[0], object.position.y, 0.02);
        ASSERT_FALSE(isCrowded(object.position, 0.7F, &object));
    }
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        for (const glm::vec3& point : track.roadAt(road).road.positions) {
            ASSERT_FALSE(isCrowded(point, 2.0F));
        }
    }
    for (const std::vector<RunoffSlice>& side : track.runoffs) {
        for (const RunoffSlice& slice : side) {
            ASSERT_FALSE(isCrowded((slice.edge + slice.rim) / 2.0F, planGap(slice.edge, slice.rim) / 2.0F));
        }
    }
    for (const BarrierLine& line : track.barrierLines) {
        for (const glm::vec3& point : line.points) {
            ASSERT_FALSE(isCrowded(point, 2.0F));
        }
    }
}

TEST(Plants, StandOnTheLandClearOfRoadsRunoffsBarriersAndEachOther) {
    const unsigned count = numberFromEnvironment("CAMBER_PLANT_SEEDS", 3);
    for (unsigned seed = 1; seed <= count; ++seed) {
        SCOPED_TRACE(seed);
        Layout layout = layoutWithBranch(seed);
        layout.ground = "land";
        layout.theme = static_cast<LandTheme>(seed % 4);
        layout.seed = seed;
        expectPlantsClearOfTheCircuit(smooth(layout).track);
    }
}

TEST(Plants, GiveWayToTheUsersObjects) {
    const auto countUnderIt = [](const Track& track) {
        return std::ranges::count_if(plantsOf(track), [](const SceneryObject& object) {
            return std::abs(object.position.x - 300.0F) < 72.0F && std::abs(object.position.z + 90.0F) < 20.0F;
        });
    };
    const std::string corners = "up: y\n0 0 0\n600 0 0\n600 0 -180\n0 0 -180\n";
    const std::string sharp = "theme: forest\nradius: 40\n";
    EXPECT_GT(countUnderIt(woodedTrack(sharp, corners)), 5);
    EXPECT_EQ(countUnderIt(woodedTrack(sharp, corners + "[objects]\npit-building 300 0 -90 scale=3\n")), 0);
}

TEST(Plants, StayWhenADistantCornerMovesAndChangeWithTheSeed) {
    const auto westernPlaces = [](const Track& track) {
        std::vector<std::pair<float, float>> places;
        for (const SceneryObject& object : plantsOf(track)) {
            if (object.position.x < 200.0F) {
                places.emplace_back(object.position.x, object.position.z);
            }
        }
        std::ranges::sort(places);
        return places;
    };
    // With radii and a set width, neither the road nor the run-off in the west moves at all.
    const std::string header = "theme: forest\nscenery: none\nradius: 80\nrunoff: 8\n";
    const std::string west = "0 500\n-100 250\n0 0\n300 0\n700 0\n1000 0\n1400 0\n";
    const std::string north = "1400 500\n1000 500\n700 500\n300 500\n";
    const std::vector<std::pair<float, float>> before = westernPlaces(woodedTrack(header, west + "1500 250\n" + north));
    EXPECT_GT(before.size(), 1'000U);
    const std::vector<std::pair<float, float>> after = westernPlaces(woodedTrack(header, west + "1620 280\n" + north));
    std::vector<std::pair<float, float>> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    EXPECT_TRUE(changed.empty()) << changed.size() << " of " << before.size() << testing::PrintToString(changed);
    EXPECT_FALSE(westernPlaces(woodedTrack(header + "seed: 2\n", west + "1500 250\n" + north)) == before);
}

TEST(Plants, StayWhenTheOriginMoves) {
    const auto level = [](const glm::dvec2& /*place*/) { return 9.0; };
    const std::vector<SceneryObject> before = forestOn(level);
    const std::vector<SceneryObject> after = forestOn(level, {1234.0, -777.0});
    ASSERT_GT(before.size(), 500U);
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        ASSERT_LT(planGap(after[index].position + glm::vec3(1234.0F, 0.0F, -777.0F), before[index].position), 0.01F);
    }
}

TEST(Plants, KeepOffCliffsAndTheSea) {
    // The sea lies beyond z = 40, and a cliff beyond z = -40.
    const std::vector<SceneryObject> plants = forestOn(
        [](const glm::dvec2& place) { return place.y > 40.0 ? 0.0 : 9.0 + 1.5 * std::max(-40.0 - place.y, 0.0); });
    EXPECT_GT(plants.size(), 50U);
    for (const SceneryObject& object : plants) {
        ASSERT_LT(std::abs(object.position.z), 40.5F);
    }
}

TEST(Plants, AreTheSameOnAnyNumberOfThreads) {
    const Layout layout = layoutFrom("ground: land\ntheme: snow\n0 0\n300 0\n300 200\n0 200\n");
    EXPECT_TRUE(smooth(layout, {.threads = 1}).track.scenery == smooth(layout, {.threads = 3}).track.scenery);
}

} // namespace
} // namespace camber::test
