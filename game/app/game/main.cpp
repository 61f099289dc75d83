#include "cli/program.hpp"
#include "game/app/game/command_line.hpp"
#include "game/app/game/game_window.hpp"
#include "game/app/library/library.hpp"
#include "game/files/folders.hpp"
#include "game/view/display.hpp"
#include "game/view/input/controls_file.hpp"
#include "game/view/scene/car_body.hpp"

#include <QApplication>
#include <fmt/format.h>

namespace camber {
namespace {

/// Reads every file that the race needs. Throws Error.
Launch prepareLaunch(const GameArguments& arguments, const GameSettings& stored,
                     const std::filesystem::path& settingsFile) {
    Launch launch{.settings = stored,
                  .options = arguments.options,
                  .settingsFile = settingsFile,
                  .controlsFile = userSettingsFolder() / kControlsFileName};
    GameSettings& settings = launch.settings;
    settings.track =
        std::filesystem::absolute(findTrack(arguments.track.value_or(stored.track), "camber-game")).lexically_normal();
    settings.car = std::filesystem::absolute(findCar(arguments.car.value_or(stored.car))).lexically_normal();
    settings.handling = arguments.handling.value_or(stored.handling);
    settings.cars = arguments.cars.value_or(stored.cars);
    settings.laps = arguments.laps.value_or(stored.laps);
    settings.skill = arguments.skill.value_or(stored.skill);
    if (arguments.race) {
        // With the robot in the second player's car, it is a race for one.
        settings.players = arguments.options.robot ? 1 : arguments.players.value_or(1);
        settings.robot = arguments.options.robot && arguments.players != 2;
        settings.mode = infoOf(RaceMode::Laps).name;
    } else if (arguments.players || arguments.options.robot) {
        settings.players = arguments.players.value_or(2);
        settings.robot = arguments.options.robot;
        settings.mode.clear();
    }
    std::error_code unreachable;
    launch.opensOnMenu = arguments.isBare && !std::filesystem::exists(settingsFile, unreachable);
    launch.options.lapFolder = userDataFolder() / "laps";
    launch.track = loadTrack(settings.track);
    [[maybe_unused]] const CarBody readable(readCar(settings.car));
    return launch;
}

/// Stored settings that no longer work must not keep the game from starting.
Launch prepareLaunch(const GameArguments& arguments) {
    const std::filesystem::path file = userSettingsFolder() / "game.json";
    try {
        return prepareLaunch(arguments, readGameSettings(file), file);
    } catch (const Error& error) {
        Launch launch = prepareLaunch(arguments, {}, file);
        fmt::print(
            stderr, "{}\n",
            describe(error.place(), "warning", fmt::format("{} (starting with the default settings)", error.what())));
        return launch;
    }
}

ExitStatus play(char** argv, const GameArguments& arguments) {
    int argc = 1; // The rest are not for Qt.

    Launch launch;
    {
        // Files come before the display, so that a bad one is reported even where there is no display.
        const QCoreApplication forPaths(argc, argv);
        launch = prepareLaunch(arguments);
    }
    const std::unique_ptr<QApplication> application = openDisplay(argc, argv);
    QApplication::setDesktopFileName("camber-game");
    if (const QString problem = TrackView::openGlProblem(); !problem.isEmpty()) {
        throw Error(problem.toStdString());
    }
    GameWindow window(std::move(launch));
    window.show();
    window.activateWindow();
    QApplication::exec();
    return ExitStatus::Done;
}

} // namespace
} // namespace camber

int main(int argc, char** argv) {
    return camber::runProgram("camber-game",
                              [&] { return camber::play(argv, camber::parseGameArguments(argc, argv)); });
}
