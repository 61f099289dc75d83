#include "tests/game/scenes.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace camber::test {
namespace {

struct KerbRide {
    int wheelSteps = 0;     ///< Time steps on the kerb, for all wheels together.
    double loadSwing = 0.0; ///< N
};

/// Straight along the left edge of a road that has a kerb all along it.
KerbRide rideAlongKerb(std::string_view keys, Handling handling, double x) {
    Track track = *roadFrom(fmt::format("closed: no\n{}0 0 0\n0 0 -400\n", keys));
    track.kerbs = {};
    for (const glm::vec2 corner : {glm::vec2(-6, 0), glm::vec2(-5, 0), glm::vec2(-5, -400), glm::vec2(-6, -400)}) {
        track.kerbs.positions.push_back(glm::vec3(corner.x, 0.02F, corner.y) - glm::vec3(track.origin));
        track.kerbs.normals.emplace_back(0.0F, 1.0F, 0.0F);
        track.kerbs.uvs.emplace_back(corner.x + 6.0F, corner.y / -3.0F);
    }
    track.kerbs.triangles.emplace_back(0, 1, 2);
    track.kerbs.triangles.emplace_back(0, 2, 3);
    track.kerbs.parts = {{Material::Kerb, 0, 2}};
    TestDrive car(std::make_shared<const Track>(track), roadster(handling), Vec3(x, 0.0, -150.0) - track.origin, 0.0,
                  25.0);
    car.hold({}, 0.3);
    KerbRide ride;
    std::vector<double> loads(30);
    for (double& load : loads) {
        car.advance({});
        load = car.state().wheels[0].load;
        ride.wheelSteps += static_cast<int>(std::ranges::count(car.state().wheels, true, &WheelState::onKerb));
        EXPECT_EQ(car.state().wheelsOnRoad(), 4);
    }
    ride.loadSwing = std::ranges::max(loads) - std::ranges::min(loads);
    return ride;
}

TEST(Kerbs, ShakeTheWheelsThatAreOnThemOnACircuitAndArePaintInTheSky) {
    for (const Handling handling : kEveryHandling) {
        const KerbRide ribbed = rideAlongKerb("ground: flat\n", handling, -4.7);
        EXPECT_EQ(ribbed.wheelSteps, 60);
        EXPECT_EQ(ribbed.loadSwing > 400.0, handling != Handling::Drifter) << "a drifter has no springs";
        for (const KerbRide& smooth :
             {rideAlongKerb("ground: flat\n", handling, -4.0), rideAlongKerb("", handling, -4.7)}) {
            EXPECT_EQ(smooth.wheelSteps, 0);
            EXPECT_LT(smooth.loadSwing, 100.0);
        }
    }
}

} // namespace
} // namespace camber::test
