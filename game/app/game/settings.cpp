#include "game/app/game/settings.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <nlohmann/json.hpp>

namespace camber {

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
        return {json.value("track", ""),
                json.value("car", ""),
                static_cast<Handling>(*handling),
                static_cast<int>(players),
                json.value("robot", defaults.robot),
                json.value("sound", defaults.sound)};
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
    const nlohmann::ordered_json json = {{"version", kGameSettingsVersion}, {"track", settings.track.string()},
                                         {"car", settings.car.string()},    {"handling", nameOf(settings.handling)},
                                         {"players", settings.players},     {"robot", settings.robot},
                                         {"sound", settings.sound}};
    makeFolderFor(path);
    saveFile(path, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

} // namespace camber
