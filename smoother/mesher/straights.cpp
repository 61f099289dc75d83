#include "smoother/mesher/straights.hpp"

#include "smoother/mesher/tridiagonal.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace camber::mesher {
namespace {

/// Of the span beside a straight: the curvature builds up over this much of it.
constexpr double kEntryShare = 0.15;
/// A circle that leaves its chord by more than this is nearly whole, and would swing far wide.
constexpr double kMaxEntryRadians = 1.7;

constexpr glm::dvec3 kPlanAxes = {1.0, 0.0, 1.0};

/// Radians between two chords, seen from above.
double planAngle(const CurvePiece& first, const CurvePiece& second) {
    return std::abs(
        std::atan2(glm::cross(first.chord, second.chord).y, glm::dot(first.chord * kPlanAxes, second.chord)));
}

/// A span's length for each metre of its chord, if it leaves the chord at this angle. The square of a circular arc's
/// keeps a turn of up to 180° within a fifth of the circle's radius; the arc's own would make it pointed.
double lengthPerChord(double radians) {
    const double angle = std::min(radians, kMaxEntryRadians);
    return angle > 0.0 ? std::pow(angle / std::sin(angle), 2) : 1.0;
}

/// A knot's place in plan, as `base + perBend * K`, where K is the second derivative there.
struct KnotPlace {
    glm::dvec3 base = {0.0, 0.0, 0.0};
    double perBend = 0.0; ///< m²
};

KnotPlace knotPlaceOf(const Chain& chain, std::span<const CurvePiece> pieces, std::size_t knot) {
    const auto direction = [&](std::size_t piece) { return pieces[piece].chord / pieces[piece].length; };
    const std::size_t before = chain.before(knot);
    if (chain.knots[knot].entry == Entry::AfterStraight) {
        const CurvePiece& in = pieces[before];
        return {in.start + in.length * direction(chain.before(before)), in.length * in.length * farEffect(in.endReach)};
    }
    if (chain.knots[knot].entry == Entry::BeforeStraight) {
        const CurvePiece& out = pieces[knot];
        return {out.start + out.chord - out.length * direction(chain.after(knot)),
                out.length * out.length * farEffect(out.startReach)};
    }
    return {chain.knots[knot].position};
}

} // namespace

Knots withEntries(const Knots& plain, bool closed) {
    const Chain chain = {plain.knots, closed};
    const Buffer<CurvePiece> pieces = curveThrough(plain.knots, closed);
    Knots result;
    std::vector<std::size_t> moved;
    for (std::size_t knot = 0; knot < plain.knots.size(); ++knot) {
        moved.push_back(result.knots.size());
        result.knots.push_back(plain.knots[knot]);
        if (knot == pieces.size() || plain.knots[knot].straight) {
            continue;
        }
        const std::size_t next = chain.after(knot);
        const bool leaves = !chain.isEnd(knot) && plain.knots[chain.before(knot)].straight;
        const bool joins = !chain.isEnd(next) && plain.knots[next].straight;
        if (!leaves && !joins) {
            continue;
        }
        const CurvePiece& piece = pieces[knot];
        const double length =
            piece.length * lengthPerChord(((leaves ? planAngle(pieces[chain.before(knot)], piece) : 0.0) +
                                           (joins ? planAngle(piece, pieces[next]) : 0.0)) /
                                          2.0);
        const double entry = kEntryShare * length;
        if (leaves) {
            result.knots.back().length = entry;
            result.knots.push_back({.position = piece.position(kEntryShare), .entry = Entry::AfterStraight});
        }
        result.knots.back().length = length - (leaves ? entry : 0.0) - (joins ? entry : 0.0);
        if (joins) {
            result.knots.push_back(
                {.position = piece.position(1.0 - kEntryShare), .entry = Entry::BeforeStraight, .length = entry});
        }
    }
    moved.push_back(result.knots.size());
    for (const std::size_t knot : plain.ofCorner) {
        result.ofCorner.push_back(moved[knot]);
    }
    return result;
}

void straightenPlan(std::span<const Knot> knots, bool closed, std::span<CurvePiece> pieces) {
    const Chain chain = {knots, closed};
    std::vector<KnotPlace> places(knots.size());
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        places[knot] = knotPlaceOf(chain, pieces, knot);
    }
    Buffer<Equation> equations(knots.size());
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        if (chain.isEnd(knot) || knots[knot].straight || knots[chain.before(knot)].straight) {
            equations[knot] = {0.0, 1.0, 0.0, glm::dvec3(0.0)};
            continue;
        }
        const CurvePiece& in = pieces[chain.before(knot)];
        const CurvePiece& out = pieces[knot];
        const KnotPlace& previous = places[chain.before(knot)];
        const KnotPlace& own = places[knot];
        const KnotPlace& next = places[chain.after(knot)];
        Equation& equation = equations[knot] = equationBetween(in, out);
        equation.previous -= previous.perBend / in.length;
        equation.own += own.perBend / in.length + own.perBend / out.length;
        equation.next -= next.perBend / out.length;
        equation.value = (next.base - own.base) / out.length - (own.base - previous.base) / in.length;
    }
    solveCyclicTridiagonal(equations);

    const auto placeOf = [&](std::size_t knot) {
        return places[knot].base + places[knot].perBend * equations[knot].value;
    };
    const auto setPlan = [](glm::dvec3& vector, const glm::dvec3& plan) { vector = {plan.x, vector.y, plan.z}; };
    for (std::size_t knot = 0; knot < pieces.size(); ++knot) {
        CurvePiece& piece = pieces[knot];
        setPlan(piece.start, placeOf(knot));
        setPlan(piece.chord, placeOf(chain.after(knot)) - placeOf(knot));
        setPlan(piece.startBend, piece.length * piece.length * equations[knot].value);
        setPlan(piece.endBend, piece.length * piece.length * equations[chain.after(knot)].value);
    }
}

} // namespace camber::mesher
