#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace camber {

/// Saves several files, all or none. Each is first written whole beside its place, under a temporary name. What is
/// not committed is removed. A link is saved through, and a file keeps its permissions.
class StagedFiles {
public:
    StagedFiles() = default;
    ~StagedFiles();
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;

    /// Throws Error. A pipe or a device has nothing to replace, and gets the bytes at once.
    void add(const std::filesystem::path& path, std::span<const std::string_view> pieces);
    void add(const std::filesystem::path& path, std::string_view bytes);

    /// Whether commit() would put other bytes in place of a file that is at `path` now.
    [[nodiscard]] bool wouldChange(const std::filesystem::path& path) const;

    /// Puts the files in place in the order of adding or, throwing Error, leaves all as they were. All but the last
    /// are copied in case they must be put back, so add the largest last.
    void commit();

private:
    struct Entry {
        std::filesystem::path path = {};     ///< As the user gave it.
        std::filesystem::path target = {};   ///< Where its links lead.
        std::filesystem::path staged = {};   ///< The new bytes.
        std::filesystem::path original = {}; ///< The old bytes, during commit().
    };

    void undoFirst(std::size_t count);

    std::vector<Entry> entries_;
};

/// False if either cannot be read.
[[nodiscard]] bool haveSameBytes(const std::filesystem::path& one, const std::filesystem::path& other);

/// Copies to a name that is free, and waits until the disk has it. Throws Error.
void copyToNewFile(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace camber
