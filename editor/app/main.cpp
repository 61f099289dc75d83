#include "cli/options.hpp"
#include "editor/app/main_window.hpp"
#include "game/files/folders.hpp"
#include "game/view/display.hpp"

#include <QApplication>

namespace camber::editor {
namespace {

ExitStatus runEditor(int argc, char** argv) {
    std::string file;
    CLI::App command("Sketch a race track, press Ctrl+R, and drive it.", "camber-editor");
    command.add_option("FILE", file,
                       "A .data track to open, or a recording, map, table or drawing to import, such as a .gpx, .vbo, "
                       ".nmea, .kmz, .osm, .csv or .svg file");
    command.footer("Examples:\n  camber-editor\n  camber-editor harbour.data\n  camber-editor morning-ride.gpx");
    parseArguments(command, argc, argv);

    const std::unique_ptr<QApplication> application = openDisplay(argc, argv);
    QApplication::setApplicationVersion(CAMBER_VERSION);
    QApplication::setDesktopFileName("camber-editor");
    QApplication::setStyle("Fusion"); // The one style that follows a palette on every system.
    MainWindow window({userSettingsFolder() / "editor.json", userDataFolder() / "autosave"});
    window.show();
    window.activateWindow();
    QTimer::singleShot(0, &window, [&] { window.begin(file); });
    QApplication::exec();
    return ExitStatus::Done;
}

} // namespace
} // namespace camber::editor

int main(int argc, char** argv) {
    return camber::runProgram("camber-editor", [&] { return camber::editor::runEditor(argc, argv); });
}
