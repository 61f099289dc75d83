#include "editor/app/file_commands.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/app/import_dialog.hpp"
#include "editor/document/current_error.hpp"
#include "editor/document/ground_edits.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/imports/source_formats.hpp"
#include "trackformat/layout_files.hpp"

#include <QDateTime>
#include <QScopedValueRollback>

namespace camber::editor {
namespace {

constexpr qsizetype kMaxRecentFiles = 8;

/// A sketch has few corners, far apart, so it needs more steps between them than a survey does.
Layout blankLayout() {
    return {.closed = false, .level = 6, .ground = "land"};
}

/// A `.txt` file may as well hold a track's corners, but those are never in degrees.
bool holdsRecording(const std::filesystem::path& path) {
    try {
        return sourceReaderFor(path)(readFile(path)).paths.front().origin.has_value();
    } catch (const Error&) {
        return false;
    }
}

bool isTrackFile(const std::filesystem::path& path) {
    const QString suffix = extensionOf(path);
    return suffix == "data" || suffix.isEmpty() || (suffix == "txt" && !holdsRecording(path));
}

} // namespace

FileCommands::FileCommands(QWidget& window, Document& document, Review& review, Settings& settings,
                           const QString& autosaveFolder)
    : window_(window), document_(document), review_(review), settings_(settings), file_(document),
      autosave_(document, file_, autosaveFolder),
      exports_(window, document, file_, settings, [this] { return suggestedName(); }) {
    connect(&file_, &TrackFile::pathChanged, this, &FileCommands::titleChanged);
    connect(&document, &Document::layoutChanged, this, &FileCommands::titleChanged);
    connect(&file_, &TrackFile::changedOnDisk, this, &FileCommands::onChangedOnDisk);
    connect(&file_, &TrackFile::removedFromDisk, this, [this] {
        document_.history().resetClean();
        emit document_.notice(tr("%1 is gone from the disk; save to keep the track").arg(title()));
    });
    startNew();
}

QString FileCommands::title() const {
    if (!file_.path().empty()) {
        return pathText(file_.path().filename());
    }
    const std::string& name = document_.layout().name;
    return name.empty() ? tr("Untitled") : QString::fromStdString(name);
}

std::filesystem::path FileCommands::folder() const {
    const QString latest = file_.path().empty() ? settings_.recentFiles.value(0) : pathText(file_.path());
    return (latest.isEmpty() ? QDir::current() : QFileInfo(latest).dir()).filesystemAbsolutePath();
}

void FileCommands::startNew() {
    if (mayDiscard()) {
        file_.startFrom(blankLayout());
    }
}

void FileCommands::chooseAndOpen() {
    open(askFileToOpen(&window_, tr("Open"), tr("Tracks (*.data)"), folder()));
}

void FileCommands::chooseAndImport() {
    const std::filesystem::path path =
        askFileToOpen(&window_, tr("Import"),
                      tr("Recordings, maps, surveys and drawings (%1)").arg(patternsOf(kImportExtensions)), folder());
    if (extensionOf(path) == "txt") {
        importFrom(path); // Opening would take a table of metres for a track's corners.
    } else {
        open(path);
    }
}

void FileCommands::open(const std::filesystem::path& path) {
    if (path.empty()) {
        return;
    }
    if (isTrackFile(path)) {
        if (mayDiscard() && tryOrShowError(
                                &window_, [&] { review_.setFileWarnings(file_.open(path)); }, path)) {
            remember(file_.path());
        }
        return;
    }
    importFrom(path);
}

void FileCommands::importFrom(const std::filesystem::path& path) {
    ImportDialog dialog(&window_, path);
    if (dialog.exec() == QDialog::Accepted && mayDiscard()) {
        Layout layout = dialog.imported().layout;
        if (groundKindOf(layout) == GroundKind::File) {
            moveFileNames(layout, folderOfTrack(path), folderOfTrack({}));
            layout.elevation.reset();
        } else {
            setGround(layout, "land");
        }
        file_.startFrom(std::move(layout));
        review_.setFileWarnings(dialog.imported().warnings);
    }
}

void FileCommands::openSample(const std::filesystem::path& path) {
    const auto startFromCopy = [&] {
        Layout layout = parseData(readFile(path), path.string()).layout;
        moveFileNames(layout, folderOfTrack(path), folderOfTrack({}));
        file_.startFrom(std::move(layout));
    };
    if (mayDiscard() && tryOrShowError(&window_, startFromCopy)) {
        document_.history().setClean();
    }
}

bool FileCommands::save() {
    return file_.path().empty() ? saveAs() : saveTo(file_.path());
}

bool FileCommands::saveAs() {
    const std::optional<FileToSave> choice =
        askFileToSave(&window_, tr("Save As"), {{tr("Track"), "data", {"txt"}}}, suggestedName());
    // The track's own file is asked about only if another program has changed it.
    return choice && (file_.isAt(choice->path) || askToReplace(&window_, {choice->path})) && saveTo(choice->path);
}

bool FileCommands::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    const QMessageBox::StandardButton answer =
        ask(&window_, QMessageBox::Question, tr("Save the changes to %1?").arg(title()),
            {{QMessageBox::Save}, {QMessageBox::Discard, tr("&Discard")}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

bool FileCommands::offerRecovery() {
    for (const std::filesystem::path& orphan : autosave_.orphans()) {
        if (recover(orphan)) {
            return true;
        }
    }
    return false;
}

bool FileCommands::recover(const std::filesystem::path& orphan) {
    const QString path = pathText(orphan);
    UnsavedWork work;
    if (!tryOrShowError(&window_, [&] { work = parseAutosave(readFile(orphan), orphan.string()); })) {
        // Out of the way of the next start, but there for whoever can mend it.
        QFile::rename(path, path + ".damaged");
        emit document_.notice(tr("The autosave is kept as %1.damaged").arg(path));
        return false;
    }
    const FileVersion present = versionOnDisk(work.file);
    const bool changed = work.base != kUnknownVersion && present != kNoFile && present != work.base;
    const QString question = tr("The editor stopped with unsaved work on %1: %2 corners, from %3. %4Bring it back?")
                                 .arg(work.file.empty() ? tr("a new track") : pathText(work.file),
                                      QString::number(work.layout.corners.size()),
                                      QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat),
                                      changed ? tr("The file has changed since that work began. ") : QString());
    const QMessageBox::StandardButton answer = ask(&window_, QMessageBox::Question, question,
                                                   {{QMessageBox::Yes, tr("&Recover")},
                                                    {QMessageBox::Discard, tr("&Discard")},
                                                    {QMessageBox::Cancel, tr("&Later")}});
    if (answer == QMessageBox::Yes) {
        file_.startFrom(work.layout, work.file, work.base);
    }
    // Recovered work keeps its old copy until it has a new one.
    if (answer == QMessageBox::Discard || (answer == QMessageBox::Yes && autosave_.write())) {
        QFile::remove(path);
    }
    return answer == QMessageBox::Yes;
}

std::filesystem::path FileCommands::suggestedName() const {
    return folder() / (file_.path().empty() ? title().replace('/', '-').toStdString() : file_.path().stem().string());
}

bool FileCommands::saveTo(const std::filesystem::path& path) {
    QMessageBox::StandardButton answer = QMessageBox::NoButton;
    const auto mayReplace = [&] { return (answer = askAboutConflict()) == QMessageBox::Yes; };
    bool saved = false;
    tryOrShowError(&window_, [&] { saved = file_.save(path, mayReplace); });
    if (saved) {
        remember(file_.path());
    }
    return saved || (answer == QMessageBox::Save && saveAs());
}

QMessageBox::StandardButton FileCommands::askAboutConflict() {
    const QScopedValueRollback<bool> asking(askingAboutDisk_, true);
    const QString question =
        file_.baseVersion() == kUnknownVersion
            ? tr("%1 may have changed since the recovered work began. Replacing it would lose any such changes.")
            : tr("%1 has changes from elsewhere that are not in the editor. Replacing it would lose them.");
    return ask(&window_, QMessageBox::Warning, question.arg(title()),
               {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Yes, tr("&Replace")}, {QMessageBox::Cancel}});
}

void FileCommands::remember(const std::filesystem::path& path) {
    // The settings are JSON, which cannot hold a name that is not UTF-8.
    if (pathText(path).toStdString() != path.string()) {
        return;
    }
    const QString name = QDir::cleanPath(pathText(path));
    QStringList& recent = settings_.recentFiles;
    recent.removeAll(name);
    recent.prepend(name);
    recent = recent.mid(0, kMaxRecentFiles);
}

void FileCommands::onChangedOnDisk() {
    if (askingAboutDisk_) {
        return;
    }
    const QScopedValueRollback<bool> asking(askingAboutDisk_, true);
    const QString question = tr("Another program has changed %1, and you have unsaved changes to it.").arg(title());
    const bool keep = document_.isModified() &&
                      ask(&window_, QMessageBox::Question, question,
                          {{QMessageBox::Yes, tr("&Reload")}, {QMessageBox::No, tr("&Keep Mine")}}) == QMessageBox::No;
    if (keep) {
        document_.history().resetClean();
        return;
    }
    // A notice rather than a dialog, since someone may be typing in that file.
    try {
        review_.setFileWarnings(file_.reload());
        emit document_.notice(tr("%1 changed on disk and was reloaded; Undo brings back what you had").arg(title()));
    } catch (...) {
        document_.history().resetClean();
        emit document_.notice(QString::fromStdString(describe(currentError(), file_.path().string())));
    }
}

} // namespace camber::editor
