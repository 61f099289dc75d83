#include "editor/app/main_window.hpp"
#include "game/view/display.hpp"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QStandardPaths>

#include <csignal>
#include <iostream>

namespace {

int runEditor(int argc, char** argv) {
    std::string file;
    CLI::App command("Sketch a race track, press Ctrl+R, and drive it.", "camber-editor");
    command.add_option("FILE", file, "A .data track to open, or a .gpx, .kml, .geojson, .csv or .svg file to import");
    command.set_version_flag("--version", "camber-editor " CAMBER_VERSION);
    command.footer("Examples:\n  camber-editor\n  camber-editor harbour.data\n  camber-editor morning-ride.gpx");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }

    std::signal(SIGXFSZ, SIG_IGN); // Passing a limit on file size is then a failed save, like a full disk.
    const std::unique_ptr<QApplication> application = camber::openDisplay(argc, argv);
    QApplication::setApplicationVersion(CAMBER_VERSION);
    QApplication::setDesktopFileName("camber-editor");
    QApplication::setStyle("Fusion"); // The one style that follows a palette on every system.

    const auto folder = [](QStandardPaths::StandardLocation location) {
        return std::filesystem::path(QStandardPaths::writableLocation(location).toStdString()) / "camber";
    };
    camber::editor::MainWindow window({folder(QStandardPaths::GenericConfigLocation) / "editor.json",
                                       folder(QStandardPaths::GenericDataLocation) / "autosave"});
    window.show();
    window.activateWindow();
    QTimer::singleShot(0, &window, [&] { window.begin(file); });
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runEditor(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << "camber-editor: error: " << failure.what() << '\n';
        return 1;
    }
}
