#include "editor/app/import_dialog.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/document/display_text.hpp"
#include "editor/views/plan_furniture.hpp"
#include "editor/views/plan_road.hpp"
#include "editor/views/plan_trackside.hpp"
#include "trackformat/limits.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr QSize kPreviewSize = {440, 380};
constexpr qsizetype kMaxNotes = 8;
constexpr qsizetype kMaxNoteLength = 240;

std::optional<double> metresIfSet(const QDoubleSpinBox* field) {
    return field->value() > 0.0 ? std::optional(field->value()) : std::nullopt;
}

bool hasLevelCrossing(const Layout& layout, const BuiltRoad& road) {
    return road.exists() && std::ranges::any_of(findProblems(road.withoutFailedBranches(layout), road.smoothed()),
                                                [](const Problem& problem) { return problem.code == "crossing"; });
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, std::filesystem::path file)
    : QDialog(parent), file_(std::move(file)), form_(new QFormLayout), preview_(new QLabel), notes_(new QLabel),
      job_([this](const Error& error) { showFailure(error); }) {
    setWindowTitle(tr("Import %1").arg(pathText(file_.filename())));
    preview_->setFixedSize(kPreviewSize);
    notes_->setObjectName("notes");
    notes_->setTextFormat(Qt::PlainText);
    notes_->setWordWrap(true);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setFixedWidth(360);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("import");
    accept_->setDefault(true);
    // Otherwise Enter would pass to Cancel while Import waits for the file.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QGridLayout* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setHorizontalSpacing(14);
    grid->addWidget(preview_, 0, 0, 3, 1, Qt::AlignTop);
    grid->addLayout(form_, 0, 1);
    grid->addWidget(notes_, 1, 1);
    grid->addWidget(buttons, 2, 1);
    grid->setRowStretch(1, 1);
    addChoices();
    showRoad({});
    importAgain();
}

void ImportDialog::addChoices() {
    const auto addChoice = [this](const QString& label) {
        QComboBox* choice = new QComboBox;
        choice->setObjectName(label);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form_->addRow(label, choice);
        return choice;
    };
    path_ = addChoice(tr("Path"));
    lap_ = addChoice(tr("Lap"));
    shape_ = addChoice(tr("Shape"));
    shape_->addItems({tr("As the points suggest"), tr("A closed lap"), tr("An open road")});
    fit_ = addMetres(tr("Follow within"), tr("Automatic"), 1000.0, 0.25);
    width_ = addMetres(tr("Width"), tr("The file's, or 12 m"), kMaxWidthMetres, 1.0);
    length_ = addMetres(tr("Scale to length"), tr("As it is"), 1e7, 100.0);
    flat_ = new QCheckBox(tr("Ignore heights"));
    form_->addRow(QString(), flat_);
    raise_ = new QCheckBox(tr("Bridge the level crossing"));
    raise_->setObjectName("raise");
    raise_->setToolTip(tr("Wherever the road crosses itself on the level, takes one stretch over the other"));
    form_->addRow(QString(), raise_);
    form_->setRowVisible(raise_, false);
    connect(raise_, &QCheckBox::toggled, this, &ImportDialog::importAgain);
    connect(path_, &QComboBox::activated, lap_, &QComboBox::clear);
    for (const QComboBox* choice : {path_, lap_, shape_}) {
        connect(choice, &QComboBox::activated, this, &ImportDialog::importAgain);
    }
    connect(flat_, &QCheckBox::toggled, this, &ImportDialog::importAgain);
}

QDoubleSpinBox* ImportDialog::addMetres(const QString& label, const QString& unset, double max, double increment) {
    QDoubleSpinBox* field = new QDoubleSpinBox;
    field->setObjectName(label);
    field->setRange(0.0, max);
    field->setSingleStep(increment);
    field->setSuffix(" m");
    field->setSpecialValueText(unset);
    form_->addRow(label, field);
    connect(field, &QDoubleSpinBox::valueChanged, this, &ImportDialog::importAgain);
    return field;
}

ImportOptions ImportDialog::options() const {
    return {.path = path_->count() > 1 ? std::to_string(path_->currentIndex() + 1) : std::string(),
            .lap = lap_->count() > 1 ? std::optional(lap_->currentIndex() + 1) : std::nullopt,
            .closed = shape_->currentIndex() > 0 ? std::optional(shape_->currentIndex() == 1) : std::nullopt,
            .flat = flat_->isChecked(),
            .fit = metresIfSet(fit_),
            .width = metresIfSet(width_),
            .length = metresIfSet(length_),
            .raiseCrossings = raise_->isChecked()};
}

void ImportDialog::importAgain() {
    accept_->setEnabled(false);
    notes_->setText(tr("Reading…"));
    job_.start([this, file = file_, chosen = options()](const std::atomic<bool>&) {
        const ImportedLayout imported = importLayout(file, chosen);
        const BuiltRoad road = BuiltRoad::quick(imported.layout);
        return [this, imported, road, crosses = hasLevelCrossing(imported.layout, road)] {
            showImport(imported, road, crosses);
        };
    });
}

void ImportDialog::showFailure(const Error& error) {
    notes_->setText(QString::fromStdString(describe(error, file_.string())));
    showRoad({});
}

void ImportDialog::showImport(const ImportedLayout& imported, const BuiltRoad& road, bool crosses) {
    imported_ = imported;
    form_->setRowVisible(raise_, crosses || raise_->isChecked());
    path_->clear();
    for (const PathCandidate& candidate : imported.candidates) {
        path_->addItem(
            tr("%1. %2 (%3)")
                .arg(QString::number(path_->count() + 1),
                     candidate.name.empty() ? tr("Unnamed") : QString::fromStdString(candidate.name).left(40),
                     lengthText(candidate.length)));
    }
    path_->setCurrentIndex(static_cast<int>(imported.chosen));
    path_->setEnabled(path_->count() > 1);
    lap_->clear();
    for (int lap = 1; lap <= imported.lapCount; ++lap) {
        lap_->addItem(tr("%1 of %2").arg(lap).arg(imported.lapCount));
    }
    lap_->setCurrentIndex(imported.lap - 1);
    lap_->setEnabled(lap_->count() > 1);

    QStringList notes = {
        road.exists()
            ? tr("%1 of road, in %2 corners").arg(lengthText(road.track().length())).arg(imported.layout.corners.size())
            : capitalised(road.error()->what())};
    if (crosses) {
        notes.append(tr("The road crosses itself on the level"));
    }
    for (const std::string& note : imported.notes) {
        // What a note says of the command line's options, the fields above say here.
        notes.append(capitalised(note).section(QRegularExpression("(^|; )--"), 0, 0).left(kMaxNoteLength));
    }
    notes.removeAll(QString());
    notes_->setText(notes.mid(0, kMaxNotes).join('\n'));
    showRoad(road);
    accept_->setEnabled(true);
}

void ImportDialog::showRoad(const BuiltRoad& road) {
    QPixmap picture(kPreviewSize * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    PlanCamera camera = {.size = kPreviewSize};
    camera.fit(road.exists() ? road.bounds() : Bounds());
    paintGrid(painter, camera);
    if (road.exists()) {
        paintRoads(painter, camera, road.roads(), Colouring::Surface, {});
        paintRaceMarks(painter, camera, road.roads());
        paintScaleBar(painter, camera);
    }
    painter.end();
    preview_->setPixmap(picture);
}

} // namespace camber::editor
