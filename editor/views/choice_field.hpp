#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace camber::editor {

/// A combo box that scrolling the inspector does not change as it passes under the pointer.
class ChoiceField : public QComboBox {
public:
    ChoiceField() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace camber::editor
