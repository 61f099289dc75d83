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

    /// In the widget's own coordinates.
    [[nodiscard]] QRectF cardArea(std::size_t card) const { return toWidget().mapRect(cardBox(card)); }
    [[nodiscard]] QRectF rowArea(const QString& label) const;

signals:
    void dismissed();
    void cardChosen(std::size_t card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// From the layout's units, in which the window is kDesignSize.
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QRectF cardBox(std::size_t card) const;
    [[nodiscard]] std::optional<std::size_t> rowAt(QPointF place) const;
    void act(int step);
    void paintRow(QPainter& painter, std::size_t row) const;
    void paintCard(QPainter& painter, std::size_t card) const;

    std::vector<MenuRow> rows_;
    std::size_t focused_ = 0;
    std::vector<MenuCard> cards_;
    std::size_t chosenCard_ = 0;
    QString problem_;
};

} // namespace camber
