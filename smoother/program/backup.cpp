#include "smoother/program/backup.hpp"

#include "trackformat/error.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

namespace fs = std::filesystem;

/// A link that leads nowhere takes its name too.
bool isTaken(const fs::path& name) {
    std::error_code missing;
    return fs::exists(fs::symlink_status(name, missing));
}

fs::path moveToNumberedName(const fs::path& copy) {
    fs::path numbered = copy;
    for (int number = 1; isTaken(numbered); ++number) {
        numbered = fs::path(copy).replace_extension(fmt::format(".{}.bak", number));
    }
    std::error_code failure;
    fs::rename(copy, numbered, failure);
    if (failure) {
        throw Error(fmt::format("cannot move this earlier copy aside: {}; move or delete it", failure.message()),
                    {copy.string()});
    }
    return numbered;
}

} // namespace

Backup commitWithBackup(StagedFiles& files, const fs::path& path) {
    if (!files.wouldChange(path)) {
        files.commit();
        return {};
    }
    Backup backup = {.copy = fs::path(path) += ".bak"};
    if (isTaken(backup.copy)) {
        backup.earlier = moveToNumberedName(backup.copy);
    }
    bool copied = false;
    try {
        copyToNewFile(path, backup.copy);
        copied = true;
        files.commit();
    } catch (const Error&) {
        std::error_code ignored;
        if (!backup.earlier.empty()) {
            fs::rename(backup.earlier, backup.copy, ignored);
        } else if (copied) {
            fs::remove(backup.copy, ignored);
        }
        throw;
    }
    return backup;
}

} // namespace camber
