#include "game/files/telemetry.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>

namespace camber {

Telemetry::Telemetry()
    : pieces_{"time,car,x,y,z,speed,heading,wheels,drifting,falling,rpm,gear,vx,vy,vz,yaw_rate,up_y,steering,surface,"
              "grounded\n"} {}

void Telemetry::record(const Race& race) {
    constexpr std::size_t kMebibyte = 1U << 20U;
    constexpr std::size_t kMaxMebibytes = 1024;
    if (pieces_.back().size() >= kMebibyte) {
        if (pieces_.size() == kMaxMebibytes) {
            throw Error(fmt::format(
                "the telemetry is over the limit of {} MiB; drive for less time, or with fewer cars", kMaxMebibytes));
        }
        pieces_.back().shrink_to_fit();
        pieces_.emplace_back();
    }
    const World& world = race.world();
    for (std::size_t car = 0; car < world.carCount(); ++car) {
        const CarState& state = world.state(car);
        const Vec3 position = world.track().origin + state.pose.position;
        const Vec3 up = state.pose.up();
        const std::optional<Surface> surface = state.surface();
        // Rounded first, so that a hair short of north is not written as 360.
        const double heading = std::fmod(std::round(state.pose.heading() * 1e4) / 1e4, 360.0);
        fmt::format_to(std::back_inserter(pieces_.back()),
                       "{:.5f},{},{:.5f},{:.5f},{:.5f},{:.5f},{:.4f},{},{:d},{:d},{:.0f},{},{:.4f},{:.4f},{:.4f},{:.3f}"
                       ",{:.4f},{:.3f},{},{}\n",
                       race.seconds(), car + 1, position.x, position.y, position.z, state.speed(), heading,
                       state.wheelsOnRoad(), state.drifting, race.standing(car).falling, state.rpm, state.gear,
                       state.velocity.x, state.velocity.y, state.velocity.z,
                       glm::degrees(-glm::dot(state.angularVelocity, up)), up.y, state.steering,
                       surface ? nameOf(*surface) : "", state.wheelsGrounded());
    }
}

void Telemetry::save(const std::filesystem::path& path) const {
    saveFile(path, std::vector<std::string_view>(pieces_.begin(), pieces_.end()));
}

} // namespace camber
