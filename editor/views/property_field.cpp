#include "editor/views/property_field.hpp"

#include "editor/document/display_text.hpp"
#include "editor/views/choice_field.hpp"
#include "trackformat/limits.hpp"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <vector>

namespace camber::editor {
namespace {

/// A value that is shown as a word.
struct NamedValue {
    QString name;
    PropertyValue value;
};

std::vector<NamedValue> namedValuesOf(const Property& property, bool mayBeUnset) {
    std::vector<NamedValue> values;
    if (mayBeUnset) {
        values.push_back({QObject::tr("Automatic"), {}});
    }
    if (property.kind == PropertyKind::Flag) {
        values.push_back({QObject::tr("Yes"), true});
        values.push_back({QObject::tr("No"), false});
    }
    for (std::size_t index = 0; index < property.choices.size(); ++index) {
        values.push_back({capitalised(property.choices[index]), static_cast<int>(index)});
    }
    return values;
}

/// -1 if it is none of them.
int indexOfValue(const std::vector<NamedValue>& values, const std::optional<PropertyValue>& value) {
    const auto found = std::find_if(values.begin(), values.end(),
                                    [&](const NamedValue& named) { return value && named.value == *value; });
    return found == values.end() ? -1 : static_cast<int>(found - values.begin());
}

QString mixedText() {
    return QObject::tr("Mixed");
}

PropertyField makeComboBox(const std::vector<NamedValue>& values, const ValueEntered& entered) {
    QComboBox* field = new ChoiceField;
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const NamedValue& named : values) {
        field->addItem(named.name);
    }
    QObject::connect(field, &QComboBox::activated, [values, entered](int index) { entered(values[index].value); });
    return {field, [field, values](const std::optional<PropertyValue>& value) {
                field->setPlaceholderText(mixedText());
                field->setCurrentIndex(indexOfValue(values, value));
            }};
}

PropertyField makeCheckBox(const ValueEntered& entered) {
    QCheckBox* field = new QCheckBox;
    QObject::connect(field, &QCheckBox::clicked, [entered](bool checked) { entered(checked); });
    return {field, [field](const std::optional<PropertyValue>& value) {
                const bool mixed = !value;
                const Qt::CheckState known = value && std::get<bool>(*value) ? Qt::Checked : Qt::Unchecked;
                field->setTristate(mixed);
                field->setCheckState(mixed ? Qt::PartiallyChecked : known);
            }};
}

/// The field, and beside it a menu of the words that may stand in place of a number.
QWidget* withWordMenu(QWidget* field, const std::vector<NamedValue>& words, const ValueEntered& entered) {
    QToolButton* button = new QToolButton;
    button->setText(QObject::tr("…"));
    button->setAccessibleName(QObject::tr("Other values"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const NamedValue& word : words) {
        button->menu()->addAction(word.name, button, [entered, value = word.value] { entered(value); });
    }
    QWidget* row = new QWidget;
    QHBoxLayout* box = new QHBoxLayout(row);
    box->setContentsMargins({});
    box->setSpacing(2);
    box->addWidget(field, 1);
    box->addWidget(button);
    row->setFocusProxy(field);
    return row;
}

/// Each level doubles the steps, which says more than its number does.
std::vector<NamedValue> namedLevels() {
    std::vector<NamedValue> levels = {{QObject::tr("Straight lines"), 0.0}};
    for (int level = 1; level <= kMaxLevel; ++level) {
        const QString name = level < kDefaultLevel ? QObject::tr("Rough: %1 steps") : QObject::tr("Fine: %1 steps");
        levels.push_back({name.arg(1 << level), static_cast<double>(level)});
    }
    return levels;
}

PropertyField makeNumberField(const Property& property, const std::vector<NamedValue>& words,
                              const ValueEntered& entered, const NumberWording& wording) {
    const NumberRange& range = property.range;
    const QString unit = toQString(range.unit);
    NumberField* field = new NumberField(unit.isEmpty() || !unit.front().isLetter() ? unit : " " + unit, range.min,
                                         range.max, range.decimals, wording);
    QObject::connect(field, &NumberField::entered, [entered](double number) { entered(number); });
    const auto display = [field, words](const std::optional<PropertyValue>& value) {
        if (value && std::holds_alternative<double>(*value)) {
            field->display(std::get<double>(*value));
        } else {
            const int word = indexOfValue(words, value);
            field->displayWord(word < 0 ? mixedText() : words[word].name);
        }
    };
    return {words.empty() ? field : withWordMenu(field, words, entered), display};
}

PropertyField makeLineEdit(const QString& unset, const ValueEntered& entered) {
    QLineEdit* field = new QLineEdit;
    QObject::connect(field, &QLineEdit::editingFinished, [field, entered] {
        if (field->isModified()) {
            field->setModified(false);
            const std::string text = field->text().simplified().toStdString();
            entered(text.empty() ? PropertyValue() : text);
        }
    });
    return {field, [field, unset](const std::optional<PropertyValue>& value) {
                const QString text = value && isSet(*value) ? toQString(std::get<std::string>(*value)) : QString();
                field->setPlaceholderText(value ? unset : mixedText());
                if (!field->isModified() && field->text() != text) {
                    field->setText(text);
                    field->setCursorPosition(0);
                }
            }};
}

} // namespace

PropertyField makePropertyField(const Property& property, bool mayBeUnset, const ValueEntered& entered,
                                const NumberWording& wording) {
    if (property.kind == PropertyKind::Text) {
        return makeLineEdit(property.choices.empty() ? QString() : capitalised(property.choices.front()), entered);
    }
    if (property.kind == PropertyKind::Flag && !mayBeUnset) {
        return makeCheckBox(entered);
    }
    if (property.name == "level") {
        return makeComboBox(namedLevels(), entered);
    }
    const std::vector<NamedValue> values = namedValuesOf(property, mayBeUnset);
    return property.kind == PropertyKind::Number ? makeNumberField(property, values, entered, wording)
                                                 : makeComboBox(values, entered);
}

} // namespace camber::editor
