#include "editor/tools/land_tool.hpp"

#include "editor/document/ground_edits.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/ground_handles.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kNewReachPixels = 75.0;
constexpr double kNewRadiusStepMetres = 10.0;
/// The land's triangles would hardly show a smaller hill.
constexpr double kMinNewRadiusMetres = 30.0;

} // namespace

std::unique_ptr<Drag> LandTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    Document& document = context().document;
    if (!isOnLand(document.layout())) {
        document.edit(tr("Set Ground"), [](EditState& state) { setGround(state.layout, "land"); });
        return nullptr;
    }
    if (std::unique_ptr<Drag> drag = pressGroundPoint(context(), pixel, modifiers)) {
        return drag;
    }
    return document.road().exists() ? dragNewGroundPoint(context(), newPointAt(pixel)) : nullptr;
}

GroundPoint LandTool::newPointAt(const QPointF& pixel) const {
    const Document& document = context().document;
    glm::dvec3 place = context().snappedPlaceOf(pixel);
    const std::optional<double> height = document.land() ? document.land()->heightAt(place) : std::nullopt;
    const auto distanceTo = [&place](const Corner& corner) { return planDistance(place, corner.position); };
    place.y = roundedTo(
        height ? *height : std::ranges::min_element(document.layout().corners, {}, distanceTo)->position.y, 0.1);
    return {place, std::clamp(roundedTo(kNewReachPixels / context().camera.scale, kNewRadiusStepMetres),
                              kMinNewRadiusMetres, kMaxGroundRadiusMetres)};
}

void LandTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    const Document& document = context().document;
    if (!hover || paintGroundTarget(painter, context(), *hover) || !document.land() || !document.road().exists()) {
        return;
    }
    const GroundPoint point = newPointAt(*hover);
    paintReach(painter, context().camera, point, theme().ink);
    drawLabel(painter, *hover + QPointF(12.0, 12.0), Qt::AlignLeft | Qt::AlignTop, tr("%1 m").arg(point.position.y),
              theme().ink);
}

QString LandTool::hint() const {
    const Document& document = context().document;
    if (!isOnLand(document.layout())) {
        return tr("This track is in the sky. Click to put it on land.");
    }
    if (!document.road().exists()) {
        return tr("The land is laid round the road, so draw some road first.");
    }
    return document.selection().groundPoints().empty()
               ? tr("Click to raise a hill. Or press, and drag up for a hill or down for a hollow.")
               : groundPointHint();
}

} // namespace camber::editor
