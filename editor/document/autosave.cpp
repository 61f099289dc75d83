#include "editor/document/autosave.hpp"

#include "editor/document/current_error.hpp"
#include "editor/document/display_text.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <QRegularExpression>
#include <QUuid>

#include <exception>

namespace camber::editor {
namespace {

constexpr int kAutosaveDelayMilliseconds = 1000;

QString lockPathOf(const QString& autosave) {
    return autosave + ".lock";
}

} // namespace

std::string formatAutosave(const UnsavedWork& work) {
    const QByteArray file = QByteArray::fromStdString(work.file.string()).toPercentEncoding("/");
    return "# camber-editor autosave 2 base:" + work.base + " of:" + file.toStdString() + "\n" +
           formatData(work.layout);
}

UnsavedWork parseAutosave(std::string_view bytes, const std::string& file) {
    static const QRegularExpression firstLine(R"(^# camber-editor autosave (?:1|2 base:(\w+)) of:([^\r]*)\r?$)");
    const std::size_t lineEnd = bytes.find('\n');
    const QRegularExpressionMatch match = firstLine.match(toQString(bytes.substr(0, lineEnd)));
    if (lineEnd == std::string_view::npos || !match.hasMatch()) {
        throw Error("this autosave is damaged, or is from a newer editor; try opening it as a track", {file, 1});
    }
    // A blank line in place of the first keeps the line numbers of messages right.
    return {parseData(bytes.substr(lineEnd), file).layout,
            QByteArray::fromPercentEncoding(match.captured(2).toUtf8()).toStdString(),
            match.captured(1).isEmpty() ? kUnknownVersion : match.captured(1).toStdString()};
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
        saveFile(QFileInfo(path_).filesystemFilePath(),
                 formatAutosave({file_.layoutFor(file_.path()), file_.path(), file_.baseVersion()}));
        return true;
    } catch (...) {
        emit document_.notice(tr("Autosave failed: %1").arg(QString::fromStdString(describe(currentError()))));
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
