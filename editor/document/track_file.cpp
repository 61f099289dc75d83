#include "editor/document/track_file.hpp"

#include "editor/document/picture.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/layout_files.hpp"

#include <QCryptographicHash>
#include <QFileInfo>

#include <system_error>
#include <utility>

namespace camber::editor {
namespace {

/// Other programs save in several stages; this waits for the last.
constexpr int kDebounceMilliseconds = 150;

FileVersion versionOfBytes(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Blake2b_160).toHex().toStdString();
}

LoadedLayout parseTrackFile(std::string_view bytes, const std::filesystem::path& path) {
    LoadedLayout loaded = parseData(bytes, path.string());
    loaded.layout.picture = withFullPicturePath(loaded.layout.picture, path);
    return loaded;
}

} // namespace

FileVersion versionOnDisk(const std::filesystem::path& path) {
    std::error_code unreachable;
    if (!std::filesystem::is_regular_file(path, unreachable)) {
        return kNoFile;
    }
    try {
        return versionOfBytes(readFile(path));
    } catch (const Error&) {
        return kUnreadableFile;
    }
}

TrackFile::TrackFile(Document& document) : document_(document) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(kDebounceMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &TrackFile::checkDiskSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &TrackFile::checkDiskSoon);
    connect(&debounce_, &QTimer::timeout, this, &TrackFile::compareWithDisk);
}

bool TrackFile::isAt(const std::filesystem::path& other) const {
    std::error_code missing;
    return std::filesystem::equivalent(other, path_, missing);
}

Layout TrackFile::layoutFor(const std::filesystem::path& path) const {
    Layout layout = document_.layout();
    moveFileNames(layout, document_.folder(), folderOfTrack(path));
    return layout;
}

std::vector<Warning> TrackFile::open(const std::filesystem::path& path) {
    const std::string bytes = readFile(path);
    LoadedLayout loaded = parseTrackFile(bytes, path);
    base_ = versionOfBytes(bytes);
    typed_ = bytes;
    watch(path, base_);
    document_.reset(std::move(loaded.layout), folderOfTrack(path));
    return loaded.warnings;
}

bool TrackFile::save(const std::filesystem::path& path, const MayReplace& mayReplace) {
    // The file may change yet again while the question is open.
    for (FileVersion replaceable = base_; isAt(path);) {
        const FileVersion present = versionOnDisk(path);
        if (present == replaceable || present == kNoFile) {
            break;
        }
        seen_ = present;
        document_.history().resetClean();
        if (!mayReplace || !mayReplace()) {
            return false;
        }
        replaceable = present;
    }
    Layout layout = layoutFor(path);
    layout.picture = withRelativePicturePath(layout.picture, path);
    const std::string bytes = formatDataLike(layout, typed_);
    saveFile(path, bytes);
    base_ = versionOfBytes(bytes);
    watch(path, base_);
    document_.history().setClean();
    return true;
}

std::vector<Warning> TrackFile::reload() {
    const std::string bytes = readFile(path_);
    LoadedLayout loaded = parseTrackFile(bytes, path_);
    moveFileNames(loaded.layout, folderOfTrack(path_), document_.folder());
    document_.editOrThrow(tr("Reload"), [&](EditState& state) { state = {loaded.layout}; });
    seen_ = base_ = versionOfBytes(bytes);
    typed_ = bytes;
    document_.history().setClean();
    return loaded.warnings;
}

void TrackFile::startFrom(Layout layout, const std::filesystem::path& path, FileVersion base) {
    const bool hasWork = !layout.corners.empty();
    base_ = std::move(base);
    typed_ = base_ != kNoFile && versionOnDisk(path) == base_ && base_ != kUnreadableFile ? readFile(path) : "";
    watch(path, versionOnDisk(path));
    document_.reset(std::move(layout), folderOfTrack(path));
    if (hasWork) {
        document_.history().resetClean();
    }
}

void TrackFile::watch(const std::filesystem::path& path, FileVersion seen) {
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    path_ = path.empty() ? path : std::filesystem::absolute(path);
    seen_ = std::move(seen);
    if (!path_.empty()) {
        // A watch on the file ends when that is replaced or removed; the folder's tells of its return.
        const QFileInfo file(path_);
        watcher_.addPaths({file.filePath(), file.path()});
    }
    emit pathChanged();
}

void TrackFile::compareWithDisk() {
    const FileVersion before = seen_;
    watch(path_, versionOnDisk(path_));
    if (seen_ == before) {
        return;
    }
    if (seen_ == kNoFile) {
        emit removedFromDisk();
    } else {
        emit changedOnDisk();
    }
}

} // namespace camber::editor
