#include "course/grid.hpp"

#include "course/speed_plan.hpp"
#include "trackformat/error.hpp"

namespace camber {
namespace {

constexpr double kRowPitch = 8.0; // m
constexpr double kUpright = 0.7;  // The cosine of the steepest lean.

std::size_t carsAbreast(const Track& track, double line, std::size_t cars) {
    constexpr double kRoomForTwo = 5.0; // m
    const RoadFrame road = frameAt(track, line);
    return cars > 1 && road.leftWidth + road.rightWidth >= kRoomForTwo ? 2 : 1;
}

/// m to the right, of a slot on a grid with two cars abreast. The first is on the left.
double offsetInPair(const Track& track, double distance, std::size_t slot, double maxOffset) {
    const RoadFrame road = frameAt(track, distance);
    const double offset = std::min(maxOffset, 0.5 * std::min(road.leftWidth, road.rightWidth));
    return slot % 2 == 0 ? -offset : offset;
}

bool canStandOn(const RoadFrame& road) {
    return !road.span.gap && road.up.y >= kUpright;
}

double gridLength(const Track& track, double line, std::size_t cars) {
    const std::size_t rows = (cars - 1) / carsAbreast(track, line, cars) + 1;
    return 2.0 * kGridSetbackMetres + kRowPitch * static_cast<double>(rows - 1);
}

/// How far the road under a grid bends, in radians; none if cars cannot stand there.
std::optional<double> bendUnderGrid(const Track& track, double line, std::size_t cars) {
    const double back = line - gridLength(track, line, cars);
    if (!track.closed && (back < 0.0 || line >= track.length() - kRunOffMetres)) {
        return std::nullopt;
    }
    const Vec3 ahead = frameAt(track, line).forward;
    double minCosine = 1.0;
    for (int metre = 0; back + metre <= line; ++metre) {
        const RoadFrame road = frameAt(track, back + metre);
        if (!canStandOn(road)) {
            return std::nullopt;
        }
        minCosine = std::min(minCosine, glm::dot(road.forward, ahead));
    }
    return std::acos(std::max(minCosine, -1.0));
}

} // namespace

double findGridLine(const Track& track, std::size_t cars) {
    constexpr double kFairlyStraight = 0.01; // Radians a metre.
    constexpr int kFarthest = 20'000;        // m
    const double firstSpanEnd = track.distances[track.stepsPerSpan()];
    std::optional<double> best;
    double minBend = HUGE_VAL;
    for (int metre = 1; metre < std::min<double>(track.length(), kFarthest) && !(best && metre > firstSpanEnd);
         ++metre) {
        const double length = gridLength(track, metre, cars);
        const std::optional<double> bend = metre > length ? bendUnderGrid(track, metre, cars) : std::nullopt;
        if (bend && *bend < kFairlyStraight * length) {
            return metre;
        }
        if (bend && *bend < minBend) {
            best = metre;
            minBend = *bend;
        }
    }
    if (!best) {
        throw Error("the road has no room for the starting grid; give it a longer upright stretch, or race fewer cars");
    }
    return *best;
}

std::optional<double> findSafeLine(const Track& track, const PointCar& car, std::size_t cars, double distance) {
    constexpr double kLookBack = 900.0;  // m
    constexpr double kLookAhead = 600.0; // m
    constexpr double kTooBent = 0.5;     // Radians.
    // A driver is not as quick off the mark as the plan, and two get in each other's way.
    const double spareRunUp = cars > 1 ? 60.0 : 30.0; // m
    const double from = track.closed ? distance - kLookBack : std::max(distance - kLookBack, 0.0);
    const Route route = planRoute(routeAlong(track, from, distance + kLookAhead), car);
    for (long back = 0; back <= route.count(distance - from); ++back) {
        const double line = distance - route.spacing * static_cast<double>(back);
        const long here = route.count(line - from);
        bool atRest = true;
        for (long i = here - route.count(gridLength(track, line, cars)); i <= here + route.count(spareRunUp); ++i) {
            atRest = atRest && route[i].runUpSpeed == 0.0 && route[i].minSpeed == 0.0;
        }
        if (atRest && bendUnderGrid(track, line, cars).value_or(kTooBent) < kTooBent) {
            return line;
        }
    }
    return std::nullopt;
}

RoadPlace gridPlace(const Track& track, double line, std::size_t slot, std::size_t cars) {
    constexpr double kWidestApart = 2.2; // m from the centre line.
    const std::size_t abreast = carsAbreast(track, line, cars);
    const std::size_t row = slot / abreast;
    const double distance = line - kGridSetbackMetres - kRowPitch * static_cast<double>(row);
    return {.distance = distance, .offset = abreast == 1 ? 0.0 : offsetInPair(track, distance, slot, kWidestApart)};
}

RoadPlace slotPlace(const Track& track, double line, std::size_t slot) {
    constexpr double kWidestApart = 3.0; // m from the centre line.
    const std::size_t abreast = carsAbreast(track, line, 2);
    const double distance =
        line - kGridSetbackMetres - kRowPitch * static_cast<double>(slot) / static_cast<double>(abreast);
    return {.distance = distance, .offset = abreast == 1 ? 0.0 : offsetInPair(track, distance, slot, kWidestApart)};
}

double gridDepth(const Track& track, double line, int slots) {
    return line - slotPlace(track, line, std::max(slots, 1) - 1).distance + kGridSetbackMetres;
}

int slotsThatFit(const Track& track, double line, int wanted) {
    constexpr double kHalfCarWidth = 0.9; // m
    constexpr double kMaxTurn = 0.3;      // Radians under one slot. More, and its corners leave the lane.
    const double room = track.closed ? track.length() / 2.0 : line;
    int clear = 0; // Whole metres behind the line that are known to be road.
    for (int slot = 0; slot < wanted; ++slot) {
        const RoadPlace place = slotPlace(track, line, slot);
        const double depth = line - place.distance + kGridSetbackMetres;
        const double straightness = glm::dot(frameAt(track, place.distance - kGridSetbackMetres).forward,
                                             frameAt(track, place.distance + kGridSetbackMetres).forward);
        const bool isTooNarrow = place.offset != 0.0 && std::abs(place.offset) < kHalfCarWidth;
        if (depth > room || isTooNarrow || (track.level > 0 && straightness < std::cos(kMaxTurn))) {
            return slot;
        }
        for (; clear <= depth; ++clear) {
            if (!canStandOn(frameAt(track, line - clear))) {
                return slot;
            }
        }
    }
    return wanted;
}

} // namespace camber
