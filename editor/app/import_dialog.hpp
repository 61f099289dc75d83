#pragma once

#include "editor/document/background_job.hpp"
#include "editor/document/built_road.hpp"
#include "smoother/checks/checks.hpp"
#include "smoother/fit/import_layout.hpp"

#include <QDialog>

#include <functional>
#include <span>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace camber::editor {

class ProblemList;

/// Shows what a file would become, over the laps that it was made from, with its problems and the choices that shape
/// it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, std::filesystem::path file);

    /// Once the dialog is accepted. An elevation file is named from the imported file's folder.
    [[nodiscard]] const ImportedLayout& imported() const { return imported_; }

private:
    void addChoices();
    QComboBox* addChoice(const QString& label);
    QDoubleSpinBox* addMetres(const QString& label, const QString& unset, double max, double increment);
    /// A choice of no file, or of one. `ask` gives what its item is to hold, or nothing if the user cancels.
    QComboBox* addFile(const QString& label, const QString& filter,
                       std::function<QString(const std::filesystem::path&)> ask);
    [[nodiscard]] QString groundFrom(const std::filesystem::path& elevation);
    [[nodiscard]] ImportOptions options() const;

    void importAgain();
    void showImport(const ImportedLayout& imported, const BuiltRoad& road, const std::vector<Problem>& problems);
    void showChoices();
    void showFailure(const Error& error);
    void showRoad(const BuiltRoad& road, std::span<const Problem> problems);

    std::filesystem::path file_;
    ImportedLayout imported_;
    QFormLayout* form_;
    QLabel* preview_;
    QLabel* notes_;
    ProblemList* problems_;
    QPushButton* accept_ = nullptr;
    QComboBox* path_ = nullptr;
    QComboBox* lap_ = nullptr;
    QComboBox* shape_ = nullptr;
    QDoubleSpinBox* fit_ = nullptr;
    QDoubleSpinBox* width_ = nullptr;
    QDoubleSpinBox* length_ = nullptr;
    QComboBox* otherEdge_ = nullptr;
    QComboBox* elevation_ = nullptr;
    QCheckBox* drape_ = nullptr;
    QCheckBox* flat_ = nullptr;
    QCheckBox* raise_ = nullptr;
    BackgroundJob job_;
};

} // namespace camber::editor
