#include "editor/document/autosave.hpp"

#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <QUuid>

#include <exception>

namespace camber::editor {
namespace {

constexpr std::string_view kAutosaveMark = "# camber-editor autosave 1 of:";
constexpr int kAutosaveDelayMilliseconds = 1000;

QString lockPathOf(const QString& autosave) {
    return autosave + ".lock";
}

} // namespace

std::string formatAutosave(const UnsavedWork& work) {
    const QByteArray file = QByteArray::fromStdString(work.file.string()).toPercentEncoding("/");
    return std::string(kAutosaveMark) + file.toStdString() + "\n" + formatData(work.layout);
}

UnsavedWork parseAutosave(std::string_view bytes, const std::string& file) {
    const std::size_t lineEnd = bytes.find('\n');
    if (!bytes.starts_with(kAutosaveMark) || lineEnd == std::string_view::npos) {
        throw Error("this autosave is damaged, or is from a newer editor; try opening it as a track", {file, 1});
    }
    const std::string encoded(bytes.substr(kAutosaveMark.size(), lineEnd - kAutosaveMark.size()));
    // A blank line in place of the first keeps the line numbers of messages right.
    return {parseData(bytes.substr(lineEnd), file).layout,
            QByteArray::fromPercentEncoding(QByteArray::fromStdString(encoded)).toStdString()};
}

Autosave::Autosave(Document& document, const TrackFile& file, const QString& folder)
    : document_(document), file_(file), folder_(folder),
      path_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".data")), lock_(lockPathOf(path_)) {
    delay_.setSingleShot(true);
    delay_.setInterval(kAutosaveDelayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    const auto schedule = [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    };
    connect(&document, &Document::layoutChanged, this, schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this, schedule](bool clean) {
        if (clean) {
            QFile::remove(path_);
        } else {
            schedule();
        }
    });
}

Autosave::~Autosave() {
    // An exception that ends the editor is a crash too.
    if (std::uncaught_exceptions() == 0) {
        QFile::remove(path_);
    }
}

bool Autosave::write() {
    if (!document_.isModified()) {
        return true;
    }
    folder_.mkpath(".");
    if (!lock_.isLocked()) {
        lock_.tryLock(0);
    }
    try {
        saveFile(QFileInfo(path_).filesystemFilePath(), formatAutosave({document_.layout(), file_.path()}));
        return true;
    } catch (const Error& error) {
        emit document_.notice(tr("Autosave failed: %1").arg(QString::fromStdString(describe(error))));
        return false;
    }
}

std::vector<std::filesystem::path> Autosave::orphans() const {
    std::vector<std::filesystem::path> found;
    for (const QFileInfo& copy : folder_.entryInfoList({"*.data"}, QDir::Files, QDir::Time)) {
        QLockFile owner(lockPathOf(copy.filePath()));
        owner.setStaleLockTime(0); // Only the end of its process makes a lock stale, never its age.
        if (owner.tryLock(0)) {
            found.push_back(copy.filesystemFilePath());
        }
    }
    return found;
}

} // namespace camber::editor
