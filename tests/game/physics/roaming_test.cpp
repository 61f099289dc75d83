// Random driving across the land. CAMBER_ROAMING_MINUTES sets the simulated time, all models together.
#include "course/centre_line.hpp"
#include "tests/game/embree_road.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/environment.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

constexpr double kOutingSeconds = 20.0;

/// Embree's view of whether a point is in the open air or in a tunnel.
class Surveyor {
public:
    explicit Surveyor(const Track& track) {
        all_.load(everythingSolidIn(track));
        all_.buildTree();
        land_.load(track.ground);
        land_.buildTree();
        structures_.load(track.structures);
        structures_.buildTree();
    }

    [[nodiscard]] bool isUnderground(const Vec3& point) const {
        const Ray up = {point, {0.0, 1.0, 0.0}, 5'000.0};
        const std::optional<float> land = land_.cast(up);
        const bool inTunnel = land && structures_.cast(up).value_or(*land) < *land;
        return (land && !inTunnel) || !all_.cast({point, -up.direction, up.length});
    }

private:
    EmbreeRoad all_;
    EmbreeRoad land_;
    EmbreeRoad structures_;
};

class Roamer {
public:
    explicit Roamer(unsigned seed) : random_(seed) {}

    double between(double low, double high) { return std::uniform_real_distribution<double>(low, high)(random_); }

    /// On the road, or dropped on the land beside it; at any speed up to 80 m/s.
    Placement start(const World& world) {
        const RoadFrame road = frameAt(world.track(), between(0.0, world.track().length()));
        const bool onRoad = between(0.0, 1.0) < 0.4 && !road.span.gap;
        const Vec3 way = directionOf(between(0.0, 360.0));
        Pose pose = {road.centre, facing(unitOr(flattened(road.forward + 0.7 * way, road.up), road.forward), road.up)};
        if (!onRoad) {
            // High enough for its corners to clear a steep slope.
            const Vec3 at = road.centre + directionOf(between(0.0, 360.0)) * between(0.0, 80.0);
            pose = {groundAt(world.collisionWorld(), at), facing(way, {0.0, 1.0, 0.0})};
            for (int bearing = 0; bearing < 360; bearing += 30) {
                pose.position.y =
                    std::max(pose.position.y, groundAt(world.collisionWorld(), at + 2.5 * directionOf(bearing)).y);
            }
        }
        return {pose, pose.forward() * (80.0 * squared(between(0.0, 1.0)))};
    }

    /// Half the time it steers for the road, where the cuttings, piers and portals are.
    Controls drive(const Track& track, const CarState& car) {
        if (between(0.0, 1.0) < kTimeStep) {
            controls_ = {between(0.0, 1.0) < 0.8 ? 1.0 : 0.0, between(0.0, 1.0) < 0.12 ? 1.0 : 0.0, between(-1.0, 1.0),
                         between(0.0, 1.0) < 0.05 ? 1.0 : 0.0};
            aim_ = between(0.0, 1.0) < 0.5 ? std::optional(frameAt(track, between(0.0, track.length())).centre)
                                           : std::nullopt;
        }
        controls_.steer = aim_ ? 0.1 * car.pose.toLocal(*aim_).x : controls_.steer;
        return controls_;
    }

private:
    std::mt19937 random_;
    Controls controls_ = {.throttle = 1.0};
    std::optional<Vec3> aim_;
};

class Roaming : public testing::TestWithParam<Handling> {};

TEST_P(Roaming, GivesNoNanAndNoCarUnderTheLand) {
    const std::vector<TrackPtr> tracks = landTracks();
    const long outings = std::lround(numberFromEnvironment("CAMBER_ROAMING_MINUTES", 30) * 60.0 / kOutingSeconds /
                                     static_cast<double>(kHandlingNames.size() * tracks.size()));
    const std::array<CarSetup, 3> cars = {roadster(GetParam()), sampleCar("hatchback", GetParam(), false),
                                          sampleCar("rally", GetParam())};
    long onTheLand = 0;
    long collisions = 0;
    for (std::size_t place = 0; place < tracks.size(); ++place) {
        const Surveyor surveyor(*tracks[place]);
        for (std::size_t kind = 0; kind < cars.size(); ++kind) {
            TestDrive car(tracks[place], cars[kind]);
            for (long outing = static_cast<long>(kind); outing < outings; outing += std::ssize(cars)) {
                Roamer roamer(static_cast<unsigned>(outing * std::ssize(tracks)) + static_cast<unsigned>(place));
                car.world.place(0, roamer.start(car.world));
                for (int i = 0; i < kOutingSeconds * kTimeStepsPerSecond; ++i) {
                    car.advance(roamer.drive(*tracks[place], car.state()));
                    const double sum =
                        glm::length(car.position()) + car.state().speed() + car.yawRate() + car.state().rpm;
                    if (!std::isfinite(sum) || car.state().speed() > 130.0 || surveyor.isUnderground(car.position())) {
                        ADD_FAILURE() << "track " << place << ", outing " << outing << ", time step " << i << ", at "
                                      << car.position().x << ' ' << car.position().y << ' ' << car.position().z << ", "
                                      << car.state().speed() << " m/s";
                        break;
                    }
                    onTheLand += car.state().wheelsGrounded() > car.state().wheelsOnRoad() ? 1 : 0;
                    collisions += std::ssize(car.world.collisions());
                }
            }
        }
    }
    const double timeSteps = static_cast<double>(outings * std::ssize(tracks)) * kOutingSeconds * kTimeStepsPerSecond;
    EXPECT_GT(static_cast<double>(onTheLand), 0.4 * timeSteps);
    EXPECT_GT(collisions, 0);
}

INSTANTIATE_TEST_SUITE_P(EveryModel, Roaming, testing::ValuesIn(kEveryHandling),
                         [](const testing::TestParamInfo<Handling>& model) {
                             return std::string(nameOf(model.param));
                         });

} // namespace
} // namespace camber::test
