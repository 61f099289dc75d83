// Times a wheel's ray and a road's loading beside Embree, and a car's time step beside Bullet.
#include "course/abreast.hpp"
#include "course/centre_line.hpp"
#include "game/physics/collision_world.hpp"
#include "tests/benchmarks/physics/bullet_car.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/game/embree_road.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/trk_file.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>
#include <numbers>

namespace camber::test {
namespace {

constexpr double kLapSeconds = 150.0;

// The targets for scenery, as ratios of times.
constexpr double kMaxCostOfTrees = 1.25; ///< A time step among 10,000, over one among none.
constexpr double kMaxTenfoldGrowth = 12.0;

/// Keeps the quickest repetition of each benchmark, which is the one least disturbed by other work.
class Quickest : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                // Embree builds on every core, so loading goes by the clock on the wall.
                const bool byWall = !run.run_name.time_type.empty();
                double& quickest = nanoseconds_.try_emplace(run.run_name.function_name, HUGE_VAL).first->second;
                quickest = std::min(quickest, byWall ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime());
            }
        }
    }

    /// Returns how many times as long the work takes with more.
    [[nodiscard]] double growth(const std::string& work, const std::string& less, const std::string& more) const {
        const double before = nanoseconds_.at(work + '/' + less);
        const double after = nanoseconds_.at(work + '/' + more);
        fmt::print("{:<46} {} {:.0f} ns   {} {:.0f} ns   {:.2f} times as long\n", work, less, before, more, after,
                   after / before);
        return after / before;
    }

    /// Returns how many times as fast Camber is.
    [[nodiscard]] double compare(const std::string& work, const std::string& peer) const {
        const double ours = nanoseconds_.at(work + "/Camber");
        const double theirs = nanoseconds_.at(work + '/' + peer);
        const auto shown = [](double time) {
            return time > 1e6 ? fmt::format("{:.1f} ms", time / 1e6) : fmt::format("{:.1f} ns", time);
        };
        fmt::print("{:<46} Camber {:>10}   {} {:>10}   {:.1f} times as fast\n", work, shown(ours), peer, shown(theirs),
                   theirs / ours);
        return theirs / ours;
    }

private:
    std::map<std::string, double> nanoseconds_;
};

benchmark::internal::Benchmark* enter(const std::string& name, const std::function<void(benchmark::State&)>& body) {
    return benchmark::RegisterBenchmark(name.c_str(), body)->Repetitions(15)->MinTime(0.01);
}

void addWheelRays(const World& world, std::vector<Ray>& rays) {
    const WheelSpec& wheels = world.setup(0).spec.wheels;
    for (const WheelState& wheel : world.state(0).wheels) {
        rays.push_back({wheel.rayStart, -world.state(0).pose.up(), wheels.travel + wheels.radius});
    }
}

/// The wheels' rays as the robot drives.
std::vector<Ray> raysOfLap(const TrackPtr& track) {
    Race race(track, robotRace(roadster(), 1, 1));
    std::vector<Ray> rays;
    while (race.seconds() < kLapSeconds && !race.standing(0).finished) {
        race.advance();
        addWheelRays(race.world(), rays);
    }
    return rays;
}

/// The rays of the wheels that are off the road, as a car laps at 20 m/s, weaving between the verge and the fields.
std::vector<Ray> raysBesideRoad(const TrackPtr& track) {
    Race race(
        track,
        {.mode = RaceMode::FreeDrive, .entrants = {{sampleCar("rally", Handling::Arcade)}}, .countdownSeconds = 0.0});
    const CarState& car = race.world().state(0);
    std::vector<Ray> rays;
    while (race.seconds() < kLapSeconds) {
        const RoadFrame ahead = frameAt(*track, race.standing(0).place.distance + 20.0);
        const double offset = ahead.rightWidth + 12.0 + 10.0 * std::sin(0.3 * race.seconds());
        const Vec3 aim = car.pose.toLocal(ahead.centre + ahead.right * offset);
        race.advance(std::array{Controls{.throttle = car.speed() < 20.0 ? 1.0 : 0.0, .steer = 0.03 * aim.x}});
        if (car.wheelsOnRoad() == 0) {
            addWheelRays(race.world(), rays);
        }
    }
    if (race.standing(0).progress < 15.0 * kLapSeconds ||
        static_cast<double>(rays.size()) < 3.5 * kLapSeconds * kTimeStepsPerSecond) {
        throw Error("the car did not keep going beside the road, so its rays are no measure");
    }
    return rays;
}

/// Embree is given only the mesh that the rays hit.
void enterRays(const std::string& work, const TrackPtr& track, const Mesh& mesh, std::vector<Ray> wheelRays) {
    const std::shared_ptr<const std::vector<Ray>> rays = std::make_shared<std::vector<Ray>>(std::move(wheelRays));
    const std::shared_ptr<const CollisionWorld> world = std::make_shared<CollisionWorld>(*track);
    const std::shared_ptr<EmbreeRoad> peer = std::make_shared<EmbreeRoad>();
    peer->load(mesh);
    peer->buildTree();
    enter(work + "/Camber", [rays, world, track](benchmark::State& state) {
        std::array<RayCache, kWheelCount> caches = {};
        while (state.KeepRunningBatch(static_cast<long>(rays->size()))) {
            for (std::size_t i = 0; i < rays->size(); ++i) {
                RayHit hit;
                benchmark::DoNotOptimize(world->cast((*rays)[i], caches[i % kWheelCount], hit));
            }
        }
    });
    enter(work + "/Embree", [rays, peer](benchmark::State& state) {
        while (state.KeepRunningBatch(static_cast<long>(rays->size()))) {
            for (const Ray& ray : *rays) {
                benchmark::DoNotOptimize(peer->cast(ray));
            }
        }
    });
}

/// Steers either car along the centre line at 20 m/s, and keeps the controls so that the driver is not timed.
template <typename Step>
std::vector<Controls> controlsOfLap(const Track& track, Pose pose, Step step) {
    std::vector<Controls> lap;
    double speed = 0.0;
    while (static_cast<double>(lap.size()) * kTimeStep < kLapSeconds) {
        const Vec3 aim = pose.toLocal(frameAt(track, nearestOn(track, pose.position).distance + 15.0).centre);
        lap.insert(lap.end(), 4, {.throttle = speed < 20.0 ? 1.0 : 0.0, .steer = 0.05 * aim.x});
        for (int repeat = 0; repeat < 4; ++repeat) {
            std::tie(pose, speed) = step(lap.back());
        }
    }
    if (glm::distance(pose.position, frameAt(track, nearestOn(track, pose.position).distance).centre) > 6.0 ||
        speed < 15.0) {
        throw Error("a car left the road, so its time steps are no measure");
    }
    return lap;
}

template <typename Make, typename Step>
void enterLap(const std::string& name, const TrackPtr& track, const Pose& start, Make make, Step step) {
    const std::vector<Controls> lap = controlsOfLap(
        *track, start, [&, car = std::shared_ptr(make())](const Controls& controls) { return step(*car, controls); });
    enter(name, [=](benchmark::State& state) {
        while (state.KeepRunningBatch(static_cast<long>(lap.size()))) {
            state.PauseTiming();
            const std::shared_ptr car = make();
            state.ResumeTiming();
            for (const Controls& controls : lap) {
                benchmark::DoNotOptimize(step(*car, controls));
            }
        }
    });
}

void enterTimeSteps(const std::string& work, const TrackPtr& track) {
    const RoadFrame road = frameAt(*track, 10.0);
    const double heading = roadHeadingOf(road);
    const auto ours = [=] {
        return std::make_shared<TestDrive>(track, roadster(Handling::Sim, false), road.centre, heading);
    };
    const Pose start = ours()->state().pose;
    enterLap(work + "/Camber", track, start, ours, [](TestDrive& car, const Controls& controls) {
        car.advance({0.4 * controls.throttle, 0.0, controls.steer});
        return std::pair(car.state().pose, car.state().speed());
    });
    enterLap(
        work + "/Bullet", track, start,
        [=] { return std::make_shared<BulletCar>(track->road, roadster().spec, start); },
        [](BulletCar& car, const Controls& controls) {
            car.advance(controls);
            return std::pair(car.pose(), car.speed());
        });
}

/// Ours is the whole way from the file to a car on the grid. Embree's is its tree alone.
void enterLoading(const std::string& work, const TrackPtr& track, const std::filesystem::path& file) {
    writeTrk(*track, file);
    enter(work + "/Camber", [file](benchmark::State& state) {
        while (state.KeepRunning()) {
            Race race(std::make_shared<const Track>(readTrk(file)),
                      {.entrants = {{roadster()}}, .countdownSeconds = 0.0});
            race.advance();
        }
    })->UseRealTime();
    enter(work + "/Embree", [track](benchmark::State& state) {
        while (state.KeepRunning()) {
            state.PauseTiming();
            std::optional<EmbreeRoad> peer(std::in_place);
            peer->load(track->road);
            state.ResumeTiming();
            peer->buildTree();
            state.PauseTiming();
            peer.reset();
            state.ResumeTiming();
        }
    })->UseRealTime();
}

/// With solid trees from 12 m to 60 m beside the road, on both sides.
TrackPtr withSolidTrees(Track track, std::size_t trees) {
    const std::uint32_t tree = addBuiltInModel(track.scenery, "tree");
    for (double count = 0.0; track.scenery.objects.size() < trees; ++count) {
        const RoadFrame road = frameAt(track, count * std::numbers::e);
        const double offset = 120.0 * std::fmod(count * std::numbers::phi, 1.0) - 60.0;
        const Vec3 foot = road.centre + road.right * offset;
        if (glm::distance(foot, nearestOn(track, foot).centre) > 12.0) {
            track.scenery.objects.push_back({.model = tree, .position = foot, .solid = true});
        }
    }
    return std::make_shared<const Track>(std::move(track));
}

void enterRobotsTimeSteps(const std::string& name, const TrackPtr& track) {
    enter(name, [track](benchmark::State& state) {
        Race race(track, robotRace(roadster(), 1, 0));
        while (state.KeepRunning()) {
            race.advance();
        }
    });
}

void enterSceneryLoading(const std::string& name, const TrackPtr& track) {
    enter(name, [track](benchmark::State& state) {
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(SceneryCollider(track->scenery).empty());
        }
    });
}

int measure() {
    constexpr std::size_t kTrianglesASpan = 128; // At level 4.
    const TrackPtr small = roadOf(longLayout(20'000 / kTrianglesASpan + 2));
    const TrackPtr large = roadOf(longLayout(1'000'000 / kTrianglesASpan + 2));
    const Sandbox sandbox;
    const TrackPtr smallLand = inOpenCountry(*onLand(readData(sourcePath("samples/tracks/track01.data")).layout));
    const TrackPtr largeLand = onLand(longLayout(20'000 / kTrianglesASpan + 2));
    struct Row {
        std::string work;
        std::string peer;
        double target;
    };
    const auto offRoad = [](const TrackPtr& track) {
        return fmt::format("a ray off the road, {} triangles of land", track->ground.triangles.size());
    };
    const std::array<Row, 7> rows = {{{"a wheel's ray, 20,000 triangles", "Embree", 3.0},
                                      {"a wheel's ray, 1,000,000 triangles", "Embree", 3.0},
                                      {"a time step of one sim car", "Bullet", 3.0},
                                      {"ready to drive, 1,000,000 triangles", "Embree", 1.0},
                                      {offRoad(smallLand), "Embree", 2.0},
                                      {offRoad(largeLand), "Embree", 2.0},
                                      {"a ray on a road with land", "Embree", 3.0}}};
    enterRays(rows[0].work, small, small->road, raysOfLap(small));
    enterRays(rows[1].work, large, large->road, raysOfLap(large));
    enterTimeSteps(rows[2].work, small);
    enterLoading(rows[3].work, large, sandbox.path("large.trk"));
    enterRays(rows[4].work, smallLand, smallLand->ground, raysBesideRoad(smallLand));
    enterRays(rows[5].work, inOpenCountry(*largeLand), largeLand->ground, raysBesideRoad(inOpenCountry(*largeLand)));
    enterRays(rows[6].work, largeLand, largeLand->road, raysOfLap(largeLand));
    const TrackPtr wooded = withSolidTrees(*smallLand, 10'000);
    enterRobotsTimeSteps("a robot's time step/no trees", smallLand);
    enterRobotsTimeSteps("a robot's time step/10,000 trees", wooded);
    enterSceneryLoading("making trees solid/10,000", wooded);
    enterSceneryLoading("making trees solid/100,000", withSolidTrees(*smallLand, 100'000));
    Quickest times;
    benchmark::RunSpecifiedBenchmarks(&times);
    Targets targets;
    for (const Row& row : rows) {
        targets.atLeast(times.compare(row.work, row.peer), row.target);
    }
    targets.atMost(times.growth("a robot's time step", "no trees", "10,000 trees"), kMaxCostOfTrees);
    targets.atMost(times.growth("making trees solid", "10,000", "100,000"), kMaxTenfoldGrowth);
    return targets.exitStatus();
}

} // namespace
} // namespace camber::test

int main(int /*count*/, char** arguments) {
    // Taking turns gives both sides the same share of a busy machine.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::array<char*, 2> options = {arguments[0], interleave.data()};
    int count = static_cast<int>(options.size());
    benchmark::Initialize(&count, options.data());
    try {
        return camber::test::measure();
    } catch (const std::exception& error) {
        fmt::print(stderr, "physics_benchmark: error: {}\n", error.what());
        return 1;
    }
}
