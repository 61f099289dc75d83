#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

// Files are opened with the C library, since Qt cannot name one whose name is not UTF-8.
namespace camber {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using CFile = std::unique_ptr<std::FILE, CloseFile>;

/// Null on failure.
[[nodiscard]] inline CFile openFile(const std::filesystem::path& path, const char* mode) {
    return CFile(std::fopen(path.string().c_str(), mode));
}

/// Why the last call to the C library failed.
[[nodiscard]] inline std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

} // namespace camber
