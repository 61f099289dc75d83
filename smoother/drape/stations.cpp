#include "smoother/drape/stations.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber::drape {
namespace {

constexpr double kStationMetres = 2.0;
constexpr double kFewestStations = 16.0;
constexpr double kMaxStations = 100'000.0;

constexpr double kLoopSine = 0.9;          ///< Of 64°: no hill is this steep.
constexpr double kOverturnedCosine = -0.2; ///< A wall ride may be banked to the upright.
constexpr double kLoopFootSine = 0.2;
/// A loop's top is level, but no further than this from where it is steep.
constexpr double kLoopTopMetres = 60.0;
/// A car must meet a stunt, and leave it, as it did before.
constexpr double kRunUpMetres = 20.0;

double steepestSineOf(const mesher::SpanShape& shape) {
    double steepest = 0.0;
    for (const CurveSample& sample : samplesOf(shape, shape.length / 8.0)) {
        const glm::dvec3 velocity = sample.piece->velocity(sample.u);
        steepest = std::max(steepest, std::abs(velocity.y) / glm::length(velocity));
    }
    return steepest;
}

/// As in a corkscrew.
bool isBankedOver(const mesher::SpanShape& shape) {
    return std::min(std::cos(shape.bank.at(0.0)), std::cos(shape.bank.at(0.5))) < kOverturnedCosine;
}

/// For each span, whether it is a gap, a ramp, a landing or part of a loop.
std::vector<bool> findStunts(const mesher::RoadCurve& curve) {
    const mesher::KeptCorners& corners = curve.corners();
    const std::size_t count = corners.spanCount();
    std::vector<double> sines(count);
    for (std::size_t k = 0; k < count; ++k) {
        sines[k] = steepestSineOf(curve.span(k));
    }
    std::vector<bool> stunts(count);
    for (std::size_t k = 0; k < count; ++k) {
        const bool isGap = corners.span(k).gap;
        const bool isStunt = isGap || sines[k] > kLoopSine || isBankedOver(curve.span(k));
        stunts[k] = stunts[k] || isStunt;
        for (const bool forward : {false, true}) {
            double metres = 0.0;
            for (std::size_t other = forward ? corners.after(k) : corners.before(k);
                 other < count && other != k && isStunt && metres < kLoopTopMetres;
                 other = forward ? corners.after(other) : corners.before(other)) {
                const double length = curve.span(other).length;
                const bool isPart = isGap ? metres == 0.0 : sines[other] > kLoopFootSine || length < kLoopTopMetres;
                if (!isPart) {
                    break;
                }
                stunts[other] = true;
                metres += length;
            }
        }
    }
    return stunts;
}

/// Calls visit(span, from, to, metres) for each short step of the road.
template <typename Visit>
void walk(const mesher::RoadCurve& curve, const std::vector<bool>& stunts, double stepMetres, const Visit& visit) {
    for (std::size_t k = 0; k < stunts.size(); ++k) {
        const std::vector<CurveSample> samples = samplesOf(curve.span(k), stepMetres);
        for (std::size_t i = 1; i < samples.size(); ++i) {
            const glm::dvec3 way = samples[i].position - samples[i - 1].position;
            visit(k, samples[i - 1], samples[i], stunts[k] ? glm::length(way) : glm::length(planOf(way)));
        }
    }
}

Station stationAt(const mesher::RoadCurve& curve, std::size_t k, const CurveSample& from, const CurveSample& to,
                  double t) {
    const mesher::SpanShape shape = curve.span(k);
    const double share = std::lerp(from.share, to.share, t);
    return {.position = to.piece->position(std::lerp(from.piece == to.piece ? from.u : 0.0, to.u, t)),
            .width = shape.width.at(share),
            .bank = curve.corners()[k].bank + glm::degrees(shape.bank.at(share) - shape.bank.start),
            .span = k,
            .takesCorner = true};
}

void markStunts(const mesher::RoadCurve& curve, const std::vector<bool>& stunts, Stations& stations) {
    const auto forStationsNear = [&](std::size_t k, double metres, const auto& mark) {
        const double reach = metres / stations.spacing;
        const std::ptrdiff_t first = static_cast<std::ptrdiff_t>(std::floor(stations.ofCorner[k] - reach));
        for (std::ptrdiff_t station = first; station < stations.ofCorner[k + 1] + reach + 1.0; ++station) {
            mark(stations.points[stations.index(station)]);
        }
    };
    for (std::size_t k = 0; k < stunts.size(); ++k) {
        if (stunts[k]) {
            forStationsNear(k, kRunUpMetres, [](Station& station) { station.isRigid = true; });
            // A corner's bend reaches as far as its shorter span is long, so a nearer corner would sharpen it.
            forStationsNear(k, std::min(curve.span(k).length, kLoopTopMetres),
                            [](Station& station) { station.takesCorner = false; });
        }
    }
}

} // namespace

std::size_t Stations::index(std::ptrdiff_t station) const {
    const std::ptrdiff_t count = std::ssize(points);
    return closed ? (station % count + count) % count : std::clamp<std::ptrdiff_t>(station, 0, count - 1);
}

const Station& Stations::nearest(double station) const {
    return points[index(std::lround(station))];
}

glm::dvec3 Stations::positionAt(double station) const {
    glm::dvec3 position;
    for (int axis = 0; axis < 3; ++axis) {
        position[axis] = between(station, [&](std::size_t i) { return points[i].position[axis]; });
    }
    return position;
}

double Stations::curvatureAt(std::ptrdiff_t station) const {
    const glm::dvec3 in = points[index(station)].position - points[index(station - 1)].position;
    const glm::dvec3 out = points[index(station + 1)].position - points[index(station)].position;
    const double across = in.x * out.z - in.z * out.x;
    return across == 0.0 ? 0.0 : std::atan2(across, in.x * out.x + in.z * out.z) / spacing;
}

std::vector<CurveSample> samplesOf(const mesher::SpanShape& shape, double metres) {
    std::vector<CurveSample> samples;
    double before = 0.0;
    for (const mesher::CurvePiece& piece : shape.pieces) {
        const int steps = 1 + static_cast<int>(piece.length / metres);
        for (int step = 0; step <= steps; ++step) {
            const double u = static_cast<double>(step) / steps;
            samples.push_back({&piece, u, (before + u * piece.length) / shape.length, piece.position(u)});
        }
        before += piece.length;
    }
    return samples;
}

Stations stationsAlong(const mesher::RoadCurve& curve) {
    const std::vector<bool> stunts = findStunts(curve);
    double chords = 0.0;
    for (std::size_t k = 0; k < stunts.size(); ++k) {
        chords += curve.span(k).length;
    }
    const double stepMetres = 0.5 * std::clamp(kStationMetres, chords / kMaxStations, chords / kFewestStations);
    std::vector<double> runs(stunts.size() + 1, 0.0);
    double length = 0.0;
    walk(curve, stunts, stepMetres,
         [&](std::size_t k, const CurveSample&, const CurveSample&, double metres) { runs[k + 1] = length += metres; });

    const double steps = std::round(std::clamp(length / kStationMetres, kFewestStations, kMaxStations));
    Stations stations = {.spacing = length / steps, .closed = curve.corners().layout().closed};
    for (const double run : runs) {
        stations.ofCorner.push_back(run / stations.spacing);
    }
    double run = 0.0;
    walk(curve, stunts, stepMetres, [&](std::size_t k, const CurveSample& from, const CurveSample& to, double metres) {
        std::vector<Station>& points = stations.points;
        while (points.size() < steps && points.size() * stations.spacing < run + metres) {
            points.push_back(stationAt(curve, k, from, to, (points.size() * stations.spacing - run) / metres));
        }
        run += metres;
    });
    if (!stations.closed) {
        const mesher::CurvePiece last = curve.span(stunts.size() - 1).pieces.back();
        stations.points.push_back(stationAt(curve, stunts.size() - 1, {&last, 1.0, 1.0}, {&last, 1.0, 1.0}, 1.0));
    }
    markStunts(curve, stunts, stations);
    return stations;
}

} // namespace camber::drape
