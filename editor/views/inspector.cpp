#include "editor/views/inspector.hpp"

#include "editor/document/display_text.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/property_field.hpp"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>

#include <algorithm>
#include <array>

namespace camber::editor {
namespace {

/// Room for map coordinates.
constexpr double kMaxCoordinateMetres = 1e8;
constexpr int kLabelCharacters = 8;

/// One of a corner's coordinates, as the plan shows it. Adding 0 turns -0 into 0.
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

constexpr std::array kCoordinates = {coordinateProperty<0, 1>("East", "To the right on the plan"),
                                     coordinateProperty<2, -1>("North", "Up on the plan"),
                                     coordinateProperty<1, 1>("Height", "Page Up and Page Down change this too")};

std::optional<PropertyValue> valueSharedBySelected(const EditState& state, const Property& property) {
    std::optional<PropertyValue> shared;
    for (const std::size_t index : state.selection.corners()) {
        PropertyValue value = valueAt(state.layout, state.layout.corners[index], property);
        if (!shared) {
            shared = std::move(value);
        } else if (*shared != value) {
            return std::nullopt;
        }
    }
    return shared;
}

/// Text first, then the attributes' defaults, then the rest, with check boxes last.
std::vector<const Property*> keysInDisplayOrder(std::span<const Property> table) {
    std::vector<const Property*> keys;
    for (const Property& property : table) {
        if (property.key && !property.label.empty()) {
            keys.push_back(&property);
        }
    }
    const auto rank = [](const Property* key) {
        return std::array{key->kind != PropertyKind::Text, !key->attribute, key->kind == PropertyKind::Flag};
    };
    std::stable_sort(keys.begin(), keys.end(), [&](const Property* a, const Property* b) { return rank(a) < rank(b); });
    return keys;
}

/// Text with a rule of its own is read as the file's reader would, so that what is saved can be opened. Throws Error.
PropertyValue validated(const Property& property, const PropertyValue& value) {
    const std::string* text = std::get_if<std::string>(&value);
    return text != nullptr && property.parse != nullptr ? property.parse(*text, {}) : value;
}

} // namespace

Inspector::Inspector(Document& document, std::span<const Property> table) : document_(document) {
    QVBoxLayout* column = new QVBoxLayout(this);
    column->setSpacing(10);
    const auto addAttributes = [this](std::span<const Property> from, PropertyScope scope) {
        for (const Property& property : from) {
            if (property.scope == scope && !property.label.empty()) {
                addAttribute(property);
            }
        }
    };
    beginSection("corner", true, [this] { return cornerTitle(); });
    addAttributes(kCoordinates, PropertyScope::Corner);
    addAttributes(table, PropertyScope::Corner);
    beginSection("span", true, [] { return tr("Road to the next corner"); });
    addAttributes(table, PropertyScope::Span);
    beginSection("track", false, [] { return tr("Track"); });
    for (const Property* key : keysInDisplayOrder(table)) {
        addKey(*key);
    }
    column->addStretch();
    connect(&document, &Document::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit done();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Inspector::beginSection(const QString& name, bool needsSelection, std::function<QString()> title) {
    QWidget* section = new QWidget;
    section->setObjectName(name);
    form_ = new QFormLayout(section);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(3);
    QLabel* heading = new QLabel;
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    form_->addRow(heading);
    layout()->addWidget(section);
    refreshers_.emplace_back([this, section, heading, needsSelection, title = std::move(title)] {
        heading->setText(title());
        section->setEnabled(!needsSelection || !document_.selection().corners().empty());
    });
}

void Inspector::addAttribute(const Property& property) {
    const auto read = [&property](const EditState& state) { return valueSharedBySelected(state, property); };
    const auto write = [&property](EditState& state, const PropertyValue& value) {
        eachSelected([&](Corner& corner) { setValueAt(state.layout, corner, property, value); })(state);
    };
    addField(property, toQString(property.help), !isSet(valueAt(Layout(), Corner(), property)), read, write);
}

void Inspector::addKey(const Property& property) {
    const auto read = [&property](const EditState& state) { return valueOf(state.layout, property); };
    const auto write = [&property](EditState& state, const PropertyValue& value) {
        property.key.set(state.layout, value);
    };
    const QString tip = property.attribute ? tr("Wherever a corner has none of its own") : toQString(property.help);
    addField(property, tip, !isSet(valueOf(Layout(), property)), read, write);
}

void Inspector::addField(const Property& property, const QString& tip, bool mayBeUnset, const Read& read,
                         const Write& write) {
    const QString label = toQString(property.label);
    const auto entered = [this, &property, label, write](const PropertyValue& value) {
        document_.edit(tr("Set %1").arg(label), [&](EditState& state) { write(state, validated(property, value)); });
        refresh();
    };
    const PropertyField field = makePropertyField(property, mayBeUnset, entered);
    field.widget->setObjectName(form_->parentWidget()->objectName() + "." + label);
    field.widget->setToolTip(tip);
    form_->addRow(label, field.widget);
    form_->labelForField(field.widget)->setMinimumWidth(textWidth(fontMetrics(), kLabelCharacters));
    refreshers_.emplace_back([this, field, read] { field.display(read(document_.state())); });
}

QString Inspector::cornerTitle() const {
    const Indices& selected = document_.selection().corners();
    if (selected.size() == 1) {
        return tr("Corner %1 of %2").arg(selected.front() + 1).arg(document_.layout().corners.size());
    }
    return selected.empty() ? tr("No corner selected") : tr("%1 corners").arg(selected.size());
}

void Inspector::refresh() {
    for (const std::function<void()>& refresher : refreshers_) {
        refresher();
    }
}

} // namespace camber::editor
