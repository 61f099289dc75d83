#include "editor/document/track_file.hpp"

#include "editor/document/picture.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <QFileInfo>

namespace camber::editor {
namespace {

/// Other programs save in several steps; this waits for the last.
constexpr int kSettlingMilliseconds = 150;

std::optional<std::string> bytesIfReadable(const std::filesystem::path& path) {
    try {
        return path.empty() ? std::nullopt : std::optional(readFile(path));
    } catch (const Error&) {
        return std::nullopt;
    }
}

LoadedLayout parseTrackFile(std::string_view bytes, const std::filesystem::path& path) {
    LoadedLayout loaded = parseData(bytes, path.string());
    loaded.layout.picture = withFullPicturePath(loaded.layout.picture, path);
    return loaded;
}

} // namespace

TrackFile::TrackFile(Document& document) : document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(kSettlingMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &TrackFile::compareWithDisk);
}

std::vector<Warning> TrackFile::open(const std::filesystem::path& path) {
    std::string bytes = readFile(path);
    LoadedLayout loaded = parseTrackFile(bytes, path);
    track(path, std::move(bytes));
    document_.reset(std::move(loaded.layout));
    return loaded.warnings;
}

void TrackFile::save(const std::filesystem::path& path) {
    Layout layout = document_.layout();
    layout.picture = withRelativePicturePath(layout.picture, path);
    std::string bytes = formatData(layout);
    saveFile(path, bytes);
    track(path, std::move(bytes));
    document_.history().setClean();
}

std::vector<Warning> TrackFile::reload() {
    const LoadedLayout loaded = parseTrackFile(readFile(path_), path_);
    document_.edit(tr("Reload"), [&](EditState& state) { state = {loaded.layout}; });
    document_.history().setClean();
    return loaded.warnings;
}

void TrackFile::startFrom(Layout layout, const std::filesystem::path& path) {
    const bool hasWork = !layout.corners.empty();
    track(path, bytesIfReadable(path));
    document_.reset(std::move(layout));
    if (hasWork) {
        document_.history().resetClean();
    }
}

void TrackFile::track(const std::filesystem::path& path, std::optional<std::string> bytes) {
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    const QFileInfo file(path);
    path_ = path.empty() ? path : file.filesystemAbsoluteFilePath();
    bytesOnDisk_ = std::move(bytes);
    if (!path_.empty()) {
        // A watch on the file ends when that is replaced or removed; the folder's tells of its return.
        watcher_.addPaths({file.absoluteFilePath(), file.absolutePath()});
    }
    emit pathChanged();
}

void TrackFile::compareWithDisk() {
    std::optional<std::string> bytes = bytesIfReadable(path_);
    const bool differs = bytes != bytesOnDisk_;
    track(path_, std::move(bytes));
    if (differs && bytesOnDisk_) {
        emit changedOnDisk();
    } else if (differs) {
        emit removedFromDisk();
    }
}

} // namespace camber::editor
