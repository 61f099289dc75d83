#include "smoother/drape.hpp"

#include "smoother/drape/new_heights.hpp"
#include "smoother/drape/overpasses.hpp"
#include "smoother/drape/plan_limits.hpp"
#include "trackformat/elevation/elevation.hpp"

#include <algorithm>

namespace camber::drape {
namespace {

/// A dip presses a car down, so it may be this much sharper than a crest.
constexpr double kDipOverCrest = 2.0;
/// The corners' curve bends more than the profile that it follows. Even by this much, a car keeps some of its weight.
constexpr double kCurveOverProfile = 1.8;

/// Few roads are steeper. A short pitch that is, is more likely a bank or a building beside the road.
constexpr double kUsualGrade = 0.125;
/// A road that climbs a steep hill for long must follow it, up to what a car can still start on.
constexpr double kMaxDrapedGrade = 0.35;
constexpr double kGradeOverTrend = 1.15;
constexpr double kGradeTolerance = 0.015;

// A file says nothing of waves shorter than two of its cells, so both smoothings grow with the cell.
constexpr double kMinSmoothingMetres = 12.0;
constexpr double kSmoothingCells = 0.5;
constexpr double kMinTrendMetres = 40.0;
constexpr double kTrendCells = 3.0;

constexpr double kMinToleranceMetres = 0.2;
constexpr double kToleranceCells = 0.01;
constexpr double kOverpassToleranceMetres = 0.08;

// A bridge or a tunnel all but ignores the land, and all but refuses to bend.
constexpr double kStructureWeight = 1e-6;
constexpr double kStructureSmoothingMetres = 600.0;

bool isInStructure(const Layout& layout, const Station& station) {
    const Corner& corner = layout.corners[station.span];
    return corner.bridge.value_or(false) || corner.tunnel.value_or(false);
}

/// The land's heights under the stations, with no bounds yet.
ProfileProblem landUnder(const Layout& layout, const Stations& stations, double smoothing) {
    ProfileProblem problem = {.spacing = stations.spacing, .closed = stations.closed};
    for (std::ptrdiff_t i = 0; i < std::ssize(stations.points); ++i) {
        const Station& station = stations.points[i];
        // An open road's own ends stand on the land.
        const bool isEnd = stations.index(i - 1) == stations.index(i) || stations.index(i + 1) == stations.index(i);
        const bool isClear = isInStructure(layout, station) && !isEnd;
        problem.terms.push_back({.target = layout.elevation->heightAt(planOf(station.position)),
                                 .weight = isClear ? kStructureWeight : 1.0,
                                 .smoothing = isClear ? kStructureSmoothingMetres : smoothing});
    }
    return problem;
}

/// `trend` is the land, much smoothed.
void setBounds(const Stations& stations, std::span<const double> trend, ProfileProblem& problem) {
    const std::vector<double> crests = crestLimits(stations);
    const std::vector<double> hairpinGrades = hairpinGradeLimits(stations);
    std::vector<bool> isStacked(trend.size());
    for (const Overpass& overpass : problem.overpasses) {
        isStacked[overpass.upper] = isStacked[overpass.lower] = true;
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(trend); ++i) {
        const Station& station = stations.points[i];
        const std::size_t next = stations.index(i + 1);
        const double ownGrade = (stations.points[next].position.y - station.position.y) / stations.spacing;
        const std::size_t earlier = stations.index(static_cast<std::ptrdiff_t>(next) - 1);
        const double trendGrade = std::abs(trend[next] - trend[earlier]) / stations.spacing;
        // A spiral needs its own grade to clear itself.
        const double wantedGrade = kGradeOverTrend * std::max(trendGrade, isStacked[i] ? std::abs(ownGrade) : 0.0);
        const double limit = std::min(std::clamp(wantedGrade, kUsualGrade, kMaxDrapedGrade), hairpinGrades[i]);
        ProfileTerm& term = problem.terms[i];
        term.grade = {-limit, limit};
        term.bend = {-crests[i], kDipOverCrest * crests[i]};
        if (station.isRigid && stations.points[next].isRigid) {
            term.grade = {ownGrade, ownGrade};
            if (stations.points[stations.index(i - 1)].isRigid) {
                term.bend = {};
                term.smoothing = 0.0;
            }
        }
    }
}

std::vector<HeightGoal> goalsFor(const Layout& layout, const Stations& stations) {
    const double cell = layout.elevation->cellMetres();
    ProfileProblem problem = landUnder(layout, stations, std::max(kMinSmoothingMetres, kSmoothingCells * cell));
    problem.overpasses = findOverpasses(stations);
    setBounds(stations, solveProfile(landUnder(layout, stations, std::max(kMinTrendMetres, kTrendCells * cell))),
              problem);
    const std::vector<double> heights = solveProfile(problem);

    std::vector<HeightGoal> goals;
    for (std::ptrdiff_t i = 0; i < std::ssize(heights); ++i) {
        const double grade = std::abs(heights[stations.index(i + 1)] - heights[i]) / stations.spacing;
        const Interval& bend = problem.terms[i].bend;
        const bool isStraight = isInStructure(layout, stations.points[i]);
        goals.push_back({heights[i],
                         std::max(kMinToleranceMetres, isStraight ? 0.0 : kToleranceCells * cell),
                         std::max(problem.terms[i].grade.high, grade) + kGradeTolerance,
                         {kCurveOverProfile * bend.low, kCurveOverProfile * bend.high}});
    }
    for (const Overpass& overpass : problem.overpasses) {
        goals[overpass.upper].tolerance = goals[overpass.lower].tolerance = kOverpassToleranceMetres;
    }
    return goals;
}

} // namespace
} // namespace camber::drape

namespace camber {

Layout draped(Layout layout) {
    if (!layout.elevation) {
        throw Error("there is no elevation file to drape the road on; name one with 'ground:' or --ground");
    }
    return drape::withNewHeights(std::move(layout), drape::goalsFor);
}

} // namespace camber
