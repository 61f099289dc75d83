#pragma once

#include "editor/app/export_commands.hpp"
#include "editor/app/settings.hpp"
#include "editor/document/autosave.hpp"

#include <QMessageBox>

namespace camber::editor {

/// What the File menu does, with all the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Document& document, Review& review, Settings& settings,
                 const QString& autosaveFolder);

    /// The track's file, or else its name.
    [[nodiscard]] QString title() const;
    /// Where a file dialog should start.
    [[nodiscard]] std::filesystem::path folder() const;

    void startNew();
    void chooseAndOpen();
    void chooseAndImport();
    /// Opens a track, or imports anything else that holds a line.
    void open(const std::filesystem::path& path);
    /// As a copy, which saving does not write back.
    void openSample(const std::filesystem::path& path);

    bool save();
    bool saveAs();
    [[nodiscard]] ExportCommands& exports() { return exports_; }

    /// Offers to save what is unsaved. False if the user would rather carry on with it.
    [[nodiscard]] bool mayDiscard();
    /// Offers the work that crashes have left, until the user takes some. True if so.
    bool offerRecovery();

    void checkDiskSoon() { file_.checkDiskSoon(); }

signals:
    void titleChanged();

private:
    void importFrom(const std::filesystem::path& path);
    [[nodiscard]] std::filesystem::path suggestedName() const;
    bool saveTo(const std::filesystem::path& path);
    [[nodiscard]] QMessageBox::StandardButton askAboutConflict();
    bool recover(const std::filesystem::path& orphan);
    void remember(const std::filesystem::path& path);
    void onChangedOnDisk();

    QWidget& window_;
    Document& document_;
    Review& review_;
    Settings& settings_;
    TrackFile file_;
    Autosave autosave_;
    ExportCommands exports_;
    bool askingAboutDisk_ = false;
};

} // namespace camber::editor
