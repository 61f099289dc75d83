// CAMBER_SEND_OFFS sets how many cars are sent off the road, and CAMBER_CIRCUITS names a folder of `.data` files to
// send them off in place of the two circuits here.
#include "course/abreast.hpp"
#include "course/barrier_shape.hpp"
#include "course/centre_line.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/data_file.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <random>

namespace camber::test {
namespace {

struct BarrierPanel {
    Vec3 from = {0.0, 0.0, 0.0};
    Vec3 to = {0.0, 0.0, 0.0};
    double height = 0.0;

    /// m over the panel's foot at which a straight path crosses it in plan, if it does.
    [[nodiscard]] std::optional<double> crossing(const Vec3& start, const Vec3& end) const {
        const auto cross = [](const Vec3& a, const Vec3& b) { return a.x * b.z - a.z * b.x; };
        const double own = cross(start - from, end - start) / cross(to - from, end - start);
        const double path = cross(start - from, to - from) / cross(to - from, end - start);
        return own >= 0.0 && own < 1.0 && path >= 0.0 && path < 1.0
                   ? std::optional(glm::mix(start.y, end.y, path) - glm::mix(from.y, to.y, own))
                   : std::nullopt;
    }

    [[nodiscard]] double distanceTo(const Vec3& point) const {
        const double share = glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
        return glm::distance(point, glm::mix(from, to, std::clamp(share, 0.0, 1.0)));
    }
};

std::vector<BarrierPanel> panelsOf(const Track& track) {
    std::vector<BarrierPanel> panels;
    for (const BarrierLine& line : track.barrierLines) {
        for (std::size_t point = 1; point < line.points.size(); ++point) {
            panels.push_back({line.points[point - 1], line.points[point], barrierHeight(line.kind)});
        }
    }
    return panels;
}

/// Whether something beside a barrier has just given the car a blow along it.
bool hasSnagged(const World& world, std::span<const BarrierPanel> panels) {
    constexpr double kBesideMetres = 3.0;
    constexpr double kAlongSine = 0.5;
    constexpr double kBlow = 1.0; // m/s
    return std::ranges::any_of(world.collisions(), [&](const Collision& collision) {
        double along = HUGE_VAL;
        for (const BarrierPanel& panel : panels) {
            if (panel.distanceTo(collision.point) < kBesideMetres) {
                along = std::min(along, std::abs(glm::dot(collision.normal, glm::normalize(panel.to - panel.from))));
            }
        }
        return along > kAlongSine && along <= 1.0 && along * collision.impulse > kBlow * world.setup(0).spec.body.mass;
    });
}

enum class SendOffEnd : std::uint8_t { Untouched, Held, FlewOver, PassedThrough, Snagged, FoundAGap };

SendOffEnd sendOff(TestDrive& car, std::span<const BarrierPanel> panels, unsigned seed) {
    std::mt19937 random(seed);
    const auto share = [&random] { return static_cast<double>(random()) / 4294967296.0; };
    const Track& track = car.world.track();
    const RoadFrame road = frameAt(track, share() * track.length());
    const double side = share() < 0.5 ? -1.0 : 1.0;
    const double angle = glm::radians(2.0 + 88.0 * squared(share()));
    const Vec3 way = road.forward * std::cos(angle) + road.right * (side * std::sin(angle));
    car.world.place(0, {{road.centre, facing(way, road.up)}, way * (70.0 - 50.0 * squared(share()))});
    // Most keep their foot down, and some lean on the barrier, so as to scrape along its joints.
    const Controls controls = {.throttle = share() < 0.7 ? 1.0 : 0.0, .steer = share() < 0.3 ? 0.2 * side : 0.0};
    std::vector<BarrierPanel> near;
    bool touched = false;
    for (int step = 0; step < 6 * kTimeStepsPerSecond; ++step) {
        if (step % (kTimeStepsPerSecond / 2) == 0) {
            near.clear();
            std::ranges::copy_if(panels, std::back_inserter(near),
                                 [&](const BarrierPanel& panel) { return panel.distanceTo(car.position()) < 50.0; });
        }
        const Vec3 before = car.position();
        car.advance(controls);
        for (const BarrierPanel& panel : near) {
            if (const std::optional<double> height = panel.crossing(before, car.position());
                height && *height > -kBarrierFootingMetres) {
                return *height < panel.height ? SendOffEnd::PassedThrough : SendOffEnd::FlewOver;
            }
            touched = touched || (!car.world.collisions().empty() && panel.distanceTo(car.position()) < 3.0);
        }
        if (hasSnagged(car.world, near)) {
            return SendOffEnd::Snagged;
        }
    }
    const Vec3 home = nearestOn(track, car.position()).centre;
    const auto isBetween = [&](const BarrierPanel& panel) { return panel.crossing(home, car.position()).has_value(); };
    if (std::ranges::count_if(panels, isBetween) % 2 == 1) {
        return SendOffEnd::FoundAGap;
    }
    return touched ? SendOffEnd::Held : SendOffEnd::Untouched;
}

std::vector<std::pair<std::string, Layout>> circuitsToLeave() {
    const char* folder = std::getenv("CAMBER_CIRCUITS");
    if (folder == nullptr) {
        return {{"oval", layoutFrom(kOval)},
                {"hills", layoutFrom("0 0 0\n300 4 0\n420 10 -90 bank=8\n330 14 -220\n200 8 -130\n-40 2 -200\n")}};
    }
    std::vector<std::pair<std::string, Layout>> circuits;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(folder)) {
        if (file.path().extension() == ".data") {
            circuits.emplace_back(file.path().stem().string(), readData(file.path()).layout);
        }
    }
    std::ranges::sort(circuits, {}, [](const std::pair<std::string, Layout>& circuit) { return circuit.first; });
    return circuits;
}

TEST(Barriers, HoldCarsThatAreSentOffOrAreFlownOver) {
    const unsigned cars = numberFromEnvironment("CAMBER_SEND_OFFS", 90);
    const std::vector<std::pair<std::string, Layout>> circuits = circuitsToLeave();
    std::array<unsigned, 6> ends = {};
    for (unsigned circuit = 0; circuit < circuits.size(); ++circuit) {
        const TrackPtr track = onLand(circuits[circuit].second);
        const std::vector<BarrierPanel> panels = panelsOf(*track);
        for (unsigned model = 0; model < kEveryHandling.size(); ++model) {
            TestDrive car(track, roadster(kEveryHandling[model]));
            for (std::size_t seed = 3 * circuit + model; seed < cars; seed += 3 * circuits.size()) {
                const SendOffEnd end = sendOff(car, panels, static_cast<unsigned>(seed) + cars);
                ++ends[static_cast<std::size_t>(end)];
                EXPECT_LE(static_cast<int>(end), static_cast<int>(SendOffEnd::FlewOver))
                    << fmt::format("{}, car {}, {}, at {:.1f} {:.1f} {:.1f}", circuits[circuit].first, seed,
                                   nameOf(kEveryHandling[model]), car.position().x, car.position().y, car.position().z);
            }
        }
    }
    fmt::print("{} untouched, {} held, {} flew over, {} passed through, {} snagged, {} found a gap\n", ends[0], ends[1],
               ends[2], ends[3], ends[4], ends[5]);
    EXPECT_GT(ends[static_cast<std::size_t>(SendOffEnd::Held)], cars / 2);
}

/// A pad with a barrier along x = -10, whose kind changes every 12 m.
TrackPtr padWithBarrier(std::span<const Barrier> kinds) {
    Track track = *skidPad();
    for (std::size_t line = 0; line < 60; ++line) {
        const float z = 30.0F - 12.0F * static_cast<float>(line);
        track.barrierLines.push_back(
            {kinds[line % kinds.size()], {{-10.0F, 0.0F, z}, {-10.0F, 0.0F, z - 6.0F}, {-10.0F, 0.0F, z - 12.0F}}});
    }
    return std::make_shared<const Track>(std::move(track));
}

TEST(Barriers, ATyreWallSoaksUpMoreThanConcrete) {
    for (const Handling handling : kEveryHandling) {
        const auto speedAfterHitting = [handling](Barrier kind) {
            TestDrive car(padWithBarrier({&kind, 1}), roadster(handling), {-6.0, 0.0, 0.0}, -25.0, 40.0);
            car.hold({}, 0.4);
            EXPECT_GT(car.position().x, -10.0);
            return car.state().speed();
        };
        EXPECT_LT(speedAfterHitting(Barrier::Tyres), speedAfterHitting(Barrier::Concrete) - 3.0) << nameOf(handling);
    }
}

TEST(Barriers, ACarScrapesPastChangesOfKind) {
    const TrackPtr track =
        padWithBarrier(std::array{Barrier::Armco, Barrier::Fence, Barrier::Tyres, Barrier::Armco, Barrier::Concrete});
    const std::vector<BarrierPanel> panels = panelsOf(*track);
    for (const Handling handling : kEveryHandling) {
        TestDrive car(track, roadster(handling), {-8.5, 0.0, 0.0}, -4.0, 50.0);
        int touching = 0;
        for (int step = 0; step < 3 * kTimeStepsPerSecond; ++step) {
            car.advance({.throttle = 1.0, .steer = handling == Handling::Drifter && step % 24 > 4 ? 0.0 : -0.6});
            touching += car.world.collisions().empty() ? 0 : 1;
            ASSERT_FALSE(hasSnagged(car.world, panels)) << nameOf(handling) << " at " << car.position().z;
        }
        EXPECT_GT(touching, 20) << nameOf(handling);
        EXPECT_LT(car.position().z, -70.0) << nameOf(handling);
        EXPECT_GT(car.position().x, -10.0) << nameOf(handling);
    }
}

TEST(Barriers, AreAsThickAsTheyAreDrawnFromBehind) {
    const Barrier kind = Barrier::Tyres;
    TestDrive car(padWithBarrier({&kind, 1}), roadster(), {-20.0, 0.0, -50.0}, 90.0, 10.0);
    car.hold({.throttle = 0.3}, 2.0);
    EXPECT_NEAR(car.position().x + 0.5 * roadster().spec.body.length, -10.0 - barrierThickness(kind), 0.1);
}

} // namespace
} // namespace camber::test
