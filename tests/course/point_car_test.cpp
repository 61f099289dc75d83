#include "course/point_car.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

/// m/s round a level circle of radius 100 m.
double corneringSpeed(double grip, double rollingResistance, double tippingLimit = HUGE_VAL) {
    const PointCar car({.sideGrip = 1.0,
                        .tippingLimit = tippingLimit,
                        .traction = {{.grip = grip, .rollingResistance = rollingResistance, .yawRate = HUGE_VAL}},
                        .throttle = [](Surface, double) { return 0.0; }});
    return car.holds({.curvature = 0.01}).max;
}

TEST(PointCar, CornersAtTheLesserOfItsGripAndItsTippingLimit) {
    EXPECT_NEAR(corneringSpeed(0.5, 0.01), std::sqrt(0.5 * kGravity * 100.0), 1e-9);
    EXPECT_NEAR(corneringSpeed(1.0, 0.01, 0.6), std::sqrt(0.6 * kGravity * 100.0), 1e-9);
}

TEST(PointCar, SoftGroundLeavesItLessGripToCornerWith) {
    EXPECT_EQ(corneringSpeed(0.5, 0.04), corneringSpeed(0.5, 0.0));
    EXPECT_LT(corneringSpeed(0.5, 0.2), 0.8 * corneringSpeed(0.5, 0.0));
}

} // namespace
} // namespace camber::test
