#include "editor/views/inspector.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/ground_field.hpp"
#include "editor/views/property_field.hpp"
#include "trackformat/limits.hpp"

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

constexpr Property kGroundRadius = {.label = "Radius",
                                    .help = "How far from the point the land rises or sinks with it",
                                    .kind = PropertyKind::Number,
                                    .range = {"m", kMinGroundRadiusMetres, kMaxGroundRadiusMetres, 3}};

bool isLandKey(const Property& property) {
    return property.name == "hills" || property.name == "seed";
}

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
        if (property.key && !property.label.empty() && !isLandKey(property)) {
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
    beginSection("corner", [this] { return cornerTitle(); });
    addAttributes(kCoordinates, PropertyScope::Corner);
    addAttributes(table, PropertyScope::Corner);
    beginSection("span", [this] { return cornerTitle().isEmpty() ? QString() : tr("Road to the next corner"); });
    addAttributes(table, PropertyScope::Span);
    beginSection("point", [this] { return groundPointTitle(); });
    addGroundPointFields();
    beginSection("track", [] { return tr("Track"); });
    for (const Property* key : keysInDisplayOrder(table)) {
        addKey(*key);
    }
    beginSection("land", [] { return tr("Land"); });
    addLandFields(table);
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

void Inspector::beginSection(const QString& name, std::function<QString()> title) {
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
    refreshers_.emplace_back([section, heading, title = std::move(title)] {
        heading->setText(title());
        section->setHidden(heading->text().isEmpty());
    });
}

void Inspector::addGroundPointFields() {
    using Get = std::function<PropertyValue(const GroundPoint&)>;
    using Set = std::function<void(GroundPoint&, const PropertyValue&)>;
    const auto add = [this](const Property& property, const Get& get, const Set& set) {
        const auto read = [get](const EditState& state) {
            std::optional<PropertyValue> shared;
            for (const std::size_t index : state.selection.groundPoints()) {
                if (shared && *shared != get(state.layout.groundPoints[index])) {
                    return std::optional<PropertyValue>();
                }
                shared = get(state.layout.groundPoints[index]);
            }
            return shared;
        };
        addField(property, toQString(property.help), false, read, [set](EditState& state, const PropertyValue& value) {
            for (const std::size_t index : state.selection.groundPoints()) {
                set(state.layout.groundPoints[index], value);
            }
        });
    };
    for (const Property& axis : kCoordinates) {
        add(
            axis, [&axis](const GroundPoint& point) { return axis.attribute.get({.position = point.position}); },
            [&axis](GroundPoint& point, const PropertyValue& metres) {
                Corner alike = {.position = point.position};
                axis.attribute.set(alike, metres);
                point.position = alike.position;
            });
    }
    add(
        kGroundRadius, [](const GroundPoint& point) { return point.radius; },
        [](GroundPoint& point, const PropertyValue& metres) { point.radius = std::get<double>(metres); });
}

void Inspector::addLandFields(std::span<const Property> table) {
    GroundField* ground = new GroundField;
    addRow(tr("Ground"), ground, tr("Rolling land follows the road's heights; an elevation file gives real land"));
    connect(ground, &GroundField::chosen, this, [this](const std::string& words) {
        document_.edit(tr("Set Ground"), [&](EditState& state) { setGround(state.layout, words); });
    });
    connect(ground, &GroundField::fileWanted, this, [this] {
        emit elevationFileWanted();
        refresh();
    });
    refreshers_.emplace_back([this, ground] { ground->display(document_.layout()); });

    for (const Property& key : table) {
        if (isLandKey(key)) {
            // Only the hills are ever unset, and what that means depends on the ground.
            const auto read = [&key](const EditState& state) {
                const PropertyValue value = valueOf(state.layout, key);
                const bool rolls = groundKindOf(state.layout) == GroundKind::Land;
                return isSet(value) ? value : PropertyValue(rolls ? kDefaultHillsMetres : 0.0);
            };
            QWidget& field =
                addField(key, toQString(key.help), false, read,
                         [&key](EditState& state, const PropertyValue& value) { key.key.set(state.layout, value); });
            refreshers_.emplace_back([this, &field] { field.setEnabled(isOnLand(document_.layout())); });
        }
    }
    location_ = *findKey("location");
    location_.label = "Location";
    location_.help = "Latitude and longitude of East 0, North 0, as in 43.7347 7.4206; it finds the track on a map";
    addKey(location_);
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

QWidget& Inspector::addField(const Property& property, const QString& tip, bool mayBeUnset, const Read& read,
                             const Write& write) {
    const QString label = toQString(property.label);
    const auto entered = [this, &property, label, write](const PropertyValue& value) {
        document_.edit(tr("Set %1").arg(label), [&](EditState& state) { write(state, validated(property, value)); });
        refresh();
    };
    const PropertyField field = makePropertyField(property, mayBeUnset, entered);
    addRow(label, field.widget, tip);
    refreshers_.emplace_back([this, field, read, section = form_->parentWidget()] {
        if (!section->isHidden()) {
            field.display(read(document_.state()));
        }
    });
    return *field.widget;
}

void Inspector::addRow(const QString& label, QWidget* field, const QString& tip) {
    field->setObjectName(form_->parentWidget()->objectName() + "." + label);
    field->setToolTip(tip);
    form_->addRow(label, field);
    form_->labelForField(field)->setMinimumWidth(textWidth(fontMetrics(), kLabelCharacters));
}

QString Inspector::cornerTitle() const {
    const Indices& selected = document_.selection().corners();
    if (selected.size() == 1) {
        return tr("Corner %1 of %2").arg(selected.front() + 1).arg(document_.layout().corners.size());
    }
    return selected.empty() ? QString() : tr("%1 corners").arg(selected.size());
}

QString Inspector::groundPointTitle() const {
    const Indices& selected = document_.selection().groundPoints();
    if (selected.size() == 1) {
        return tr("Ground point %1 of %2").arg(selected.front() + 1).arg(document_.layout().groundPoints.size());
    }
    return selected.empty() ? QString() : tr("%1 ground points").arg(selected.size());
}

void Inspector::refresh() {
    for (const std::function<void()>& refresher : refreshers_) {
        refresher();
    }
}

} // namespace camber::editor
