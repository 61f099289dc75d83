#pragma once

#include "editor/document/document.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>
#include <string>

namespace camber::editor {

/// One word that tells a file's versions apart: a hash of its bytes, or one of the constants below.
using FileVersion = std::string;

inline constexpr const char* kNoFile = "none";
inline constexpr const char* kUnreadableFile = "unreadable";
inline constexpr const char* kUnknownVersion = "unknown"; ///< Equal to that of no file.

[[nodiscard]] FileVersion versionOnDisk(const std::filesystem::path& path);

/// Ties a document to its `.data` file, and notices when another program changes that.
class TrackFile : public QObject {
    Q_OBJECT

public:
    /// Asked before a save replaces a version that the document does not come from.
    using MayReplace = std::function<bool()>;

    explicit TrackFile(Document& document);

    /// Empty until the track has been opened or saved.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The version that the document comes from: the last that was read into it, or written from it.
    [[nodiscard]] const FileVersion& baseVersion() const { return base_; }
    /// The document's layout, with its files named as a file at `path` must name them.
    [[nodiscard]] Layout layoutFor(const std::filesystem::path& path) const;
    /// Whether `other` names this file, by whatever route.
    [[nodiscard]] bool isAt(const std::filesystem::path& other) const;

    // These three throw Error, and then leave the document and the file as they were.
    std::vector<Warning> open(const std::filesystem::path& path);
    /// False if this file holds another program's changes and `mayReplace`, if there is one, does not agree.
    bool save(const std::filesystem::path& path, const MayReplace& mayReplace = {});
    std::vector<Warning> reload(); ///< As one undo step.

    /// Takes a layout that no file holds, such as an import. Recovered work also has a path, and the version there
    /// that it was made from. The layout names its files from folderOfTrack(path).
    void startFrom(Layout layout, const std::filesystem::path& path = {}, FileVersion base = kNoFile);

    /// Looks for a change soon. The system tells of most, but not on a network drive or of a name that is not UTF-8.
    void checkDiskSoon() { debounce_.start(); }

signals:
    void pathChanged();
    void changedOnDisk();
    void removedFromDisk();

private:
    void watch(const std::filesystem::path& path, FileVersion seen);
    void compareWithDisk();

    Document& document_;
    std::filesystem::path path_;
    std::string typed_; ///< The file as it was last read, whose spelling a save keeps.
    FileVersion base_ = kNoFile;
    FileVersion seen_ = kNoFile; ///< The last that was announced, whether or not the document took it.
    QFileSystemWatcher watcher_;
    QTimer debounce_;
};

} // namespace camber::editor
