#include "editor/document/picture.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/geometry.hpp"

#include <QDir>
#include <QRegularExpression>

namespace camber::editor {

Picture parsePicture(std::string_view words) {
    static const QRegularExpression placed(
        R"(^(.*);\s*east=(-?\d{1,9}(?:\.\d+)?)\s+north=(-?\d{1,9}(?:\.\d+)?)\s+width=(\d{1,9}(?:\.\d+)?)$)");
    Picture picture = {toQString(words)};
    const QRegularExpressionMatch match = placed.match(picture.file);
    if (match.hasMatch()) {
        picture = {match.captured(1),
                   {match.captured(2).toDouble(), 0.0, -match.captured(3).toDouble()},
                   match.captured(4).toDouble()};
    }
    return picture;
}

std::string formatPicture(const Picture& picture) {
    const auto number = [](double metres) {
        return QString::number(rounded(metres), 'f', QLocale::FloatingPointShortest);
    };
    QString words = picture.file;
    if (picture != Picture{picture.file}) {
        words += QString("; east=%1 north=%2 width=%3")
                     .arg(number(picture.middle.x), number(-picture.middle.z), number(picture.width));
    }
    return words.toStdString();
}

Picture scaledPicture(Picture picture, const glm::dvec3& from, const glm::dvec3& to, double metres) {
    const double factor = metres / glm::distance(from, to);
    picture.middle = from + factor * (picture.middle - from);
    picture.width *= factor;
    return picture;
}

std::string withFullPicturePath(const std::string& words, const std::filesystem::path& trackFile) {
    Picture picture = parsePicture(words);
    picture.file = QDir::cleanPath(QFileInfo(trackFile).dir().absoluteFilePath(picture.file));
    return words.empty() ? words : formatPicture(picture);
}

std::string withRelativePicturePath(const std::string& words, const std::filesystem::path& trackFile) {
    Picture picture = parsePicture(words);
    picture.file = QFileInfo(trackFile).absoluteDir().relativeFilePath(picture.file);
    return words.empty() ? words : formatPicture(picture);
}

} // namespace camber::editor
