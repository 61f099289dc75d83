#include "tests/game/scenes.hpp"

#include "game/files/car_file.hpp"
#include "game/physics/car.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::test {

TrackPtr sampleRoad(std::string_view name) {
    return std::make_shared<const Track>(readTrk(buildPath(fmt::format("share/camber/tracks/{}.trk", name))));
}

std::vector<std::string> sampleRoadNames() {
    std::vector<std::string> names;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(sourcePath("samples/tracks"))) {
        if (entry.path().extension() == ".data") {
            names.push_back(entry.path().stem().string());
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

TrackPtr skidPad(std::string_view surface) {
    return roadFrom(fmt::format("closed: no\nwidth: 1000\nsurface: {}\n0 0 1000\n0 0 -9000\n", surface));
}

TrackPtr roadFarOverhead() {
    return roadFrom("closed: no\n0 900 0\n0 900 -100\n");
}

Mesh landOf(std::uint32_t cells, double cellSize, const std::function<double(double, double)>& height) {
    Mesh land;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const double x = (column - 0.5 * cells) * cellSize;
            const double z = (row - 0.5 * cells) * cellSize;
            land.positions.emplace_back(x, height(x, z), z);
            land.normals.emplace_back(
                glm::normalize(Vec3(height(x - cellSize, z) - height(x + cellSize, z), 2.0 * cellSize,
                                    height(x, z - cellSize) - height(x, z + cellSize))));
            if (const std::uint32_t at = row * (cells + 1) + column; row < cells && column < cells) {
                land.triangles.emplace_back(at, at + cells + 1, at + 1);
                land.triangles.emplace_back(at + 1, at + cells + 1, at + cells + 2);
            }
        }
    }
    const std::size_t half = land.triangles.size() / 2;
    land.parts = {{Material::Dirt, 0, half}, {Material::Ice, half, half}};
    return land;
}

double plainAt(double /*x*/, double /*z*/) {
    return 0.0;
}

double hillsAt(double x, double z) {
    return 8.0 * std::sin(x / 70.0) * std::cos(z / 90.0) + 0.5 * std::sin(x / 11.0 + z / 13.0);
}

TrackPtr withSolid(const Track& track, Mesh solid) {
    const std::shared_ptr<Track> copy = std::make_shared<Track>(track);
    copy->walls = std::move(solid);
    return copy;
}

TrackPtr onLand(Layout layout, double hills, std::optional<int> level) {
    layout.ground = "land";
    layout.hills = hills;
    return roadOf(layout, level);
}

TrackPtr inOpenCountry(Track track) {
    track.barrierLines = {};
    track.barriers = track.kerbs = {};
    track.scenery = {};
    track.timing = {};
    return std::make_shared<const Track>(std::move(track));
}

TrackPtr hillCircuit(std::optional<int> level) {
    constexpr std::string_view kText = "0 0 0\n150 2 0\n300 10 -20 bridge\n420 14 -90 bank=8\n430 20 -220\n"
                                       "320 24 -300 tunnel\n180 20 -280\n90 14 -190 walls=both\n-30 8 -240\n"
                                       "-140 3 -170 bank=10\n-120 0 -40\n";
    return onLand(layoutFrom(kText), 60.0, level);
}

std::vector<TrackPtr> landTracks() {
    return {hillCircuit(), onLand(caseLayout("figure-eight")), onLand(caseLayout("switchback"), 40.0),
            onLand(caseLayout("jump")), onLand(caseLayout("loop"))};
}

TrackPtr coveredWith(const Track& track, Surface surface) {
    const std::shared_ptr<Track> copy = std::make_shared<Track>(track);
    copy->ground.parts = {{materialOf(surface), 0, track.ground.triangles.size()}};
    return copy;
}

Mesh everythingSolidIn(const Track& track) {
    Mesh all;
    for (const Mesh* mesh : {&track.walls, &track.road, &track.ground, &track.structures}) {
        for (const glm::uvec3& triangle : mesh->triangles) {
            all.triangles.push_back(triangle + static_cast<std::uint32_t>(all.positions.size()));
        }
        all.positions.insert(all.positions.end(), mesh->positions.begin(), mesh->positions.end());
        all.normals.insert(all.normals.end(), mesh->normals.begin(), mesh->normals.end());
    }
    return all;
}

Vec3 groundAt(const CollisionWorld& world, const Vec3& point) {
    const Ray ray = {{point.x, 5'000.0, point.z}, {0.0, -1.0, 0.0}, 10'000.0};
    RayCache cache;
    RayHit hit;
    if (!world.cast(ray, cache, hit)) {
        throw Error("there is no ground there");
    }
    return ray.origin + ray.direction * hit.distance;
}

double roadHeadingOf(const RoadFrame& road) {
    return Pose{.orientation = facing(road.forward, road.up)}.heading();
}

CarSetup sampleCar(std::string_view name, Handling handling, bool aids) {
    return {readCar(sourcePath(fmt::format("samples/cars/{}.json", name))).spec, handling, aids};
}

CarSetup roadster(Handling handling, bool aids) {
    return {defaultCar().spec, handling, aids};
}

TestDrive::TestDrive(TrackPtr road, const CarSetup& car, const Vec3& place, double heading, double speed)
    : world(std::move(road), {&car, 1}) {
    Placement placement = world.placementAt(place, heading);
    placement.velocity = placement.footprint.forward() * speed;
    world.place(0, placement);
}

void TestDrive::hold(const Controls& controls, double seconds) {
    drive([&](const CarState&) { return controls; }, seconds);
}

void TestDrive::drive(const Driver& driver, double seconds) {
    for (long left = std::lround(seconds * kTimeStepsPerSecond); left > 0; --left) {
        advance(driver(state()));
    }
}

double TestDrive::slideAngle() const {
    return glm::degrees(std::atan2(glm::dot(state().velocity, state().pose.right()), state().forwardSpeed()));
}

double TestDrive::yawRate() const {
    return -glm::dot(state().angularVelocity, state().pose.up());
}

double TestDrive::energy() const {
    const CarSpec& spec = world.setup(0).spec;
    const double weight = spec.body.mass * kGravity;
    double sum = world.car(0).chassis().body.kineticEnergy() + weight * position().y;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        const WheelState& wheel = state().wheels[i];
        const double own = std::min(wheel.compression, 1.0);
        const double twist = own - std::min(state().wheels[i ^ 1U].compression, 1.0);
        const double share = isFrontWheel(i) ? spec.body.frontShare : 1.0 - spec.body.frontShare;
        sum += 0.5 * weight * share * spec.wheels.travel * (squared(own) + 0.5 * spec.wheels.antiRoll * squared(twist));
        sum += world.setup(0).handling == Handling::Sim ? 0.5 * spec.wheels.inertia * squared(wheel.spinRate) : 0.0;
    }
    return sum;
}

RaceSettings robotRace(const CarSetup& car, std::size_t cars, int laps) {
    return {.entrants = std::vector<Entrant>(cars, {car, true}), .countdownSeconds = 0.0, .laps = laps};
}

bool raceUntil(Race& race, const std::function<bool()>& done, double seconds, const std::vector<Controls>& controls) {
    for (long left = std::lround(seconds * kTimeStepsPerSecond); left > 0 && !done(); --left) {
        race.advance(controls);
    }
    return done();
}

} // namespace camber::test
