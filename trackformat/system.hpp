// What standard C++ has no word for. Each does without where the system is not POSIX.
#pragma once

#include <cstddef>
#include <cstdio>

namespace camber {

/// Waits until a power cut would not lose what was written. False, with errno set, if the disk did not take it.
[[nodiscard]] bool flushToDisk(std::FILE* file);

[[nodiscard]] bool isTerminal(std::FILE* stream);

/// Makes passing a limit on file size a failed write, like a full disk, and not the end of the program.
void surviveFileSizeLimit();

void askForHugePages(void* block, std::size_t bytes);

} // namespace camber
