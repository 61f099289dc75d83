#pragma once

#include "editor/app/settings.hpp"
#include "editor/document/background_job.hpp"
#include "editor/document/track_file.hpp"
#include "smoother/simulators/export_targets.hpp"

#include <QWidget>

namespace camber::editor {

/// Exports the track as it was when asked, off the window's thread, one export at a time.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    /// Where a dialog should start, and the track's name without an extension.
    using Suggestion = std::function<std::filesystem::path()>;

    ExportCommands(QWidget& window, Document& document, const TrackFile& file, Settings& settings,
                   Suggestion suggestion);
    ~ExportCommands() override;

    /// Offers every target that is not a simulator.
    void chooseFile();
    /// Asks whether the track is to be a folder or a `.zip` of one, and where.
    void chooseForSimulator(const ExportTarget& target);
    /// Repeats this track's last export, with no question. If there was none, as chooseFile().
    void repeat();
    /// Leaves the disk as it was, unless the export is being put in place already.
    void stop() { stopped_ = true; }

    /// False if an export is under way, and the user would rather let it finish.
    [[nodiscard]] bool mayAbandon();

    /// A progress bar with a button to stop, which shows while an export is under way.
    [[nodiscard]] QWidget* makeIndicator();

signals:
    void busyChanged(bool busy);
    void progressed(int percent);

private:
    struct Task;
    using SharedTask = std::shared_ptr<Task>;

    [[nodiscard]] bool canStart();
    /// A game lists a track by its name, or its file's. False if the user cancels.
    [[nodiscard]] bool askForMissingName();
    void chooseFolder(const ExportTarget& target);
    void start(const ExportTarget& target, const std::filesystem::path& path, bool isRepeat);
    void confirmAndWrite(const SharedTask& task);
    void finish(const Task& task);
    void fail(const Error& error);
    void setBusy(bool busy);

    // These run on the job's thread.
    void build(Task& task);
    void write(Task& task);
    void advanceTo(double share);

    QWidget& window_;
    Document& document_;
    const TrackFile& file_;
    Settings& settings_;
    Suggestion suggestion_;
    bool busy_ = false;
    bool wasReplaced_ = false; ///< Another track has been opened since the export began.
    QStringList lastWarnings_;
    std::atomic<bool> stopped_ = false;
    BackgroundJob job_; ///< Last, so that its work ends before the rest is destroyed.
};

} // namespace camber::editor
