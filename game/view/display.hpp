#pragma once

#include <memory>

class QApplication;

namespace camber {

/// Makes the application, ready for a TrackView. Where there is no display, or no plugin for it, Qt would abort;
/// this says which, and ends the program with status 1.
[[nodiscard]] std::unique_ptr<QApplication> openDisplay(int& argc, char** argv);

} // namespace camber
