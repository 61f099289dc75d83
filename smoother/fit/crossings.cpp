#include "smoother/fit/crossings.hpp"

#include "smoother/checks/checks.hpp"
#include "smoother/drape/new_heights.hpp"
#include "smoother/fit/trace.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

namespace camber {
namespace {

/// From road to road: a lorry's headroom, and a deck.
constexpr double kFlyoverMetres = 6.0;
/// Over the top of such a ramp, a car at 70 m/s keeps over half its weight.
constexpr double kFlyoverRampMetres = 200.0;
constexpr double kFlyoverToleranceMetres = 0.1;

/// One road over another, by their stations.
struct Flyover {
    std::size_t upper = 0;
    std::size_t lower = 0;
    double halfDeck = 0.0; ///< m either way from the crossing in which the roads overlap.
};

std::vector<glm::dvec3> levelCrossingsOf(const Layout& layout) {
    const Layout lap = {
        .width = layout.width, .closed = layout.closed, .radius = layout.radius, .corners = layout.corners};
    std::vector<glm::dvec3> places;
    for (const Problem& problem : findProblems(lap, smooth(lap, {.roadOnly = true}))) {
        if (problem.code == "crossing" && problem.position) {
            places.push_back(*problem.position);
        }
    }
    return places;
}

class FlyoverPlanner {
public:
    FlyoverPlanner(const Layout& layout, const drape::Stations& stations)
        : layout_(layout), stations_(stations), points_(stations.points) {}

    /// A bridge goes over, and a tunnel under. Else the stretch with more room for its ramps goes over, or the
    /// straighter.
    void add(const glm::dvec3& crossing) {
        // The place may be some way off, so close in on it from each stretch in turn.
        constexpr int kRounds = 32;
        std::size_t first = nearestStation(crossing, {});
        std::size_t second = first;
        for (int round = 0; round < kRounds; ++round) {
            second = nearestStation(points_[first].position, first);
            const std::size_t nearer = nearestStation(points_[second].position, second);
            if (std::exchange(first, nearer) == nearer) {
                break;
            }
        }
        const double sine = glm::length(glm::cross(headingAt(first), headingAt(second)));
        constexpr double kShallowestSine = 0.3; // Or roads that cross almost in line would need an endless deck.
        const double halfDeck = std::max(points_[first].width, points_[second].width) / std::max(sine, kShallowestSine);
        const Flyover one = {first, second, halfDeck};
        const Flyover other = {second, first, halfDeck};
        const auto merit = [&](const Flyover& flyover) {
            double room = rampOf(flyover);
            for (const Flyover& earlier : flyovers_) {
                room = std::min(room, roomBetween(earlier, flyover));
            }
            return std::tuple(layerAt(flyover.upper), room, -turningNear(flyover.upper));
        };
        flyovers_.push_back(merit(one) > merit(other) ? one : other);
    }

    [[nodiscard]] std::vector<drape::HeightGoal> goals() const {
        std::vector<double> rises(points_.size(), 0.0);
        for (const Flyover& flyover : flyovers_) {
            const double ramp = std::max(rampOf(flyover), stations_.spacing);
            const double top = kFlyoverMetres + points_[flyover.lower].position.y - points_[flyover.upper].position.y;
            for (std::size_t i = 0; i < points_.size(); ++i) {
                const double down = std::clamp((apart(i, flyover.upper) - flyover.halfDeck) / ramp, 0.0, 1.0);
                rises[i] = std::max(rises[i], top * (1.0 + std::cos(std::numbers::pi * down)) / 2.0);
            }
        }
        std::vector<drape::HeightGoal> goals(points_.size());
        for (std::size_t i = 0; i < points_.size(); ++i) {
            goals[i] = {points_[i].position.y + rises[i], kFlyoverToleranceMetres, HUGE_VAL};
        }
        return goals;
    }

private:
    [[nodiscard]] int layerAt(std::size_t station) const {
        const Corner& corner = layout_.corners[points_[station].span];
        return (corner.bridge == true ? 1 : 0) - (corner.tunnel == true ? 1 : 0);
    }

    /// m along the road, the short way round a lap.
    [[nodiscard]] double apart(std::size_t a, std::size_t b) const {
        const std::size_t steps = std::max(a, b) - std::min(a, b);
        return stations_.spacing *
               static_cast<double>(stations_.closed ? std::min(steps, points_.size() - steps) : steps);
    }

    /// Where a stretch comes nearest to a place, leaving out the stretch through `notNear`.
    [[nodiscard]] std::size_t nearestStation(const glm::dvec3& place, std::optional<std::size_t> notNear) const {
        std::size_t nearest = 0;
        double minDistance = HUGE_VAL;
        const auto distanceTo = [&](std::ptrdiff_t i) {
            return glm::distance(points_[stations_.index(i)].position, place);
        };
        for (std::ptrdiff_t i = 0; i < std::ssize(points_); ++i) {
            const double distance = distanceTo(i);
            if (distance < minDistance && distance <= std::min(distanceTo(i - 1), distanceTo(i + 1)) &&
                (!notNear || apart(i, *notNear) > drape::kHairpinWidths * points_[i].width)) {
                nearest = i;
                minDistance = distance;
            }
        }
        return nearest;
    }

    [[nodiscard]] glm::dvec3 headingAt(std::size_t station) const {
        const std::ptrdiff_t here = static_cast<std::ptrdiff_t>(station);
        const glm::dvec3 chord =
            points_[stations_.index(here + 1)].position - points_[stations_.index(here - 1)].position;
        return chord / std::max(glm::length(chord), kTiny);
    }

    /// Radians, either way, within a ramp's length.
    [[nodiscard]] double turningNear(std::size_t station) const {
        const std::ptrdiff_t reach = std::lround(kFlyoverRampMetres / stations_.spacing);
        double turn = 0.0;
        for (std::ptrdiff_t i = -reach; i <= reach; ++i) {
            turn += stations_.spacing * std::abs(stations_.curvatureAt(static_cast<std::ptrdiff_t>(station) + i));
        }
        return turn;
    }

    /// m from the one's deck to where the road passes under the other's.
    [[nodiscard]] double roomBetween(const Flyover& over, const Flyover& under) const {
        return apart(over.upper, under.lower) - over.halfDeck - under.halfDeck;
    }

    /// m. It must be down before the road passes under a deck, or comes to a stunt.
    [[nodiscard]] double rampOf(const Flyover& flyover) const {
        double ramp = std::min(kFlyoverRampMetres, roomBetween(flyover, flyover));
        for (const Flyover& other : flyovers_) {
            ramp = std::min(ramp, roomBetween(flyover, other));
        }
        for (std::size_t i = 0; i < points_.size(); ++i) {
            ramp = points_[i].isRigid ? std::min(ramp, apart(i, flyover.upper) - flyover.halfDeck) : ramp;
        }
        return ramp;
    }

    const Layout& layout_;
    const drape::Stations& stations_;
    const std::vector<drape::Station>& points_;
    std::vector<Flyover> flyovers_;
};

} // namespace

Layout withCrossingsRaised(Layout layout) {
    const std::vector<glm::dvec3> crossings = levelCrossingsOf(layout);
    if (crossings.empty()) {
        return layout;
    }
    return drape::withNewHeights(std::move(layout), [&](const Layout& merged, const drape::Stations& stations) {
        FlyoverPlanner planner(merged, stations);
        for (const glm::dvec3& crossing : crossings) {
            planner.add(crossing);
        }
        return planner.goals();
    });
}

} // namespace camber
