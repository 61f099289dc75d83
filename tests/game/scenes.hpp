#pragma once

#include "course/centre_line.hpp"
#include "game/physics/collision_world.hpp"
#include "game/race/race.hpp"
#include "tests/support/roads.hpp"

#include <array>
#include <functional>

namespace camber::test {

inline constexpr std::array kEveryHandling = {Handling::Sim, Handling::Arcade, Handling::Drifter};

// The default car's figures, stated here so that a test does not take its answer from the code that it tries.
inline constexpr double kRoadsterMass = 1260.0;       ///< kg
inline constexpr double kRoadsterLength = 4.13;       ///< m
inline constexpr double kRoadsterCentreHeight = 0.47; ///< m from the road to its centre of mass, at rest.

/// The text of a level lap of 930 m: anticlockwise, with straights along z = 0 and z = -100.
inline const std::string kOval = "radius: 40\n0 0 0\n400 0 0\n400 0 -100\n0 0 -100\n";

/// One of the tracks that the build smooths, such as sampleRoad("track01").
[[nodiscard]] TrackPtr sampleRoad(std::string_view name);
[[nodiscard]] std::vector<std::string> sampleRoadNames();

/// Level, 1 km wide, from z = 1,000 north to z = -9,000.
[[nodiscard]] TrackPtr skidPad(std::string_view surface = "asphalt");

/// A short road 900 m up, for a scene that is all land or meshes.
[[nodiscard]] TrackPtr roadFarOverhead();

/// A square of land about the origin, with `cells` squares of two triangles along each side. It is dirt where z is
/// negative, and ice elsewhere. height(x, z) is in m, as is `cellSize`.
[[nodiscard]] Mesh landOf(std::uint32_t cells, double cellSize, const std::function<double(double, double)>& height);
/// m: a plain at height 0.
[[nodiscard]] double plainAt(double x, double z);
/// m: hills with slopes of up to about one in five.
[[nodiscard]] double hillsAt(double x, double z);

/// The track with `solid` in place of its walls, which collide as any mesh does.
[[nodiscard]] TrackPtr withSolid(const Track& track, Mesh solid);

/// The layout on land, with hills of so many metres.
[[nodiscard]] TrackPtr onLand(Layout layout, double hills = kDefaultHillsMetres, std::optional<int> level = {});
/// The track with no barriers, scenery, kerbs or timing lines, so that a car can go wherever the land lets it.
[[nodiscard]] TrackPtr inOpenCountry(Track track);
/// A lap of 1.7 km in steep hills, with banked bends, a bridge, a tunnel and a stretch of walls.
[[nodiscard]] TrackPtr hillCircuit(std::optional<int> level = {});
/// That, and other land of every kind: a crossing, stacked hairpins, a jump and a loop.
[[nodiscard]] std::vector<TrackPtr> landTracks();
/// The track with all its land made of one surface.
[[nodiscard]] TrackPtr coveredWith(const Track& track, Surface surface);
/// The road and all else that can be hit, as one mesh with no parts.
[[nodiscard]] Mesh everythingSolidIn(const Track& track);
/// The point of the land, or of whatever is highest, over or under this one.
[[nodiscard]] Vec3 groundAt(const CollisionWorld& world, const Vec3& point);

/// The compass bearing of the road there, in degrees.
[[nodiscard]] double roadHeadingOf(const RoadFrame& road);

[[nodiscard]] CarSetup sampleCar(std::string_view name, Handling handling = Handling::Sim, bool aids = true);
[[nodiscard]] CarSetup roadster(Handling handling = Handling::Sim, bool aids = true);

/// Gives the controls for a car's state.
using Driver = std::function<Controls(const CarState&)>;

/// One car on a road, with no rules.
class TestDrive {
public:
    /// `speed` is along the heading and the road, in m/s.
    TestDrive(TrackPtr road, const CarSetup& car, const Vec3& place = Vec3(0.0), double heading = 0.0,
              double speed = 0.0);

    void advance(const Controls& controls) { world.advance({&controls, 1}); }
    void hold(const Controls& controls, double seconds);
    void drive(const Driver& driver, double seconds);

    [[nodiscard]] const CarState& state() const { return world.state(0); }
    [[nodiscard]] const Vec3& position() const { return state().pose.position; }
    /// Degrees from the nose to the velocity; positive to the right.
    [[nodiscard]] double slideAngle() const;
    /// Radians a second; positive to the right.
    [[nodiscard]] double yawRate() const;
    /// J: of motion, height, springs and spinning wheels.
    [[nodiscard]] double energy() const;

    World world;
};

[[nodiscard]] RaceSettings robotRace(const CarSetup& car, std::size_t cars, int laps);

/// Steps until done() or the time is up, and returns done().
bool raceUntil(Race& race, const std::function<bool()>& done, double seconds,
               const std::vector<Controls>& controls = {});

} // namespace camber::test
