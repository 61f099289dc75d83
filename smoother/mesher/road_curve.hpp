#pragma once

#include "smoother/mesher/curve.hpp"
#include "smoother/mesher/monotone.hpp"

namespace camber::mesher {

/// All that is known of one span before it has rows.
struct SpanShape {
    std::span<const CurvePiece> pieces;
    double length = 0.0; ///< m, of the pieces' chords together.
    Cubic width;         ///< m, over the share of `length`.
    Cubic bank;          ///< Radians, likewise.
};

/// The road as a continuous thing: its curve, with width and bank along it.
class RoadCurve {
public:
    /// Positions are measured from `origin`. The corners must outlive this.
    RoadCurve(const KeptCorners& corners, const glm::dvec3& origin, std::vector<Warning>& warnings);

    [[nodiscard]] const KeptCorners& corners() const { return corners_; }
    [[nodiscard]] SpanShape span(std::size_t k) const;

private:
    /// A value for the width (m) and one for the bank (radians).
    struct WidthAndBank {
        double width = 0.0;
        double bank = 0.0;
    };

    [[nodiscard]] std::span<const CurvePiece> piecesOf(std::size_t k) const;
    [[nodiscard]] WidthAndBank changeOver(std::size_t k) const;

    const KeptCorners& corners_;
    Buffer<CurvePiece> pieces_;
    std::vector<std::size_t> firstPiece_;
    std::vector<double> lengths_;
    std::vector<WidthAndBank> slopes_; ///< At each corner, for each metre.
};

} // namespace camber::mesher
