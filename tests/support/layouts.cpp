#include "tests/support/layouts.hpp"

#include "tests/support/dice.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace camber::test {

Layout layoutFrom(std::string_view text) {
    return parseData(text).layout;
}

Layout caseLayout(std::string_view name) {
    return readData(sourcePath(fmt::format("tests/cases/{}.data", name))).layout;
}

Layout clickedLayout(unsigned seed) {
    Dice dice(seed);
    Layout layout;
    layout.closed = seed % 3 != 0;
    layout.width = std::round(dice.between(6.0, 20.0));
    const int count = static_cast<int>(dice.between(4.0, 24.0));
    const double size = dice.between(60.0, 500.0);
    const double hills = dice.between(0.0, 0.12) * size;
    glm::dvec3 at(0.0);
    double heading = 0.0;
    for (int index = 0; index < count; ++index) {
        if (layout.closed) {
            const double angle = (index + dice.between(-0.48, 0.48)) * 2.0 * std::numbers::pi / count;
            const double radius = size * dice.between(0.3, 1.0);
            at = {radius * std::cos(angle), dice.between(0.0, hills), radius * std::sin(angle)};
        } else {
            heading += dice.between(-2.7, 2.7);
            // Drawn first, since compilers differ in the order of an operator's operands.
            const double length = dice.between(12.0, size);
            at += length * glm::dvec3(std::cos(heading), dice.between(-0.15, 0.15), std::sin(heading));
        }
        Corner& corner = layout.corners.emplace_back(Corner{at});
        if (dice.chance(0.4)) {
            corner.width = dice.between(5.0, 24.0);
        }
        if (dice.chance(0.4)) {
            corner.bank = dice.between(-25.0, 25.0);
        }
        if (dice.chance(0.1)) {
            corner.radius = dice.between(5.0, 60.0);
        }
    }
    return layout;
}

Layout longLayout(std::size_t corners) {
    constexpr double kSpacingMetres = 30.0;
    constexpr double kMetresOutwardPerRadian = 20.0;
    Layout layout;
    layout.closed = false;
    layout.corners.reserve(corners);
    double angle = 20.0;
    for (std::size_t index = 0; index < corners; ++index) {
        const double k = static_cast<double>(index);
        const double radius = kMetresOutwardPerRadian * angle + 14.0 * std::sin(0.7 * k) * std::sin(0.031 * k);
        layout.corners.push_back({{radius * std::cos(angle), 6.0 * std::sin(0.11 * k), radius * std::sin(angle)},
                                  12.0 + 2.0 * std::sin(0.2 * k),
                                  4.0 * std::sin(0.23 * k)});
        angle += kSpacingMetres * (1.0 + 0.4 * std::sin(1.3 * k)) / (kMetresOutwardPerRadian * angle);
    }
    return layout;
}

Error errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return Error("(nothing was thrown)");
}

} // namespace camber::test
