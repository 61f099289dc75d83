#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace camber::editor {

/// A spin box for a number that several things share, or differ in. It tells only of what the user enters.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(QString unit, double min, double max, int decimals);

    /// With no number, it shows that the things differ.
    void display(std::optional<double> number);

    void stepBy(int steps) override;
    QValidator::State validate(QString& input, int& position) const override;

signals:
    void entered(double number);

protected:
    [[nodiscard]] QString textFromValue(double number) const override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString unit_;
    bool mixed_ = false;
    bool typed_ = false;
};

} // namespace camber::editor
