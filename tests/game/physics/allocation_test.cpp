// The sanitizers bring an operator new of their own.
#ifndef CAMBER_SANITIZE

#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace {

thread_local long allocations = 0;

} // namespace

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    ++allocations;
    void* const block = std::malloc(bytes);
    return block != nullptr ? block : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}

namespace camber::test {
namespace {

TEST(World, AStepAllocatesNothingEvenInAPileUp) {
    const long atStart = allocations;
    const std::array<CarSetup, 3> cars = {roadster(), roadster(Handling::Arcade), roadster(Handling::Drifter)};
    World world(roadFrom("closed: no\nwalls: both\n0 0 50\n0 0 -200\n"), cars);
    for (std::size_t car = 0; car < cars.size(); ++car) {
        world.place(car, world.placementAt({0.0, 0.0, -8.0 * static_cast<double>(car)}, car == 0 ? 0.0 : 160.0));
    }
    const std::array<Controls, 3> controls = {Controls{.throttle = 1.0}, {.throttle = 1.0}, {.throttle = 1.0}};
    const long before = allocations;
    std::size_t collisions = 0;
    for (int step = 0; step < 5 * kTimeStepsPerSecond; ++step) {
        world.advance(controls);
        collisions += world.collisions().size();
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(before, atStart) << "the counter counts";
    EXPECT_GT(collisions, 10U);
}

TEST(World, AStepAllocatesNothingOnLand) {
    const std::array<CarSetup, 3> cars = {roadster(), roadster(Handling::Arcade), roadster(Handling::Drifter)};
    World world(hillCircuit(), cars);
    for (std::size_t car = 0; car < cars.size(); ++car) {
        world.place(car, world.placementAt(world.track().centre(car), 70.0));
    }
    const std::array<Controls, 3> controls = {Controls{.throttle = 1.0}, {.throttle = 1.0}, {.throttle = 1.0}};
    const long before = allocations;
    int stepsOffRoad = 0;
    for (int step = 0; step < 20 * kTimeStepsPerSecond; ++step) {
        world.advance(controls);
        stepsOffRoad += world.state(0).wheelsOnRoad() == 0 ? 1 : 0;
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(stepsOffRoad, kTimeStepsPerSecond);
}

} // namespace
} // namespace camber::test

#endif
