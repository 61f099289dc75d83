#include "editor/views/plan_numbers.hpp"

#include "editor/document/bends.hpp"
#include "editor/document/problems.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/theme.hpp"
#include "game/view/hud/style.hpp"

#include <set>

namespace camber::editor {
namespace {

constexpr double kNumberSpacingPixels = 34.0; ///< Between the corners that are numbered where they crowd.
constexpr double kNumberGapPixels = 7.0;      ///< From the road's edge.
constexpr double kPastHandlesPixels = 46.0;
constexpr double kNumberFontShare = 0.88;

class CornerNumbers {
public:
    CornerNumbers(QPainter& painter, const ToolContext& context, LabelRoom& room)
        : painter_(painter), context_(context), room_(room), font_(painter.font()) {
        font_.setPointSizeF(kNumberFontShare * QFontInfo(font_).pointSizeF());
    }

    /// One that is `wanted` may stand further off.
    void paint(const Item& item, bool wanted) {
        const Layout& layout = context_.document.layout();
        if (!hasCorner(layout, item) || !context_.camera.viewport().contains(context_.pixelOfCorner(item)) ||
            !done_.emplace(item.list.road, item.index).second) {
            return;
        }
        const std::vector<Corner>& corners = cornersOf(layout, item.list.road);
        const std::size_t count = corners.size();
        const bool wraps = wrapsRound(layout, item.list.road);
        const Corner& corner = corners[item.index];
        const glm::dvec3 in = corner.position - corners[(item.index + count - 1) % count].position;
        const glm::dvec3 out = corners[(item.index + 1) % count].position - corner.position;
        const glm::dvec3 arriving = headingOf(wraps || item.index > 0 ? in : out);
        const glm::dvec3 leaving = headingOf(wraps || item.index + 1 < count ? out : in);
        const double turn = turnBetween(arriving, leaving);
        const QPointF outward = onPlan(rightOf(headingOf(arriving + leaving))) * (turn < 0.0 ? 1.0 : -1.0);

        QString text = QString::number(item.index + 1);
        const long lean = std::lround(leanOf(corner));
        const bool leansOut = std::abs(turn) >= kMinBendRadians && turn * static_cast<double>(lean) < 0.0;
        if (lean != 0) {
            text += (leansOut ? QObject::tr(" · bank %1° outward") : QObject::tr(" · bank %1°")).arg(std::abs(lean));
        }
        font_.setItalic(item.list.road > 0);
        const QSizeF size = QFontMetricsF(font_).size(Qt::TextSingleLine, text) + QSizeF(6.0, 0.0);
        const double clear = context_.camera.scale * layout.widthAt(corner) / 2.0 + kNumberGapPixels +
                             (std::abs(outward.x()) * size.width() + std::abs(outward.y()) * size.height()) / 2.0;
        for (const double pixels : {clear, -clear, wanted ? clear + kPastHandlesPixels : clear}) {
            if (const QRectF box = boxAround(context_.pixelOfCorner(item) + pixels * outward, size); room_.take(box)) {
                paintPlate(box, text, leansOut ? theme().error : theme().ink);
                return;
            }
        }
    }

private:
    void paintPlate(const QRectF& box, const QString& text, const QColor& colour) {
        painter_.setFont(font_);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(theme().paper, 0.7F));
        painter_.drawRoundedRect(box, 4.0, 4.0);
        painter_.setPen(colour);
        painter_.drawText(box, Qt::AlignCenter, text);
    }

    QPainter& painter_;
    const ToolContext& context_;
    LabelRoom& room_;
    QFont font_;
    std::set<std::pair<std::size_t, std::size_t>> done_; ///< Roads and corners.
};

} // namespace

void paintCornerNumbers(QPainter& painter, const ToolContext& context, const std::vector<Problem>& problems,
                        LabelRoom& room) {
    painter.save();
    CornerNumbers numbers(painter, context, room);
    for (const Problem& problem : problems) {
        if (problem.place.corner) {
            numbers.paint(cornerItem(*problem.place.corner, roadOf(problem.place)), true);
        }
        if (problem.otherCorner) {
            numbers.paint(cornerItem(*problem.otherCorner, roadOf({.branch = problem.otherBranch})), true);
        }
    }
    if (const std::optional<Item> selected = context.document.selection().firstCorner()) {
        numbers.paint(*selected, true);
    }
    const Layout& layout = context.document.layout();
    for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
        const std::vector<Corner>& corners = cornersOf(layout, road);
        std::optional<QPointF> last;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            if (const QPointF pixel = context.camera.pixelOf(corners[index].position);
                !last || (pixel - *last).manhattanLength() >= kNumberSpacingPixels) {
                numbers.paint(cornerItem(index, road), false);
                last = pixel;
            }
        }
    }
    painter.restore();
}

} // namespace camber::editor
