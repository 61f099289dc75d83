#pragma once

#include "editor/document/review.hpp"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace camber::editor {

/// The road's length, climb and tightest radius, and how the robot fared on it.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Document& document, const Review& review);

signals:
    void failureChosen(const Problem& failure);

private:
    void showFigures();
    void showRobot();

    const Document& document_;
    const Review& review_;
    QLabel* figures_;
    QToolButton* robot_;
};

} // namespace camber::editor
