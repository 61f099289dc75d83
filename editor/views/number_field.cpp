#include "editor/views/number_field.hpp"

#include <QLineEdit>
#include <QWheelEvent>

namespace camber::editor {

NumberField::NumberField(QString unit, double min, double max, int decimals) : unit_(std::move(unit)) {
    setLocale(QLocale::c());
    setDecimals(decimals);
    setRange(min, max);
    setSuffix(unit_);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        mixed_ = false;
        typed_ = !cleanText().isEmpty();
    });
    connect(this, &QDoubleSpinBox::editingFinished, this, [this] {
        if (std::exchange(typed_, false)) {
            emit entered(value());
        }
    });
}

void NumberField::display(std::optional<double> number) {
    if (typed_ && hasFocus()) {
        return;
    }
    mixed_ = !number;
    lineEdit()->setPlaceholderText(mixed_ && isEnabled() ? tr("Mixed") : QString());
    setSuffix(mixed_ ? QString() : unit_);
    setValue(number.value_or(0.0));
}

void NumberField::stepBy(int steps) {
    if (!mixed_) {
        QDoubleSpinBox::stepBy(steps);
        typed_ = false;
        emit entered(value());
    }
}

QValidator::State NumberField::validate(QString& input, int& position) const {
    // Numbers read as they do in the file, but either decimal mark may be typed.
    return QDoubleSpinBox::validate(input.replace(',', '.'), position);
}

QString NumberField::textFromValue(double number) const {
    return mixed_ ? QString() : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

void NumberField::wheelEvent(QWheelEvent* event) {
    // Scrolling the inspector must not change what passes under the pointer.
    if (hasFocus()) {
        QDoubleSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace camber::editor
