#include "editor/views/number_field.hpp"

#include <QLineEdit>
#include <QWheelEvent>

#include <utility>

namespace camber::editor {

NumberField::NumberField(QString unit, double min, double max, int decimals, NumberWording wording)
    : unit_(std::move(unit)), wording_(std::move(wording)) {
    setLocale(QLocale::c());
    setDecimals(decimals);
    setRange(min, max);
    setSuffix(unit_);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        showsWord_ = false;
        hasNumber_ = true;
        typed_ = !cleanText().isEmpty();
    });
    connect(this, &QDoubleSpinBox::editingFinished, this, [this] {
        if (std::exchange(typed_, false)) {
            emit entered(value());
        }
    });
}

void NumberField::display(double number) {
    hasNumber_ = true;
    displayEither(number, number == 0.0 && !wording_.zero.isEmpty(), wording_.zero);
}

void NumberField::displayWord(const QString& word) {
    hasNumber_ = false;
    displayEither(0.0, true, word);
}

void NumberField::displayEither(double number, bool showsWord, const QString& word) {
    if (typed_ && hasFocus()) {
        return;
    }
    showsWord_ = showsWord;
    lineEdit()->setPlaceholderText(word);
    setSuffix(showsWord_ ? QString() : unit_ + (wording_.remark ? wording_.remark(number) : QString()));
    setValue(number);
}

void NumberField::stepBy(int steps) {
    if (hasNumber_) {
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
    return showsWord_ ? QString() : QString::number(number, 'f', QLocale::FloatingPointShortest);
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
