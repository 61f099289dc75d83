#include "smoother/mesher/kerb_plan.hpp"

namespace camber::mesher {
namespace {

constexpr double kBendCurvature = 1.0 / 500.0; ///< 1/m. A bend lasts while the racing line turns more than this,
constexpr double kApexCurvature = 1.0 / 280.0; ///< and has kerbs if somewhere it turns more than this.
/// A kerb runs on while the line is within this of its nearest to the edge.
constexpr double kKerbReachMetres = 1.3;
constexpr double kLeastHalfKerbMetres = 8.0;
/// A car that is further than this from the outer edge as the bend ends is on its way to the next.
constexpr double kExitReachMetres = 2.0;
/// Beyond the bend's end, and beyond where the car is nearest to the edge.
constexpr double kExitRunMetres = 25.0;

/// m that the line could still move toward a side.
double roomToward(const Station& station, std::size_t side) {
    return side == kLeftSide ? station.place.offset - station.minOffset : station.maxOffset - station.place.offset;
}

/// Stations `from` to `to`, of which the car is nearest to the edge at `nearest`.
struct Touch {
    long from = 0;
    long nearest = 0;
    long to = 0;
};

Touch touchOf(const Route& lap, long first, long last, std::size_t side) {
    constexpr double kNearerMetres = 0.05; // Of two that are as near, the earlier counts.
    Touch touch = {first, first, first};
    for (long index = first; index <= last; ++index) {
        if (roomToward(lap[index], side) < roomToward(lap[touch.nearest], side) - kNearerMetres) {
            touch.nearest = index;
        }
    }
    const double reach = roomToward(lap[touch.nearest], side) + kKerbReachMetres;
    touch.from = touch.to = touch.nearest;
    for (long index = first; index <= last; ++index) {
        if (roomToward(lap[index], side) <= reach) {
            touch.from = std::min(touch.from, index);
            touch.to = std::max(touch.to, index);
        }
    }
    return touch;
}

void addKerbsOfBend(const Route& lap, long first, long last, std::size_t inside, std::vector<KerbRun>& runs) {
    const auto add = [&](long from, long nearest, long to, std::size_t side) {
        const double middle = lap.spacing * static_cast<double>(nearest);
        runs.push_back({std::min(lap.spacing * static_cast<double>(from), middle - kLeastHalfKerbMetres),
                        std::max(lap.spacing * static_cast<double>(to), middle + kLeastHalfKerbMetres), side});
    };
    const Touch apex = touchOf(lap, first, last, inside);
    add(apex.from, apex.nearest, apex.to, inside);

    const std::size_t outside = inside == kLeftSide ? kRightSide : kLeftSide;
    const Touch exit = touchOf(lap, apex.to, last + lap.count(kExitRunMetres), outside);
    if (roomToward(lap[exit.nearest], outside) < kExitReachMetres) {
        add(exit.from, exit.nearest, std::min(exit.to, exit.nearest + lap.count(kExitRunMetres)), outside);
    }
}

} // namespace

std::vector<KerbRun> kerbRunsOf(const Route& lap) {
    const auto turnAt = [&lap](long index) {
        const double curvature = lap[index].path.curvature;
        return curvature > kBendCurvature ? 1 : curvature < -kBendCurvature ? -1 : 0;
    };
    // On a lap, start where no bend is under way, if there is such a place.
    long begin = 0;
    while (lap.closed && begin < lap.size() && turnAt(begin) != 0 && turnAt(begin) == turnAt(begin - 1)) {
        ++begin;
    }
    std::vector<KerbRun> runs;
    for (long first = begin, last = begin; first < begin + lap.size(); first = ++last) {
        double tightest = std::abs(lap[first].path.curvature);
        while (last + 1 < begin + lap.size() && turnAt(last + 1) == turnAt(first)) {
            tightest = std::max(tightest, std::abs(lap[++last].path.curvature));
        }
        if (tightest > kApexCurvature) {
            addKerbsOfBend(lap, first, last, turnAt(first) > 0 ? kRightSide : kLeftSide, runs);
        }
    }
    return runs;
}

} // namespace camber::mesher
