#pragma once

#include "game/app/game/controls_editor.hpp"

#include <QWidget>

namespace camber {

/// The menu's page of controls: its looks, its keys and its mouse. It covers its parent, and gives the keys back to it.
class ControlsPage : public QWidget {
    Q_OBJECT

public:
    /// The devices must outlive its being open. An empty `file` stores nothing.
    ControlsPage(InputDevices& devices, std::filesystem::path file, QWidget* parent);

    void open();
    [[nodiscard]] const ControlsEditor& editor() const { return editor_; }
    /// In the widget's own coordinates.
    [[nodiscard]] QRectF slotArea(const ControlSlot& slot) const;

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// There is a row for each action, then one for the gearboxes and one for Back and Reset. There is a column for
    /// each device of each player.
    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;

        [[nodiscard]] std::size_t player() const { return column / kDeviceKinds.size(); }
        /// None in the last two rows, where a player's columns are one cell.
        [[nodiscard]] std::optional<ControlSlot> slot() const;
        /// In the layout's units, in which the window is kDesignSize.
        [[nodiscard]] QRectF box() const;
    };

    [[nodiscard]] static std::vector<Cell> everyCell();
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF place) const;
    void navigate(int key);
    void activate();
    void leave();
    void takePoll(const std::vector<Press>& presses);

    [[nodiscard]] QString wordsIn(const Cell& cell) const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] QString pluggedIn() const;
    void paintHeadings(QPainter& painter) const;
    void paintCell(QPainter& painter, const Cell& cell) const;

    InputDevices& devices_;
    ControlsEditor editor_;
    Cell focused_;
    std::vector<int> shownLevels_; ///< In per cent, for each slot; a poll that changes none need not be painted.
};

} // namespace camber
