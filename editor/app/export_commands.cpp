#include "editor/app/export_commands.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/elevation_source.hpp"
#include "smoother/simulators/write_export.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/exports/stage_export.hpp"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace camber::editor {
namespace {

/// Of an export's time, about this share goes on building the track, and the rest on writing it.
constexpr double kBuildingShare = 0.5;
constexpr int kProgressBarCharacters = 20;

FileType fileTypeOf(const ExportTarget& target) {
    return {toQString(target.title), toQString(target.extension().substr(1))};
}

} // namespace

struct ExportCommands::Task {
    const ExportTarget* target = nullptr;
    std::filesystem::path path = {};
    bool isRepeat = false;
    std::filesystem::path trackFile = {};
    Layout own = {};   ///< Its models keep their names, wherever the export goes.
    Layout moved = {}; ///< With its files named as a file at `path` must name them.
    Track track = {};
    std::vector<Warning> warnings = {};
};

ExportCommands::ExportCommands(QWidget& window, Document& document, const TrackFile& file, Settings& settings,
                               Suggestion suggestion)
    : window_(window), document_(document), file_(file), settings_(settings), suggestion_(std::move(suggestion)),
      job_([this](const Error& error) { fail(error); }) {
    // Tracks that have no file cannot be told apart, and one must not be exported over another.
    connect(&document, &Document::replaced, this, [this] {
        wasReplaced_ = true;
        if (settings_.lastExport.track.empty()) {
            settings_.lastExport.path.clear();
        }
    });
}

ExportCommands::~ExportCommands() {
    stop();
}

void ExportCommands::chooseFile() {
    if (!canStart()) {
        return;
    }
    std::vector<ExportTarget> targets(exportTargets().begin(), exportTargets().end());
    std::erase_if(targets, [](const ExportTarget& target) { return target.simulator != nullptr; });
    std::stable_partition(targets.begin(), targets.end(),
                          [this](const ExportTarget& target) { return target.name == settings_.lastExport.target; });
    QList<FileType> types;
    std::ranges::transform(targets, std::back_inserter(types), fileTypeOf);
    const std::optional<FileToSave> choice = askFileToSave(&window_, tr("Export"), types, suggestion_());
    if (!choice) {
        return;
    }
    // An extension that was typed overrules the chosen type.
    const QString extension = extensionOf(choice->path);
    const auto fits = [&extension](const ExportTarget& target) {
        return target.format && fileTypeOf(target).extension == extension;
    };
    const ExportTarget& chosen = *exportTargetNamed(targets[choice->type].name);
    const auto typed = std::ranges::find_if(exportTargets(), fits);
    start(fits(chosen) || typed == exportTargets().end() ? chosen : *typed, choice->path, false);
}

void ExportCommands::chooseForSimulator(const ExportTarget& target) {
    if (!canStart() || !askForMissingName()) {
        return;
    }
    const QString question =
        tr("To drive the track, export it as a folder. %1.\n\nTo give it to someone, export a zip file of that folder.")
            .arg(toQString(whereItGoes(target)));
    const QMessageBox::StandardButton answer =
        ask(&window_, QMessageBox::NoIcon, question,
            {{QMessageBox::Yes, tr("&Folder…")}, {QMessageBox::No, tr("&Zip File…")}, {QMessageBox::Cancel}});
    if (answer == QMessageBox::Yes) {
        chooseFolder(target);
    } else if (answer == QMessageBox::No) {
        if (const std::optional<FileToSave> choice =
                askFileToSave(&window_, tr("Export"), {{tr("Zip file"), "zip"}}, suggestion_())) {
            start(target, choice->path, false);
        }
    }
}

bool ExportCommands::askForMissingName() {
    if (!document_.layout().name.empty() || !file_.path().empty()) {
        return true;
    }
    const std::optional<QString> name = askText(&window_, tr("Export"), tr("The track's name in the game:"));
    if (name) {
        document_.edit(tr("Set Name"), [&name](EditState& state) { state.layout.name = name->toStdString(); });
    }
    return name.has_value();
}

void ExportCommands::chooseFolder(const ExportTarget& target) {
    const std::filesystem::path suggestion = suggestion_();
    const std::string id = target.simulator->idFrom(suggestion.filename().string());
    const LastExport& last = settings_.lastExport;
    const bool isKnown = last.target == target.name && !last.path.empty();
    const QString title = tr("Choose where to put the folder %1").arg(toQString(id));
    const std::filesystem::path chosen =
        QFileDialog::getExistingDirectory(&window_, title, pathText((isKnown ? last.path : suggestion).parent_path()))
            .toStdString();
    if (!chosen.empty()) {
        start(target, chosen.filename() == id && isCambersFolder(chosen) ? chosen : chosen / id, false);
    }
}

void ExportCommands::repeat() {
    const LastExport& last = settings_.lastExport;
    const ExportTarget* const target = exportTargetNamed(last.target);
    if (target == nullptr || last.path.empty() || last.track != file_.path()) {
        chooseFile();
    } else if (canStart()) {
        start(*target, last.path, true);
    }
}

bool ExportCommands::mayAbandon() {
    return !busy_ || ask(&window_, QMessageBox::Question, tr("An export is under way. Quit without it?"),
                         {{QMessageBox::Cancel}, {QMessageBox::Yes, tr("&Quit")}}) == QMessageBox::Yes;
}

QWidget* ExportCommands::makeIndicator() {
    QWidget* indicator = new QWidget;
    indicator->setObjectName("export");
    QProgressBar* bar = new QProgressBar;
    bar->setFormat(tr("Exporting: %p%"));
    bar->setFixedWidth(kProgressBarCharacters * bar->fontMetrics().averageCharWidth());
    QToolButton* button = new QToolButton;
    button->setObjectName("stop export");
    button->setText(tr("Stop"));
    button->setAutoRaise(true);
    QHBoxLayout* row = new QHBoxLayout(indicator);
    row->setContentsMargins({});
    for (QWidget* part : std::array<QWidget*, 2>{bar, button}) {
        // A taller status bar would shift the plan under the user's hand.
        part->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        row->addWidget(part);
    }
    indicator->hide();
    connect(this, &ExportCommands::busyChanged, indicator, &QWidget::setVisible);
    connect(this, &ExportCommands::progressed, bar, &QProgressBar::setValue);
    connect(button, &QToolButton::clicked, this, [this] { stop(); });
    return indicator;
}

bool ExportCommands::canStart() {
    if (busy_) {
        emit document_.notice(tr("An export is under way already"));
    } else if (!document_.road().exists()) {
        emit document_.notice(tr("There is no road to export yet"));
    }
    return !busy_ && document_.road().exists();
}

void ExportCommands::start(const ExportTarget& target, const std::filesystem::path& path, bool isRepeat) {
    document_.reloadAssets();
    const SharedTask task = std::make_shared<Task>(Task{.target = &target,
                                                        .path = path,
                                                        .isRepeat = isRepeat,
                                                        .trackFile = file_.path(),
                                                        .own = file_.layoutFor(file_.path()),
                                                        .moved = file_.layoutFor(path)});
    stopped_ = false;
    wasReplaced_ = false;
    emit progressed(0);
    setBusy(true);
    job_.start([this, task](const std::atomic<bool>&) -> BackgroundJob::Delivery {
        build(*task);
        return [this, task] { confirmAndWrite(task); };
    });
}

void ExportCommands::build(Task& task) {
    if (task.target->simulator != nullptr) {
        requireReplaceablePackage(task.path);
    }
    // Read afresh, so that the bytes are those that the smoother would write.
    task.own.elevation = loadElevation(task.own, folderOfTrack(task.trackFile));
    task.moved.elevation = task.own.elevation;
    task.track = smoothFor(*task.target, task.own, {.progress = [this](double share) {
                     advanceTo(kBuildingShare * share);
                 }}).track;
}

void ExportCommands::confirmAndWrite(const SharedTask& task) {
    const std::optional<ExportFormat> format = task->target->format;
    if (!task->isRepeat &&
        !askToReplace(&window_, format ? filesOfExport(task->track, task->path, *format) : std::vector{task->path})) {
        setBusy(false);
        return;
    }
    job_.start([this, task](const std::atomic<bool>&) -> BackgroundJob::Delivery {
        write(*task);
        return [this, task] { finish(*task); };
    });
}

void ExportCommands::write(Task& task) {
    if (task.target->simulator != nullptr) {
        task.warnings = saveForSimulator(*task.target, task.own, task.track, task.path,
                                         [this](double share) { advanceTo(std::lerp(kBuildingShare, 1.0, share)); });
        return;
    }
    StagedFiles files;
    task.warnings = stageFileExport(files, *task.target, task.moved, task.track, task.path);
    advanceTo(1.0);
    files.commit();
}

void ExportCommands::advanceTo(double share) {
    if (stopped_) {
        throw Error("the export was stopped");
    }
    emit progressed(static_cast<int>(std::lround(100.0 * share)));
}

void ExportCommands::finish(const Task& task) {
    const bool canRepeat = !task.trackFile.empty() || !wasReplaced_;
    settings_.lastExport = {std::string(task.target->name), canRepeat ? task.path : std::filesystem::path(),
                            task.trackFile};
    setBusy(false);
    const QString done = tr("Exported %1").arg(pathText(task.path));
    emit document_.notice(done);

    QStringList paragraphs;
    if (task.target->simulator != nullptr && !task.isRepeat) {
        paragraphs.append(tr("%1\n\n%2%3. Export Again, in the File menu, writes it afresh.")
                              .arg(done, toQString(whereItGoes(*task.target)),
                                   task.path.extension() == ".zip" ? tr(", so unzip it there") : QString()));
    }
    QStringList warnings;
    for (const Warning& warning : task.warnings) {
        warnings.append(toQString(describe({task.path.filename().string()}, "warning", warning.message)));
    }
    if (std::exchange(lastWarnings_, warnings) != warnings || !task.isRepeat) {
        paragraphs.append(warnings);
    }
    if (!paragraphs.empty()) {
        ask(&window_, warnings.empty() ? QMessageBox::Information : QMessageBox::Warning, paragraphs.join("\n\n"));
    }
}

void ExportCommands::fail(const Error& error) {
    setBusy(false);
    if (stopped_) {
        emit document_.notice(tr("The export was stopped, and nothing was written"));
    } else {
        ask(&window_, QMessageBox::Warning, toQString(describe(error)));
    }
}

void ExportCommands::setBusy(bool busy) {
    busy_ = busy;
    emit busyChanged(busy);
}

} // namespace camber::editor
