#include "editor/app/settings.hpp"

#include "editor/document/display_text.hpp"
#include "trackformat/files.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr int kSettingsVersion = 1;
constexpr std::array<std::string_view, 3> kAppearanceNames = {"system", "light", "dark"};
constexpr std::array<std::string_view, 4> kColouringNames = {"surface", "curvature", "slope", "speed"};

/// The first choice, if the value names none.
template <typename Choice>
Choice choiceNamed(const QJsonValue& value, std::span<const std::string_view> names) {
    const auto name = std::find(names.begin(), names.end(), value.toString().toStdString());
    return static_cast<Choice>(name == names.end() ? 0 : name - names.begin());
}

template <typename Choice>
QString nameOfChoice(Choice choice, std::span<const std::string_view> names) {
    return toQString(names[static_cast<std::size_t>(choice)]);
}

/// With % escapes, since JSON cannot hold a name that is not UTF-8.
QString escapedPath(const std::filesystem::path& path) {
    return QString::fromLatin1(QByteArray::fromStdString(path.string()).toPercentEncoding("/ "));
}

std::filesystem::path unescapedPath(const QJsonValue& value) {
    return QByteArray::fromPercentEncoding(value.toString().toUtf8()).toStdString();
}

} // namespace

Settings parseSettings(std::string_view bytes, const std::string& file) {
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(decodeText(bytes)));
    if (!json.isObject()) {
        throw Error("the settings are damaged, so the editor starts with its defaults; set them again", {file});
    }
    Settings settings = {.windowGeometry = QByteArray::fromBase64(json["window_geometry"].toString().toLatin1()),
                         .windowState = QByteArray::fromBase64(json["window_state"].toString().toLatin1()),
                         .appearance = choiceNamed<Appearance>(json["appearance"], kAppearanceNames),
                         .colouring = choiceNamed<Colouring>(json["colouring"], kColouringNames),
                         .snapping = json["snapping"].toBool(),
                         .car = json["car"].toString(),
                         .handling = choiceNamed<Handling>(json["handling"], kHandlingNames),
                         .players = json["players"].toInt() == 2 ? 2 : 1,
                         .racingLine = json["racing_line"].toBool()};
    settings.lastExport = {json["export_target"].toString().toStdString(), unescapedPath(json["export_path"]),
                           unescapedPath(json["exported_track"])};
    settings.racesRobots = json["race_robots"].toBool();
    for (const QJsonValue size : json["pane_sizes"].toArray()) {
        settings.paneSizes.append(size.toInt());
    }
    for (const QJsonValue path : json["recent_files"].toArray()) {
        settings.recentFiles.append(path.toString());
    }
    settings.recentFiles.removeAll(QString());
    return settings;
}

Settings readSettings(const std::filesystem::path& path) {
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable) ? parseSettings(readFile(path), path.string()) : Settings();
}

void writeSettings(const Settings& settings, const std::filesystem::path& path) {
    QJsonArray paneSizes;
    std::copy(settings.paneSizes.begin(), settings.paneSizes.end(), std::back_inserter(paneSizes));
    const QJsonObject json = {{"version", kSettingsVersion},
                              {"window_geometry", QString(settings.windowGeometry.toBase64())},
                              {"window_state", QString(settings.windowState.toBase64())},
                              {"pane_sizes", paneSizes},
                              {"recent_files", QJsonArray::fromStringList(settings.recentFiles)},
                              {"appearance", nameOfChoice(settings.appearance, kAppearanceNames)},
                              {"colouring", nameOfChoice(settings.colouring, kColouringNames)},
                              {"snapping", settings.snapping},
                              {"racing_line", settings.racingLine},
                              {"export_target", QString::fromStdString(settings.lastExport.target)},
                              {"export_path", escapedPath(settings.lastExport.path)},
                              {"exported_track", escapedPath(settings.lastExport.track)},
                              {"car", settings.car},
                              {"handling", nameOfChoice(settings.handling, kHandlingNames)},
                              {"race_robots", settings.racesRobots},
                              {"players", settings.players}};
    makeFolderFor(path);
    saveFile(path, QJsonDocument(json).toJson().toStdString());
}

} // namespace camber::editor
