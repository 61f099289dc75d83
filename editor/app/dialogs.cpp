#include "editor/app/dialogs.hpp"

#include "editor/document/current_error.hpp"
#include "editor/document/display_text.hpp"

#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>

#include <algorithm>
#include <system_error>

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
            button->setIcon({}); // A tick or a cross would not fit the new words.
        }
    }
    box.setDefaultButton(answers.front().button);
    box.setEscapeButton(box.button(QMessageBox::Cancel) != nullptr ? QMessageBox::Cancel : answers.back().button);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool tryOrShowError(QWidget* parent, const std::function<void()>& work, const std::filesystem::path& file) {
    try {
        work();
        return true;
    } catch (...) {
        ask(parent, QMessageBox::Warning, QString::fromStdString(describe(currentError(), file.string())));
        return false;
    }
}

std::optional<double> askNumber(QWidget* parent, const QString& title, const QString& label, double value, double min,
                                double max) {
    bool accepted = false;
    const double number = QInputDialog::getDouble(parent, title, label, value, min, max, 1, &accepted);
    return accepted ? std::optional(number) : std::nullopt;
}

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label) {
    bool accepted = false;
    const QString text = QInputDialog::getText(parent, title, label, QLineEdit::Normal, {}, &accepted);
    return accepted ? std::optional(text.simplified()) : std::nullopt;
}

std::filesystem::path askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                                    const std::filesystem::path& folder) {
    return QFileDialog::getOpenFileName(parent, title, pathText(folder), filter + QObject::tr(";;All files (*)"))
        .toStdString();
}

std::filesystem::path withExtensionOfType(std::filesystem::path path, const QList<FileType>& types, qsizetype chosen) {
    const QString typed = extensionOf(path);
    const std::string extension = "." + types[chosen].extension.toStdString();
    const bool known = std::any_of(types.begin(), types.end(), [&](const FileType& type) {
        return type.extension == typed || type.otherExtensions.contains(typed);
    });
    if (!known) {
        path += extension;
    } else if (typed == types.front().extension && typed != types[chosen].extension) {
        path.replace_extension(extension);
    }
    return path;
}

bool askToReplace(QWidget* parent, const std::vector<std::filesystem::path>& files) {
    QStringList existing;
    for (const std::filesystem::path& file : files) {
        if (std::error_code reportedBySave; std::filesystem::exists(file, reportedBySave)) {
            existing.append(pathText(file.filename()));
        }
    }
    if (existing.isEmpty()) {
        return true;
    }
    const QString question =
        existing.size() == 1 ? QObject::tr("%1 exists already. Replace it?").arg(existing.front())
                             : QObject::tr("These files exist already. Replace them?\n\n%1").arg(existing.join('\n'));
    return ask(parent, QMessageBox::Warning, question,
               {{QMessageBox::Cancel}, {QMessageBox::Yes, QObject::tr("&Replace")}}) == QMessageBox::Yes;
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
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(pathText(suggestion.filename()) + "." + types.front().extension);

    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const qsizetype chosen = std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0);
    return FileToSave{withExtensionOfType(dialog.selectedFiles().front().toStdString(), types, chosen), chosen};
}

QString patternsOf(std::span<const std::string_view> extensions) {
    QStringList patterns;
    for (const std::string_view extension : extensions) {
        patterns.append("*" + toQString(extension));
    }
    return patterns.join(' ');
}

QString extensionOf(const std::filesystem::path& path) {
    return pathText(path.extension()).mid(1).toLower();
}

} // namespace camber::editor
