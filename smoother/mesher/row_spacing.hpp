#pragma once

#include "smoother/mesher/road_curve.hpp"

namespace camber::mesher {

/// A place on a span.
struct CurvePlace {
    const CurvePiece* piece = nullptr;
    double u = 0.0;
    double share = 0.0; ///< Of the span's length.
};

/// Shares a span's steps out to where it bends, twists or widens. Reuse one for many spans: it keeps its memory.
class RowSpacing {
public:
    /// False if the curve has a cusp, where it stops and turns back.
    [[nodiscard]] bool measure(const SpanShape& span);

    /// The place with this share, from 0 up to but not 1, of the span's weight behind it. Shares must be
    /// asked for in rising order.
    [[nodiscard]] CurvePlace advanceTo(double share);

private:
    struct Sample {
        CurvePlace place;
        glm::dvec3 tangent = {0.0, 0.0, 0.0};
        double width = 0.0;
        double bank = 0.0;
        double weight = 0.0; ///< How many rows are due, in proportion, from the span's start to here.
    };

    [[nodiscard]] Sample sampleAt(const CurvePiece& piece, double u) const;
    [[nodiscard]] bool extendTo(const Sample& next, int halvings);

    const SpanShape* span_ = nullptr;
    double lengthBefore_ = 0.0; ///< m, to the piece being measured.
    std::vector<Sample> samples_;
    std::size_t cursor_ = 0;
};

} // namespace camber::mesher
