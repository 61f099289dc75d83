#pragma once

#include "editor/document/document.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>

namespace camber::editor {

/// Ties a document to its `.data` file, and notices when another program changes that.
class TrackFile : public QObject {
    Q_OBJECT

public:
    explicit TrackFile(Document& document);

    /// Empty until the track has been opened or saved.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    // These three throw Error, and then leave the document and the file as they were.
    std::vector<Warning> open(const std::filesystem::path& path);
    void save(const std::filesystem::path& path);
    std::vector<Warning> reload(); ///< As one undo step.

    /// Takes a layout that no file holds, such as an import. Saving it goes to `path`, if one is given.
    void startFrom(Layout layout, const std::filesystem::path& path = {});

signals:
    void pathChanged();
    void changedOnDisk();
    void removedFromDisk();

private:
    void track(const std::filesystem::path& path, std::optional<std::string> bytes);
    void compareWithDisk();

    Document& document_;
    std::filesystem::path path_;
    std::optional<std::string> bytesOnDisk_; ///< As last seen; none if there was no file.
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace camber::editor
