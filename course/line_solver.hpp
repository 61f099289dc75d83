#pragma once

#include "course/line.hpp"

#include <array>
#include <span>

namespace camber {

/// What a line is charged for at one station.
struct LineWeights {
    double bending = 0.0; ///< For each metre, times the curvature squared.
    double length = 0.0;  ///< For each metre.
};

/// Moves a route's line toward the cheapest one between its bounds, by steps of the Gauss-Newton method. The stations
/// that touch a bound are found as an active set, which is kept from step to step.
class LineSolver {
public:
    explicit LineSolver(const Route& route);

    /// Until the active set settles, or for so many rounds. Then each station's curvature and length are new, and the
    /// line is within its bounds if it settled.
    void step(std::span<const LineWeights> weights, int maxRounds);

    [[nodiscard]] const Line& line() const { return line_; }
    /// m to the right of the centre line.
    [[nodiscard]] double offsetAt(long station) const { return nodes_[station].offset; }

private:
    /// What only measure() reads of a Station.
    struct Slice {
        RoadRow row;
        Vec3 up;
    };

    /// What each round reads of it.
    struct Node {
        double offset = 0.0;
        double minOffset = 0.0;
        double maxOffset = 0.0;
        double length = 0.0;
        double curvature = 0.0;
    };

    enum class Touch : std::uint8_t { None, Left, Right };

    /// How a station's curvature, and its step to the next, change with the offsets that they depend on.
    struct Slopes {
        std::array<double, 3> curvature = {}; ///< From the station before.
        std::array<double, 2> length = {};    ///< From this one.
    };

    void measure();
    [[nodiscard]] std::vector<double> solve(std::span<const LineWeights> weights) const;
    /// False if nothing changed.
    bool updateTouches(std::span<const double> moves);

    Line line_;
    std::vector<Slice> slices_;
    std::vector<Node> nodes_;
    std::vector<Slopes> slopes_;
    std::vector<Touch> touches_;
};

} // namespace camber
