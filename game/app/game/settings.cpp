#include "game/app/game/settings.hpp"

#include "game/files/json_file.hpp"
#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <cmath>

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

bool isCountUpTo(double number, int most) {
    return number >= 1.0 && number <= most && number == std::floor(number);
}

} // namespace

GameSettings parseGameSettings(std::string_view bytes, const std::string& file) {
    const std::string cure = "choose the settings again in the menu";
    const nlohmann::json json = parseVersionedJson(bytes, file, kGameSettingsVersion, "settings file", cure);
    const auto damaged = [&] { return Error("the settings file is damaged; " + cure, {file}); };
    try {
        const GameSettings defaults;
        const std::optional<std::size_t> handling =
            indexOfWord(kHandlingNames, json.value("handling", std::string(nameOf(defaults.handling))));
        const double players = json.value<double>("players", defaults.players);
        const double cars = json.value<double>("cars", defaults.cars);
        const double laps = json.value<double>("laps", defaults.laps);
        const double skill = json.value("skill", defaults.skill);
        if (!handling || !isCountUpTo(players, 2) || !isCountUpTo(cars, kMostCars) || !isCountUpTo(laps, kMostLaps) ||
            skill < 0.0 || skill > 1.0) {
            throw damaged();
        }
        return {pathIn(json, "track"),
                pathIn(json, "car"),
                static_cast<Handling>(*handling),
                static_cast<int>(players),
                json.value("robot", defaults.robot),
                json.value("sound", defaults.sound),
                json.value("mode", defaults.mode),
                static_cast<int>(cars),
                static_cast<int>(laps),
                skill,
                json.value("mixed_cars", defaults.mixedCars),
                json.value("racing_line", defaults.racingLine)};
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
    nlohmann::ordered_json json = {{"version", kGameSettingsVersion},
                                   {"track", settings.track.string()},
                                   {"car", settings.car.string()},
                                   {"handling", nameOf(settings.handling)},
                                   {"players", settings.players},
                                   {"robot", settings.robot},
                                   {"sound", settings.sound},
                                   {"mode", settings.mode},
                                   {"cars", settings.cars},
                                   {"laps", settings.laps},
                                   {"skill", settings.skill},
                                   {"mixed_cars", settings.mixedCars},
                                   {"racing_line", settings.racingLine}};
    addEncodedPath(json, "track", settings.track);
    addEncodedPath(json, "car", settings.car);
    makeFolderFor(path);
    saveFile(path, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

} // namespace camber
