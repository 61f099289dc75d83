#include "game/app/game/settings.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace camber {
namespace {

// JSON holds only UTF-8. A path that is not UTF-8 is stored again, percent-encoded, under its key with this ending.
constexpr const char* kEncodedSuffix = "_encoded";

std::filesystem::path pathIn(const nlohmann::json& json, const std::string& key) {
    const std::string encoded = json.value(key + kEncodedSuffix, "");
    return encoded.empty() ? json.value(key, "") : QByteArray::fromPercentEncoding(encoded.c_str()).toStdString();
}

void addEncodedPath(nlohmann::ordered_json& json, const std::string& key, const std::filesystem::path& path) {
    if (const QByteArray bytes = QByteArray::fromStdString(path.string()); !bytes.isValidUtf8()) {
        json[key + kEncodedSuffix] = bytes.toPercentEncoding("/").toStdString();
    }
}

} // namespace

GameSettings parseGameSettings(std::string_view bytes, const std::string& file) {
    const auto damaged = [&] { return Error("the settings are damaged; choose them again in the menu", {file}); };
    try {
        const nlohmann::json json = nlohmann::json::parse(decodeText(bytes));
        const double version = json.at("version").get<double>();
        if (version > kGameSettingsVersion) {
            throw Error("the settings are version " + json.at("version").dump() +
                            ", from a newer Camber; update it, or choose them again in the menu",
                        {file});
        }
        const GameSettings defaults;
        const std::optional<std::size_t> handling =
            indexOfWord(kHandlingNames, json.value("handling", std::string(nameOf(defaults.handling))));
        const double players = json.value<double>("players", defaults.players);
        if (!handling || (players != 1.0 && players != 2.0)) {
            throw damaged();
        }
        return {pathIn(json, "track"),
                pathIn(json, "car"),
                static_cast<Handling>(*handling),
                static_cast<int>(players),
                json.value("robot", defaults.robot),
                json.value("sound", defaults.sound),
                json.value("mode", defaults.mode)};
    } catch (const nlohmann::json::exception&) {
        throw damaged();
    }
}

GameSettings readGameSettings(const std::filesystem::path& path) {
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable) ? parseGameSettings(readFile(path), path.string())
                                                      : GameSettings();
}

void writeGameSettings(const GameSettings& settings, const std::filesystem::path& path) {
    nlohmann::ordered_json json = {{"version", kGameSettingsVersion}, {"track", settings.track.string()},
                                   {"car", settings.car.string()},    {"handling", nameOf(settings.handling)},
                                   {"players", settings.players},     {"robot", settings.robot},
                                   {"sound", settings.sound},         {"mode", settings.mode}};
    addEncodedPath(json, "track", settings.track);
    addEncodedPath(json, "car", settings.car);
    makeFolderFor(path);
    saveFile(path, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

} // namespace camber
