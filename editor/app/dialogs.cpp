#include "editor/app/dialogs.hpp"

#include "trackformat/error.hpp"

#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>

namespace camber::editor {

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                const QList<Answer>& answers) {
    QMessageBox box(icon, QObject::tr("Camber Editor"), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.button);
        if (!answer.text.isEmpty()) {
            button->setText(answer.text);
        }
    }
    box.setDefaultButton(answers.front().button);
    box.setEscapeButton(answers.back().button);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool tryOrShowError(QWidget* parent, const std::function<void()>& work, const std::filesystem::path& file) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        ask(parent, QMessageBox::Warning, QString::fromStdString(describe(error, file.string())));
        return false;
    }
}

std::optional<double> askNumber(QWidget* parent, const QString& title, const QString& label, double value, double min,
                                double max) {
    bool accepted = false;
    const double number = QInputDialog::getDouble(parent, title, label, value, min, max, 1, &accepted);
    return accepted ? std::optional(number) : std::nullopt;
}

std::filesystem::path askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                                    const std::filesystem::path& folder) {
    return QFileDialog::getOpenFileName(parent, title, pathText(folder), filter + QObject::tr(";;All files (*)"))
        .toStdString();
}

std::optional<FileToSave> askFileToSave(QWidget* parent, const QString& title, const QList<FileType>& types,
                                        const std::filesystem::path& suggestion) {
    QStringList filters;
    for (const FileType& type : types) {
        filters.append(QString("%1 (*.%2)").arg(type.name, type.extension));
    }
    QFileDialog dialog(parent, title, pathText(suggestion.parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    dialog.selectFile(pathText(suggestion.filename()) + "." + types.front().extension);
    const auto chosenType = [&] { return std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0); };
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&] { dialog.setDefaultSuffix(types[chosenType()].extension); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return FileToSave{dialog.selectedFiles().front().toStdString(), chosenType()};
}

} // namespace camber::editor
