#pragma once

#include "game/view/hud/plan.hpp"

#include <QWidget>

#include <functional>

namespace camber {

struct MenuRow {
    QString label = {};
    QString value = {}; ///< Of a choice, which Left and Right step through. An action has none.
    QString hint = {};
    std::function<void(int step)> act = {}; ///< `step` is -1 or 1.
    bool isAside = false;                   ///< It belongs to the row before, and stands in a column beside that.
};

/// A track to choose, with its plan.
struct MenuCard {
    QString name;
    QString detail;
    TrackPlan plan;
};

/// The pause menu's looks and its keys, laid over the race. What its rows do is its owner's business.
class PauseMenu : public QWidget {
    Q_OBJECT

public:
    /// Where a card's plan goes, from the card's corner.
    static constexpr QRectF kPlanBox{12.0, 12.0, 92.0, 76.0};

    explicit PauseMenu(QWidget* parent);

    void setRows(std::vector<MenuRow> rows);
    void setCards(std::vector<MenuCard> cards, std::size_t chosen);
    /// Empty for none.
    void setProblem(const QString& problem);
    [[nodiscard]] const QString& problem() const { return problem_; }

    /// Shows it, with the first row in focus.
    void open();
    void press(int key);

    /// In the widget's own coordinates. Empty for a card that is scrolled out of sight.
    [[nodiscard]] QRectF cardArea(std::size_t card) const { return toWidget().mapRect(cardBox(card)); }
    /// Of the arrow that scrolls the cards back (-1) or on (1).
    [[nodiscard]] QRectF scrollArea(int step) const;
    [[nodiscard]] QRectF rowArea(const QString& label) const;

signals:
    void dismissed();
    void cardChosen(std::size_t card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// From the layout's units, in which the window is kDesignSize.
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QRectF rowBox(std::size_t row) const;
    [[nodiscard]] QRectF cardBox(std::size_t card) const;
    [[nodiscard]] std::optional<std::size_t> rowAt(QPointF place) const;
    void act(int step);
    /// As near to this one as leaves the strip full.
    void scrollTo(double firstCard);
    void paintRow(QPainter& painter, std::size_t row) const;
    void paintCard(QPainter& painter, std::size_t card) const;
    void paintCards(QPainter& painter) const;

    std::vector<MenuRow> rows_;
    std::size_t focused_ = 0;
    std::vector<MenuCard> cards_;
    std::size_t chosenCard_ = 0;
    double firstCard_ = 0.0; ///< Of those in sight. A touchpad scrolls by less than a card.
    QString problem_;
};

} // namespace camber
