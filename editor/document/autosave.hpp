#pragma once

#include "editor/document/track_file.hpp"

#include <QDir>
#include <QLockFile>

namespace camber::editor {

/// What an autosave holds. It is a `.data` file whose first line, a comment, gives the rest of this.
struct UnsavedWork {
    Layout layout = {};
    std::filesystem::path file = {};    ///< Empty if the track was never saved.
    FileVersion base = kUnknownVersion; ///< Of that file, when the work began. The first format does not say.
};

[[nodiscard]] std::string formatAutosave(const UnsavedWork& work);

/// Throws Error. `file` only labels messages.
[[nodiscard]] UnsavedWork parseAutosave(std::string_view bytes, const std::string& file = {});

/// Keeps a copy of a document's unsaved work in a folder that all running editors share. The copy goes when the work
/// is saved or the editor closes, so one whose editor no longer runs was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const TrackFile& file, const QString& folder);
    ~Autosave() override;

    /// Happens by itself, within a second of a change. A failure becomes a notice, and leaves the last copy whole.
    bool write();

    /// Copies left by crashes, newest first.
    [[nodiscard]] std::vector<std::filesystem::path> orphans() const;

private:
    Document& document_;
    const TrackFile& file_;
    QDir folder_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
};

} // namespace camber::editor
