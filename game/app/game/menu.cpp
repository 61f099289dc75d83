#include "game/app/game/menu.hpp"

#include "game/view/hud/style.hpp"
#include "game/view/input/key_layout.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace camber {
namespace {

constexpr double kMenuMargin = 24.0;
constexpr double kValueStart = 150.0; ///< From a row's left end.
constexpr double kArrowWidth = 40.0;
constexpr QSizeF kCardSize(116.0, 138.0);
constexpr double kCardPitch = 121.0;
constexpr double kCardsInSight = 8.0;
constexpr double kCardsLeft = kMenuMargin + kArrowWidth + 5.0;
constexpr double kCardsTop = 558.0;
constexpr double kMenuRowPitch = 36.5;

QRectF scrollBox(int step) {
    return {step < 0 ? kMenuMargin : kCardsLeft + kCardPitch * kCardsInSight, kCardsTop, kArrowWidth,
            kCardSize.height()};
}

void paintWords(QPainter& painter, const QRectF& box, int alignment, const QString& words, const QFont& font,
                const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(words, Qt::ElideRight, box.width()));
}

void paintShape(QPainter& painter, const QPolygonF& shape, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
}

/// `side` is -1 for one that points left, and 1 for right.
void paintArrow(QPainter& painter, QPointF foot, double side, const QColor& colour) {
    paintShape(painter,
               QPolygonF({foot + QPointF(0.0, 7.0), foot - QPointF(0.0, 7.0), foot + QPointF(side * 9.0, 0.0)}),
               colour);
}

void paintTitle(QPainter& painter) {
    for (const std::size_t stripe : {0, 1}) {
        paintShape(painter, slanted({kMenuMargin + 21.0 * static_cast<double>(stripe), 44.0, 25.0, 48.0}),
                   kPlayerColours[stripe]);
    }
    paintWords(painter, {kMenuMargin + 58.0, 30.0, 380.0, 76.0}, Qt::AlignLeft, "CAMBER", displayFont(64.0F),
               Qt::white);
}

} // namespace

PauseMenu::PauseMenu(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    hide();
}

void PauseMenu::setRows(std::vector<MenuRow> rows) {
    rows_ = std::move(rows);
    focused_ = std::min(focused_, rows_.size() - 1);
    update();
}

void PauseMenu::setCards(std::vector<MenuCard> cards, std::size_t chosen) {
    cards_ = std::move(cards);
    chosenCard_ = chosen;
    const double card = static_cast<double>(chosen);
    scrollTo(std::clamp(firstCard_, card + 1.0 - kCardsInSight, card));
}

void PauseMenu::setProblem(const QString& problem) {
    problem_ = problem;
    update();
}

void PauseMenu::open() {
    focused_ = 0;
    show();
    setFocus();
}

void PauseMenu::act(int step) {
    // A copy, since the action may replace the rows.
    const std::function<void(int)> action = rows_[focused_].act;
    action(step);
}

void PauseMenu::press(int key) {
    const bool isChoice = !rows_[focused_].value.isEmpty();
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Space;
    if (key == Qt::Key_Escape) {
        emit dismissed();
    } else if (key == Qt::Key_Up || key == Qt::Key_W) {
        focused_ = (focused_ + rows_.size() - 1) % rows_.size();
    } else if (key == Qt::Key_Down || key == Qt::Key_S) {
        focused_ = (focused_ + 1) % rows_.size();
    } else if (confirms || (isChoice && (key == Qt::Key_Right || key == Qt::Key_D))) {
        act(1);
    } else if (isChoice && (key == Qt::Key_Left || key == Qt::Key_A)) {
        act(-1);
    }
    update();
}

void PauseMenu::keyPressEvent(QKeyEvent* event) {
    // Keys that were held for driving when the menu opened must not run through it.
    if (isQuitKey(*event)) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        press(keyByPosition(*event));
    }
}

QTransform PauseMenu::toWidget() const {
    return designToWindow(size());
}

QRectF PauseMenu::rowArea(const QString& label) const {
    const auto row = std::ranges::find(rows_, label, &MenuRow::label);
    return row != rows_.end() ? toWidget().mapRect(rowBox(row - rows_.begin())) : QRectF();
}

QRectF PauseMenu::rowBox(std::size_t row) const {
    double line = -1.0;
    double asides = 0.0;
    for (const MenuRow& entry : std::span(rows_).first(row + 1)) {
        line += entry.isAside ? 0.0 : 1.0;
        asides = entry.isAside ? asides + 1.0 : 0.0;
    }
    const QRectF box(kMenuMargin, 112.0 + kMenuRowPitch * line, 440.0, kMenuRowPitch - 4.0);
    return asides > 0.0 ? box.translated(box.width() + 4.0, kMenuRowPitch * (asides - 1.0)).adjusted(0, 0, -60.0, 0)
                        : box;
}

QRectF PauseMenu::cardBox(std::size_t card) const {
    const double place = static_cast<double>(card) - std::round(firstCard_);
    return place >= 0.0 && place < kCardsInSight ? QRectF({kCardsLeft + kCardPitch * place, kCardsTop}, kCardSize)
                                                 : QRectF();
}

QRectF PauseMenu::scrollArea(int step) const {
    return toWidget().mapRect(scrollBox(step));
}

void PauseMenu::scrollTo(double firstCard) {
    firstCard_ = std::clamp(firstCard, 0.0, std::max(static_cast<double>(cards_.size()) - kCardsInSight, 0.0));
    update();
}

void PauseMenu::wheelEvent(QWheelEvent* event) {
    const double turn = event->angleDelta().x() + event->angleDelta().y();
    scrollTo(firstCard_ - turn / static_cast<double>(QWheelEvent::DefaultDeltasPerStep));
}

std::optional<std::size_t> PauseMenu::rowAt(QPointF place) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (toWidget().mapRect(rowBox(row)).contains(place)) {
            return row;
        }
    }
    return std::nullopt;
}

void PauseMenu::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> row = rowAt(event->position()); row && *row != focused_) {
        focused_ = *row;
        update();
    }
}

void PauseMenu::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> row = rowAt(event->position())) {
        focused_ = *row;
        const double along = toWidget().inverted().map(event->position()).x() - rowBox(*row).left();
        act(std::abs(along - kValueStart - kArrowWidth / 2.0) < kArrowWidth ? -1 : 1);
        return;
    }
    for (const int step : {-1, 1}) {
        if (scrollArea(step).contains(event->position())) {
            scrollTo(firstCard_ + step * kCardsInSight);
        }
    }
    for (std::size_t card = 0; card < cards_.size(); ++card) {
        if (cardArea(card).contains(event->position())) {
            emit cardChosen(card);
            return;
        }
    }
}

void PauseMenu::paintRow(QPainter& painter, std::size_t row) const {
    const QRectF box = rowBox(row);
    const MenuRow& entry = rows_[row];
    const bool focused = row == focused_;
    const QColor bright = focused ? kInk : QColor(Qt::white);
    const QColor dim = focused ? kInk : kMuted;
    paintShape(painter, slanted(box), focused ? kGold : faded(kInk, entry.isAside ? 0.92F : 0.72F));
    paintWords(painter, box.adjusted(22.0, 0.0, 0.0, 0.0), Qt::AlignLeft, entry.label, displayFont(19.0F),
               entry.value.isEmpty() ? bright : dim);
    if (!entry.value.isEmpty()) {
        const QRectF value = box.adjusted(kValueStart + kArrowWidth, 0.0, -kArrowWidth, 0.0);
        paintWords(painter, value, Qt::AlignHCenter, entry.value, displayFont(19.0F), bright);
        for (const double side : {-1.0, 1.0}) {
            paintArrow(painter, value.center() + QPointF(side * (value.width() / 2.0 + 10.0), 0.0), side, dim);
        }
    }
}

void PauseMenu::paintCard(QPainter& painter, std::size_t card) const {
    const bool chosen = card == chosenCard_;
    painter.save();
    painter.translate(cardBox(card).topLeft());
    painter.setPen(chosen ? QPen(kGold, 3.0) : QPen(faded(kMuted, 0.3F), 1.0));
    painter.setBrush(faded(kInk.lighter(chosen ? 260 : 160), 0.92F));
    painter.drawRoundedRect(QRectF({}, kCardSize), 10.0, 10.0);
    cards_[card].plan.paint(painter, 3.0);
    const QRectF line(4.0, 96.0, kCardSize.width() - 8.0, 20.0);
    QFont font = displayFont(12.0F);
    font.setStretch(std::clamp(
        static_cast<int>(96.0 * line.width() / (QFontMetricsF(font).horizontalAdvance(cards_[card].name) + 1.0)), 76,
        100));
    paintWords(painter, line, Qt::AlignHCenter, cards_[card].name, font, chosen ? kGold : QColor(Qt::white));
    paintWords(painter, line.translated(0.0, 17.0), Qt::AlignHCenter, cards_[card].detail, plainFont(11.0F), kMuted);
    painter.restore();
}

void PauseMenu::paintCards(QPainter& painter) const {
    for (std::size_t card = 0; card < cards_.size(); ++card) {
        if (!cardBox(card).isEmpty()) {
            paintCard(painter, card);
        }
    }
    for (const int step : {-1, 1}) {
        const bool hasMore = cardBox(step < 0 ? 0 : cards_.size() - 1).isEmpty();
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(kInk, hasMore ? 0.92F : 0.4F));
        painter.drawRoundedRect(scrollBox(step), 10.0, 10.0);
        paintArrow(painter, scrollBox(step).center() - QPointF(4.0 * step, 0.0), step,
                   hasMore ? kGold : faded(kMuted, 0.4F));
    }
}

void PauseMenu::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient shade(0.0, 0.0, 0.62 * width(), 0.0);
    shade.setStops({{0.0, faded(kInk, 0.85F)}, {0.55, faded(kInk, 0.6F)}, {1.0, faded(kInk, 0.0F)}});
    painter.fillRect(rect(), shade);

    painter.setTransform(toWidget());
    paintTitle(painter);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        paintRow(painter, row);
    }
    paintWords(painter, {kMenuMargin + 6.0, 516.0, 700.0, 36.0}, Qt::AlignLeft, rows_[focused_].hint, plainFont(16.0F),
               Qt::white);
    paintCards(painter);
    if (!problem_.isEmpty()) {
        const QRectF room(530.0, 56.0, 550.0, 300.0);
        painter.setFont(plainFont(16.0F));
        painter.setPen(kGold);
        painter.setBrush(faded(kInk, 0.92F));
        const QRectF words = painter.boundingRect(room, Qt::TextWordWrap, problem_);
        painter.drawRoundedRect(words.adjusted(-16.0, -12.0, 16.0, 12.0), 10.0, 10.0);
        painter.drawText(room, Qt::TextWordWrap, problem_);
    }
}

} // namespace camber
