#pragma once

#include "trackformat/track.hpp"

#include <QPointF>
#include <QRectF>

class QPainter;

namespace camber {

/// A track from above with north up, fitted into a box: the HUD's map and the menu's pictures.
class TrackPlan {
public:
    TrackPlan(const Track& track, const QRectF& box);

    [[nodiscard]] QPointF place(const glm::vec3& position) const;
    /// Each surface has its colour, a jump is thin and red, and a bridge hides the road below. Branches are thinner,
    /// and lie under the lap.
    void paint(QPainter& painter, double lineWidth) const;

private:
    struct Stroke {
        QPointF from;
        QPointF to;
        float height;
        Span span;
        bool isBranch;
    };

    double scale_ = 1.0;
    QPointF shift_;
    std::vector<Stroke> strokes_;
};

} // namespace camber
