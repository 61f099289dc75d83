#pragma once

#include "editor/app/edit_commands.hpp"
#include "editor/app/file_commands.hpp"
#include "editor/app/land_commands.hpp"
#include "editor/app/start_page.hpp"
#include "editor/app/test_drive.hpp"
#include "editor/app/trackside_commands.hpp"

#include <QMainWindow>
#include <QStackedWidget>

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

    /// Offers back what a crash has left, and otherwise opens the file or, with none, the start page.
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
    void addStartPage();
    void showStartPage(bool shown);
    /// Gives their room to the middle of the window, or brings back those that showed. One of them may be `kept`.
    void setPanelsHidden(bool hidden, const QWidget* kept = nullptr);
    void restoreSettings();
    void saveSettings();
    void showTitle();
    void showDriving(bool driving);

    EditorHome home_;
    QString settingsProblem_;
    Settings settings_;
    Document document_;
    Review review_;
    QStackedWidget pages_;
    StartPage startPage_;
    Workspace workspace_;
    FileCommands files_;
    EditCommands edits_;
    LandCommands land_;
    TracksideCommands trackside_;
    TestDrive drive_;
    QList<QWidget*> hiddenPanels_;
};

} // namespace camber::editor
