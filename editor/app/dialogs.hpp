#pragma once

#include <QMessageBox>

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace camber::editor {

// Each of these waits for its answer, and shows its text as plain text, whatever a file's name puts in it.

/// One of a question's buttons.
struct Answer {
    QMessageBox::StandardButton button = QMessageBox::Ok;
    QString text = {}; ///< In place of the button's usual one.
};

/// The first answer is the default. Esc means Cancel, or else the last.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                const QList<Answer>& answers = {{}});

/// Does the work. If that throws, shows the error as the command-line tools would print it, and gives false.
bool tryOrShowError(QWidget* parent, const std::function<void()>& work, const std::filesystem::path& file = {});

[[nodiscard]] std::optional<double> askNumber(QWidget* parent, const QString& title, const QString& label, double value,
                                              double min, double max);

[[nodiscard]] std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label);

/// Empty if the user cancels.
[[nodiscard]] std::filesystem::path askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                                                  const std::filesystem::path& folder);

struct FileType {
    QString name;
    QString extension;                ///< Without its dot.
    QStringList otherExtensions = {}; ///< Which a typed name may have too.
};

struct FileToSave {
    std::filesystem::path path;
    qsizetype type = 0;
};

/// The file that a name and a type mean together. Some desktops' dialogs leave the name as it was suggested, with the
/// first type's extension, whatever type is chosen. That, or the lack of an extension of any type, gives way to the
/// chosen type's. Any other was typed on purpose.
[[nodiscard]] std::filesystem::path withExtensionOfType(std::filesystem::path path, const QList<FileType>& types,
                                                        qsizetype chosen);

/// True if none of the files exists, or the user agrees to replace those that do.
[[nodiscard]] bool askToReplace(QWidget* parent, const std::vector<std::filesystem::path>& files);

/// Does not ask about replacing, since a dialog knows neither the final name nor what is written beside it.
[[nodiscard]] std::optional<FileToSave> askFileToSave(QWidget* parent, const QString& title,
                                                      const QList<FileType>& types,
                                                      const std::filesystem::path& suggestion);

/// Such as "*.asc *.tif", from extensions with their dots.
[[nodiscard]] QString patternsOf(std::span<const std::string_view> extensions);

/// In lower case, and without its dot.
[[nodiscard]] QString extensionOf(const std::filesystem::path& path);

[[nodiscard]] inline QString pathText(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

} // namespace camber::editor
