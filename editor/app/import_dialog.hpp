#pragma once

#include "editor/document/background_job.hpp"
#include "editor/document/built_road.hpp"
#include "smoother/fit/import_layout.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace camber::editor {

/// Shows what a file would become, and lets the user choose its path, its lap and how closely to follow it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, std::filesystem::path file);

    /// Once the dialog is accepted.
    [[nodiscard]] const ImportedLayout& imported() const { return imported_; }

private:
    void addChoices();
    QDoubleSpinBox* addMetres(const QString& label, const QString& unset, double max, double increment);
    [[nodiscard]] ImportOptions options() const;

    void importAgain();
    void showImport(const ImportedLayout& imported, const BuiltRoad& road, bool crosses);
    void showFailure(const Error& error);
    void showRoad(const BuiltRoad& road);

    std::filesystem::path file_;
    ImportedLayout imported_;
    QFormLayout* form_;
    QLabel* preview_;
    QLabel* notes_;
    QPushButton* accept_ = nullptr;
    QComboBox* path_ = nullptr;
    QComboBox* lap_ = nullptr;
    QComboBox* shape_ = nullptr;
    QDoubleSpinBox* fit_ = nullptr;
    QDoubleSpinBox* width_ = nullptr;
    QDoubleSpinBox* length_ = nullptr;
    QCheckBox* flat_ = nullptr;
    QCheckBox* raise_ = nullptr;
    BackgroundJob job_;
};

} // namespace camber::editor
