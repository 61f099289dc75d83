#include "trackformat/system.hpp"

#include <cerrno>
#include <csignal>

#if __has_include(<unistd.h>) && __has_include(<sys/mman.h>)
#define CAMBER_POSIX
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace camber {

bool flushToDisk(std::FILE* file) {
#ifdef CAMBER_POSIX
    // EINVAL: a pipe, or a file system that cannot be asked.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
#else
    return std::fflush(file) == 0;
#endif
}

bool isTerminal([[maybe_unused]] std::FILE* stream) {
#ifdef CAMBER_POSIX
    return isatty(fileno(stream)) != 0;
#else
    return false;
#endif
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void askForHugePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace camber
