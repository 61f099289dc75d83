#include "editor/views/inspector_form.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/property_field.hpp"
#include "trackformat/properties.hpp"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <array>
#include <utility>

namespace camber::editor {
namespace {

/// Room for map coordinates.
constexpr double kMaxCoordinateMetres = 1e8;
constexpr int kLabelCharacters = 10;

/// Adding 0 turns -0 into 0.
template <int Axis, int Sign>
constexpr Property coordinateProperty(std::string_view label, std::string_view help) {
    return {.label = label,
            .help = help,
            .scope = PropertyScope::Corner,
            .kind = PropertyKind::Number,
            .attribute = {[](const Corner& corner) { return PropertyValue(Sign * corner.position[Axis] + 0.0); },
                          [](Corner& corner, const PropertyValue& metres) {
                              corner.position[Axis] = Sign * std::get<double>(metres) + 0.0;
                          }},
            .range = {"m", -kMaxCoordinateMetres, kMaxCoordinateMetres, 3}};
}

constexpr std::array kCoordinates = {
    coordinateProperty<0, 1>("East", "How far to the right it is on the plan"),
    coordinateProperty<2, -1>("North", "How far up it is on the plan"),
    coordinateProperty<1, 1>("Height", "Page Up and Page Down raise and lower it too")};

/// Text with a rule of its own is read as the file's reader would, so that what is saved can be opened. Throws Error.
PropertyValue validated(const Property& property, const PropertyValue& value) {
    const std::string* text = std::get_if<std::string>(&value);
    return text != nullptr && property.parse != nullptr ? property.parse(*text, {}) : value;
}

NumberWording wordingOf(const Property& property) {
    return property.name == "radius" ? NumberWording{QObject::tr("None"), [](double) { return QObject::tr(" radius"); }}
                                     : NumberWording();
}

/// Qt wraps a tool tip only if it is rich text.
QString wrappingTip(const QString& tip) {
    return "<p>" + tip.toHtmlEscaped() + "</p>";
}

} // namespace

void InspectorForm::beginSection(const QString& name, std::function<QString()> title) {
    QWidget* section = new QWidget;
    section->setObjectName(name);
    form_ = new QFormLayout(section);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(3);
    QLabel* heading = new QLabel;
    heading->setTextFormat(Qt::PlainText);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    more_ = new QToolButton;
    more_->setObjectName(name + ".More");
    more_->setText(QObject::tr("More"));
    more_->setToolTip(QObject::tr("Settings that are seldom needed"));
    more_->setArrowType(Qt::RightArrow);
    more_->setIconSize({10, 10});
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setAutoRaise(true);
    more_->setCheckable(true);
    more_->setFocusPolicy(Qt::TabFocus);
    more_->hide();
    QObject::connect(more_, &QToolButton::toggled, [this, more = more_](bool open) {
        more->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        refresh();
    });
    QHBoxLayout* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(more_);
    form_->addRow(top);
    parent_.layout()->addWidget(section);
    onRefresh([section, heading, title = std::move(title)] {
        heading->setText(title());
        section->setHidden(heading->text().isEmpty());
    });
}

QWidget& InspectorForm::addField(const Property& property, bool mayBeUnset, const Read& read, const Write& write,
                                 const NumberWording& wording) {
    const QString label = toQString(property.label);
    const auto entered = [this, property, label, write](const PropertyValue& value) {
        document_.edit(QObject::tr("Set %1").arg(label),
                       [&](EditState& state) { write(state, validated(property, value)); });
        refresh();
    };
    const PropertyField field = makePropertyField(property, mayBeUnset, entered, wording);
    addRow(label, field.widget, toQString(property.help));
    onRefresh([this, field, read, section = form_->parentWidget()] {
        if (!section->isHidden()) {
            field.display(read(document_.state()));
        }
    });
    return *field.widget;
}

QWidget& InspectorForm::addAttribute(const Property& property) {
    const auto read = [property](const EditState& state) { return valueSharedBySelected(state, property); };
    const auto write = [property](EditState& state, const PropertyValue& value) {
        changeSelectedCorners(
            state, [&](const Layout& defaults, Corner& corner) { setValueAt(defaults, corner, property, value); });
    };
    return addField(property, !isSet(valueAt(Layout(), Corner(), property)), read, write, wordingOf(property));
}

QWidget& InspectorForm::addKey(const Property& property) {
    const auto read = [property](const EditState& state) { return valueOf(state.layout, property); };
    const auto write = [property](EditState& state, const PropertyValue& value) {
        property.key.set(state.layout, value);
    };
    return addField(property, !isSet(valueOf(Layout(), property)), read, write, wordingOf(property));
}

void InspectorForm::addRow(const QString& label, QWidget* field, const QString& tip) {
    field->setObjectName(form_->parentWidget()->objectName() + "." + label);
    field->setToolTip(wrappingTip(tip));
    form_->addRow(label, field);
    form_->labelForField(field)->setToolTip(field->toolTip());
    form_->labelForField(field)->setMinimumWidth(textWidth(parent_.fontMetrics(), kLabelCharacters));
}

QWidget& InspectorForm::addButton(const QString& text, const std::function<void()>& run) {
    QPushButton* button = new QPushButton(text);
    button->setObjectName(form_->parentWidget()->objectName() + "." + text);
    button->setFocusPolicy(Qt::TabFocus);
    form_->addRow(button);
    QObject::connect(button, &QPushButton::clicked, run);
    return *button;
}

void InspectorForm::showIf(QWidget& field, std::function<bool()> condition) {
    onRefresh([form = form_, &field, condition = std::move(condition)] {
        if (!form->parentWidget()->isHidden() && form->isRowVisible(&field) != condition()) {
            form->setRowVisible(&field, condition());
        }
    });
}

void InspectorForm::fold(QWidget& field, std::function<bool()> inUse) {
    more_->show();
    // A field that has just been put back to its default does not vanish from under the hand.
    showIf(field, [&field, more = more_, inUse = std::move(inUse)] {
        return more->isChecked() || (inUse && (inUse() || field.hasFocus()));
    });
}

void InspectorForm::refresh() {
    for (const std::function<void()>& refresher : refreshers_) {
        refresher();
    }
}

std::optional<PropertyValue> sharedValue(const Indices& indices,
                                         const std::function<PropertyValue(std::size_t)>& valueOfIndex) {
    std::optional<PropertyValue> shared;
    for (const std::size_t index : indices) {
        if (shared && *shared != valueOfIndex(index)) {
            return std::nullopt;
        }
        shared = valueOfIndex(index);
    }
    return shared;
}

std::optional<PropertyValue> sharedBySelectedCorners(const EditState& state, const ValueOfCorner& valueOfCorner) {
    std::optional<PropertyValue> shared;
    bool differ = false;
    visitSelectedCorners(state, [&](const Layout& defaults, const Item& corner) {
        if (!shared) {
            shared = valueOfCorner(defaults, corner);
        } else if (!differ) {
            differ = *shared != valueOfCorner(defaults, corner);
        }
    });
    return differ ? std::nullopt : shared;
}

std::optional<PropertyValue> valueSharedBySelected(const EditState& state, const Property& property) {
    return sharedBySelectedCorners(state, [&](const Layout& defaults, const Item& corner) {
        return valueAt(defaults, cornerOf(state.layout, corner), property);
    });
}

std::span<const Property, 3> coordinateProperties() {
    return kCoordinates;
}

PropertyValue coordinateOf(const glm::dvec3& position, const Property& axis) {
    return axis.attribute.get({.position = position});
}

void setCoordinate(glm::dvec3& position, const Property& axis, const PropertyValue& metres) {
    Corner alike = {.position = position};
    axis.attribute.set(alike, metres);
    position = alike.position;
}

} // namespace camber::editor
