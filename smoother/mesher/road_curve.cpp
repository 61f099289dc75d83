#include "smoother/mesher/road_curve.hpp"

#include "smoother/mesher/straights.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace camber::mesher {
namespace {

/// The harmonic mean of the two chords' slopes: smooth, and never over twice the gentler.
double slopeBetween(double before, double after) {
    return before * after > 0.0 ? 2.0 * before * after / (before + after) : 0.0;
}

} // namespace

RoadCurve::RoadCurve(const KeptCorners& corners, const glm::dvec3& origin, std::vector<Warning>& warnings)
    : corners_(corners), lengths_(corners.spanCount()), slopes_(corners.size()) {
    Knots knots = knotsOf(corners, origin, warnings);
    const bool closed = corners.layout().closed;
    const bool hasStraights = std::ranges::any_of(knots.knots, &Knot::straight);
    if (hasStraights) {
        knots = withEntries(knots, closed);
    }
    pieces_ = curveThrough(knots.knots, closed);
    if (hasStraights) {
        straightenPlan(knots.knots, closed, pieces_);
    }
    firstPiece_ = std::move(knots.ofCorner);
    for (std::size_t k = 0; k < corners.spanCount(); ++k) {
        for (const CurvePiece& piece : piecesOf(k)) {
            lengths_[k] += piece.length;
        }
    }
    for (std::size_t k = 0; k < corners.size(); ++k) {
        if (!corners.isEnd(k)) {
            const std::size_t before = corners.before(k);
            const WidthAndBank in = changeOver(before);
            const WidthAndBank out = changeOver(k);
            slopes_[k] = {slopeBetween(in.width / lengths_[before], out.width / lengths_[k]),
                          slopeBetween(in.bank / lengths_[before], out.bank / lengths_[k])};
        }
    }
}

SpanShape RoadCurve::span(std::size_t k) const {
    const WidthAndBank change = changeOver(k);
    const WidthAndBank& first = slopes_[k];
    const WidthAndBank& last = slopes_[corners_.after(k)];
    const double length = lengths_[k];
    const double bank = glm::radians(std::remainder(corners_[k].bank, 360.0));
    return {piecesOf(k),
            length,
            {corners_.layout().widthAt(corners_[k]), change.width, first.width * length, last.width * length},
            {bank, change.bank, first.bank * length, last.bank * length}};
}

std::span<const CurvePiece> RoadCurve::piecesOf(std::size_t k) const {
    return {pieces_.data() + firstPiece_[k], firstPiece_[k + 1] - firstPiece_[k]};
}

RoadCurve::WidthAndBank RoadCurve::changeOver(std::size_t k) const {
    const Corner& from = corners_[k];
    const Corner& to = corners_[corners_.after(k)];
    // The closing span turns the short way round, so that a corkscrew may end on 360.
    const double degrees = corners_.after(k) == 0 ? std::remainder(to.bank - from.bank, 360.0) : to.bank - from.bank;
    return {corners_.layout().widthAt(to) - corners_.layout().widthAt(from), glm::radians(degrees)};
}

} // namespace camber::mesher
