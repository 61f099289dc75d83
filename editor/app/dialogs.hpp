#pragma once

#include <QMessageBox>

#include <filesystem>
#include <functional>
#include <optional>

namespace camber::editor {

// Each of these waits for its answer, and shows its text as plain text, whatever a file's name puts in it.

/// One of a question's buttons.
struct Answer {
    QMessageBox::StandardButton button = QMessageBox::Ok;
    QString text = {}; ///< In place of the button's usual one.
};

/// The first answer is the default, and the last is what Esc means.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                const QList<Answer>& answers = {{}});

/// Does the work. If that throws an Error, shows it as the command-line tools would print it, and gives false.
bool tryOrShowError(QWidget* parent, const std::function<void()>& work, const std::filesystem::path& file = {});

[[nodiscard]] std::optional<double> askNumber(QWidget* parent, const QString& title, const QString& label, double value,
                                              double min, double max);

/// Empty if the user cancels.
[[nodiscard]] std::filesystem::path askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                                                  const std::filesystem::path& folder);

struct FileType {
    QString name;
    QString extension; ///< Without its dot.
};

struct FileToSave {
    std::filesystem::path path;
    qsizetype type = 0;
};

/// A name without an extension gets that of the chosen type.
[[nodiscard]] std::optional<FileToSave> askFileToSave(QWidget* parent, const QString& title,
                                                      const QList<FileType>& types,
                                                      const std::filesystem::path& suggestion);

[[nodiscard]] inline QString pathText(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

} // namespace camber::editor
