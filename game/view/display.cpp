#include "game/view/display.hpp"

#include "game/view/track_view.hpp"

#include <QApplication>
#include <QRegularExpression>
#include <fmt/format.h>

#include <cstdlib>

namespace camber {
namespace {

/// Qt ends with the same words whatever went wrong, so the cause is in what it said before them.
std::string whyNoWindow(const QString& log) {
    const auto pluginThat = [&](const QString& verb) {
        const QRegularExpression words("Could not " + verb + " the Qt platform plugin \"([^\"]*)\"");
        return words.match(log).captured(1).toStdString();
    };
    if (const std::string missing = pluginThat("find"); !missing.empty()) {
        return fmt::format("Qt's platform plugin '{}' is missing; install {}, or check QT_QPA_PLATFORM", missing,
                           missing.starts_with("wayland") ? "qt6-wayland" : "qt6-qpa-plugins");
    }
    if (log.contains("could not connect to display") || log.contains("Failed to create wl_display") ||
        (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))) {
        return "there is no display to open a window on; run it on a desktop, or use camber-sim to drive without one";
    }
    return "Qt's platform plugin cannot start, most likely for want of a library; run with QT_DEBUG_PLUGINS=1 to see "
           "which, and install it";
}

} // namespace

std::unique_ptr<QApplication> openDisplay(int& argc, char** argv) {
    static const std::string program = std::filesystem::path(argv[0]).filename().string();
    static QString log;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (type == QtFatalMsg) {
                fmt::print(stderr, "{}: error: {}\n", program, whyNoWindow(log));
                std::_Exit(1);
            }
            log += message + '\n';
            if (qEnvironmentVariableIsSet("QT_DEBUG_PLUGINS")) {
                fmt::print(stderr, "{}\n", message.toStdString());
            }
        });
    TrackView::requestOpenGl();
    std::unique_ptr<QApplication> application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace camber
