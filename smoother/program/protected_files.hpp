#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace camber {

/// The files that a run must not replace under any name: its inputs, and what it has written already.
class ProtectedFiles {
public:
    /// `refusal` reads "what is wrong; what to do".
    void add(const std::filesystem::path& file, std::string refusal);

    /// Throws Error if `output` is one of them.
    void requireReplaceable(const std::filesystem::path& output) const;

private:
    struct File {
        std::filesystem::path path;
        std::string refusal;
    };

    /// Only the system can tell whether two names mean one file, so it is asked just of those of one size.
    std::multimap<std::uintmax_t, File> bySize_;
};

} // namespace camber
