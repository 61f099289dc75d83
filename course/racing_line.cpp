#include "course/racing_line.hpp"

namespace camber {
namespace {

/// 1/m to the right, of the circle through three points, seen along `up`.
double curvatureThrough(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& up) {
    const Vec3 in = b - a;
    const Vec3 out = c - b;
    const double squares = glm::dot(in, in) * glm::dot(out, out) * glm::dot(in + out, in + out);
    return squares > 1e-12 ? 2.0 * glm::dot(glm::cross(out, in), up) / std::sqrt(squares) : 0.0;
}

void moveLine(Station& station, double offset) {
    station.place.offset = std::clamp(offset, station.minOffset, station.maxOffset);
    station.point = station.road.pointAt(station.place.offset);
}

/// Which half of the road is the inside of a hairpin: -1 left, 1 right, 0 neither. Where a bend is tighter than half
/// the road is wide, the rows of that half fan out from one point or stop short, and its two legs may lie on each
/// other.
int insideOfHairpin(const Route& route, long index) {
    constexpr double kSlantShare = 0.15; // Of the half width: more than a change of width slants a row.
    const RoadFrame& road = route[index].road;
    const double width = std::max(road.leftWidth, road.rightWidth);
    const auto slantTo = [&road](const Vec3& edge) { return std::abs(glm::dot(edge - road.centre, road.forward)); };
    if (const double slant = slantTo(road.rightEdge) - slantTo(road.leftEdge); std::abs(slant) > kSlantShare * width) {
        return slant > 0.0 ? 1 : -1;
    }
    const long reach = std::max(route.count(0.5 * width), 1L);
    const double curvature =
        curvatureThrough(route[index - reach].road.centre, road.centre, route[index + reach].road.centre, road.up);
    return std::abs(curvature) * width < 1.0 ? 0 : (curvature > 0.0 ? 1 : -1);
}

void setBounds(Route& route, double margin) {
    constexpr double kOutwardShare = 0.4; // Of the outer half of a hairpin, which is the only sound one.
    constexpr double kWidest = 9.0;       // m; a field of a road needs no more of it used.
    // Between these heights of the road's normal, the line closes in on the middle for a stunt.
    constexpr double kStuntUpY = 0.3;
    constexpr double kUprightUpY = 0.75;
    constexpr double kTaper = 0.25; // m sideways for each metre along.
    for (long i = 0; i < route.size(); ++i) {
        const RoadFrame& road = route[i].road;
        const double upright = glm::smoothstep(kStuntUpY, kUprightUpY, road.up.y);
        const auto roomIn = [&](double width) { return std::clamp(width - margin, 0.0, kWidest) * upright; };
        const double left = roomIn(road.leftWidth);
        const double right = roomIn(road.rightWidth);
        const int inside = insideOfHairpin(route, i);
        route[i].minOffset = inside < 0 ? kOutwardShare * right : -left;
        route[i].maxOffset = inside > 0 ? -kOutwardShare * left : right;
    }
    // A bound that came on suddenly would put a kink in the line.
    const double taper = kTaper * route.spacing;
    for (const long way : {1L, -1L}) {
        for (long n = 0; n < route.size() + (route.closed ? route.count(kWidest / kTaper) : 0); ++n) {
            const long i = way > 0 ? n : route.size() - 1 - n;
            route[i].minOffset = std::max(route[i].minOffset, route[i - way].minOffset - taper);
            route[i].maxOffset = std::min(route[i].maxOffset, route[i - way].maxOffset + taper);
        }
    }
    // Between two hairpins that turn opposite ways, the bounds may have passed each other.
    for (Station& station : route.stations) {
        if (station.minOffset > station.maxOffset) {
            station.minOffset = station.maxOffset = 0.5 * (station.minOffset + station.maxOffset);
        }
    }
}

/// A car cannot steer in the air, so the line is pinned to the gap's chord, from before the lip to past the landing.
void pinOverGaps(Route& route) {
    constexpr double kLineUpMetres = 10.0;
    constexpr double kLandingMetres = 16.0;
    constexpr double kMinFacing = 0.5;   // The cosine of the most that the road may be askew to the chord.
    constexpr double kUsableShare = 0.6; // Of the safe offsets; a chord that strays further is not followed.
    for (long lip = 0; lip < route.size(); ++lip) {
        if (!route.isLip(lip)) {
            continue;
        }
        const Station& inGap = route[lip + 1];
        const Vec3 across = unitOr(glm::cross(inGap.road.forward, Vec3(0.0, 1.0, 0.0)), inGap.road.right);
        const long last = route.farSideOf(lip) + route.count(kLandingMetres);
        for (long i = lip - route.count(kLineUpMetres); i <= last; ++i) {
            Station& station = route[i];
            const double facing = std::max(glm::dot(station.road.right, across), kMinFacing);
            const double offset = glm::dot(inGap.road.centre - station.road.centre, across) / facing;
            if (offset >= kUsableShare * station.minOffset && offset <= kUsableShare * station.maxOffset) {
                station.minOffset = station.maxOffset = offset;
            }
        }
    }
}

/// What relaxing needs of a station. It takes many sweeps, which on a long road would wait for memory.
struct Knot {
    Vec3 point;
    Vec3 up;
    double offset;
    double minOffset;
    double maxOffset;
    RoadRow row;
};

/// Moves each knot sideways until its curvature is the mean of its neighbours'. That spreads every change of
/// curvature out, as in Coulom's K1999 driver.
void relax(std::vector<Knot>& knots, bool closed) {
    const long count = std::ssize(knots);
    const auto knot = [&](long i) -> Knot& { return knots[wrapIndex(i, count, closed)]; };
    const auto curvatureAtKnot = [&](long i) {
        const bool isEnd = !closed && (i <= 0 || i >= count - 1);
        return isEnd ? 0.0 : curvatureThrough(knot(i - 1).point, knot(i).point, knot(i + 1).point, knot(i).up);
    };
    for (long i = closed ? 0 : 1; i < (closed ? count : count - 1); ++i) {
        Knot& moved = knots[i];
        const double before = glm::distance(knot(i - 1).point, moved.point);
        const double after = glm::distance(moved.point, knot(i + 1).point);
        const double wanted =
            (after * curvatureAtKnot(i - 1) + before * curvatureAtKnot(i + 1)) / (before + after + 1e-9);
        moved.offset = std::clamp(moved.offset + 0.5 * before * after * (curvatureAtKnot(i) - wanted), moved.minOffset,
                                  moved.maxOffset);
        moved.point = moved.row.pointAt(moved.offset);
    }
}

/// Coarse knots first, since relaxing carries a change only one knot along at a time.
void relaxAtStride(Route& route, long stride, int sweeps) {
    const long spans = route.closed ? route.size() : route.size() - 1;
    const long count = spans / stride;
    constexpr long kMinKnots = 8;
    if (count < kMinKnots) {
        return;
    }
    const auto indexOf = [&](long knot) { return knot * spans / count; };
    std::vector<Knot> knots;
    knots.reserve(count + 1);
    for (long knot = 0; knot < (route.closed ? count : count + 1); ++knot) {
        const Station& at = route[indexOf(knot)];
        knots.push_back({at.point, at.road.up, at.place.offset, at.minOffset, at.maxOffset, at.road.row()});
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        relax(knots, route.closed);
    }
    for (long knot = 0; knot < std::ssize(knots); ++knot) {
        moveLine(route[indexOf(knot)], knots[knot].offset);
    }
    // The stations between take the curve that joins the knots' curvatures.
    for (long knot = 0; knot < count; ++knot) {
        const Station& from = route[indexOf(knot)];
        const Station& to = route[indexOf(knot + 1)];
        const double leaving = curvatureThrough(route[indexOf(knot - 1)].point, from.point, to.point, from.road.up);
        const double arriving = curvatureThrough(from.point, to.point, route[indexOf(knot + 2)].point, to.road.up);
        for (long i = indexOf(knot) + 1; i < indexOf(knot + 1); ++i) {
            const double share = static_cast<double>(i - indexOf(knot)) / (indexOf(knot + 1) - indexOf(knot));
            Station& station = route[i];
            moveLine(station, glm::mix(from.place.offset, to.place.offset, share));
            const double excess = curvatureThrough(from.point, station.point, to.point, station.road.up) -
                                  glm::mix(leaving, arriving, share);
            const double lever = glm::distance(from.point, station.point) * glm::distance(station.point, to.point);
            moveLine(station, station.place.offset + 0.5 * lever * excess);
        }
    }
}

/// Where the road twists, its normal off the centre line leans forwards or back.
Vec3 normalOnLine(const Route& route, long index) {
    const Station& station = route[index];
    const RoadFrame& behind = route[index - 1].road;
    const RoadFrame& ahead = route[index + 1].road;
    const double twist = behind.span.gap || ahead.span.gap
                             ? 0.0
                             : glm::dot(ahead.up - behind.up, station.road.right) / (2.0 * route.spacing);
    return glm::normalize(station.road.up + station.road.forward * (twist * station.place.offset));
}

void measureLine(Route& route) {
    for (long i = 0; i < route.size(); ++i) {
        Station& station = route[i];
        const Station& behind = route[i - 1];
        const Station& ahead = route[i + 1];
        const Vec3& up = station.road.up;
        station.tangent = unitOr(flattened(ahead.point - behind.point, up), station.road.forward);
        station.length = std::max(glm::distance(station.point, ahead.point), 1e-3);
        // The normals are smooth where the points are not. Those in a gap belong to no surface.
        const bool byGap = behind.road.span.gap || ahead.road.span.gap;
        const double run = std::max(glm::distance(behind.point, ahead.point), route.spacing);
        station.path.verticalCurvature =
            byGap ? 0.0 : glm::dot(normalOnLine(route, i - 1) - normalOnLine(route, i + 1), station.tangent) / run;
        station.path.curvature =
            byGap ? 0.0 : curvatureThrough(route[i - 2].point, station.point, route[i + 2].point, up);
        station.path.upY = up.y;
        station.path.rightY = glm::cross(station.tangent, up).y;
        station.path.forwardY = station.tangent.y;
        station.path.surface = station.road.span.surface;
    }
}

void relaxLine(Route& route) {
    for (Station& station : route.stations) {
        moveLine(station, 0.0);
    }
    // Enough for the line to settle, to the eye and to the clock.
    constexpr int kCoarseSweeps = 60;
    constexpr int kFineSweeps = 30;
    for (const long stride : {16, 8, 4, 2, 1}) {
        relaxAtStride(route, stride, stride > 1 ? kCoarseSweeps : kFineSweeps);
    }
    measureLine(route);
}

} // namespace

void layRacingLine(Route& route, double margin) {
    setBounds(route, margin);
    pinOverGaps(route);
    relaxLine(route);
}

void layLane(Route& route, Lane lane, double gap) {
    Route half = route;
    for (Station& station : half.stations) {
        const double room = std::max(0.5 * (station.maxOffset - station.minOffset - gap), 0.0);
        if (lane == Lane::Left) {
            station.maxOffset = station.minOffset + room;
        } else {
            station.minOffset = station.maxOffset - room;
        }
    }
    relaxLine(half);
    for (long i = 0; i < route.size(); ++i) {
        route[i].place.offset = half[i].place.offset;
    }
    settleLine(route);
}

void settleLine(Route& route) {
    for (Station& station : route.stations) {
        moveLine(station, station.place.offset);
    }
    measureLine(route);
}

} // namespace camber
