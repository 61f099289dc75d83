#include "smoother/branches/branch_paint.hpp"

#include "course/centre_line.hpp"
#include "smoother/branches/pit_lane.hpp"
#include "smoother/trackside/paint.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::branches {
namespace {

constexpr double kBranchLineMetres = 0.18;
constexpr double kWedgeMetres = 30.0;        ///< From its point to the nose.
constexpr double kMaxWedgeShareOfJoin = 0.6; ///< So that on a short join its point is clear of the tip.
constexpr double kWedgeShareOfWidth = 0.2;
constexpr double kHatchPitchMetres = 2.0;
constexpr double kHatchMetres = 0.7;
constexpr double kEdgeLineShare = 0.027; ///< Of a road's width, from its edge to the middle of the line in its texture.

double widthOn(const Track& way, double distance, std::size_t side) {
    const RoadFrame frame = frameAt(way, distance);
    return side == kLeftSide ? frame.leftWidth : frame.rightWidth;
}

} // namespace

void paintWedge(MeshBuilder& paint, const Branch& branch, std::size_t end, const Seam& seam, const Track& lap) {
    const Track& way = *branch.way;
    const Join& join = branch.joins[end];
    const End& from = kEnds[end];
    const double nose = way.distances[join.noseRow];
    const double length = std::min(kWedgeMetres, kMaxWedgeShareOfJoin * std::abs(nose - from.of(way.distances, 0)));
    const RoadFrame beside = frameAt(lap, seam.back().distance);
    const double toLapsLine = kEdgeLineShare * (beside.leftWidth + beside.rightWidth) /
                              (widthOn(way, nose, kLeftSide) + widthOn(way, nose, kRightSide));
    // The spot `along` metres past the nose, and `share` of the way across the wedge from the edge line that bounds
    // it: the lap's, and from the nose on the branch's own.
    const auto spotAt = [&](double along, double share) {
        const double distance = nose + from.direction * along;
        const auto beyond = [&](std::size_t steps) {
            return from.direction * (from.of(way.distances, steps) - distance);
        };
        std::size_t steps = 1;
        while (steps + 1 < seam.size() && beyond(steps) < 0.0) {
            ++steps;
        }
        const double across = glm::mix(seam[steps - 1].across, seam[steps].across,
                                       std::min(1.0, beyond(steps - 1) / (beyond(steps - 1) - beyond(steps))));
        const double taper = std::max(0.0, 1.0 - (along < 0.0 ? -along / length : along / kWedgeTailMetres));
        const double inward = std::min(across + toLapsLine, 1.0 - kEdgeLineShare) - share * taper * kWedgeShareOfWidth;
        return glm::dvec2(signOf(join.side) * widthOn(way, distance, 1 - join.side) * (1.0 - 2.0 * inward), distance);
    };
    const int first = -static_cast<int>(length / kHatchPitchMetres);
    for (int hatch = first; hatch * kHatchPitchMetres < kWedgeTailMetres; ++hatch) {
        const double along = hatch * kHatchPitchMetres;
        const double next = along + kHatchPitchMetres;
        trackside::paintStrip(paint, way, spotAt(along, 1.0), spotAt(next, 1.0), kBranchLineMetres);
        if (hatch > first && next < kWedgeTailMetres) {
            const double slant = kHatchPitchMetres - kHatchMetres;
            const std::array<glm::dvec2, 4> bar = {spotAt(along, 0.0), spotAt(along + kHatchMetres, 0.0),
                                                   spotAt(next, 1.0), spotAt(along + slant, 1.0)};
            trackside::paintPatch(paint, way, bar);
        }
    }
}

void paintPitLane(MeshBuilder& paint, const Track& way, const PitLane& lane) {
    constexpr double kLimitLineMetres = 0.5;
    constexpr double kBoxWidthMetres = 3.2;
    constexpr double kHalfBoxMetres = kPitBoxMetres / 2.0 - 0.8;
    constexpr double kBoxFromEdgeMetres = 0.7;
    trackside::paintAcross(paint, way, lane.limitFrom, kLimitLineMetres);
    trackside::paintAcross(paint, way, lane.limitTo, kLimitLineMetres);
    for (const double box : lane.boxes) {
        const double outer = widthOn(way, box, lane.boxSide) - kBoxFromEdgeMetres;
        const double inner = std::max(outer - kBoxWidthMetres, 0.0);
        const double sign = signOf(lane.boxSide);
        const std::array<glm::dvec2, 4> corners = {{{sign * outer, box - kHalfBoxMetres},
                                                    {sign * inner, box - kHalfBoxMetres},
                                                    {sign * inner, box + kHalfBoxMetres},
                                                    {sign * outer, box + kHalfBoxMetres}}};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            trackside::paintStrip(paint, way, corners[corner], corners[(corner + 1) % corners.size()],
                                  kBranchLineMetres);
        }
    }
}

} // namespace camber::branches
