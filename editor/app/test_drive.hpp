#pragma once

#include "editor/app/settings.hpp"
#include "editor/views/workspace.hpp"

#include <QToolBar>

class QComboBox;

namespace camber::editor {

/// Drives the document's road in the 3D view. The toolbar holds the choice of car, handling and players, which the
/// robot follows too; changing one during a drive starts that again.
class TestDrive : public QToolBar {
    Q_OBJECT

public:
    TestDrive(Document& document, Review& review, Workspace& workspace, Settings& settings);

    [[nodiscard]] QAction* startAction() const { return start_; }
    [[nodiscard]] bool isDriving() const;

    /// From the selected corner, or else the start line.
    void start();
    /// Back to editing, with the driven line on the plan.
    void stop();

signals:
    void drivingChanged(bool driving);

private:
    QComboBox* addChoice(const QString& name, const QStringList& choices, int chosen);
    void applyChoices();
    void showDriving(bool driving);

    Document& document_;
    Review& review_;
    Workspace& workspace_;
    Settings& settings_;
    std::vector<std::filesystem::path> cars_;
    DriveOptions options_;
    QAction* start_ = nullptr;
    QAction* back_ = nullptr;
    QComboBox* car_ = nullptr;
    QComboBox* handling_ = nullptr;
    QComboBox* players_ = nullptr;
};

} // namespace camber::editor
