#include "game/view/land/road_finder.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>

namespace camber {
namespace {

constexpr double kShortestPieceMetres = 3.0;
/// Beyond this, a search passes over road that could be only a little nearer.
constexpr float kExactReachMetres = 30.0F;
constexpr float kWorthwhileSquareShare = 0.8F;

float squareOf(const glm::vec3& vector) {
    return glm::dot(vector, vector);
}

glm::vec2 planOf(const glm::vec3& point) {
    return {point.x, point.z};
}

} // namespace

struct RoadFinder::Search {
    glm::vec3 point;
    float square; ///< Of the distance to beat.
    const RowRange* piece = nullptr;
    float share = 0.0F;
};

RoadFinder::RoadFinder(const Track& track, std::span<const RowRange> stretches, Measure measure)
    : track_(track), scale_(1.0F, measure == Measure::InPlan ? 0.0F : 1.0F, 1.0F), pieces_(piecesOf(track, stretches)),
      boxes_(2 * std::bit_ceil(pieces_.size())) {
    if (!pieces_.empty()) {
        addNode(0, 0, pieces_.size());
    }
}

Box RoadFinder::addNode(std::size_t node, std::size_t first, std::size_t end) {
    Box& box = boxes_[node];
    if (end - first == 1) {
        box.add(track_.centre(pieces_[first].first) * scale_);
        box.add(track_.centre(pieces_[first].last) * scale_);
    } else {
        box.add(addNode(2 * node + 1, first, (first + end) / 2));
        box.add(addNode(2 * node + 2, (first + end) / 2, end));
    }
    return box;
}

void RoadFinder::visit(std::size_t node, std::size_t first, std::size_t end, Search& search) const {
    if (end - first == 1) {
        const glm::vec3 start = track_.centre(pieces_[first].first) * scale_;
        const glm::vec3 along = track_.centre(pieces_[first].last) * scale_ - start;
        const float share = std::clamp(glm::dot(search.point - start, along) / (squareOf(along) + 1e-9F), 0.0F, 1.0F);
        if (const float square = squareOf(start + share * along - search.point); square < search.square) {
            search = {search.point, square, &pieces_[first], share};
        }
        return;
    }
    const auto squareTo = [&](const Box& box) {
        return squareOf(glm::clamp(search.point, box.low, box.high) - search.point);
    };
    const std::array<float, 2> squares = {squareTo(boxes_[2 * node + 1]), squareTo(boxes_[2 * node + 2])};
    const std::array<std::size_t, 3> bounds = {first, (first + end) / 2, end};
    const std::size_t nearer = squares[1] < squares[0] ? 1 : 0;
    for (const std::size_t child : {nearer, 1 - nearer}) {
        const bool isRough = search.piece != nullptr && search.square > kExactReachMetres * kExactReachMetres;
        if (squares[child] < search.square * (isRough ? kWorthwhileSquareShare : 1.0F)) {
            visit(2 * node + 1 + child, bounds[child], bounds[child + 1], search);
        }
    }
}

std::optional<RoadFinder::Nearest> RoadFinder::nearestTo(const glm::vec3& point, float reach) const {
    Search search{point * scale_, reach * reach};
    if (!pieces_.empty()) {
        visit(0, 0, pieces_.size(), search);
    }
    if (search.piece == nullptr) {
        return std::nullopt;
    }
    const auto [first, last] = *search.piece;
    const glm::vec3 centre = glm::mix(track_.centre(first), track_.centre(last), search.share);
    const glm::vec3 left = glm::mix(track_.left(first), track_.left(last), search.share) - centre;
    const glm::vec3 right = glm::mix(track_.right(first), track_.right(last), search.share) - centre;
    const glm::vec2 offset = planOf(point - centre);
    const std::size_t side = glm::dot(offset, planOf(right - left)) > 0.0F ? kRightSide : kLeftSide;
    const glm::vec3 edge = side == kRightSide ? right : left;
    const float halfWidth = glm::length(planOf(edge));
    return Nearest{glm::length(offset) - halfWidth,
                   centre.y + edge.y * std::min(glm::length(offset) / (halfWidth + 1e-6F), 1.0F),
                   glm::mix(track_.distances[first], track_.distances[last], static_cast<double>(search.share)), side};
}

RoadsFinder::RoadsFinder(const Track& track, Stretches stretches) : track_(track) {
    roads_.reserve(track.roadCount());
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        roads_.emplace_back(road,
                            stretches == Stretches::Grounded ? groundedStretchesOf(road)
                                                             : std::vector{RowRange{0, road.stepCount()}},
                            RoadFinder::Measure::InPlan);
    }
}

std::optional<RoadsFinder::Nearest> RoadsFinder::nearestTo(const glm::vec3& point, float reach) const {
    std::optional<Nearest> nearest;
    for (std::size_t index = 0; index < roads_.size(); ++index) {
        const std::optional<RoadFinder::Nearest> place = roads_[index].nearestTo(point, reach);
        if (place && (!nearest || place->fromEdge < nearest->place.fromEdge)) {
            nearest = {&track_.roadAt(index), *place};
        }
    }
    return nearest;
}

bool holdsStep(std::span<const RowRange> stretches, std::size_t step) {
    const auto found = std::ranges::upper_bound(stretches, step, {}, &RowRange::last);
    return found != stretches.end() && found->first <= step;
}

std::vector<RowRange> groundedStretchesOf(const Track& track) {
    std::vector<RowRange> stretches;
    for (std::size_t step = 0; step < track.stepCount(); ++step) {
        if (track.spanOfStep(step).gap || holdsStep(track.bridges, step) || holdsStep(track.tunnels, step)) {
            continue;
        }
        if (stretches.empty() || stretches.back().last != step) {
            stretches.push_back({step, step});
        }
        ++stretches.back().last;
    }
    return stretches;
}

std::vector<RowRange> piecesOf(const Track& track, std::span<const RowRange> stretches) {
    std::vector<RowRange> pieces;
    for (const RowRange& stretch : stretches) {
        for (std::size_t from = stretch.first, to = from + 1; to <= stretch.last; ++to) {
            if (to == stretch.last || track.distances[to] - track.distances[from] >= kShortestPieceMetres) {
                pieces.push_back({from, to});
                from = to;
            }
        }
    }
    return pieces;
}

} // namespace camber
