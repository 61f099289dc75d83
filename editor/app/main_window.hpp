#pragma once

#include "editor/app/edit_commands.hpp"
#include "editor/app/file_commands.hpp"
#include "editor/app/land_commands.hpp"
#include "editor/app/test_drive.hpp"
#include "editor/app/trackside_commands.hpp"

#include <QMainWindow>

namespace camber::editor {

/// Where the editor keeps files of its own.
struct EditorHome {
    std::filesystem::path settingsFile;
    std::filesystem::path autosaveFolder;
};

/// One open track, with its views and commands.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const EditorHome& home);
    ~MainWindow() override;

    /// Offers back what a crash has left, and otherwise opens the file, if one is named.
    void begin(const std::filesystem::path& file);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Review& review() const { return review_; }
    [[nodiscard]] Workspace& workspace() { return workspace_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void takeDropped(const std::filesystem::path& file);
    void addPanels();
    void addPalette();
    void restoreSettings();
    void saveSettings();
    void showTitle();
    void showDriving(bool driving);

    EditorHome home_;
    QString settingsProblem_;
    Settings settings_;
    Document document_;
    Review review_;
    Workspace workspace_;
    FileCommands files_;
    EditCommands edits_;
    LandCommands land_;
    TracksideCommands trackside_;
    TestDrive drive_;
    QList<QWidget*> hiddenForDrive_;
};

} // namespace camber::editor
