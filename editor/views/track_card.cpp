#include "editor/views/track_card.hpp"

#include "editor/document/display_text.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/plan_road.hpp"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

constexpr QSize kCardPlanSize = {124, 108};
constexpr int kCardPaddingPixels = 7;
constexpr double kCardCornerPixels = 6.0;
/// The share of the picture that the road spans.
constexpr double kCardPlanFill = 0.8;
/// The plan's lines and marks are too heavy for so small a picture.
constexpr double kCardPlanScale = 0.65;

} // namespace

TrackCard::TrackCard(const QString& name) : relief_(*this) {
    setText(QString(name).replace("&", "&&"));
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void TrackCard::showRoad(BuiltRoad road) {
    road_ = std::move(road);
    caption_ = road_.exists() ? lengthText(road_.track().length()) : tr("No road yet");
    update();
}

void TrackCard::showProblem(const QString& problem) {
    caption_ = tr("Cannot be read");
    setToolTip("<p>" + problem.toHtmlEscaped() + "</p>");
    update();
}

QSize TrackCard::sizeHint() const {
    return kCardPlanSize + QSize(0, 2 * (fontMetrics().height() + kCardPaddingPixels));
}

void TrackCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1.0, 1.0, -1.0, -1.0), kCardCornerPixels, kCardCornerPixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, theme().paper);
    if (road_.exists()) {
        painter.save();
        painter.setClipPath(outline);
        painter.setClipRect(0, 0, width(), kCardPlanSize.height(), Qt::IntersectClip);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(kCardPlanScale, kCardPlanScale);
        paintPlan(painter, QSize(width(), kCardPlanSize.height()) / kCardPlanScale);
        painter.restore();
    }
    const QRect words = rect().adjusted(kCardPaddingPixels, kCardPlanSize.height() + kCardPaddingPixels,
                                        -kCardPaddingPixels, -kCardPaddingPixels);
    painter.setPen(theme().ink);
    painter.drawText(words, Qt::AlignTop, fontMetrics().elidedText(objectName(), Qt::ElideMiddle, words.width()));
    painter.setPen(theme().faintInk);
    painter.drawText(words, Qt::AlignBottom, caption_);
    painter.strokePath(outline, underMouse() || hasFocus() ? QPen(theme().accent, 2.0) : QPen(theme().majorGrid));
}

void TrackCard::paintPlan(QPainter& painter, const QSize& size) {
    const Bounds bounds = road_.bounds();
    const glm::dvec3 extent = glm::max(bounds.size(), 1.0);
    const PlanCamera camera = {flattened(bounds.middle()),
                               kCardPlanFill * std::min(size.width() / extent.x, size.height() / extent.z), size};
    relief_.paint(painter, camera, road_.land());
    paintRoads(painter, camera, road_.roads());
}

} // namespace camber::editor
