#include "smoother/land/panel_tree.hpp"

#include <glm/common.hpp>

#include <bit>
#include <limits>

namespace camber::land {

PanelTree::PanelTree(const Panels& panels, const std::function<bool(std::size_t)>& includes) : panels_(panels) {
    for (std::size_t index = 0; index < panels.size(); ++index) {
        if (includes(index)) {
            members_.push_back(index);
        }
    }
    firstLeaf_ = std::bit_ceil(members_.size());
    const glm::dvec2 nowhere(std::numeric_limits<double>::infinity());
    boxes_.assign(2 * firstLeaf_, {nowhere, -nowhere});
    for (std::size_t leaf = 0; leaf < members_.size(); ++leaf) {
        Box& box = boxes_[firstLeaf_ + leaf];
        for (const Transect& end : panels[members_[leaf]].ends) {
            for (const glm::dvec3& point : {end.edges[0], end.centre, end.edges[1]}) {
                box = {glm::min(box.low, planOf(point)), glm::max(box.high, planOf(point))};
            }
        }
    }
    for (std::size_t node = firstLeaf_ - 1; node > 0; --node) {
        boxes_[node] = {glm::min(boxes_[2 * node].low, boxes_[2 * node + 1].low),
                        glm::max(boxes_[2 * node].high, boxes_[2 * node + 1].high)};
    }
}

double PanelTree::Box::squaredDistanceTo(const glm::dvec2& point) const {
    const double east = std::max({low.x - point.x, point.x - high.x, 0.0});
    const double south = std::max({low.y - point.y, point.y - high.y, 0.0});
    return east * east + south * south;
}

template <typename Visitor>
void PanelTree::descend(std::size_t node, const glm::dvec2& point, const double& reach, const Visitor& visit) const {
    if (node >= firstLeaf_) {
        visit(members_[node - firstLeaf_]);
        return;
    }
    const std::array<double, 2> squares = {boxes_[2 * node].squaredDistanceTo(point),
                                           boxes_[2 * node + 1].squaredDistanceTo(point)};
    const std::size_t nearer = squares[1] < squares[0] ? 1 : 0;
    for (const std::size_t half : {nearer, 1 - nearer}) {
        if (squares[half] <= reach * reach) {
            descend(2 * node + half, point, reach, visit);
        }
    }
}

std::optional<NearestPoint> PanelTree::nearestTo(const glm::dvec2& point, double reach) const {
    std::optional<NearestPoint> nearest;
    if (!members_.empty()) {
        descend(1, point, reach, [&](std::size_t index) {
            const NearestPoint candidate = panels_[index].nearestTo(point);
            if (candidate.distance <= reach) {
                reach = candidate.distance;
                nearest = candidate;
                nearest->panel = index;
            }
        });
    }
    return nearest;
}

bool PanelTree::covers(const glm::dvec2& point) const {
    // A point on the line between two panels may be inside neither. Along a straight, triangles' middles fall there.
    constexpr double kCrackMetres = 1e-6;
    return nearestTo(point, kCrackMetres).has_value();
}

void PanelTree::visitNear(const glm::dvec2& point, double reach, const std::function<void(std::size_t)>& visit) const {
    if (!members_.empty()) {
        descend(1, point, reach, visit);
    }
}

} // namespace camber::land
