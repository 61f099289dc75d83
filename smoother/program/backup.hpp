#pragma once

#include "trackformat/staged_files.hpp"

namespace camber {

struct Backup {
    std::filesystem::path copy = {};    ///< NAME.bak; empty if none was needed.
    std::filesystem::path earlier = {}; ///< Where an earlier NAME.bak went; empty if none was in the way.
};

/// Commits the files, having kept the one at `path` as NAME.bak if it is about to change. An earlier NAME.bak moves to
/// the first free name of NAME.1.bak, NAME.2.bak and so on. Throwing Error, it leaves everything as it was.
[[nodiscard]] Backup commitWithBackup(StagedFiles& files, const std::filesystem::path& path);

} // namespace camber
