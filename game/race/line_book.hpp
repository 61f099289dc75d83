#pragma once

#include "course/racing_line.hpp"

#include <array>
#include <map>
#include <tuple>

namespace camber {

/// The racing line, and a line in each half of the road for two cars side by side. In the order of Lane.
using Lines = std::array<Route, 3>;

/// The lines of a race. They take long to find, so robots in cars of one kind share them, whatever their skill.
class LineBook {
public:
    /// The track must outlive it.
    explicit LineBook(const Track& track) : track_(track) {}

    /// By way of these branches, for a car at its limit. They have no speeds yet.
    [[nodiscard]] const Lines& linesFor(const std::vector<std::size_t>& branches, const PointCar& car);

private:
    using Key = std::tuple<std::vector<std::size_t>, double, double, double>;

    const Track& track_;
    std::map<Key, Lines> lines_;
};

} // namespace camber
