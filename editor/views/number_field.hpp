#pragma once

#include <QDoubleSpinBox>

#include <functional>

namespace camber::editor {

/// How a number reads, where its unit alone would leave a newcomer guessing.
struct NumberWording {
    QString zero = {};                                 ///< Stands in the place of 0.
    std::function<QString(double number)> remark = {}; ///< Follows the unit.
};

/// A spin box for a number that several things share, or differ in. It tells only of what the user enters.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(QString unit, double min, double max, int decimals, NumberWording wording = {});

    void display(double number);
    /// In place of a number, such as "Mixed".
    void displayWord(const QString& word);

    void stepBy(int steps) override;
    QValidator::State validate(QString& input, int& position) const override;

signals:
    void entered(double number);

protected:
    [[nodiscard]] QString textFromValue(double number) const override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void displayEither(double number, bool showsWord, const QString& word);

    QString unit_;
    NumberWording wording_;
    bool hasNumber_ = true; ///< Even if a word stands for it.
    bool showsWord_ = false;
    bool typed_ = false;
};

} // namespace camber::editor
