#include "editor/tools/measures.hpp"

#include "editor/document/bends.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

#include <glm/trigonometric.hpp>

namespace camber::editor {
namespace {

constexpr double kMinMeasuredSpanPixels = 60.0; ///< A label would hide a shorter one.
constexpr double kMaxShownRadiusMetres = 5000.0;
constexpr double kBendLabelPixels = 22.0;

void paintSpanLength(QPainter& painter, const PlanCamera& camera, const BuiltRoad& road, std::size_t corner) {
    const RowRange rows = road.rowsFrom(corner);
    const double from = road.track().distances[rows.first];
    const double metres = road.track().distances[rows.last] - from;
    if (metres * camera.scale >= kMinMeasuredSpanPixels) {
        drawLabel(painter, camera.pixelOf(road.pointAt(from + metres / 2.0).position), Qt::AlignCenter,
                  lengthText(metres), theme().ink);
    }
}

} // namespace

void paintMeasures(QPainter& painter, const PlanCamera& camera, const Layout& layout, const BuiltRoad& road,
                   std::size_t corner) {
    const std::size_t count = layout.corners.size();
    if (!road.exists() || corner >= count) {
        return;
    }
    if (corner > 0 || isLap(layout)) {
        paintSpanLength(painter, camera, road, (corner + count - 1) % count);
    }
    paintSpanLength(painter, camera, road, corner);

    const double turn = turnAt(layout, corner);
    const long degrees = std::lround(glm::degrees(std::abs(turn)));
    if (degrees == 0) {
        return;
    }
    QString text = (turn > 0.0 ? QObject::tr("%1° right") : QObject::tr("%1° left")).arg(degrees);
    const double radius = tightestRadiusAt(road, corner);
    if (radius < kMaxShownRadiusMetres) {
        text += QObject::tr(", radius %1").arg(lengthText(std::round(radius)));
    }
    // On the side that the road does not take.
    const glm::dvec3& place = layout.corners[corner].position;
    const bool isAbove =
        layout.corners[(corner + 1) % count].position.z + layout.corners[(corner + count - 1) % count].position.z >
        2.0 * place.z;
    drawLabel(painter, camera.pixelOf(place) + QPointF(0.0, isAbove ? -kBendLabelPixels : kBendLabelPixels),
              isAbove ? Qt::AlignBottom : Qt::AlignTop, text,
              radius < layout.widthAt(layout.corners[corner]) ? theme().error : theme().ink);
}

void paintMeasures(QPainter& painter, const ToolContext& context, const Item& corner) {
    const Layout& layout = context.document.layout();
    const std::size_t road = corner.list.road;
    if (road == 0) {
        paintMeasures(painter, context.camera, layout, context.document.road(), corner.index);
    } else if (hasCorner(layout, corner)) {
        paintMeasures(painter, context.camera, layoutOfRoad(layout, road), context.document.road().roadAt(road),
                      corner.index);
    }
}

} // namespace camber::editor
