#include "editor/document/display_text.hpp"

#include "editor/document/bends.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace camber::editor {

QString lengthText(double metres) {
    const bool far = std::abs(metres) >= 999.5;
    return QString(far ? "%1 km" : "%1 m").arg(far ? metres / 1000.0 : metres, 0, 'g', metres < 1e6 ? 3 : 6);
}

QString leanText(double lean, double turn) {
    if (std::abs(turn) < kMinBendRadians) {
        return lean > 0.0 ? QObject::tr("with left edge up") : QObject::tr("with right edge up");
    }
    return lean * turn > 0.0 ? QObject::tr("into the bend") : QObject::tr("out of the bend");
}

QString bankText(const Corner& corner, double turn) {
    const double lean = leanOf(corner);
    const QString degrees = QString("%1°").arg(roundedTo(std::abs(lean), 0.1));
    return lean == 0.0 ? degrees + QObject::tr(" level") : degrees + " " + leanText(lean, turn);
}

QString bendEndsText(std::size_t addedCorners) {
    if (addedCorners == 0) {
        return QObject::tr("It ends at the corners on either side.");
    }
    return addedCorners == 1 ? QObject::tr("A new corner marks one end.")
                             : QObject::tr("%1 new corners mark the ends.").arg(addedCorners);
}

QString capitalised(std::string_view text) {
    const QString words = toQString(text);
    return words.left(1).toUpper() + words.mid(1);
}

QStringList choicesOf(std::span<const std::string_view> names) {
    QStringList choices;
    std::transform(names.begin(), names.end(), std::back_inserter(choices), capitalised);
    return choices;
}

QString objectTitle(const std::string& model) {
    const BuiltInObject* builtIn = findBuiltInObject(model);
    return builtIn != nullptr ? toQString(builtIn->title) : toQString(model).replace('\\', '/').section('/', -1);
}

QString problemText(const Problem& problem) {
    const std::string text = problem.cure.empty() ? problem.message : problem.message + "; " + problem.cure;
    if (problem.place.corner && !problem.place.branch && !problem.place.object &&
        problem.message.find("corner") == std::string::npos) {
        return QObject::tr("Corner %1: %2").arg(*problem.place.corner + 1).arg(QString::fromStdString(text));
    }
    return capitalised(text);
}

std::string noLandText(const Error& error) {
    const std::string file = std::filesystem::path(error.place().file).lexically_normal().string();
    return (file.empty() ? "there is no land: " : "there is no land from " + file + ": ") + error.what();
}

} // namespace camber::editor
