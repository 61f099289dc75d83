#include "smoother/simulators/kart_course_of.hpp"

#include "course/centre_line.hpp"
#include "trackformat/error.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber {
namespace {

using stk::LineAcross;

constexpr double kLongestQuadMetres = 8.0;
constexpr double kShortestQuadMetres = 2.0;
/// The cosine of the most that a quad may turn: about 8 degrees.
constexpr double kStraightEnough = 0.99;
/// The game's karts cut to the very edge of the drive line, so it keeps this far from the road's.
constexpr double kEdgeMarginMetres = 1.5;
/// A kart steers by the quads ahead of it, so they go on this far past a cannon's mouth and start before its landing.
constexpr double kCannonMarginMetres = 8.0;
/// The game follows every way round the lap as it loads, and each side line doubles them.
constexpr std::size_t kMostSideLines = 8;
constexpr double kCheckSpacingMetres = 400.0;
constexpr double kItemSpacingMetres = 350.0;

/// Metres along a road. On a lap they may run past its length.
struct Stretch {
    double from = 0.0;
    double to = 0.0;
};

/// Quads, and the metres along their road that each covers.
struct QuadRun {
    std::vector<stk::Quad> quads = {};
    std::vector<Stretch> stretches = {};
};

/// It ends `margin` metres inside each edge, or beyond it if that is negative.
LineAcross lineAcrossAt(const Track& road, double distance, double margin) {
    const RoadFrame frame = frameAt(road, distance);
    const auto kept = [margin](double width) { return std::max(width - margin, 0.5 * width); };
    return {frame.pointAt(-kept(frame.leftWidth)), frame.pointAt(kept(frame.rightWidth))};
}

/// What is left of a stretch without its gaps, in order.
std::vector<Stretch> solidPartsOf(const Track& road, const Stretch& whole) {
    std::vector<Stretch> parts;
    for (const double lap : {0.0, road.length()}) {
        for (std::size_t row = 0; row < road.stepCount(); row += road.stepsPerSpan()) {
            const Stretch span = {std::max(lap + road.distances[row], whole.from),
                                  std::min(lap + road.distances[row + road.stepsPerSpan()], whole.to)};
            if (road.spanOfStep(row).gap || span.to <= span.from) {
                continue;
            }
            if (parts.empty() || parts.back().to < span.from) {
                parts.push_back(span);
            }
            parts.back().to = span.to;
        }
    }
    return parts;
}

QuadRun quadsAlong(const Track& road, const std::vector<Stretch>& parts) {
    QuadRun run;
    for (const Stretch& part : parts) {
        for (double from = part.from; from < part.to;) {
            const Vec3 heading = frameAt(road, from).forward;
            double length = kLongestQuadMetres;
            while (length > kShortestQuadMetres &&
                   glm::dot(heading, frameAt(road, from + length).forward) < kStraightEnough) {
                length -= 1.0;
            }
            const double to = from + length + kShortestQuadMetres > part.to ? part.to : from + length;
            run.quads.push_back(
                {lineAcrossAt(road, from, kEdgeMarginMetres), lineAcrossAt(road, to, kEdgeMarginMetres)});
            run.stretches.push_back({from, to});
            from = to;
        }
    }
    return run;
}

/// A cannon from the end of one part to the start of the next, with no path yet between those.
stk::Cannon cannonBetween(const Track& road, const Stretch& before, const Stretch& after, Stretch& flight) {
    constexpr double kOverhangMetres = 1.0;
    constexpr double kMaxMarginShare = 0.4; // A short part keeps some road between a landing and the next launch.
    flight = {before.to - std::min(kCannonMarginMetres, kMaxMarginShare * (before.to - before.from)),
              after.from + std::min(kCannonMarginMetres, kMaxMarginShare * (after.to - after.from))};
    return {lineAcrossAt(road, flight.from, -kOverhangMetres), lineAcrossAt(road, flight.to, kEdgeMarginMetres)};
}

/// It follows the centre line, which crosses a gap as a car flies.
stk::Cannon cannonOverGap(const Track& road, const Stretch& before, const Stretch& after) {
    Stretch flight;
    stk::Cannon cannon = cannonBetween(road, before, after, flight);
    const int steps = 2 + static_cast<int>((flight.to - flight.from) / kLongestQuadMetres);
    for (int step = 0; step <= steps; ++step) {
        const RoadFrame frame = frameAt(road, glm::mix(flight.from, flight.to, static_cast<double>(step) / steps));
        cannon.path.emplace_back(frame.centre + (step == 0 ? 0.0 : 0.5) * frame.up);
    }
    return cannon;
}

/// From the end of a stage to its start, over all that lies between.
stk::Cannon cannonToStart(const Track& track, const Stretch& last, const Stretch& first) {
    constexpr float kFlightHeightMetres = 40.0F;
    Stretch flight;
    stk::Cannon cannon = cannonBetween(track, last, first, flight);
    const RoadFrame from = frameAt(track, flight.from);
    const RoadFrame to = frameAt(track, flight.to);
    float top = 0.0F;
    for (const Mesh* mesh : {&track.road, &track.ground}) {
        for (const glm::vec3& position : mesh->positions) {
            top = std::max(top, position.y);
        }
    }
    const auto aloft = [top](const Vec3& point) { return glm::vec3(point.x, top + kFlightHeightMetres, point.z); };
    cannon.path = {from.centre,
                   from.centre + 15.0 * from.forward + 5.0 * from.up,
                   aloft(from.centre + 40.0 * from.forward),
                   aloft(to.centre - 40.0 * to.forward),
                   to.centre - 15.0 * to.forward + 5.0 * to.up,
                   to.centre + 0.5 * to.up};
    return cannon;
}

void addCannonsOverGaps(stk::KartCourse& course, const Track& road, const std::vector<Stretch>& parts) {
    for (std::size_t index = 1; index < parts.size(); ++index) {
        course.cannons.push_back(cannonOverGap(road, parts[index - 1], parts[index]));
    }
}

/// Across the road, and then across the run-off on each side.
void addLinesAcross(std::vector<LineAcross>& lines, const Track& road, double distance) {
    constexpr double kOverhangMetres = 2.0;
    lines.push_back(lineAcrossAt(road, distance, -kOverhangMetres));
    for (const std::size_t side : kLeftAndRight) {
        const std::vector<RunoffSlice>& slices = road.runoffs[side];
        const std::size_t index =
            std::ranges::lower_bound(slices, wrapDistance(road, distance), {}, &RunoffSlice::distance) - slices.begin();
        if (index < slices.size() && glm::distance(slices[index].edge, slices[index].rim) > kOverhangMetres) {
            const LineAcross edges = lineAcrossAt(road, distance, 0.0);
            const glm::vec3 across = slices[index].rim - slices[index].edge;
            lines.push_back(side == kLeftSide ? LineAcross{edges.left + across, edges.left}
                                              : LineAcross{edges.right, edges.right + across});
        }
    }
}

/// On the lap, and as far along each branch that goes round that place.
std::vector<LineAcross> checkAt(const Track& track, double distance) {
    std::vector<LineAcross> lines;
    addLinesAcross(lines, track, distance);
    const auto ahead = [&track](double from, double to) {
        return std::fmod(to - from + track.length(), track.length());
    };
    for (const Branch& branch : track.branches) {
        const double share = ahead(branch.from, distance) / ahead(branch.from, branch.to);
        if (share < 1.0) {
            addLinesAcross(lines, *branch.way, share * branch.way->length());
        }
    }
    return lines;
}

/// The quad that covers a place on the lap.
std::optional<std::size_t> quadAt(const Track& track, const QuadRun& lap, double distance) {
    for (std::size_t index = 0; index < lap.stretches.size(); ++index) {
        for (const double place : {distance, distance + track.length()}) {
            if (place >= lap.stretches[index].from && place < lap.stretches[index].to) {
                return index;
            }
        }
    }
    return std::nullopt;
}

/// The game cannot have a side line that goes round the start line: it would follow it for ever.
void addSideLine(stk::KartCourse& course, const Track& track, const QuadRun& lap, const Branch& branch) {
    const Track& way = *branch.way;
    addCannonsOverGaps(course, way, solidPartsOf(way, {0.0, way.length()}));
    const std::optional<std::size_t> from = quadAt(track, lap, branch.from);
    const std::optional<std::size_t> to = quadAt(track, lap, branch.to);
    if (from && to && *from > 0 && *from < *to && *to + 1 < lap.quads.size() &&
        course.sideLines.size() < kMostSideLines) {
        course.sideLines.push_back({quadsAlong(way, solidPartsOf(way, {0.0, way.length()})).quads, *from - 1, *to + 1,
                                    branch.pitLane.has_value()});
    } else if (!branch.pitLane) {
        course.branchesLeftOut.push_back(branch.name);
    }
}

/// `count` places, evenly spread over the quads from `phase` of the way between two, and clear of any cannon.
std::vector<double> placesAlong(const std::vector<Stretch>& parts, int count, double phase) {
    constexpr double kClearMetres = 2.0 * kCannonMarginMetres;
    const auto lengthOf = [](const Stretch& part) { return std::max(part.to - part.from - 2.0 * kClearMetres, 0.0); };
    double total = 0.0;
    for (const Stretch& part : parts) {
        total += lengthOf(part);
    }
    std::vector<double> places;
    double next = phase * total / count;
    for (const Stretch& part : parts) {
        for (; next < lengthOf(part); next += total / count) {
            places.push_back(part.from + kClearMetres + next);
        }
        next -= lengthOf(part);
    }
    return places;
}

int kartsAbreastAt(const Track& track, double distance, int maxKarts) {
    const LineAcross line = lineAcrossAt(track, distance, kEdgeMarginMetres);
    return std::clamp(static_cast<int>(glm::distance(line.left, line.right) / stk::kGridColumnMetres), 1, maxKarts);
}

void addItems(stk::KartCourse& course, const Track& track, const std::vector<Stretch>& parts) {
    constexpr int kMostBoxesAbreast = 5;
    constexpr float kUpright = 0.9F; // The game drops each item straight down onto the road.
    const int rows = std::max(static_cast<int>(track.length() / kItemSpacingMetres), 2);
    for (const double distance : placesAlong(parts, rows, 0.3)) {
        const RoadFrame frame = frameAt(track, distance);
        const int boxes = frame.up.y > kUpright ? kartsAbreastAt(track, distance, kMostBoxesAbreast) : 0;
        for (int box = 0; box < boxes; ++box) {
            course.itemBoxes.emplace_back(frame.pointAt((box - 0.5 * (boxes - 1)) * stk::kGridColumnMetres) +
                                          0.5 * frame.up);
        }
    }
    for (const double distance : placesAlong(parts, rows, 0.7)) {
        if (const RoadFrame frame = frameAt(track, distance); frame.up.y > kUpright) {
            course.nitro.emplace_back(frame.centre + 0.5 * frame.up);
        }
    }
}

/// The lap's solid parts, from the start line round to it. Those of a stage end with the road behind that line.
std::vector<Stretch> partsFromStart(const Track& track, double start) {
    std::vector<Stretch> parts = solidPartsOf(track, {start, track.length() + (track.closed ? start : 0.0)});
    if (!track.closed) {
        const std::vector<Stretch> behind = solidPartsOf(track, {0.0, start});
        parts.push_back(behind.empty() ? Stretch() : behind.back());
    }
    if (parts.empty() || parts.front().from > start || frameAt(track, start).span.gap ||
        parts.back().to - parts.back().from < stk::kGridDepthMetres ||
        parts.back().to < start + (track.closed ? track.length() : 0.0)) {
        throw Error(fmt::format("SuperTuxKart's grid needs {:.0f} m of road behind the start line at {:.0f} m; set "
                                "start to a place that has it",
                                stk::kGridDepthMetres, start));
    }
    return parts;
}

} // namespace

stk::KartCourse kartCourseOf(const Track& track, double start) {
    constexpr int kMostKartsAbreast = 4;
    constexpr int kFewestChecks = 4;
    start = track.closed ? wrapDistance(track, start) : std::max(start, stk::kGridDepthMetres + kCannonMarginMetres);
    const std::vector<Stretch> parts = partsFromStart(track, start);
    const QuadRun lap = quadsAlong(track, parts);
    stk::KartCourse course = {.lap = lap.quads, .kartsPerRow = kartsAbreastAt(track, start, kMostKartsAbreast)};
    const std::vector<Stretch> raced(parts.begin(), parts.end() - (track.closed ? 0 : 1));
    addCannonsOverGaps(course, track, raced);
    if (!track.closed) {
        course.cannons.push_back(cannonToStart(track, raced.back(), parts.back()));
    }
    for (const Branch& branch : track.branches) {
        addSideLine(course, track, lap, branch);
    }
    course.checks.push_back(checkAt(track, start));
    const int checks = std::max(static_cast<int>(track.length() / kCheckSpacingMetres), kFewestChecks);
    for (const double distance : placesAlong(raced, checks, 0.5)) {
        course.checks.push_back(checkAt(track, distance));
    }
    addItems(course, track, raced);
    return course;
}

} // namespace camber
