#pragma once

#include "editor/document/built_road.hpp"
#include "editor/views/plan_relief.hpp"

#include <QAbstractButton>

namespace camber::editor {

/// A button that shows a track's plan over its name.
class TrackCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit TrackCard(const QString& name);

    void showRoad(BuiltRoad road);
    /// In place of a road.
    void showProblem(const QString& problem);
    /// The road's length, or why there is none. Empty until either is known.
    [[nodiscard]] const QString& caption() const { return caption_; }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPlan(QPainter& painter, const QSize& size);

    BuiltRoad road_;
    QString caption_;
    PlanRelief relief_;
};

} // namespace camber::editor
