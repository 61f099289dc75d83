#include "editor/views/inspector.hpp"

#include "editor/document/display_text.hpp"
#include "editor/views/number_field.hpp"
#include "trackformat/limits.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace camber::editor {
namespace {

/// Room for map coordinates.
constexpr double kMaxCoordinateMetres = 1e8;

NumberField* metresField(double min, double max) {
    return new NumberField(" m", min, max, 3);
}

/// A corner that agrees with the track follows it from then on.
template <typename Value>
std::optional<Value> unlessDefault(Value value, Value fallback) {
    return value == fallback ? std::nullopt : std::optional(value);
}

} // namespace

template <typename Value, typename Read, typename Write>
Inspector::Binding<Value> Inspector::ofCorners(Read read, Write write) {
    const auto readShared = [read](const EditState& state) -> std::optional<Value> {
        std::optional<Value> shared;
        for (const std::size_t index : state.selection.corners()) {
            const Value value = static_cast<Value>(read(state.layout, state.layout.corners[index]));
            if (shared && *shared != value) {
                return std::nullopt;
            }
            shared = value;
        }
        return shared;
    };
    return {readShared, [write](EditState& state, const Value& value) {
                eachSelected([&](Corner& corner) { write(state.layout, corner, value); })(state);
            }};
}

template <typename Value, typename Field>
Inspector::Binding<Value> Inspector::ofTrack(Field Layout::*field) {
    return {[field](const EditState& state) { return static_cast<Value>(state.layout.*field); },
            [field](EditState& state, const Value& value) { state.layout.*field = static_cast<Field>(value); }};
}

template <typename Value>
void Inspector::enter(const QString& label, const Binding<Value>& binding, const Value& value) {
    document_.edit(tr("Set %1").arg(label), [&](EditState& state) { binding.write(state, value); });
    refresh();
}

Inspector::Inspector(Document& document) : document_(document) {
    QVBoxLayout* column = new QVBoxLayout(this);
    column->setSpacing(10);
    addCornerSection();
    addSpanSection();
    addTrackSection();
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

void Inspector::addCornerSection() {
    beginSection("corner", true, [this] {
        const Indices& selection = document_.selection().corners();
        if (selection.size() == 1) {
            return tr("Corner %1 of %2").arg(selection.front() + 1).arg(document_.layout().corners.size());
        }
        return selection.empty() ? tr("No corner selected") : tr("%1 corners").arg(selection.size());
    });
    const auto addAxis = [this](const QString& label, const QString& tip, int axis, double sign) {
        addNumber(
            label, tip, metresField(-kMaxCoordinateMetres, kMaxCoordinateMetres),
            ofCorners<double>(
                [=](const Layout&, const Corner& corner) { return sign * corner.position[axis] + 0.0; },
                [=](const Layout&, Corner& corner, double metres) { corner.position[axis] = sign * metres + 0.0; }));
    };
    addAxis(tr("East"), tr("To the right on the plan"), 0, 1.0);
    addAxis(tr("North"), tr("Up on the plan"), 2, -1.0);
    addAxis(tr("Height"), tr("Page Up and Page Down change this too"), 1, 1.0);
    addNumber(tr("Width"), tr("From edge to edge"), metresField(kMinWidthMetres, kMaxWidthMetres),
              ofCorners<double>(std::mem_fn(&Layout::widthAt), [](const Layout& track, Corner& corner, double metres) {
                  corner.width = unlessDefault(metres, track.width);
              }));
    addNumber(tr("Bank"), tr("Positive raises the driver's left edge"), new NumberField("°", -1e5, 1e5, 2),
              ofCorners<double>([](const Layout&, const Corner& corner) { return corner.bank; },
                                [](const Layout&, Corner& corner, double degrees) { corner.bank = degrees; }));
    addNumber(tr("Radius"), tr("Rounds the corner off; at 0 the road passes through it"),
              metresField(0.0, kMaxExtentMetres),
              ofCorners<double>(std::mem_fn(&Layout::radiusAt), [](const Layout& track, Corner& corner, double metres) {
                  corner.radius = unlessDefault(metres, track.radius);
              }));
}

void Inspector::addSpanSection() {
    beginSection("span", true, [] { return tr("Road to the next corner"); });
    addChoice(tr("Surface"), tr("Dirt and ice have less grip; boost pushes the car"), choicesOf(kSurfaceNames),
              ofCorners<int>([](const Layout& track, const Corner& corner) { return track.spanFrom(corner).surface; },
                             [](const Layout& track, Corner& corner, int choice) {
                                 corner.surface = unlessDefault(static_cast<Surface>(choice), track.surface);
                             }));
    addChoice(tr("Walls"), tr("On the driver's left or right"), choicesOf(kWallsNames),
              ofCorners<int>([](const Layout& track, const Corner& corner) { return track.spanFrom(corner).walls; },
                             [](const Layout& track, Corner& corner, int choice) {
                                 corner.walls = unlessDefault(static_cast<Walls>(choice), track.walls);
                             }));
    addCheckBox(tr("Gap"), tr("No road: the car must jump"),
                ofCorners<bool>([](const Layout&, const Corner& corner) { return corner.gap; },
                                [](const Layout&, Corner& corner, bool gap) { corner.gap = gap; }));
}

void Inspector::addTrackSection() {
    const QString isDefault = tr("Wherever a corner has none of its own");
    beginSection("track", false, [] { return tr("Track"); });
    addNameField();
    addNumber(tr("Width"), isDefault, metresField(kMinWidthMetres, kMaxWidthMetres), ofTrack<double>(&Layout::width));
    addNumber(tr("Radius"), isDefault, metresField(0.0, kMaxExtentMetres), ofTrack<double>(&Layout::radius));
    addChoice(tr("Surface"), isDefault, choicesOf(kSurfaceNames), ofTrack<int>(&Layout::surface));
    addChoice(tr("Walls"), isDefault, choicesOf(kWallsNames), ofTrack<int>(&Layout::walls));
    addNumber(tr("Level"), tr("Each level doubles the road's steps from one corner to the next"),
              new NumberField({}, 0, kMaxLevel, 0),
              {[](const EditState& state) { return state.layout.level.value_or(kDefaultLevel); },
               [](EditState& state, double level) { state.layout.level = static_cast<int>(level); }});
    addCheckBox(tr("Closed"), tr("A lap, or else a run from start to finish"), ofTrack<bool>(&Layout::closed));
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

void Inspector::addRow(const QString& label, const QString& tip, QWidget* field) {
    field->setObjectName(form_->parentWidget()->objectName() + "." + label);
    field->setToolTip(tip);
    form_->addRow(label, field);
    form_->labelForField(field)->setMinimumWidth(fontMetrics().averageCharWidth() * 9);
}

void Inspector::addNumber(const QString& label, const QString& tip, NumberField* field,
                          const Binding<double>& binding) {
    addRow(label, tip, field);
    connect(field, &NumberField::entered, this,
            [this, label, binding](double number) { enter(label, binding, number); });
    refreshers_.emplace_back([this, field, binding] { field->display(binding.read(document_.state())); });
}

void Inspector::addChoice(const QString& label, const QString& tip, const QStringList& choices,
                          const Binding<int>& binding) {
    QComboBox* field = new QComboBox;
    field->addItems(choices);
    addRow(label, tip, field);
    connect(field, &QComboBox::activated, this, [this, label, binding](int choice) { enter(label, binding, choice); });
    refreshers_.emplace_back([this, field, binding] {
        field->setPlaceholderText(field->isEnabled() ? tr("Mixed") : QString());
        field->setCurrentIndex(binding.read(document_.state()).value_or(-1));
    });
}

void Inspector::addCheckBox(const QString& label, const QString& tip, const Binding<bool>& binding) {
    QCheckBox* field = new QCheckBox;
    addRow(label, tip, field);
    connect(field, &QCheckBox::clicked, this, [this, label, binding](bool ticked) { enter(label, binding, ticked); });
    refreshers_.emplace_back([this, field, binding] {
        const std::optional<bool> ticked = binding.read(document_.state());
        const bool mixed = !ticked && field->isEnabled();
        field->setTristate(mixed);
        field->setCheckState(mixed ? Qt::PartiallyChecked : (ticked.value_or(false) ? Qt::Checked : Qt::Unchecked));
    });
}

void Inspector::addNameField() {
    QLineEdit* field = new QLineEdit;
    addRow(tr("Name"), tr("What the game calls the track"), field);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (field->isModified()) {
            field->setModified(false);
            enter(tr("Name"), ofTrack<std::string>(&Layout::name), field->text().simplified().toStdString());
        }
    });
    refreshers_.emplace_back([this, field] {
        const QString name = QString::fromStdString(document_.layout().name);
        if (!field->isModified() && field->text() != name) {
            field->setText(name);
            field->setCursorPosition(0);
        }
    });
}

void Inspector::refresh() {
    for (const std::function<void()>& refresher : refreshers_) {
        refresher();
    }
}

} // namespace camber::editor
