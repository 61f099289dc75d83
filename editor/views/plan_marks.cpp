#include "editor/views/plan_marks.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/icons.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr int kBadgePixels = 18;
constexpr double kMinDrivenSegmentPixels = 4.0;

void paintGuideLines(QPainter& painter, const ToolContext& context, std::size_t road) {
    const Layout& layout = context.document.layout();
    const std::vector<Corner>& corners = cornersOf(layout, road);
    const std::size_t count = corners.size();
    const bool failed =
        std::ranges::any_of(context.document.road().branchErrors(),
                            [road](const Error& error) { return road > 0 && error.place().branch == road - 1; }) &&
        context.document.road().exists();
    const bool roadless = failed || !context.document.road().exists();
    painter.setPen(failed ? QPen(theme().error, 2.0, Qt::DashLine) : QPen(theme().faintInk, 1.0, Qt::DashLine));
    for (std::size_t from = 0; from + (wrapsRound(layout, road) ? 0 : 1) < count; ++from) {
        const std::size_t to = (from + 1) % count;
        if (roadless || layout.radiusAt(corners[from]) > 0.0 || layout.radiusAt(corners[to]) > 0.0) {
            painter.drawLine(context.camera.pixelOf(corners[from].position),
                             context.camera.pixelOf(corners[to].position));
        }
    }
}

} // namespace

void paintCorners(QPainter& painter, const ToolContext& context) {
    const Layout& layout = context.document.layout();
    for (std::size_t road = roadCountOf(layout); road-- > 0;) {
        paintGuideLines(painter, context, road);
        const std::vector<Corner>& corners = cornersOf(layout, road);
        CornerDots dots(painter, context.camera.viewport());
        for (const Corner& corner : corners) {
            dots.draw(context.camera.pixelOf(corner.position), false);
        }
        for (const std::size_t corner : context.document.selection().corners(road)) {
            dots.draw(context.camera.pixelOf(corners[corner].position), true);
        }
    }
}

QPen jumpPen(const JumpArc& jump) {
    return {jump.clears ? theme().good : theme().error, 2.0, Qt::DotLine};
}

void paintJumps(QPainter& painter, const PlanCamera& camera, const std::vector<JumpArc>& jumps) {
    for (const JumpArc& jump : jumps) {
        QPolygonF line;
        for (const glm::dvec3& point : jump.path) {
            line.append(camera.pixelOf(point));
        }
        painter.setPen(jumpPen(jump));
        painter.drawPolyline(line);
    }
}

void paintCrash(QPainter& painter, const QPointF& centre) {
    for (const QPen& pen : {QPen(theme().paper, 6.0, Qt::SolidLine, Qt::RoundCap),
                            QPen(theme().error, 3.0, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLine(centre + QPointF(-5.0, -5.0), centre + QPointF(5.0, 5.0));
        painter.drawLine(centre + QPointF(-5.0, 5.0), centre + QPointF(5.0, -5.0));
    }
}

void paintSpeedTrace(QPainter& painter, const PlanCamera& camera, std::span<const DrivenPoint> points,
                     const SpeedScale& speeds) {
    std::optional<QPointF> from;
    for (const DrivenPoint& point : points) {
        const QPointF to = camera.pixelOf(point.position);
        if (from && (to - *from).manhattanLength() < kMinDrivenSegmentPixels) {
            continue;
        }
        if (from && (camera.viewport().contains(to) || camera.viewport().contains(*from))) {
            painter.setPen(QPen(speeds.colourOf(point.speed), 3.0));
            painter.drawLine(*from, to);
        }
        from = to;
    }
}

void paintDrive(QPainter& painter, const PlanCamera& camera, const DriveRecord& drive, const SpeedScale& speeds) {
    for (const std::vector<DrivenPoint>& line : drive.lines) {
        paintSpeedTrace(painter, camera, line, speeds);
    }
    for (const DrivenPoint& fall : drive.falls) {
        paintCrash(painter, camera.pixelOf(fall.position));
    }
}

QPointF badgePixelOf(const PlanCamera& camera, const Problem& problem) {
    return camera.pixelOf(problem.position.value_or(glm::dvec3())) + QPointF(13.0, -13.0);
}

void paintProblems(QPainter& painter, const PlanCamera& camera, const Review& review,
                   const std::optional<QPointF>& hover) {
    const std::array<QPixmap, 2> badges = {iconOf(Icon::Warning).pixmap(kBadgePixels),
                                           iconOf(Icon::Error).pixmap(kBadgePixels)};
    const Problem* pointedAt = nullptr;
    QPointF last;
    const auto mark = [&](const Problem& problem) {
        const QPointF centre = badgePixelOf(camera, problem);
        if (!problem.position || !camera.viewport().contains(centre) ||
            pixelsBetween(centre, last) < kBadgePixels / 2.0) {
            return;
        }
        last = centre;
        painter.drawPixmap(centre - QPointF(kBadgePixels, kBadgePixels) / 2.0,
                           badges[static_cast<std::size_t>(problem.severity)]);
        if (hover && pixelsBetween(*hover, centre) < kPickPixels) {
            pointedAt = &problem;
        }
    };
    std::for_each(review.problems().begin(), review.problems().end(), mark);
    if (review.robot().failure) {
        mark(*review.robot().failure);
    }
    if (pointedAt != nullptr) {
        drawLabel(painter, *hover - QPointF(0.0, 14.0), Qt::AlignBottom, problemText(*pointedAt), theme().ink);
    }
}

} // namespace camber::editor
