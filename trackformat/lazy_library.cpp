#include "trackformat/lazy_library.hpp"

#include "trackformat/error.hpp"

#include <QLibrary>
#include <fmt/format.h>

namespace camber {

LazyLibrary::LazyLibrary(const char* file, const char* neededFor) : file_(file) {
    QLibrary library(file);
    if (!library.load()) {
        throw Error(fmt::format("{} need the library {}, which did not load ({}); install it", neededFor, file,
                                qPrintable(library.errorString())));
    }
}

LazyLibrary::Function LazyLibrary::resolve(const char* name) const {
    const Function function = QLibrary::resolve(QString::fromStdString(file_), name);
    if (function == nullptr) {
        throw Error(fmt::format("the library {} has no function {}; install the release that Camber was built with",
                                file_, name));
    }
    return function;
}

} // namespace camber
