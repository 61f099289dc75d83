#pragma once

#include "trackformat/track.hpp"

namespace camber::opendrive {

/// A cut across a road, in OpenDRIVE's axes: x east, y north, z up.
struct Section {
    glm::dvec3 centre = {};             ///< m
    glm::dvec3 forward = {};            ///< Unit length.
    double width = 0.0;                 ///< m
    double roll = 0.0;                  ///< Radians about `forward`; positive raises the left edge.
    Surface surface = Surface::Asphalt; ///< From here to the next section.
};

/// a + b p + c p² + d p³
using Cubic = std::array<double, 4>;

/// Runs from one value to another as p goes from 0 to `range`, with these slopes at its ends.
[[nodiscard]] Cubic cubicBetween(double from, double fromSlope, double to, double toSlope, double range);

/// The plan of the road from one section to the next. u is along `heading` and v to its left; p runs from 0 to 1.
struct Piece {
    double heading = 0.0; ///< Radians counter-clockwise from east.
    double length = 0.0;  ///< m, in plan.
    Cubic u = {};
    Cubic v = {};
};

[[nodiscard]] Piece pieceBetween(const Section& from, const Section& to);

/// A smooth curve through the middles of a road's rows.
class ReferenceLine {
public:
    /// The road must be nowhere vertical.
    explicit ReferenceLine(const Track& road);

    [[nodiscard]] Section at(double distance) const;
    /// Both ends, and the rows between them. On a lap, `to` may lie past the first corner, and so be less than `from`.
    [[nodiscard]] std::vector<Section> stretch(double from, double to) const;

private:
    std::vector<Section> rows_;
    std::vector<double> distances_; ///< m along the road to each.
};

/// Bends a stretch so that it starts exactly as `target` does, or ends so. Its other end stays as it is.
void easeStartTo(std::vector<Section>& sections, const Section& target);
void easeEndTo(std::vector<Section>& sections, const Section& target);

} // namespace camber::opendrive
