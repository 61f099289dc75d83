#include "smoother/mesher/curve.hpp"

#include "smoother/mesher/monotone.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <optional>

namespace camber::mesher {
namespace {

constexpr double kGentleChordSine = 0.5; // 30°

class CurveSolver : private Chain {
public:
    explicit CurveSolver(const Chain& chain) : Chain(chain), pieces_(closed ? knots.size() : knots.size() - 1) {}

    Buffer<CurvePiece> solve() {
        setChords();
        bendChords();
        limitHeights();
        return std::move(pieces_);
    }

private:
    void setChords() {
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            const glm::dvec3 chord = knots[after(i)].position - knots[i].position;
            const double length = knots[i].length > 0.0 ? knots[i].length : glm::length(chord);
            pieces_[i] = {knots[i].position, chord, glm::dvec3(0.0), glm::dvec3(0.0), length, 1.0, 1.0};
        }
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            if (!isEnd(i) && knots[i].entry == Entry::None) {
                CurvePiece& previous = pieces_[before(i)];
                pieces_[i].startReach = std::min(1.0, previous.length / pieces_[i].length);
                previous.endReach = std::min(1.0, pieces_[i].length / previous.length);
            }
        }
    }

    /// An end has no second derivative.
    void bendChords() {
        Buffer<Equation> equations(knots.size());
        for (std::size_t i = 0; i < knots.size(); ++i) {
            equations[i] =
                isEnd(i) ? Equation{0.0, 1.0, 0.0, glm::dvec3(0.0)} : equationBetween(pieces_[before(i)], pieces_[i]);
        }
        solveCyclicTridiagonal(equations);
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            CurvePiece& piece = pieces_[i];
            piece.startBend = piece.length * piece.length * equations[i].value;
            piece.endBend = piece.length * piece.length * equations[after(i)].value;
        }
    }

    /// Rise for each metre of chord. An end has none of its own.
    [[nodiscard]] std::optional<double> slopeAt(std::size_t knot) const {
        if (isEnd(knot)) {
            return std::nullopt;
        }
        const CurvePiece& in = pieces_[before(knot)];
        const CurvePiece& out = pieces_[knot];
        const double own = out.velocity(0.0).y / out.length;
        const double slopeIn = in.chord.y / in.length;
        const double slopeOut = out.chord.y / out.length;
        const bool gentle = std::max(std::abs(slopeIn), std::abs(slopeOut)) < kGentleChordSine;
        return gentle ? limitSlope(own, slopeIn, slopeOut) : own;
    }

    void limitHeights() {
        const std::optional<double> firstSlope = slopeAt(0);
        std::optional<double> slope = firstSlope;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            const std::optional<double> nextSlope = after(i) == 0 ? firstSlope : slopeAt(i + 1);
            setEndSlopes(pieces_[i], slope, nextSlope);
            slope = nextSlope;
        }
    }

    /// An end with no slope keeps no bend, so a ramp holds its slope to the lip.
    static void setEndSlopes(CurvePiece& piece, std::optional<double> start, std::optional<double> end) {
        const double startShort = start ? piece.chord.y - *start * piece.length : 0.0;
        const double endOver = end ? *end * piece.length - piece.chord.y : 0.0;
        const double startNear = nearEffect(piece.startReach);
        const double endNear = nearEffect(piece.endReach);
        const double startFar = end ? farEffect(piece.startReach) : 0.0;
        const double endFar = start ? farEffect(piece.endReach) : 0.0;
        const double determinant = startNear * endNear - startFar * endFar;
        piece.startBend.y = (startShort * endNear - endOver * endFar) / determinant;
        piece.endBend.y = (endOver * startNear - startShort * startFar) / determinant;
    }

    Buffer<CurvePiece> pieces_;
};

} // namespace

Buffer<CurvePiece> curveThrough(std::span<const Knot> knots, bool closed) {
    return CurveSolver({knots, closed}).solve();
}

} // namespace camber::mesher
