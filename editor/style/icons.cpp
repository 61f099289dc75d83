#include "editor/style/icons.hpp"

#include "editor/style/theme.hpp"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace camber::editor {
namespace {

/// Icons are drawn on a square of this many units.
constexpr double kIconUnits = 24.0;

void drawLines(QPainter& painter, const QPolygonF& points) {
    painter.drawPolyline(points);
}

/// A start, then three points for each Bézier segment.
void drawCurve(QPainter& painter, const QPolygonF& points) {
    QPainterPath path(points.front());
    for (qsizetype index = 1; index + 2 < points.size(); index += 3) {
        path.cubicTo(points[index], points[index + 1], points[index + 2]);
    }
    painter.drawPath(path);
}

void usePen(QPainter& painter, const QColor& colour, double width = 1.7) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void drawFileIcon(QPainter& painter, Icon icon) {
    switch (icon) {
    case Icon::New:
        drawLines(painter, {{14, 3}, {5, 3}, {5, 21}, {19, 21}, {19, 8}, {14, 3}, {14, 8}, {19, 8}});
        break;
    case Icon::Open:
        drawLines(painter, {{19, 11}, {19, 7}, {11, 7}, {9, 5}, {3, 5}, {3, 19}, {19, 19}, {22, 11}, {6, 11}, {3, 19}});
        break;
    case Icon::Save:
        drawLines(painter, {{4, 4}, {17, 4}, {20, 7}, {20, 20}, {4, 20}, {4, 4}});
        drawLines(painter, {{8, 4}, {8, 9}, {15, 9}, {15, 4}});
        drawLines(painter, {{8, 20}, {8, 14}, {16, 14}, {16, 20}});
        break;
    case Icon::Redo:
        painter.translate(kIconUnits, 0.0);
        painter.scale(-1.0, 1.0);
        [[fallthrough]];
    case Icon::Undo:
        drawLines(painter, {{9, 4}, {4, 9}, {9, 14}});
        drawCurve(painter, {{4, 9}, {7, 9}, {11, 9}, {14, 9}, {22, 9}, {22, 20}, {12, 20}});
        break;
    case Icon::Picture:
        painter.drawRoundedRect(QRectF(3, 4, 18, 16), 2, 2);
        drawLines(painter, {{3, 17}, {9, 11}, {14, 16}, {17, 13}, {21, 17}});
        painter.drawEllipse(QPointF(15.5, 8.5), 1.0, 1.0);
        break;
    default:
        break;
    }
}

void drawToolIcon(QPainter& painter, Icon icon) {
    switch (icon) {
    case Icon::Select:
        drawLines(painter, {{6, 3}, {19, 13}, {13, 14}, {16, 20}, {13.5, 21}, {10.5, 15}, {6, 19}, {6, 3}});
        break;
    case Icon::Draw:
        drawLines(painter, {{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}});
        drawLines(painter, {{13.5, 6.5}, {17.5, 10.5}});
        break;
    case Icon::Land:
        drawLines(painter, {{2, 19}, {9, 6}, {14, 14}, {17, 10}, {22, 19}, {2, 19}});
        break;
    case Icon::Branch:
        drawLines(painter, {{7, 2}, {7, 22}});
        usePen(painter, theme().accent);
        drawCurve(painter, {{7, 21}, {7, 16}, {18, 18}, {18, 12}, {18, 6}, {7, 8}, {7, 3}});
        break;
    case Icon::Objects:
        drawLines(painter, {{12, 2}, {17, 10}, {15, 10}, {20, 18}, {4, 18}, {9, 10}, {7, 10}, {12, 2}});
        drawLines(painter, {{12, 18}, {12, 22}});
        break;
    case Icon::Snap:
        for (const double line : {7.0, 17.0}) {
            drawLines(painter, {{line, 3}, {line, 21}});
            drawLines(painter, {{3, line}, {21, line}});
        }
        usePen(painter, theme().accent, 7.0);
        painter.drawPoint(QPointF(17, 7));
        break;
    case Icon::Fit:
        painter.translate(12, 12);
        for (int quarter = 0; quarter < 4; ++quarter) {
            drawLines(painter, {{-8, -3.5}, {-8, -8}, {-3.5, -8}});
            painter.rotate(90.0);
        }
        break;
    case Icon::Drive:
        usePen(painter, theme().good);
        painter.setBrush(theme().good);
        painter.drawPolygon(QPolygonF{{7, 4}, {20, 12}, {7, 20}});
        break;
    case Icon::Race:
        drawLines(painter, {{4, 21}, {4, 4}, {20, 4}, {20, 16}, {4, 16}});
        for (const QPointF& square : QPolygonF{{4, 4}, {12, 4}, {8, 8}, {16, 8}, {4, 12}, {12, 12}}) {
            painter.fillRect(QRectF(square, QSizeF(4.0, 4.0)), painter.pen().color());
        }
        break;
    case Icon::Back:
        drawLines(painter, {{10, 5}, {3, 12}, {10, 19}});
        drawLines(painter, {{3, 12}, {21, 12}});
        break;
    default:
        break;
    }
}

void drawStuntIcon(QPainter& painter, Icon icon) {
    switch (icon) {
    case Icon::Loop:
        drawCurve(painter, {{2, 20}, {19, 20}, {23, 4}, {12, 4}, {1, 4}, {5, 20}, {22, 20}});
        break;
    case Icon::Jump:
        drawLines(painter, {{2, 20}, {8, 15}, {8, 20}, {2, 20}});
        drawLines(painter, {{22, 20}, {16, 16}, {16, 20}, {22, 20}});
        usePen(painter, theme().accent);
        drawCurve(painter, {{6, 11}, {10, 4}, {15, 4}, {19, 12}});
        break;
    case Icon::Corkscrew:
        drawCurve(painter, {{2, 18}, {12, 18}, {12, 6}, {22, 6}});
        drawCurve(painter, {{2, 6}, {12, 6}, {12, 18}, {22, 18}});
        drawLines(painter, {{2, 6}, {2, 18}});
        drawLines(painter, {{22, 6}, {22, 18}});
        break;
    case Icon::Bank:
        drawLines(painter, {{2, 20}, {21, 20}, {21, 10}, {2, 20}});
        usePen(painter, theme().accent, 4.0);
        drawLines(painter, {{8, 11.5}, {14, 8.3}});
        break;
    default:
        break;
    }
}

void drawBadge(QPainter& painter, Icon icon) {
    const Theme& colours = theme();
    const auto useFill = [&](const QColor& colour) {
        usePen(painter, colour);
        painter.setBrush(colour);
    };
    switch (icon) {
    case Icon::Good:
        usePen(painter, colours.good, 3.0);
        drawLines(painter, {{4, 13}, {10, 19}, {20, 6}});
        break;
    case Icon::Warning:
        useFill(colours.warning);
        painter.drawPolygon(QPolygonF{{12, 3}, {22, 21}, {2, 21}});
        usePen(painter, colours.paper, 2.4);
        drawLines(painter, {{12, 9}, {12, 14}});
        painter.drawPoint(QPointF(12, 18));
        break;
    case Icon::Error:
        useFill(colours.error);
        painter.drawEllipse(QPointF(12, 12), 9.5, 9.5);
        usePen(painter, colours.paper, 2.4);
        drawLines(painter, {{8, 8}, {16, 16}});
        drawLines(painter, {{16, 8}, {8, 16}});
        break;
    case Icon::Editor:
        useFill(QColor(0x14, 0x6e, 0xe6));
        painter.drawRoundedRect(QRectF(2, 2, 20, 20), 4, 4);
        painter.setBrush(Qt::NoBrush);
        usePen(painter, Qt::white, 3.0);
        drawCurve(painter, {{17, 7}, {2, 3}, {2, 21}, {17, 17}});
        usePen(painter, QColor(0xff, 0xb2, 0x38), 5.0);
        painter.drawPoints(QPolygonF{{17, 7}, {17, 17}});
        break;
    default:
        break;
    }
}

class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(Icon icon) : icon_(icon) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1.0);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / kIconUnits, rect.height() / kIconUnits);
        painter->setBrush(Qt::NoBrush);
        usePen(*painter, theme().ink);
        for (void (*draw)(QPainter&, Icon) : {drawFileIcon, drawToolIcon, drawStuntIcon, drawBadge}) {
            draw(*painter, icon_);
        }
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(icon_); }

private:
    Icon icon_;
};

} // namespace

QIcon iconOf(Icon icon) {
    return icon == Icon::None ? QIcon() : QIcon(new DrawnIcon(icon));
}

} // namespace camber::editor
