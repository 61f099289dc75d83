#include "editor/app/import_dialog.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/app/height_map_dialog.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/problems.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/plan_furniture.hpp"
#include "editor/views/plan_road.hpp"
#include "editor/views/plan_trackside.hpp"
#include "editor/views/problem_list.hpp"
#include "trackformat/elevation/elevation_file.hpp"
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

constexpr QSize kPreviewSize = {480, 400};
constexpr int kProblemsHeight = 130;
constexpr int kNotesWidth = 360;
/// Any more would only be drawn over these.
constexpr std::size_t kMaxLapsDrawn = 100;
constexpr qsizetype kMaxNotes = 8;
constexpr qsizetype kMaxNoteLength = 240;

std::optional<double> metresIfSet(const QDoubleSpinBox* field) {
    return field->value() > 0.0 ? std::optional(field->value()) : std::nullopt;
}

std::vector<Problem> problemsOfImport(const ImportedLayout& imported, const BuiltRoad& road) {
    std::vector<Problem> problems;
    std::ranges::transform(imported.warnings, std::back_inserter(problems), problemFrom);
    std::ranges::move(problemsOf(imported.layout, road), std::back_inserter(problems));
    return problems;
}

void paintLaps(QPainter& painter, const PlanCamera& camera, std::span<const ImportedLap> laps) {
    QColor colour = theme().accent;
    colour.setAlphaF(0.6F);
    painter.setPen(QPen(colour, 1.0));
    for (const ImportedLap& lap : laps.first(std::min(laps.size(), kMaxLapsDrawn))) {
        QPolygonF line;
        for (const glm::dvec3& point : lap.points) {
            line.append(camera.pixelOf(point));
        }
        painter.drawPolyline(line);
    }
}

/// Rings round the places of the problems, as the plan has.
void paintProblemPlaces(QPainter& painter, const PlanCamera& camera, std::span<const Problem> problems) {
    constexpr double kRingPixels = 9.0;
    painter.setBrush(Qt::NoBrush);
    for (const Problem& problem : problems) {
        if (problem.position) {
            painter.setPen(QPen(problem.severity == Severity::Error ? theme().error : theme().warning, 2.0));
            painter.drawEllipse(camera.pixelOf(*problem.position), kRingPixels, kRingPixels);
        }
    }
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, std::filesystem::path file)
    : QDialog(parent), file_(std::move(file)), form_(new QFormLayout), preview_(new QLabel), notes_(new QLabel),
      problems_(new ProblemList), job_([this](const Error& error) { showFailure(error); }) {
    setWindowTitle(tr("Import %1").arg(pathText(file_.filename())));
    preview_->setFixedSize(kPreviewSize);
    notes_->setObjectName("notes");
    notes_->setTextFormat(Qt::PlainText);
    notes_->setWordWrap(true);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setFixedWidth(kNotesWidth);
    problems_->setObjectName("problems");
    problems_->setFixedSize(kPreviewSize.width(), kProblemsHeight);
    problems_->setFocusPolicy(Qt::TabFocus);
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
    QVBoxLayout* result = new QVBoxLayout;
    result->addWidget(preview_);
    result->addWidget(new QLabel(tr("Problems")));
    result->addWidget(problems_);
    result->addStretch();
    grid->addLayout(result, 0, 0, 3, 1);
    form_->setHorizontalSpacing(8);
    grid->addLayout(form_, 0, 1);
    grid->addWidget(notes_, 1, 1);
    grid->addWidget(buttons, 2, 1);
    grid->setRowStretch(1, 1);
    addChoices();
    showRoad({}, {});
    importAgain();
}

QComboBox* ImportDialog::addChoice(const QString& label) {
    QComboBox* choice = new QComboBox;
    choice->setObjectName(label);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(label, choice);
    return choice;
}

void ImportDialog::addChoices() {
    path_ = addChoice(tr("Path"));
    lap_ = addChoice(tr("Lap"));
    shape_ = addChoice(tr("Shape"));
    shape_->addItems({tr("As the points suggest"), tr("A closed lap"), tr("An open road")});
    fit_ = addMetres(tr("Follow within"), tr("Automatic"), 1000.0, 0.25);
    width_ = addMetres(tr("Width"), tr("Automatic"), kMaxWidthMetres, 1.0);
    length_ = addMetres(tr("Scale to length"), tr("As it is"), 1e7, 100.0);
    otherEdge_ =
        addFile(tr("Other edge"),
                tr("Traced or recorded lines (%1)").arg(patternsOf(std::span(kImportExtensions).subspan(1))), pathText);
    otherEdge_->setToolTip(tr("If this file is one edge of the road, the other edge gives its centre line and widths"));
    elevation_ = addFile(tr("Elevation"), tr("Elevation files (%1)").arg(patternsOf(kElevationExtensions)),
                         [this](const std::filesystem::path& file) { return groundFrom(file); });
    drape_ = new QCheckBox(tr("Take the road's heights from it"));
    drape_->setObjectName("drape");
    drape_->setChecked(true);
    form_->addRow(QString(), drape_);
    form_->setRowVisible(drape_, false);
    connect(drape_, &QCheckBox::toggled, this, &ImportDialog::importAgain);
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

QComboBox* ImportDialog::addFile(const QString& label, const QString& filter,
                                 std::function<QString(const std::filesystem::path&)> ask) {
    QComboBox* choice = addChoice(label);
    choice->addItems({tr("None"), tr("Choose a File…")});
    connect(choice, &QComboBox::activated, this, [this, choice, label, filter, ask = std::move(ask)](int index) {
        if (index + 1 == choice->count()) {
            const std::filesystem::path file = askFileToOpen(this, label, filter, file_.parent_path());
            if (const QString value = file.empty() ? QString() : ask(file); !value.isEmpty()) {
                choice->insertItem(index, pathText(file.filename()), value);
            }
            choice->setCurrentIndex(choice->count() - 2);
        }
        importAgain();
    });
    return choice;
}

QString ImportDialog::groundFrom(const std::filesystem::path& elevation) {
    const std::optional<ElevationOptions> size = askElevationOptions(this, elevation, boundsOf(imported_.layout));
    QString ground;
    if (size) {
        tryOrShowError(
            this,
            [&] {
                ground = toQString(movedGround(formatElevationFile({elevation.filename(), *size}),
                                               folderOfTrack(elevation), folderOfTrack(file_)));
            },
            elevation);
    }
    return ground;
}

ImportOptions ImportDialog::options() const {
    const std::string ground = elevation_->currentData().toString().toStdString();
    return {.path = path_->count() > 1 ? std::to_string(path_->currentIndex() + 1) : std::string(),
            .lap = lap_->currentIndex() > 0 ? std::optional(lap_->currentData().toInt()) : std::nullopt,
            .closed = shape_->currentIndex() > 0 ? std::optional(shape_->currentIndex() == 1) : std::nullopt,
            .flat = flat_->isChecked(),
            .fit = metresIfSet(fit_),
            .width = metresIfSet(width_),
            .length = metresIfSet(length_),
            .settings = ground.empty() ? std::vector<Setting>() : std::vector<Setting>{{"ground", ground}},
            .drape = !ground.empty() && drape_->isChecked(),
            .raiseCrossings = raise_->isChecked(),
            .otherEdge = otherEdge_->currentData().toString().toStdString()};
}

void ImportDialog::importAgain() {
    accept_->setEnabled(false);
    notes_->setText(tr("Reading…"));
    form_->setRowVisible(drape_, elevation_->currentIndex() > 0);
    job_.start([this, file = file_, chosen = options()](const std::atomic<bool>&) {
        const ImportedLayout imported = importLayout(file, chosen);
        const BuiltRoad road = BuiltRoad::quick(imported.layout);
        return [this, imported, road, problems = problemsOfImport(imported, road)] {
            showImport(imported, road, problems);
        };
    });
}

void ImportDialog::showFailure(const Error& error) {
    notes_->setText(QString::fromStdString(describe(error, file_.string())));
    problems_->clear();
    showRoad({}, {});
}

void ImportDialog::showChoices() {
    path_->clear();
    for (const PathCandidate& candidate : imported_.candidates) {
        path_->addItem(
            tr("%1. %2 (%3)")
                .arg(QString::number(path_->count() + 1),
                     candidate.name.empty() ? tr("Unnamed") : QString::fromStdString(candidate.name).left(40),
                     lengthText(candidate.length)));
    }
    path_->setCurrentIndex(static_cast<int>(imported_.chosen));
    path_->setEnabled(path_->count() > 1);
    const int chosenLap = std::max(lap_->currentIndex(), 0);
    lap_->clear();
    if (imported_.laps.size() > 1) {
        lap_->addItem(tr("The average of all %1").arg(imported_.laps.size()));
    }
    for (const ImportedLap& lap : imported_.laps) {
        lap_->addItem(tr("Lap %1 (%2)").arg(lap.number).arg(lengthText(lap.length)), lap.number);
    }
    lap_->setCurrentIndex(chosenLap);
    lap_->setEnabled(lap_->count() > 1);
}

void ImportDialog::showImport(const ImportedLayout& imported, const BuiltRoad& road,
                              const std::vector<Problem>& problems) {
    imported_ = imported;
    showChoices();
    form_->setRowVisible(raise_, raise_->isChecked() ||
                                     std::ranges::count(problems, std::string("crossing"), &Problem::code) > 0);
    problems_->fill(problems);
    QStringList notes = {
        road.exists()
            ? tr("%1 of road, in %2 corners").arg(lengthText(road.track().length())).arg(imported.layout.corners.size())
            : capitalised(road.error()->what())};
    for (const std::string& note : imported.notes) {
        // What a note says of the command line's options, the fields above say here.
        notes.append(capitalised(note).section(QRegularExpression("(^|; )--"), 0, 0).left(kMaxNoteLength));
    }
    notes.removeAll(QString());
    notes_->setText(notes.mid(0, kMaxNotes).join('\n'));
    showRoad(road, problems);
    accept_->setEnabled(true);
}

void ImportDialog::showRoad(const BuiltRoad& road, std::span<const Problem> problems) {
    QPixmap picture(kPreviewSize * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    PlanCamera camera = {.size = kPreviewSize};
    camera.fit(road.exists() ? road.bounds() : Bounds());
    paintGrid(painter, camera);
    if (road.exists()) {
        paintRoads(painter, camera, road.roads());
        paintRaceMarks(painter, camera, road.roads());
        LabelRoom room(camera.viewport());
        paintBranchNames(painter, camera, road.roads(), room);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!metresIfSet(length_)) {
            paintLaps(painter, camera, imported_.laps);
        }
        paintProblemPlaces(painter, camera, problems);
        paintScaleBar(painter, camera);
    }
    painter.end();
    preview_->setPixmap(picture);
}

} // namespace camber::editor
