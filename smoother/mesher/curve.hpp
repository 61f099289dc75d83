#pragma once

#include "smoother/mesher/knots.hpp"
#include "smoother/mesher/tridiagonal.hpp"
#include "trackformat/buffer.hpp"

#include <algorithm>
#include <span>

namespace camber::mesher {

/// The centre line from one knot to the next, for u from 0 to 1: a chord, plus a bend that fades from each end.
/// docs/curve.md derives it.
struct CurvePiece {
    glm::dvec3 start;
    glm::dvec3 chord;
    glm::dvec3 startBend; ///< m; the second derivative by u at the start.
    glm::dvec3 endBend;
    double length;     ///< m, of the chord; more beside a straight.
    double startReach; ///< The share of the piece that the start's bend reaches; over 0, up to 1.
    double endReach;

    [[nodiscard]] glm::dvec3 position(double u) const {
        const double first = fade(u, startReach);
        const double last = fade(1.0 - u, endReach);
        return start + u * chord + startReach * startReach / 6.0 * (first * first * first - (1.0 - u)) * startBend +
               endReach * endReach / 6.0 * (last * last * last - u) * endBend;
    }

    /// The derivative by u.
    [[nodiscard]] glm::dvec3 velocity(double u) const {
        const double first = fade(u, startReach);
        const double last = fade(1.0 - u, endReach);
        return chord + startReach * (startReach * (1.0 / 6.0) - 0.5 * first * first) * startBend -
               endReach * (endReach * (1.0 / 6.0) - 0.5 * last * last) * endBend;
    }

    [[nodiscard]] glm::dvec3 acceleration(double u) const {
        return fade(u, startReach) * startBend + fade(1.0 - u, endReach) * endBend;
    }

private:
    [[nodiscard]] static double fade(double u, double reach) { return std::max(0.0, 1.0 - u / reach); }
};

/// How much a bend at one end of a piece changes the velocity at that end, and at the far one.
[[nodiscard]] constexpr double nearEffect(double reach) {
    return reach / 2.0 - reach * reach / 6.0;
}

[[nodiscard]] constexpr double farEffect(double reach) {
    return reach * reach / 6.0;
}

/// Asks for equal first derivatives on both sides of the knot between two pieces.
[[nodiscard]] inline Equation equationBetween(const CurvePiece& in, const CurvePiece& out) {
    return {in.length * farEffect(in.startReach),
            in.length * nearEffect(in.endReach) + out.length * nearEffect(out.startReach),
            out.length * farEffect(out.endReach), out.chord / out.length - in.chord / in.length};
}

/// A piece from each knot to the next, in linear time. Neighbouring knots must differ; a closed curve needs three
/// and an open one two. A gap's piece is its chord.
[[nodiscard]] Buffer<CurvePiece> curveThrough(std::span<const Knot> knots, bool closed);

} // namespace camber::mesher
