// A game's track, as a folder of files or a `.zip` that holds the folder.
#pragma once

#include "trackformat/archives.hpp"

#include <filesystem>

namespace camber {

[[nodiscard]] bool namesZip(const std::filesystem::path& path);

[[nodiscard]] bool isCambersFolder(const std::filesystem::path& path);

/// Throws Error unless `path` is free, empty, or a package that Camber made.
void requireReplaceablePackage(const std::filesystem::path& path);

/// The file that tells of a package at `path`: the `.zip`, or the folder's list of what Camber wrote.
[[nodiscard]] std::filesystem::path stampOfPackage(const std::filesystem::path& path);

/// Replaces all that an earlier export wrote or, throwing Error, none of it. What the user has added to the folder
/// stays. `id` names the folder inside a `.zip`.
void savePackage(const std::filesystem::path& path, const std::string& id, std::vector<PackedFile> files);

} // namespace camber
