#include "editor/views/status_bar.hpp"

#include "editor/document/display_text.hpp"
#include "editor/style/icons.hpp"
#include "game/race/lap_time.hpp"

#include <QLabel>
#include <QToolButton>

#include <cmath>

namespace camber::editor {

StatusBar::StatusBar(const Document& document, const Review& review)
    : document_(document), review_(review), figures_(new QLabel), robot_(new QToolButton) {
    figures_->setObjectName("figures");
    figures_->setToolTip(tr("Climb adds up all that the road rises. The smaller a radius, the slower its bend."));
    figures_->setIndent(6);
    figures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    robot_->setObjectName("robot");
    robot_->setToolTip(tr("After each edit a robot drives the track, with the car and handling in the toolbar"));
    robot_->setAutoRaise(true);
    robot_->setFocusPolicy(Qt::TabFocus);
    robot_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    robot_->setFixedHeight(fontMetrics().height() + 10);
    addPermanentWidget(figures_, 1);
    addPermanentWidget(robot_);
    connect(&document, &Document::changed, this, &StatusBar::showFigures);
    connect(&review, &Review::robotChanged, this, &StatusBar::showRobot);
    connect(robot_, &QToolButton::clicked, this, [this] {
        if (const std::optional<Problem>& failure = review_.robot().failure) {
            emit failureChosen(*failure);
        }
    });
    showFigures();
    showRobot();
}

void StatusBar::showFigures() {
    const BuiltRoad& road = document_.road();
    if (!road.exists()) {
        figures_->setText(tr("No road yet"));
        return;
    }
    constexpr double kStraightRadiusMetres = 1e5; // Only rounding errors bend a road so little.
    const double radius = road.smoothed().minRadius;
    figures_->setText(tr("Length %1     Climb %2     Tightest radius %3     Corners %4")
                          .arg(lengthText(road.track().length()), lengthText(road.smoothed().climb),
                               radius < kStraightRadiusMetres ? lengthText(radius) : tr("none"))
                          .arg(document_.layout().corners.size()));
}

void StatusBar::showRobot() {
    const RobotReport& report = review_.robot();
    if (report.failure) {
        const std::optional<std::size_t> corner = report.failure->place.corner;
        robot_->setText(corner ? tr("The robot fails near corner %1: show me").arg(*corner + 1)
                               : tr("The robot cannot start: tell me why"));
        robot_->setIcon(iconOf(Icon::Error));
    } else if (report.lapSeconds) {
        robot_->setText(tr("Robot's time %1").arg(formatLapTime(*report.lapSeconds).c_str()));
        robot_->setIcon(iconOf(Icon::Good));
    } else {
        robot_->setText(document_.road().exists() ? tr("The robot is driving…") : QString());
        robot_->setIcon({});
    }
}

} // namespace camber::editor
