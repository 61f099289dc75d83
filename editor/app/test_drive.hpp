#pragma once

#include "editor/app/settings.hpp"
#include "editor/document/background_job.hpp"
#include "editor/views/workspace.hpp"

#include <QToolBar>

class QComboBox;
class QShortcut;

namespace camber {
class Game;
}

namespace camber::editor {

/// Drives the document's road in the 3D view. The toolbar holds the choice of car, handling and players, which the
/// robot follows too; changing one during a drive starts that again.
class TestDrive : public QToolBar {
    Q_OBJECT

public:
    TestDrive(Document& document, Review& review, Workspace& workspace, Settings& settings);

    [[nodiscard]] QAction* startAction() const { return start_; }
    [[nodiscard]] bool isDriving() const;
    /// From start() until the race has been made, off the window's thread. Esc or an edit calls it off.
    [[nodiscard]] bool isPreparing() const;

    /// From the selected corner or, with none or against robots, from the grid.
    void start();
    /// Back to editing, with the driven line on the plan.
    void stop();

signals:
    void drivingChanged(bool driving);

private:
    struct NextDrive {
        std::shared_ptr<const Track> track = {};
        std::optional<double> startDistance = {};
        std::shared_ptr<Game> game = {}; ///< Null while it is being made.
    };

    QComboBox* addChoice(const QString& name, const QStringList& choices, int chosen);
    void applyChoices();
    /// Once the document has its full road.
    void prepareGame();
    void prepareAhead();
    void forgetGame();
    void beginIfReady();
    void setPreparing(bool preparing);
    void fail(const Error& error);
    void showDriving(bool driving);

    Document& document_;
    Review& review_;
    Workspace& workspace_;
    Settings& settings_;
    std::vector<std::filesystem::path> cars_;
    DriveOptions options_;
    QAction* start_ = nullptr;
    QAction* race_ = nullptr;
    QAction* back_ = nullptr;
    QComboBox* car_ = nullptr;
    QComboBox* handling_ = nullptr;
    QComboBox* players_ = nullptr;
    QShortcut* cancel_ = nullptr;          ///< Enabled while preparing.
    std::optional<int> playersBeforeRace_; ///< The Race button sets that choice for its own race only.
    NextDrive next_;
    QTimer idle_;
    QTimer waitNotice_;
    BackgroundJob job_;
};

} // namespace camber::editor
