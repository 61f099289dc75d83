#pragma once

#include "smoother/land/panels.hpp"

#include <functional>

namespace camber::land {

/// Finds the panels near a point, as seen from above, among some of a road's. Panels that follow one another lie
/// together, so halving their list makes a good tree of boxes.
class PanelTree {
public:
    /// The panels must outlive this.
    PanelTree(const Panels& panels, const std::function<bool(std::size_t)>& includes);

    /// The nearest point of any panel within `reach` metres.
    [[nodiscard]] std::optional<NearestPoint> nearestTo(const glm::dvec2& point, double reach) const;

    /// m to that point, or `reach` if there is none.
    [[nodiscard]] double distanceTo(const glm::dvec2& point, double reach) const {
        const std::optional<NearestPoint> nearest = nearestTo(point, reach);
        return nearest ? nearest->distance : reach;
    }

    /// Whether the point lies on a panel.
    [[nodiscard]] bool covers(const glm::dvec2& point) const;

    /// Calls visit(index) for each panel within `reach` metres, and for some a little further.
    void visitNear(const glm::dvec2& point, double reach, const std::function<void(std::size_t)>& visit) const;

private:
    struct Box {
        glm::dvec2 low;
        glm::dvec2 high;

        [[nodiscard]] double squaredDistanceTo(const glm::dvec2& point) const;
    };

    /// Nearer halves first. The visitor may lower `reach`.
    template <typename Visitor>
    void descend(std::size_t node, const glm::dvec2& point, const double& reach, const Visitor& visit) const;

    const Panels& panels_;
    std::vector<std::size_t> members_;
    std::size_t firstLeaf_ = 1;
    std::vector<Box> boxes_; ///< Node n has the halves 2n and 2n + 1.
};

} // namespace camber::land
