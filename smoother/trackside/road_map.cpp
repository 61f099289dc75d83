#include "smoother/trackside/road_map.hpp"

#include "course/centre_line.hpp"
#include "course/nearest_share.hpp"

#include <algorithm>

namespace camber::trackside {
namespace {

/// Pieces end on rows, unless those are nearer or further apart than this. Short ones follow slopes closely.
constexpr double kShortestRoadPieceMetres = 1.0;
constexpr double kLongestRoadPieceMetres = 8.0;
/// A road that would have more gets longer pieces.
constexpr double kMaxRoadPieces = 200'000.0;

/// The share of the way from one point to another that is nearest to a third, as seen from above.
double shareToward(const Vec3& from, const Vec3& to, const glm::dvec2& point) {
    return nearestShare(point, planOf(from), planOf(to));
}

} // namespace

RoadMap::RoadMap(const Track& track) : track_(track) {
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        addRoad(index);
    }
}

void RoadMap::addRoad(std::size_t index) {
    const Track& road = track_.roadAt(index);
    const double shortest = std::max(kShortestRoadPieceMetres, road.length() / kMaxRoadPieces);
    const double longest = std::max(kLongestRoadPieceMetres, shortest);
    RoadFrame near = frameInStep(road, 0, 0.0);
    std::size_t row = 0;
    for (double from = 0.0; from < road.length();) {
        while (row < road.stepCount() && road.distances[row] < from + shortest) {
            ++row;
        }
        const double rest = road.distances[row] - from;
        const double to = rest <= longest ? road.distances[row] : from + rest / std::ceil(rest / longest);
        const RoadFrame far = frameAt(road, to);
        const auto [low, high] = std::minmax({near.leftEdge.y, near.rightEdge.y, far.leftEdge.y, far.rightEdge.y});
        footprints_.add(
            {{planOf(near.leftEdge), planOf(near.rightEdge), planOf(far.rightEdge), planOf(far.leftEdge)}, low, high});
        pieces_.push_back({index, from, to});
        lowest_ = std::min(lowest_, far.centre.y);
        near = far;
        from = to;
    }
}

std::optional<RoadPlace> RoadMap::placeIn(const Footprint& footprint) const {
    RoadPlace place;
    const bool found = footprints_.anyOverlaps(footprint, [&](std::size_t index) {
        place = {pieces_[index].road, pieces_[index].from};
        return true;
    });
    return found ? std::optional(place) : std::nullopt;
}

std::optional<double> RoadMap::heightNear(const glm::dvec2& point, double reach) const {
    std::optional<double> height;
    double minDistance = HUGE_VAL;
    const auto consider = [&](std::size_t index) {
        const Piece& piece = pieces_[index];
        const Track& road = track_.roadAt(piece.road);
        const double along = shareToward(frameAt(road, piece.from).centre, frameAt(road, piece.to).centre, point);
        const RoadFrame slice = frameAt(road, glm::mix(piece.from, piece.to, along));
        const Vec3 nearest =
            glm::mix(slice.leftEdge, slice.rightEdge, shareToward(slice.leftEdge, slice.rightEdge, point));
        if (const double apart = glm::distance(planOf(nearest), point); apart < minDistance) {
            minDistance = apart;
            height = nearest.y;
        }
        return false;
    };
    static_cast<void>(footprints_.anyOverlaps(squareAround(point, reach), consider));
    return height;
}

} // namespace camber::trackside
