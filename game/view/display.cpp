#include "game/view/display.hpp"

#include "game/view/track_view.hpp"

#include <QApplication>
#include <fmt/format.h>

#include <cstdlib>

namespace camber {

std::unique_ptr<QApplication> openDisplay(int& argc, char** argv) {
    static const std::string program = std::filesystem::path(argv[0]).filename().string();
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg) {
                fmt::print(stderr,
                           "{}: error: there is no display to open a window on; run it on a desktop, or use "
                           "camber-sim to drive without one\n",
                           program);
                std::_Exit(1);
            }
        });
    TrackView::requestOpenGl();
    std::unique_ptr<QApplication> application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace camber
